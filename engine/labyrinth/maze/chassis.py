"""The part of a board that never changes: its size, fixed cells, sliding lines and seams."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter
from typing import Any

from labyrinth.maze.notation import Cell, Entry, is_column
from labyrinth.maze.tile import FACING, STEP

WRAPS = ("rows", "columns")

Shift = tuple[Callable[[Sequence[Any]], tuple[Any, ...]], int]
"""What picks each cell's tile from the old ones and the one that comes in; and which drops out."""


def entries_of(rows: Iterable[int], columns: Iterable[int]) -> tuple[Entry, ...]:
    """Both ends of each sliding line."""
    return (
        *(Entry(side, column) for column in sorted(columns) for side in ("top", "bottom")),
        *(Entry(side, row) for row in sorted(rows) for side in ("left", "right")),
    )


@dataclass(frozen=True)
class Chassis:
    rows: int
    columns: int
    entries: tuple[Entry, ...]
    fixed: frozenset[Cell] = frozenset()
    holes: frozenset[Cell] = frozenset()
    """The cells that start with no tile. A sliding line stops short of them."""
    wraps: tuple[str, ...] = ()
    """Which lines have a seam that joins their last cell to their first, in the order of WRAPS."""
    shape: str = "square"
    """On a "round" board a row is a ring, the first outermost, and its cells run clockwise."""
    grows: bool = False
    """Whether it is the largest grid, most of it empty, of which only the part in use is shown."""

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(Cell(r, c) for r in range(self.rows) for c in range(self.columns))

    @property
    def corners(self) -> tuple[Cell, ...]:
        """Clockwise from the top left. A round board has the quarters of its first ring."""
        if self.shape == "round":
            return tuple(Cell(0, quarter * self.columns // 4) for quarter in range(4))
        bottom, right = self.rows - 1, self.columns - 1
        return Cell(0, 0), Cell(0, right), Cell(bottom, right), Cell(bottom, 0)

    @cached_property
    def index(self) -> dict[Cell, int]:
        return {cell: number for number, cell in enumerate(self.cells)}

    @cached_property
    def lines(self) -> dict[Entry, tuple[Cell, ...]]:
        """The cells of each sliding line, from the way in to the way out."""
        lines = {}
        for entry in self.entries:
            if is_column(entry):
                cells = self.cells[entry.line :: self.columns]
            else:
                cells = self.cells[entry.line * self.columns : (entry.line + 1) * self.columns]
            cells = tuple(cell for cell in cells if cell not in self.holes)
            lines[entry] = cells if entry.side in ("top", "left") else cells[::-1]
        return lines

    @cached_property
    def moves(self) -> dict[Entry, dict[Cell, Cell]]:
        """Where each push takes a pawn on its line; the last cell wraps to the first."""
        return {
            entry: dict(zip(line, (*line[1:], line[0]), strict=True))
            for entry, line in self.lines.items()
        }

    @cached_property
    def shifts(self) -> dict[Entry, Shift]:
        """How each push changes the tiles."""
        shifts: dict[Entry, Shift] = {}
        for entry, line in self.lines.items():
            along = [self.index[cell] for cell in line]
            sources = dict(zip(along, [len(self.cells), *along], strict=False))
            picks = (sources.get(at, at) for at in range(len(self.cells)))
            shifts[entry] = itemgetter(*picks), along[-1]
        return shifts

    @cached_property
    def around(self) -> dict[Cell, tuple[tuple[str, str, Cell, int], ...]]:
        """For each neighbour: our side towards it, its side towards us, it, and its index."""
        return {
            cell: tuple(
                (side, FACING[side], other, self.index[other])
                for side in STEP
                if (other := self.beside(cell, side)) in self.index
            )
            for cell in self.cells
        }

    def beside(self, cell: Cell, side: str) -> Cell:
        """One step that way, across a seam if there is one. It may be off the board."""
        down, right = STEP[side]
        row, column = cell.row + down, cell.column + right
        return Cell(
            row % self.rows if "columns" in self.wraps else row,
            column % self.columns if "rows" in self.wraps else column,
        )

    def distance(self, one: Cell, other: Cell) -> int:
        """The steps between two cells if there were no walls."""
        down, across = abs(one.row - other.row), abs(one.column - other.column)
        if self.wraps:
            down = min(down, self.rows - down) if "columns" in self.wraps else down
            across = min(across, self.columns - across) if "rows" in self.wraps else across
        return down + across

    @cached_property
    def cell_names(self) -> tuple[str, ...]:
        return tuple(map(str, self.cells))

    @cached_property
    def names(self) -> tuple[list[str], ...]:
        """Of the fixed cells, the entries and the holes, which every view tells."""
        parts = sorted(self.fixed), self.entries, sorted(self.holes)
        return tuple(list(map(str, part)) for part in parts)

    def first_at(self, entry: Entry) -> Cell | None:
        """The cell that an arrow there would stand beside, whether or not its line slides."""
        if self.shape == "round" or self.grows:
            return self.lines[entry][0] if entry in self.lines else None
        line = [c for c in self.cells if c[is_column(entry)] == entry.line and c not in self.holes]
        ends = {"top": 0, "left": 0, "bottom": -1, "right": -1}
        return line[ends[entry.side]] if line and entry.side in ends else None

    def carry(self, cell: Cell, entry: Entry) -> Cell:
        """Where a pawn or a loose token is after a push."""
        return self.moves[entry].get(cell, cell)


def unbroken_entries(chassis: Chassis) -> tuple[Entry, ...]:
    """Those whose lines have two tiles or more and no hole between them, or are whole rings."""
    lines = chassis.lines.items()
    if chassis.shape == "round":
        return tuple(e for e, line in lines if not is_column(e) and len(line) == chassis.columns)
    flat = Chassis(chassis.rows, chassis.columns, ())
    return tuple(
        entry
        for entry, line in lines
        if len(line) > 1 and flat.distance(line[0], line[-1]) == len(line) - 1
    )
