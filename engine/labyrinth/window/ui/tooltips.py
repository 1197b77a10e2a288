"""Tooltips and passing messages."""

from collections.abc import Sequence

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.colors import BLACK, DARK_INK, PAPER

TOOLTIP, MESSAGE = 13, 15
_GAP = 7


def paint_bubble(
    canvas: Canvas, text: str, size: float, beside: Rect, keep_clear: Sequence[Rect]
) -> None:
    """On the first side of `beside` where it covers neither that nor what must stay clear."""
    lines = canvas.lines(text, 24 * size, size)[:12]
    width = max((canvas.width_of(line, size) for line in lines), default=0) + 24
    height = len(lines) * canvas.line_height(size) + 14
    x, y = beside.centre[0] - width / 2, beside.centre[1] - height / 2
    corners = [(x, beside.y - height - _GAP), (x, beside.bottom + _GAP)]
    corners += [(beside.x - width - _GAP, y), (beside.right + _GAP, y)]
    corners += [(x, clear.bottom + _GAP) for clear in keep_clear]
    room = canvas.area.inset(4)
    boxes = [
        Rect(
            max(room.x, min(x, room.right - width)),
            max(room.y, min(y, room.bottom - height)),
            width,
            height,
        )
        for x, y in corners
    ]
    box = min(boxes, key=lambda box: sum(map(box.overlap, (beside, *keep_clear))))
    canvas.panel(box.moved(0, 2).inset(-1), BLACK, opacity=0.5)
    canvas.panel(box, PAPER)
    canvas.paragraph(text, box.inset(11, 7), size, DARK_INK)
