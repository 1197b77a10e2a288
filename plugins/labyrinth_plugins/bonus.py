from collections.abc import Iterator
from itertools import cycle

from labyrinth import (
    Action,
    Cell,
    Draft,
    Event,
    Item,
    Mark,
    Rule,
    SetupError,
    State,
    Step,
    Verb,
    explained,
    hook,
)

BONUSES = {
    "push-again": Item(
        "Push again", "💪", color="#e0413a", help="Push a second time before you walk."
    ),
    "extra-turn": Item(
        "Another turn", "⏰", color="#f78c2a", help="Take another turn after this one."
    ),
    "swap-places": Item(
        "Swap places", "🤝", color="#a55fe0", help="You may swap with a pawn before you walk."
    ),
    "two-cards": Item(
        "Two cards", "👀", color="#3c82e8", help="Seek your next card too, for this turn."
    ),
    "new-card": Item(
        "Change card", "🃏", color="#2cc4c0", help="You may put your card under your deck."
    ),
    "through-wall": Item(
        "Through a wall", "🔨", color="#3fb354", help="Your walk may go through one wall."
    ),
}


class Bonus(Rule):
    name = "bonus"
    help = (
        "Push a marked tile out to get its bonus for that turn. A push that a bonus granted, "
        "or one in a bonus turn, earns nothing."
    )
    version = 2
    needs = ("deck", "pawns")
    excludes = ("shape-of-the-turn",)
    pieces = BONUSES
    verbs = {
        "swap": Verb("Swap places", ("seat",), help="Change places with a pawn, then walk."),
        "redraw": Verb("Change card", help="Put your card under your deck, and seek the next."),
        "breach": Verb("Through a wall", ("cell",), help="Walk, passing through one wall."),
    }
    schema = {
        "tiles": {
            "type": "integer",
            "minimum": 1,
            "default": 12,
            "description": "How many plain loose tiles are marked.",
        }
    }

    @hook
    def explain(self) -> str:
        return self.help

    @hook
    def setup(self, draft: Draft) -> None:
        board, wanted = draft.board, self.options["tiles"]
        plain = [at for at, t in board.tiles().items() if at not in board.fixed and not t.item]
        if len(plain) < wanted:
            why = draft.say(
                "{wanted} tiles are to be marked, but only {most} loose tiles are plain",
                wanted=wanted,
                most=len(plain),
            )
            advice = draft.say("There is no room for so many bonuses. Make the board larger.")
            raise SetupError(explained(why, advice), option="tiles")
        for place, bonus in zip(draft.random.shuffled(plain)[:wanted], cycle(BONUSES)):
            draft.set_tile(place, board[place].with_traits(bonus=bonus))

    def theme_notes(self, state: State) -> Iterator[str]:
        board = state.board
        loose = board.tiles().keys() - board.fixed
        sliding = {cell for entry in board.entries for cell in board.line(entry)}
        if stuck := set(board.cells) - board.fixed - sliding:
            why = (
                f"{len(stuck)} of the {len(loose)} loose tiles are in no line that slides, "
                "so a bonus that is marked on one can never be pushed out"
            )
            plain = state.say(
                "Some loose tiles never slide, so a bonus on one cannot be won. "
                "In Board, fix those tiles."
            )
            yield explained(why, plain)

    @hook
    def actions(self, state: State) -> Iterator[Action]:
        seat, ready = state.step.seat, self.recall(state, "ready", ())
        if state.step.kind != "walk":
            return
        if "swap-places" in ready:
            elsewhere = [s for s in state.seats if state.pawns[s] != state.pawns[seat]]
            yield from (Action("swap", other) for other in elsewhere)
        if "new-card" in ready and state.pile("deck", seat):
            yield Action("redraw")
        if "through-wall" in ready:
            cells = _through_a_wall(state, seat).keys() - state.paths(state.pawns[seat]).keys()
            yield from (Action("breach", cell) for cell in cells)

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        seat, who = event.seat, draft.names[event.seat]
        match event.kind:
            case "pushed" if self.recall(draft, "granted"):
                self.remember(draft, granted=False)
            case "pushed" if self.recall(draft, "bonus_turn") != draft.turn:
                spare = draft.board.spare_of(seat)
                if spare and (bonus := draft.board[spare].traits.get("bonus")) in BONUSES:
                    self._grant(draft, seat, bonus)
            case "swap":
                (other,) = event.args
                mine, theirs = draft.pawns[seat], draft.pawns[other]
                draft.set_pawn(seat, theirs)
                draft.set_pawn(other, mine)
                text = draft.say("{who} swaps with {other}.", who=who, other=draft.names[other])
                self._use(draft, seat, "swap-places", text)
            case "redraw":
                draft.put("deck", seat, draft.take("goal", seat))
                draft.put("goal", seat, draft.take("deck", seat))
                self._use(draft, seat, "new-card", draft.say("{who} changes card.", who=who))
            case "breach":
                text = draft.say("{who} walks through a wall.", who=who)
                self._use(draft, seat, "through-wall", text)
                draft.walk(seat, _through_a_wall(draft, seat)[event.args[0]])
            case "collected" if seat == draft.turn_seat:
                ready = self.recall(draft, "ready", ())
                if 0 < ready.count("two-cards") < len(draft.pile("goal", seat)):
                    # More cards than we lent are left, so a new hand was dealt: none goes back.
                    self.remember(draft, ready=[one for one in ready if one != "two-cards"])
            case "turn_ended" if self.recall(draft, "ready"):
                for _ in range(self.recall(draft, "ready").count("two-cards")):
                    if len(goal := draft.pile("goal", seat)) > 1:
                        back = draft.take("goal", seat, goal[-1])
                        draft.set_pile("deck", seat, [back, *draft.pile("deck", seat)])
                self.remember(draft, ready=[])

    def _grant(self, draft: Draft, seat: int, bonus: str) -> None:
        text = draft.say(
            "{who} gets a bonus: {what}.", who=draft.names[seat], what=draft.item(bonus)
        )
        draft.emit("earned", seat, text, item=bonus)
        if bonus == "push-again":
            self.remember(draft, granted=True)
            draft.add_steps(Step("push", seat, "Bonus: push the spare in again."))
            return
        if bonus == "extra-turn":
            self.remember(draft, bonus_turn=draft.turn + 1)
            draft.set_next_seat(seat)
        elif bonus == "two-cards":
            if not draft.pile("deck", seat):
                return
            draft.put("goal", seat, draft.take("deck", seat))
        self.remember(draft, ready=[*self.recall(draft, "ready", ()), bonus])

    def _use(self, draft: Draft, seat: int, bonus: str, text: str) -> None:
        ready = list(self.recall(draft, "ready"))
        ready.remove(bonus)
        self.remember(draft, ready=ready)
        draft.emit("spent", seat, text, item=bonus)

    @hook
    def view(self, state: State) -> Iterator[Mark]:
        for place, tile in state.board.tiles().items():
            if tile.traits.get("bonus") in BONUSES:
                yield Mark("badge", place, item=tile.traits["bonus"])
        for bonus in self.recall(state, "ready", ()):
            text = state.say("Bonus: {help}", help=state.say(state.item(bonus).help))
            yield Mark("status", item=bonus, text=text)
        if self.recall(state, "bonus_turn") == state.turn:
            text = state.say("A bonus turn: pushes earn no bonus.")
            yield Mark("status", item="extra-turn", text=text)


def _through_a_wall(state: State, seat: int) -> dict[Cell, tuple[Cell, ...]]:
    board = state.board

    def is_wall(start: Cell, end: Cell) -> bool:
        return end not in board.connected(start) and not board[end].traits.get("blocked")

    return state.paths(state.pawns[seat], crossing=is_wall)
