"""The board on paper, in several parts if it is large."""

from collections.abc import Callable, Iterator
from itertools import product

from labyrinth.canvas.geometry import Rect
from labyrinth.maze.chassis import Chassis
from labyrinth.maze.notation import Cell
from labyrinth.painting.painter import Painter
from labyrinth.printing.components import Components
from labyrinth.printing.page import MM, Page
from labyrinth.printing.rings import PART_MM, ring_sheets
from labyrinth.printing.sheets import Sheet, paint_heading
from labyrinth.protocol.scenes import UNIT
from labyrinth.scene.layout import SEAM
from labyrinth.scene.paper import empty_board
from labyrinth.sentences import say

_RIM_MM = 7
_TILES_MM = (176, 225)
"""The room for tiles on one page."""
_SMALLEST_MM, _LARGEST_MM = 25, 35


def tile_millimetres(parts: Components) -> int:
    """A round board has two pages across."""
    layout, chassis = parts.board.layout, parts.board.layout.chassis
    across, down = (count + 2 * _seam(chassis) for count in (chassis.columns, chassis.rows))
    fitting = min(_TILES_MM[0] / across, _TILES_MM[1] / down)
    if parts.ringed:
        fitting = 2 * PART_MM[0] / layout.span
    return max(_SMALLEST_MM, min(_LARGEST_MM, int(fitting)))


def _seam(chassis: Chassis) -> float:
    """What it adds to the rim, in tiles."""
    return SEAM / UNIT * bool(chassis.wraps)


def board_sheets(parts: Components, new_page: Callable[[], Page]) -> Iterator[Sheet]:
    chassis, tile = parts.board.layout.chassis, tile_millimetres(parts)
    if parts.ringed:
        yield from ring_sheets(parts, tile, new_page)
        return
    spans = (
        _spans(chassis.rows, int(_TILES_MM[1] / tile - 2 * _seam(chassis))),
        _spans(chassis.columns, int(_TILES_MM[0] / tile - 2 * _seam(chassis))),
    )
    for rows, columns in product(*spans):
        page, title = new_page(), say("The board")
        if len(spans[0]) * len(spans[1]) > 1:
            first, last = Cell(rows[0], columns[0]), Cell(rows[-1], columns[-1])
            title = say("The board from {a} to {b}: tape it to its neighbours", a=first, b=last)
        room = paint_heading(page, page.room, title)
        _paint_part(page, room, parts, tile * MM, rows, columns)
        yield page, new_page()


def _spans(count: int, most: int) -> list[range]:
    parts = -(-count // most)
    return [range(n * count // parts, (n + 1) * count // parts) for n in range(parts)]


def _paint_part(
    page: Page, room: Rect, parts: Components, tile: float, rows: range, columns: range
) -> None:
    chassis = parts.board.layout.chassis
    rim = _RIM_MM * MM + _seam(chassis) * tile
    left, top = rim * (columns[0] == 0), rim * (rows[0] == 0)
    width = left + len(columns) * tile + rim * (columns.stop == chassis.columns)
    height = top + len(rows) * tile + rim * (rows.stop == chassis.rows)
    part = Rect(room.x, room.y, width, height)
    corner = room.x + left - columns[0] * tile, room.y + top - rows[0] * tile
    whole = Rect(*corner, chassis.columns * tile, chassis.rows * tile).inset(-rim)
    stage = empty_board(parts.board, _RIM_MM * MM / tile * UNIT, parts.beneath)
    page.fill(part, page.look.frame)
    with page.only_within(part):
        Painter(page, parts.appearance, whole, stage["box"], sharp=False).paint(stage["sprites"])
    page.crop_marks([part])
