from labyrinth import Audience, Draft, Rule, Score, SetupError, State, explained, hook


class Formulas(Rule):
    name = "formulas"
    help = "You have a secret formula. Each of its {items} that you hold scores a bonus."
    schema = {
        "cards": {
            "type": "array",
            "maxItems": 1000,
            "items": {
                "type": "array",
                "minItems": 1,
                "maxItems": 12,
                "uniqueItems": True,
                "items": {"type": "integer", "format": "item-value"},
            },
            "default": [],
            "description": "The deck: each card lists the values of its {items}.",
        },
        "bonus": {
            "type": "integer",
            "minimum": 0,
            "default": 20,
            "title": "Formula bonus",
            "description": "The points for each {item} on your formula.",
        },
    }

    @hook
    def explain(self, state: State) -> str:
        return state.say(
            "You have a secret formula. Each of its {items} that you hold scores {bonus} more.",
            bonus=self.options["bonus"],
        )

    @hook
    def setup(self, draft: Draft) -> None:
        by_value: dict[int | None, str] = {}
        for id_, item in draft.items.items():
            if item.value is not None and by_value.setdefault(item.value, id_) != id_:
                why = f"`{id_}` and `{by_value[item.value]}` both have the value {item.value}"
                why += ", so formulas cannot tell them apart"
                plain = draft.say("Two things have the number {n}. Remove one.", n=item.value)
                raise SetupError(explained(why, plain), key=f"items.{id_}")
        cards = [[by_value[v] for v in card if v in by_value] for card in self.options["cards"]]
        players = len(draft.seats)
        if len(cards) < players:
            why = (
                f"{players} players need at least {players} formula cards, and {len(cards)} fit "
                "these items; write `cards` under `formulas`, or set `formulas: false`"
            )
            plain = draft.say("Formulas need more things with numbers than this game has.")
            raise SetupError(explained(why, plain), option="cards", key="items")
        cards = [_to_suit(card, draft) for card in cards]
        for seat, card in zip(draft.seats, draft.random.shuffled(cards), strict=False):
            draft.add_pile("formula", seat, card, audience=_audience(draft), drawn_from=cards)

    @hook
    def score(self, state: State, seat: int) -> list[Score]:
        matches = set(state.pile("formula", seat)) & set(state.held(seat))
        return [Score("Formula", self.options["bonus"] * len(matches), _audience(state))]


def _audience(state: State) -> Audience:
    return "team" if state.teams else "owner"


def _to_suit(card: list[str], state: State) -> list[str]:
    """In a short game, each item that is left out gives its place to one that is in play."""
    left_out = state.pile("left-out", None)
    in_play = [item for item in state.items if item not in left_out]
    suited = [item for item in card if item in in_play]
    for at in [left_out.index(item) % len(in_play) for item in card if item in left_out]:
        suited += [item for item in in_play[at:] + in_play[:at] if item not in suited][:1]
    return suited
