"""The part of a board that never changes: its size, fixed cells and sliding lines."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from labyrinth.maze.notation import Cell, Entry, is_column
from labyrinth.maze.reach import distance
from labyrinth.maze.tile import FACING, STEP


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

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(Cell(r, c) for r in range(self.rows) for c in range(self.columns))

    @property
    def corners(self) -> tuple[Cell, ...]:
        """Clockwise from the top left."""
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
    def around(self) -> dict[Cell, tuple[tuple[str, str, Cell, int], ...]]:
        """For each neighbour: our side towards it, its side towards us, it, and its index."""
        return {
            cell: tuple(
                (side, FACING[side], other, self.index[other])
                for side, (down, right) in STEP.items()
                if (other := Cell(cell.row + down, cell.column + right)) in self.index
            )
            for cell in self.cells
        }

    def carry(self, cell: Cell, entry: Entry) -> Cell:
        """Where a pawn or a loose token is after a push."""
        return self.moves[entry].get(cell, cell)


def unbroken_entries(
    rows: int, columns: int, entries: tuple[Entry, ...], holes: frozenset[Cell]
) -> tuple[Entry, ...]:
    """Those whose lines have two tiles or more, and no hole between them."""
    lines = Chassis(rows, columns, entries, holes=holes).lines
    return tuple(
        entry
        for entry, line in lines.items()
        if len(line) > 1 and distance(line[0], line[-1]) == len(line) - 1
    )
