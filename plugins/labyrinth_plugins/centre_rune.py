from collections.abc import Iterator

from labyrinth import (
    Cell,
    Draft,
    Event,
    Item,
    Mark,
    Rule,
    SetupError,
    State,
    Target,
    explained,
    hook,
)


class CentreRune(Rule):
    name = "centre-rune"
    help = "Once you have all your {items}, seek the {rune} in the centre."
    stage = "next-goal"
    needs = ("goal", "pawns")
    pieces = {
        "rune": Item(
            "Rune", "labyrinth:things/rune", help="After your last find, end another walk here."
        )
    }

    @hook
    def setup(self, draft: Draft) -> None:
        if _in_a_hole(draft) and "finish-line" in draft.roles and "time-limit" not in draft.roles:
            why = f"the rune lies on {_centre(draft)}, which is a hole, so the game could never end"
            raise SetupError(explained(f"{why}; put a tile there", _fill(draft)), key="board.map")

    def theme_notes(self, state: State) -> Iterator[str]:
        lies = f"the rune lies on {_centre(state)}, which is"
        if _in_a_hole(state):
            yield explained(f"{lies} a hole, so nobody can reach it", _fill(state))
        elif _walled_off(state):
            plain = state.say("Walls shut in the {rune}. In Board, turn the fixed tiles there.")
            yield explained(f"{lies} walled off by fixed tiles", plain)

    @hook
    def targets(self, state: State, seat: int, targets: list[Target]) -> list[Target]:
        if targets or seat in self.recall(state, "touched", ()):
            return targets
        return [Target("rune", _centre(state))]

    @hook
    def on_event(self, draft: Draft, event: Event) -> None:
        seat = event.seat
        if event.kind == "walked" and Target("rune", event.path[-1]) in draft.targets(seat):
            text = draft.say("{who} reaches the {rune}.", who=draft.names[seat])
            draft.emit("reached", seat, text, item="rune")
        elif event.kind == "reached" and event.item == "rune":
            # Only now, so that later rules do not count the same walk for the next goal.
            self.remember(draft, touched=[*self.recall(draft, "touched", ()), seat])

    @hook
    def view(self, state: State) -> list[Mark]:
        return [Mark("picture", _centre(state), item="rune")]


def _fill(state: State) -> str:
    return state.say("The {rune} needs a tile in the middle. In Board, fill that hole.")


def _centre(state: State) -> Cell:
    return Cell(state.board.rows // 2, state.board.columns // 2)


def _in_a_hole(state: State) -> bool:
    return _centre(state) not in state.board and "fills-gaps" not in state.roles


def _walled_off(state: State) -> bool:
    """Whether no way leads from the centre to a pawn or a loose tile, through the fixed ones."""
    board = state.board
    if _centre(state) not in board.fixed or "fills-gaps" in state.roles:
        return False
    found = [_centre(state)]
    for cell in found:
        if cell in state.pawns:
            return False
        if any(board.beside(cell, side) not in (None, *board.fixed) for side in board[cell].sides):
            return False
        found += [other for other in board.connected(cell) if other not in found]
    return True
