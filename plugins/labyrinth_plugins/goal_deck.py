from labyrinth import Audience, Draft, Event, Rule, SetupError, State, Target, hook


class GoalDeck(Rule):
    name = "goal-deck"
    help = "The cards are dealt out evenly. Seek the {item} on your top card, then the next."
    stage = "goal"
    roles = ("goal", "deck")
    excludes = ("goal",)
    needs = ("placing", "collecting")
    schema = {
        "secret": {
            "type": "boolean",
            "default": True,
            "title": "Secret cards",
            "description": "Only you see the card that you seek.",
        },
        "any-order": {
            "type": "boolean",
            "default": False,
            "title": "Any order (for children)",
            "description": "All cards lie face up, and may be found in any order.",
        },
    }

    @property
    def audience(self) -> Audience:
        return "owner" if self.options["secret"] and not self.options["any-order"] else "all"

    @hook
    def setup(self, draft: Draft) -> None:
        players = len(draft.seats)
        cards = draft.random.shuffled(draft.items)
        each = len(cards) // players
        if each == 0:
            why = (
                f"{players} players need at least {players} items; add some, or lower `players.max`"
            )
            raise SetupError(why, key="items")
        shown = each if self.options["any-order"] else 1
        for seat in draft.seats:
            hand = cards[seat * each : (seat + 1) * each]
            draft.add_pile(
                "goal", seat, hand[:shown], audience=self.audience, label="Seeks", mix="cards"
            )
            draft.add_pile(
                "deck", seat, hand[shown:], audience="nobody", label="To come", mix="cards"
            )
        if rest := cards[players * each :]:
            draft.add_pile("undealt", None, rest, audience="nobody", label="Not dealt", mix="cards")

    @hook
    def targets(self, state: State, seat: int) -> list[Target]:
        audience = self.audience
        return [Target(item, audience=audience) for item in state.pile("goal", seat)]

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        seat = event.seat
        if event.kind == "collected" and event.item in draft.pile("goal", seat):
            draft.take("goal", seat, event.item)
            if not draft.pile("goal", seat) and draft.pile("deck", seat):
                draft.put("goal", seat, draft.take("deck", seat))
