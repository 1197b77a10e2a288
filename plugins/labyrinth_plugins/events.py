from collections.abc import Iterator, Sequence

from labyrinth import Action, Draft, Event, Item, Links, Mark, Outcome, Rule, State, hook

EVENTS = {
    "twist": Item("Twist", "🌀", help="A loose tile turns."),
    "rubble": Item("Rubble", "🪨", help="It blocks a tile until that tile's line next slides."),
    "calm": Item("Calm", "🍃", help="Nothing happens."),
}
TURNS_FOR_24_ITEMS = {"easy": 34, "normal": 29, "hard": 26}


class Events(Rule):
    name = "events"
    help = (
        "Each turn draws an event, which hits a loose tile with no pawn on it. "
        "If the events run out before you finish, everyone loses."
    )
    pieces = EVENTS
    roles = ("time-limit",)
    needs = ("goal", "pawns")
    schema = {
        "difficulty": {
            "enum": list(TURNS_FOR_24_ITEMS),
            "default": "normal",
            "title": "Difficulty",
            "description": "The harder the game, the fewer the events, and so the turns.",
        }
    }

    @hook
    def explain(self, state: State) -> Iterator[str]:
        yield self.help
        turns = len(state.pile("events", None)) + bool(self.recall(state, "card"))
        yield state.say(
            "There is {count} turn in all.", "There are {count} turns in all.", count=turns
        )

    @hook
    def setup(self, draft: Draft) -> None:
        items = len(draft.items) - len(draft.pile("left-out", None))
        turns = max(1, TURNS_FOR_24_ITEMS[self.options["difficulty"]] * items // 24)
        cards = (list(EVENTS) * turns)[:turns]
        draft.add_pile("events", None, draft.random.shuffled(cards), audience="nobody")

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        if event.kind == "turn_started":
            self._draw(draft, event.seat)
        elif event.kind == "pushed":
            for _, place, _ in event.moves:
                if draft.board[place].traits.get("blocked"):
                    draft.set_tile(place, draft.board[place].with_traits(blocked=None))
        elif event.kind == "turn_ended" and not draft.pile("events", None):
            self.remember(draft, run_out=True)

    def _draw(self, draft: Draft, seat: int) -> None:
        board, card = draft.board, draft.take("events", None)
        sliding = {cell for entry in board.entries for cell in board.line(entry)}
        free = sorted(c for c in sliding - set(draft.pawns) if not board[c].traits.get("blocked"))
        text = draft.say("All is calm.")
        if card != "calm" and free:
            cell = draft.random.choice(free)
            if card == "twist":
                draft.set_tile(cell, board[cell].turned())
                text = draft.say("The tile on {cell} turns.", cell=cell)
            else:
                draft.set_tile(cell, board[cell].with_traits(blocked=True))
                text = draft.say("{what} blocks {cell}.", what=draft.item(card), cell=cell)
        self.remember(draft, card=card, text=text)
        draft.emit("event_drawn", seat, text, item=card)

    @hook
    def links(self, state: State, links: Links) -> None:
        blocked = {cell for cell in links if state.board[cell].traits.get("blocked")}
        for exits in links.values() if blocked else ():
            exits -= blocked

    @hook
    def forbid(self, state: State, actions: Sequence[Action]) -> dict[Action, str]:
        """Other rules' moves, such as flying, that do not go by the links."""
        ends = {a: a.args[-1] for a in actions if a.args and state.step.kind == "walk"}
        blocked = [
            a
            for a, end in ends.items()
            if end in state.board and state.board[end].traits.get("blocked")
        ]
        return dict.fromkeys(blocked, state.say("That tile is blocked."))

    @hook
    def outcome(self, state: State) -> Outcome | None:
        if self.recall(state, "run_out"):
            return Outcome([], state.say("The events have run out."))
        return None

    @hook
    def view(self, state: State) -> Iterator[Mark]:
        event, left = self.recall(state, "text", ""), len(state.pile("events", None))
        text = state.say("{event} This is the last turn!", event=event)
        if left:
            text = state.say("{event} Turns left after this one: {left}.", event=event, left=left)
        yield Mark("status", item=self.recall(state, "card", ""), text=text)
        for cell in state.board.cells:
            if state.board[cell].traits.get("blocked"):
                yield Mark("tint", cell, color="#20140c")
                yield Mark("picture", cell, item="rubble")
