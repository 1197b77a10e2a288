"""Laying things to cut out on sheets, each with its back behind it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from labyrinth.canvas.geometry import Rect
from labyrinth.colors import DARK_INK
from labyrinth.printing.page import MM, Page

Paint = Callable[[Page, Rect], None]
Sheet = tuple[Page, Page]

_HEADING = 11 * MM
"""With room for the crop marks under it."""
_AFTER = 7 * MM
_BLEED = 1.8 * MM
"""A back's colour goes this far past the cut, since no printer lines the two sides up exactly."""


class Batch(NamedTuple):
    """Things of one size, in millimetres."""

    title: str
    width: float
    height: float
    fronts: Sequence[Paint]
    back: Paint | None = None
    back_color: str = ""


def paint_heading(page: Page, room: Rect, title: str) -> Rect:
    """Returns the room under it."""
    page.text(title, room.cut_top(5 * MM)[0], 14, DARK_INK, bold=True)
    return under_heading(room)


def under_heading(room: Rect) -> Rect:
    return room.cut_top(_HEADING)[1]


def cut_out_sheets(batches: Sequence[Batch], new_page: Callable[[], Page]) -> Iterator[Sheet]:
    sheet = new_page(), new_page()
    room = sheet[0].room
    for batch in batches:
        fronts, width, height = list(batch.fronts), batch.width * MM, batch.height * MM
        while fronts:
            if room.height < _HEADING + height:
                yield sheet
                sheet = new_page(), new_page()
                room = sheet[0].room
            room = paint_heading(sheet[0], room, batch.title)
            columns = int(room.width / width + 0.001)
            rows = min(int(room.height / height + 0.001), -(-len(fronts) // columns))
            block, room = room.cut_top(rows * height, _AFTER)
            boxes = block._replace(width=columns * width).grid(columns, rows)[: len(fronts)]
            _paint_block(sheet, batch, boxes, fronts)
            del fronts[: len(boxes)]
    yield sheet


def _paint_block(sheet: Sheet, batch: Batch, boxes: list[Rect], fronts: Sequence[Paint]) -> None:
    front, back = sheet
    for paint, box in zip(fronts, boxes, strict=False):
        paint(front, box)
    for box in boxes:
        front.outline(box)
    front.crop_marks(boxes)
    if batch.back:
        for box in map(back.behind, boxes):
            back.fill(box.inset(-_BLEED), batch.back_color)
        for box in map(back.behind, boxes):
            batch.back(back, box)
