"""Reading a position, and `solve`."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from labyrinth.errors import PositionError, did_you_mean
from labyrinth.maze.bits import Grid, grid_for, walls_of
from labyrinth.maze.frame import entries_of
from labyrinth.maze.notation import MAX_SIDE, MIN_SIDE, SPARE, Cell, Entry, line_name
from labyrinth.maze.tile import parse_sides
from labyrinth.solver.search import Goal, Problem, Solution, Solver

_NEEDED = ("board", "spare", "pawn", "target")
_KEYS = (*_NEEDED, "loose", "last_push")


class BadPosition(PositionError):
    """Knows which part is at fault, so that a reader of files can give the line."""

    def __init__(self, path: tuple[str | int, ...], why: str) -> None:
        place = " ".join(f"row {p + 1}" if isinstance(p, int) else f"`{p}`" for p in path)
        super().__init__(f"{place}: {why}" if path else why)
        self.path = path


def solve(
    position: Mapping[str, Any], max_turns: int = 6, *, stop: Callable[[], bool] | None = None
) -> list[str] | None:
    """The actions, two a turn, that reach the target in the fewest turns; None if none do.

    `stop` is asked many times a second; once it is true, InterruptedError is raised.
    """
    if type(max_turns) is not int or max_turns < 0:
        raise PositionError(f"`max_turns` must be a whole number from 0, not {max_turns!r}")

    def tick() -> None:
        if stop and stop():
            raise InterruptedError("the search was stopped")

    solution = Solver(read_position(position), tick if stop else None).shortest(max_turns)
    return solution and _action_texts(solution)


def _action_texts(solution: Solution) -> list[str]:
    return [
        text
        for push, cell in solution.turns
        for text in (f"push {push}", "stay" if cell is None else f"walk {cell}")
    ]


@lru_cache(maxsize=32)
def _grid(rows: int, columns: int) -> Grid:
    return grid_for(rows, columns, entries_of(range(1, rows, 2), range(1, columns, 2)))


def read_position(position: Mapping[str, Any]) -> Problem:
    if not isinstance(position, Mapping):
        raise BadPosition((), f"a position is a mapping with the keys {', '.join(_NEEDED)}")
    for key in position:
        if key not in _KEYS:
            raise BadPosition(
                (str(key),), f"a position has no such key{did_you_mean(str(key), _KEYS)}"
            )
    for key in _NEEDED:
        if key not in position:
            raise BadPosition((), f"the position has no `{key}`")
    rows = _rows(position["board"])
    grid = _grid(len(rows), len(rows[0]))
    try:
        walls = walls_of([sides for row in rows for sides in row])
    except ValueError:
        for number, row in enumerate(rows):
            _read(" ".join(row), ("board", number), lambda text: walls_of(text.split()))
        raise

    def place_bit(text: str) -> int:
        if text.lower() == SPARE:
            return 0
        cell = Cell.parse(text)
        if cell.row >= len(rows) or cell.column >= grid.width:
            raise ValueError(f"{cell} is off the board")
        return grid.bit(cell)

    def sliding_entry(text: str) -> Entry:
        if (entry := Entry.parse(text)) not in grid.lines:
            raise ValueError(f"{line_name(entry)} does not slide")
        return entry

    pawn, target = (_read(position[key], (key,), place_bit) for key in ("pawn", "target"))
    loose, last = position.get("loose", False), position.get("last_push")
    if not isinstance(loose, bool):
        raise BadPosition(("loose",), "it must be true or false")
    if not pawn or (loose and not target):
        raise BadPosition(
            ("target" if pawn else "pawn",), "only a printed item can be on the spare"
        )
    spare = _read(position["spare"], ("spare",), parse_sides)
    last = None if last is None else _read(last, ("last_push",), sliding_entry)
    goal = Goal(target, "loose" if loose else "printed")
    return Problem(grid, walls, spare, pawn, goal, _far_end, last)


def _far_end(entry: Entry) -> tuple[Entry]:
    """A position has no rules, and its format says that a push may not be pushed straight back."""
    return (entry.opposite,)


def _rows(board: object) -> list[list[str]]:
    if not isinstance(board, list | tuple) or not all(isinstance(row, str) for row in board):
        raise BadPosition(("board",), "it must be a list of rows, each like `ES NS SW`")
    rows: list[list[str]] = [row.split() for row in board]
    if not (MIN_SIDE <= len(rows) <= MAX_SIDE and MIN_SIDE <= len(rows[0]) <= MAX_SIDE):
        raise BadPosition(("board",), f"the limit is {MIN_SIDE} to {MAX_SIDE} cells a side")
    for number, row in enumerate(rows):
        if len(row) != len(rows[0]):
            why = f"it has {len(row)} tiles, but the first has {len(rows[0])}"
            raise BadPosition(("board", number), why)
    return rows


def _read(text: object, path: tuple[str | int, ...], parse: Callable[[str], Any]) -> Any:
    if not isinstance(text, str):
        raise BadPosition(path, f"it must be text, not {text!r}")
    try:
        return parse(text.strip())
    except ValueError as error:
        raise BadPosition(path, str(error)) from None
