"""The layout of a board that grows: a square of it, round all that is in use."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from labyrinth.maze.chassis import Chassis
from labyrinth.maze.notation import Cell, column_letter
from labyrinth.model.view import View
from labyrinth.protocol.scenes import UNIT
from labyrinth.scene.layout import Layout
from labyrinth.scene.sprites import Box, Point

_LEAST = 6
_STEP = 2
"""The square grows by so many cells at once. More makes it change less often, and wastes room."""
_RIM = 30


class Growing(Layout):
    """A cell lies where it would on the whole grid, so one scene's sprites fit the next."""

    def __init__(self, corner: Cell, side: int) -> None:
        super().__init__(Chassis(side, side, ()), _RIM)
        self._corner, self._side = corner, side
        self.tiles, self.whole = self._moved(self.tiles), self._moved(self.whole)
        self.cells = {
            str(Cell(corner.row + cell.row, corner.column + cell.column)): self._moved(box)
            for cell, box in zip(self.chassis.cells, self.cells.values(), strict=True)
        }
        self.holes = frozenset(self.cells)

    def _moved(self, box: Box) -> Box:
        return box._replace(x=box.x + self._corner.column * UNIT, y=box.y + self._corner.row * UNIT)

    def labels(self) -> Iterator[tuple[str, Point]]:
        (left, top), out = self.tiles.at(0, 0), self.rim / 2 - 2
        for n in range(self._side):
            yield column_letter(self._corner.column + n), (left + (n + 0.5) * UNIT, top - out)
            yield str(self._corner.row + n + 1), (left - out, top + (n + 0.5) * UNIT)


_growing = lru_cache(maxsize=64)(Growing)


def fitted_layout(view: View, also: Iterable[str]) -> Layout:
    """Round the tiles with a cell to spare, and round whatever else is shown, and `also`.

    It is always a square, and keeps as near to the middle as it can, so that it seldom moves.
    """
    board, size = view["board"], len(view["board"])
    laid = [(r, c) for r, row in enumerate(board) if any(row) for c in range(size) if row[c]]
    shown = [
        *also,
        *view["homes"],
        *(mark["at"] for mark in view["marks"]),
        *(target["cell"] for targets in view["seeking"] for target in targets),
    ]
    cells = [
        *((row + by, column + by) for row, column in laid for by in (-1, 1)),
        *(Cell.parse(name) for name in shown if name and name[1:].isdigit()),
    ]
    spans = [(min(each), max(each)) for each in zip(*cells or [(size // 2,) * 2], strict=True)]
    needed = max(_LEAST, *(last - first + 1 for first, last in spans))
    side = min(size, needed + -needed % _STEP)
    starts = (min(first, max((size - side) // 2, last + 1 - side)) for first, last in spans)
    return _growing(Cell(*(max(0, min(size - side, start)) for start in starts)), side)
