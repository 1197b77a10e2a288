"""Where a board's cells and arrows lie. No other file does a grid's arithmetic for a screen."""

from collections.abc import Iterator
from functools import lru_cache

from labyrinth.maze.chassis import Chassis
from labyrinth.maze.notation import Cell, Entry, is_column, line_label
from labyrinth.model.view import View
from labyrinth.protocol.scenes import UNIT
from labyrinth.scene.sprites import Box, Point

_TRAVEL = {"top": (0, 1), "right": (-1, 0), "bottom": (0, -1), "left": (1, 0)}
_RIM, _BARE_RIM = 50, 36
"""With arrows on it, and without."""


class Layout:
    """Cells and entries go by their names."""

    def __init__(self, chassis: Chassis, rim: float = 0) -> None:
        self.chassis = chassis
        self.rim = rim or (_RIM if chassis.entries else _BARE_RIM)
        width, height = chassis.columns * UNIT, chassis.rows * UNIT
        self.tiles = Box(self.rim + width / 2, self.rim + height / 2, width, height)
        self.whole = self.tiles.grown(self.rim)
        self.span = max(self.whole.width, self.whole.height) / UNIT
        """In tiles. What must stand out is drawn larger on a board that spans more."""
        self.thickness = max(3, 0.42 * self.span)
        """Of an outline."""
        self.cells = {str(cell): self._box(cell) for cell in chassis.cells}
        self.holes = frozenset(map(str, chassis.holes))
        self.arrows = {
            str(entry): self._beside(line[0], entry) for entry, line in chassis.lines.items()
        }
        """Each is turned as its arrow is, which at no angle points down."""

    def _box(self, cell: Cell) -> Box:
        return Box(self.rim + (cell.column + 0.5) * UNIT, self.rim + (cell.row + 0.5) * UNIT)

    def _beside(self, cell: Cell, entry: Entry) -> Box:
        box, (right, down), out = self._box(cell), _TRAVEL[entry.side], (UNIT + self.rim) / 2
        width, height = (UNIT, self.rim) if is_column(entry) else (self.rim, UNIT)
        angle = 90 * [*_TRAVEL].index(entry.side)
        return Box(box.x - right * out, box.y - down * out, width, height, angle)

    def travel(self, entry: str) -> Point:
        """How far, and which way, a push there moves its line."""
        right, down = _TRAVEL[Entry.parse(entry).side]
        return right * UNIT, down * UNIT

    def way_out(self, entry: str) -> Box:
        """Where the tile that a push there drops comes out."""
        return self.arrows[str(Entry.parse(entry).opposite)]

    def line(self, entry: str) -> Box:
        cells = self.chassis.lines[Entry.parse(entry)]
        first, last = self._box(min(cells)), self._box(max(cells))
        middle = (first.x + last.x) / 2, (first.y + last.y) / 2
        return Box(*middle, last.x - first.x + UNIT, last.y - first.y + UNIT)

    def touch(self, one: str, other: str) -> bool:
        first, second = self.cells[one], self.cells[other]
        return abs(first.x - second.x) + abs(first.y - second.y) <= UNIT

    def outline(self, box: Box) -> list[Point]:
        return [box.at(across, down) for across, down in ((0, 0), (1, 0), (1, 1), (0, 1))]

    def labels(self) -> Iterator[tuple[str, Point]]:
        """The name of each column and row, on the rim. It makes way for an arrow."""
        arrows, chassis = set(self.arrows.values()), self.chassis
        starts = [(Cell(0, n), Entry("top", n)) for n in range(chassis.columns)]
        for cell, entry in (
            *starts,
            *((Cell(n, 0), Entry("left", n)) for n in range(chassis.rows)),
        ):
            box = self._beside(cell, entry)
            along = 0.13 if box in arrows else 0.5
            yield line_label(entry), box.at(along, 0.5) if is_column(entry) else box.at(0.5, along)


def layout_of(view: View) -> Layout:
    rows = view["board"]
    return _layout(len(rows), len(rows[0]), tuple(view["entries"]), tuple(view["holes"]))


@lru_cache(maxsize=32)
def _layout(rows: int, columns: int, entries: tuple[str, ...], holes: tuple[str, ...]) -> Layout:
    lines, empty = tuple(map(Entry.parse, entries)), frozenset(map(Cell.parse, holes))
    return Layout(Chassis(rows, columns, lines, holes=empty))
