from labyrinth import Draft, Rule, Score, SetupError, State, hook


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
    def setup(self, draft: Draft) -> None:
        by_value: dict[int | None, str] = {}
        for id_, item in draft.items.items():
            if item.value is not None and by_value.setdefault(item.value, id_) != id_:
                why = f"`{id_}` and `{by_value[item.value]}` both have the value {item.value}"
                raise SetupError(f"{why}, so formulas cannot tell them apart", key=f"items.{id_}")
        cards = [[by_value[v] for v in card if v in by_value] for card in self.options["cards"]]
        players = len(draft.seats)
        if len(cards) < players:
            raise SetupError(
                f"{players} players need at least {players} formula cards, and {len(cards)} fit "
                "these items; write `cards` under `formulas`, or set `formulas: false`",
                option="cards",
                key="items",
            )
        for seat, card in zip(draft.seats, draft.random.shuffled(cards), strict=False):
            draft.add_pile("formula", seat, card, audience="owner", drawn_from=cards)

    @hook
    def score(self, state: State, seat: int) -> list[Score]:
        matches = set(state.pile("formula", seat)) & set(state.held(seat))
        return [Score("Formula", self.options["bonus"] * len(matches), audience="owner")]
