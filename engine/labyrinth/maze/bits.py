"""The maze as integers with one bit for each cell, row by row."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from labyrinth.maze.chassis import Chassis
from labyrinth.maze.notation import Cell, Entry, is_column
from labyrinth.maze.tile import SIDES, parse_sides

Walls = tuple[int, int, int, int]
"""The cells that are open to the north, the east, the south and the west."""
Seams = tuple[tuple[int, int], ...]
"""For each seam: cells at its near end, and how many bits further up their neighbours are."""
Passages = tuple[int, int, int, Seams]
"""The cells linked to the right, those linked below, the width, and those linked over a seam."""

_SIDES_OF = ["".join(s for n, s in enumerate(SIDES) if code >> n & 1) for code in range(16)]
_PLANES = [bytes(48 + (code >> n & 1) for code in range(256)) for n in range(4)]


class _Codes(dict[str, int]):
    def __missing__(self, sides: str) -> int:
        return self[parse_sides(sides)]


_CODES = _Codes({sides: code for code, sides in enumerate(_SIDES_OF)})


def walls_of(tiles: Iterable[str]) -> Walls:
    """From tiles' sides, row by row; raises ValueError at one that is no tile."""
    codes = bytes(itemgetter(*tiles)(_CODES))[::-1]
    north, east, south, west = map(codes.translate, _PLANES)
    return int(north, 2), int(east, 2), int(south, 2), int(west, 2)


def each_bit(mask: int) -> Iterator[int]:
    while mask:
        bit = mask & -mask
        yield bit
        mask ^= bit


def flood(cells: int, links: Passages) -> int:
    """All that connects with the cells."""
    across, down, width, seams = links
    while True:
        before = cells
        cells |= (cells & across) + across ^ across  # the carry runs along a whole corridor
        cells |= (cells & down) << width
        cells |= (cells >> 1) & across
        cells |= (cells >> width) & down
        if cells == before and (not seams or (cells := over_seams(cells, seams)) == before):
            return cells


def over_seams(cells: int, seams: Seams) -> int:
    """With the cells added that are across a seam from these."""
    grown = cells
    for near, span in seams:
        grown |= (cells & near) << span | cells >> span & near
    return grown


def open_seams(walls: Walls, seams: Seams) -> Seams:
    """Of the rows' seam and the columns', the parts with no wall on either side."""
    north, east, south, west = walls
    (left, along), (top, down) = seams
    return (left & west & east >> along, along), (top & north & south >> down, down)


class Line(NamedTuple):
    """A sliding line seen from one end. A push moves each bit up by `shift`."""

    cells: int
    first: int
    last: int
    shift: int

    def slide(self, mask: int) -> int:
        """The mask after the push, less whatever drops out."""
        moving = mask & (self.cells ^ self.last)
        moved = moving << self.shift if self.shift > 0 else moving >> -self.shift
        return mask & ~self.cells | moved

    def carry(self, mask: int) -> int:
        """Where pawns on these cells are after the push."""
        return self.slide(mask) | self.first if mask & self.last else self.slide(mask)

    def push(self, walls: Walls, sides: str) -> Walls:
        cells, first, last, shift = self
        keep, moves = ~cells, cells ^ last
        up, down = (shift, 0) if shift > 0 else (0, -shift)
        north, east, south, west = walls
        return (
            north & keep | (north & moves) << up >> down | (first if "N" in sides else 0),
            east & keep | (east & moves) << up >> down | (first if "E" in sides else 0),
            south & keep | (south & moves) << up >> down | (first if "S" in sides else 0),
            west & keep | (west & moves) << up >> down | (first if "W" in sides else 0),
        )

    def dropped(self, walls: Walls) -> str:
        north, east, south, west = walls
        last = self.last
        code = (
            north & last | (east & last) << 1 | (south & last) << 2 | (west & last) << 3
        ) // last
        return _SIDES_OF[code]

    def reverse(self) -> "Line":
        return Line(self.cells, self.last, self.first, -self.shift)


class Grid:
    def __init__(
        self,
        rows: int,
        columns: int,
        entries: tuple[Entry, ...],
        holes: Iterable[Cell] = (),
        wraps: tuple[str, ...] = (),
    ) -> None:
        self.width = columns
        self.size = rows * columns
        self.all = (1 << self.size) - 1
        top_row = (1 << columns) - 1
        left_column = self.all // top_row
        self.has_right = self.all ^ (left_column << columns - 1)
        self.has_below = self.all >> columns
        self.wraps = wraps
        self.distance = Chassis(rows, columns, (), wraps=wraps).distance
        self.seams: Seams = ()
        """None, or else the rows' and the columns', of which one may have no cells."""
        if wraps:
            self.seams = (
                (left_column if "rows" in wraps else 0, columns - 1),
                (top_row if "columns" in wraps else 0, self.size - columns),
            )
        self.lines: dict[Entry, Line] = {}
        self.sliding = 0
        self._cells = [Cell(row, column) for row in range(rows) for column in range(columns)]
        for entry in entries:
            vertical = is_column(entry)
            cells = left_column << entry.line if vertical else top_row << entry.line * columns
            cells &= ~self.mask(holes)
            line = Line(
                cells, cells & -cells, 1 << cells.bit_length() - 1, columns if vertical else 1
            )
            self.lines[entry] = line if entry.side in ("top", "left") else line.reverse()
            self.sliding |= cells
        self.lines_back = {entry: line.reverse() for entry, line in self.lines.items()}
        """Each undoes its entry's push."""

    def bit(self, cell: Cell) -> int:
        return 1 << cell.row * self.width + cell.column

    def mask(self, cells: Iterable[Cell]) -> int:
        return sum(map(self.bit, set(cells)))

    def cell(self, bit: int) -> Cell:
        return self._cells[bit.bit_length() - 1]

    def reach(self, walls: Walls, cells: int) -> int:
        north, east, south, west = walls
        across, down = east & west >> 1 & self.has_right, south & north >> self.width
        seams = self.seams and open_seams(walls, self.seams)
        return flood(cells, (across, down, self.width, seams))


grid_for = lru_cache(maxsize=32)(Grid)
