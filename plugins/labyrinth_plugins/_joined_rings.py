"""A tile in a ring never gets a new turning, so a bad deal would shut it off for good."""

from labyrinth import Board, Cell, Draft, SetupError, explained

_MOST_TRIES = 3000
"""More would mend a tighter mix of tiles, and take longer to refuse a hopeless one."""


def join_up(draft: Draft) -> None:
    """Turn loose tiles where they lie, until turning the rings can lead from any tile to any."""
    loose = [cell for cell in draft.board.cells if cell not in draft.board.fixed]
    apart = _cut_off(draft.board)
    for tries in range(_MOST_TRIES):
        if not apart:
            return
        # The fault is most often in a tile that is cut off, but may be in any.
        suspects = [cell for cell in loose if cell in apart and tries % 2]
        cell = draft.random.choice(suspects or loose)
        before = draft.board[cell]
        draft.set_tile(cell, before.turned(1 + draft.random.below(3)))
        if len(now := _cut_off(draft.board)) <= len(apart):
            apart = now
        else:
            draft.set_tile(cell, before)
    if apart:
        plain = draft.say(
            "Some tiles can never be reached, however the rings turn. "
            "In Board, make more tiles loose."
        )
        why = f"however the rings turn, no path leads to {min(apart)}"
        raise SetupError(explained(why, plain), key="board.map")


def _cut_off(board: Board) -> set[Cell]:
    """The cells outside the largest part that hangs together."""
    turning, left = {entry.line for entry in board.entries}, set(board.cells)
    doors: dict[int, list[Cell]] = {row: [] for row in range(-1, board.rows)}
    for cell in board.cells:  # each is listed under the row above the circle that it opens onto
        for side, row in (("N", cell.row - 1), ("S", cell.row)):
            if side in board[cell].sides and turning & {row, row + 1}:
                doors[row].append(cell)
    largest: list[Cell] = []
    while left:
        part = [min(left)]
        left.remove(part[0])
        for cell in part:
            circles = [doors[row] for row in (cell.row - 1, cell.row) if cell in doors[row]]
            facing = [other for circle in circles for other in circle if other.row != cell.row]
            part += (joined := left.intersection(board.connected(cell) + facing))
            left -= joined
        largest = max(largest, part, key=len)
    return set(board.cells).difference(largest)
