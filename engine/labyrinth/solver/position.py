"""Reading a position, and `solve`."""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any, TypeVar

from labyrinth.errors import PositionError, did_you_mean
from labyrinth.frozen import plain_int
from labyrinth.maze.bits import Grid, Walls, grid_for, walls_of
from labyrinth.maze.chassis import WRAPS, entries_of
from labyrinth.maze.notation import MAX_SIDE, MIN_SIDE, SPARE, Cell, Entry, Push, line_name
from labyrinth.maze.tile import parse_sides
from labyrinth.solver.search import Goal, Problem, Solver

T = TypeVar("T")

_NEEDED = dict.fromkeys(("board", "spare", "pawn", "target"))
_KEYS = dict.fromkeys((*_NEEDED, "loose", "last_push", "wraps"))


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
    if type(max_turns := plain_int(max_turns)) is not int or max_turns < 0:
        raise PositionError(f"`max_turns` must be a whole number from 0, not {max_turns!r}")

    def tick() -> None:
        if stop and stop():
            raise InterruptedError("the search was stopped")

    solution = Solver(read_position(position), tick if stop else None).shortest(max_turns)
    return solution and [text for turn in solution.turns for text in _action_texts(turn)]


# Reading a position and writing the answer were most of the time that an easy one took.


@lru_cache(maxsize=4096)
def _action_texts(turn: tuple[Push, Cell | None]) -> tuple[str, str]:
    push, cell = turn
    return f"push {push}", "stay" if cell is None else f"walk {cell}"


@lru_cache(maxsize=32)
def _grid(rows: int, columns: int, wraps: tuple[str, ...]) -> Grid:
    entries = entries_of(range(1, rows, 2), range(1, columns, 2))
    return grid_for(rows, columns, entries, wraps=wraps)


def read_position(position: Mapping[str, Any]) -> Problem:
    if type(position) is not dict or not _NEEDED.keys() <= position.keys() <= _KEYS.keys():
        _check_keys(position)
    wraps = _wraps(position["wraps"]) if "wraps" in position else ()
    grid, walls = _board(position["board"], wraps)
    pawn = _read(position["pawn"], "pawn", _place_bit, grid)
    target = _read(position["target"], "target", _place_bit, grid)
    loose, last = position.get("loose", False), position.get("last_push")
    if not isinstance(loose, bool):
        raise BadPosition(("loose",), "it must be true or false")
    if not pawn or (loose and not target):
        raise BadPosition(
            ("target" if pawn else "pawn",), "only a printed item can be on the spare"
        )
    spare = _read(position["spare"], "spare", _sides, grid)
    last = None if last is None else _read(last, "last_push", _sliding_entry, grid)
    goal = Goal(target, "loose" if loose else "printed")
    return Problem(grid, walls, spare, pawn, goal, _far_end, last)


def _check_keys(position: object) -> None:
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


@lru_cache(maxsize=1024)
def _place_bit(text: str, grid: Grid) -> int:
    if text.lower() == SPARE:
        return 0
    cell = Cell.parse(text)
    if cell.row >= grid.size // grid.width or cell.column >= grid.width:
        raise ValueError(f"{cell} is off the board")
    return grid.bit(cell)


@lru_cache(maxsize=256)
def _sliding_entry(text: str, grid: Grid) -> Entry:
    if (entry := Entry.parse(text)) not in grid.lines:
        raise ValueError(f"{line_name(entry)} does not slide")
    return entry


@lru_cache(maxsize=256)
def _sides(text: str, _: Grid) -> str:
    return parse_sides(text)


@cache
def _far_end(entry: Entry) -> tuple[Entry]:
    """A position has no rules, and its format says that a push may not be pushed straight back."""
    return (entry.opposite,)


def _wraps(listed: object) -> tuple[str, ...]:
    if not isinstance(listed, (list, tuple)) or any(lines not in WRAPS for lines in listed):
        raise BadPosition(("wraps",), "it must be a list with `rows`, `columns` or both")
    return tuple(lines for lines in WRAPS if lines in listed)


def _board(board: object, wraps: tuple[str, ...]) -> tuple[Grid, Walls]:
    try:
        if not isinstance(board, (list, tuple)):
            raise TypeError
        rows = list(map(str.split, board))
    except TypeError:
        raise BadPosition(("board",), "it must be a list of rows, each like `ES NS SW`") from None
    if not (MIN_SIDE <= len(rows) <= MAX_SIDE and MIN_SIDE <= len(rows[0]) <= MAX_SIDE):
        raise BadPosition(("board",), f"the limit is {MIN_SIDE} to {MAX_SIDE} cells a side")
    width = len(rows[0])
    tiles: list[str] = []
    for row in rows:
        if len(row) != width:
            why = f"it has {len(row)} tiles, but the first has {width}"
            raise BadPosition(("board", rows.index(row)), why)
        tiles += row
    try:
        return _grid(len(rows), width, wraps), walls_of(tiles)
    except ValueError:
        for number, row in enumerate(rows):
            try:
                walls_of(row)
            except ValueError as error:
                raise BadPosition(("board", number), str(error)) from None
        raise


def _read(text: object, key: str, parse: Callable[[str, Grid], T], grid: Grid) -> T:
    if not isinstance(text, str):
        raise BadPosition((key,), f"it must be text, not {text!r}")
    try:
        return parse(text.strip(), grid)
    except ValueError as error:
        raise BadPosition((key,), str(error)) from None
