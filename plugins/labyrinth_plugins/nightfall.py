from collections.abc import Iterator

from labyrinth import Draft, Event, Item, Mark, Rule, Score, State, hook

COINS = {
    "coin-1": Item("Coin worth 1", "🪙", value=1),
    "coin-3": Item("Coin worth 3", "🪙", value=3),
    "coin-5": Item("Coin worth 5", "🪙", value=5),
}


class Nightfall(Rule):
    name = "nightfall"
    help = (
        "By day a card scores 1. When someone finds their last, night falls: new cards are dealt, "
        "found in any order, for 2 each. The first to finish those draws a coin worth 1, 3 or 5, "
        "and the game ends."
    )
    stage = "next-goal"
    needs = ("deck", "points", "pawns")
    excludes = ("way-home", "tokens")
    pieces = COINS
    schema = {
        "cards": {
            "type": "integer",
            "minimum": 1,
            "maximum": 6,
            "default": 3,
            "title": "Cards at night",
            "description": "How many cards each player is dealt when night falls.",
        }
    }

    @hook
    def explain(self, state: State) -> Iterator[str]:
        yield self.help
        yield state.say(
            "You get {count} card at night.",
            "You get {count} cards at night.",
            count=self.options["cards"],
        )

    @hook
    def setup(self, draft: Draft) -> None:
        draft.add_pile("coins", None, draft.random.shuffled(COINS), audience="nobody")
        for seat in draft.seats:
            draft.add_pile("coin", seat, held=True)

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        seat = event.seat
        if event.kind != "collected" or any(draft.pile("goal", s) for s in draft.team(seat)):
            return
        if self.recall(draft, "day") is None:
            self._fall(draft, seat)
            return
        coin = draft.take("coins", None)
        draft.put("coin", seat, coin)
        text = draft.say("{who} draws: {what}.", who=draft.names[seat], what=draft.item(coin))
        draft.emit("drew", seat, text, item=coin)
        for other in draft.seats:
            draft.put("undealt", None, *draft.pile("goal", other))
            draft.set_pile("goal", other, ())

    def _fall(self, draft: Draft, finisher: int) -> None:
        self.remember(draft, day=[_cards(draft, seat) for seat in draft.seats])
        for pile in draft.piles:
            if pile.held or pile.name in ("goal", "deck"):
                draft.set_pile(
                    pile.name, pile.owner, [i for i in pile.items if i not in draft.items]
                )
        cards = draft.random.shuffled(draft.items)
        each = min(self.options["cards"], len(cards) // len(draft.seats))
        for seat in draft.seats:
            draft.set_pile("goal", seat, [cards.pop() for _ in range(each)])
        if not any(pile.name == "undealt" for pile in draft.piles):
            draft.add_pile("undealt", None, audience="nobody", label="Not dealt", mix="cards")
        draft.set_pile("undealt", None, cards)
        draft.emit("night", finisher, draft.say("Night falls, and new cards are dealt."))

    @hook
    def score(self, state: State, seat: int) -> Iterator[Score]:
        day = self.recall(state, "day")
        yield Score("Day", _cards(state, seat) if day is None else day[seat])
        if day is not None:
            yield Score("Night", 2 * _cards(state, seat))
        for coin in state.pile("coin", seat):
            yield Score("Coin", state.item(coin).value or 0)

    @hook
    def view(self, state: State) -> Iterator[Mark]:
        if self.recall(state, "day") is not None:
            text = state.say("Night: find your cards in any order, for 2 points each.")
            yield Mark("status", text=text)
            yield from (Mark("dim", place, hides=True) for place in state.board.tiles())


def _cards(state: State, seat: int) -> int:
    return sum(item in state.items for item in state.held(seat))
