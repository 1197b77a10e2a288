"""Where the board, its cells and the side panel go."""

from labyrinth.canvas.geometry import Point, Rect
from labyrinth.maze.chassis import Chassis
from labyrinth.maze.notation import Cell, Entry, is_column

_MARGIN = 8
_PANEL_WIDTHS = (400, 500)
_TRAVEL = {"top": (0, 1), "bottom": (0, -1), "left": (1, 0), "right": (-1, 0)}


class BoardLayout:
    """Cells are whole pixels, so that tiles meet exactly, unless their true size matters more."""

    def __init__(
        self,
        room: Rect,
        chassis: Chassis,
        scale: float,
        rim: float = 0.56,
        *,
        whole_pixels: bool = True,
    ) -> None:
        self.chassis = chassis
        fit = min(room.width / (chassis.columns + 2 * rim), room.height / (chassis.rows + 2 * rim))
        self.cell = max(2, int(fit * scale)) / scale if whole_pixels else fit
        self.rim = self.cell * rim
        tiles = Rect.around(room.centre, self.cell * chassis.columns, self.cell * chassis.rows)
        self.tiles = tiles._replace(
            x=round(tiles.x * scale) / scale, y=round(tiles.y * scale) / scale
        )
        self.whole = self.tiles.inset(-self.rim)

    def box(self, cell: Cell) -> Rect:
        size = self.cell
        return Rect(self.tiles.x + cell.column * size, self.tiles.y + cell.row * size, size, size)

    def travel(self, entry: Entry, cells: float = 1) -> Point:
        """How far, and which way, a push here moves its line."""
        right, down = _TRAVEL[entry.side]
        return right * self.cell * cells, down * self.cell * cells

    def arrow(self, entry: Entry) -> Rect:
        first = self.box(self.chassis.lines[entry][0])
        centre = first.moved(*self.travel(entry, -0.5 - self.rim / self.cell / 2)).centre
        upright = is_column(entry)
        return Rect.around(centre, *((self.cell, self.rim) if upright else (self.rim, self.cell)))

    def line(self, entry: Entry) -> Rect:
        first, last = (
            self.box(min(self.chassis.lines[entry])),
            self.box(max(self.chassis.lines[entry])),
        )
        return Rect(first.x, first.y, last.right - first.x, last.bottom - first.y)


def split_screen(area: Rect, chassis: Chassis, scale: float) -> tuple[BoardLayout, Rect]:
    """The board as large as it can be, and the panel beside it."""
    room = area.inset(_MARGIN)
    board = BoardLayout(room.cut_right(_PANEL_WIDTHS[0], _MARGIN)[1], chassis, scale).whole
    panel_width = min(_PANEL_WIDTHS[1], room.width - board.width - _MARGIN)
    height = min(room.height, max(board.height, 760))
    both = Rect.around(room.centre, board.width + _MARGIN + panel_width, height)
    panel, left = both.cut_right(panel_width, _MARGIN)
    return BoardLayout(left.inset(-0.01), chassis, scale), panel
