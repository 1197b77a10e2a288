"""Tooltips and passing messages."""

from labyrinth.art.colors import BLACK, DARK_INK
from labyrinth.window.ui.canvas import LEADING, Canvas
from labyrinth.window.ui.geometry import Rect

PAPER = "#fbf5e4"


def _size(canvas: Canvas, text: str, widest: float, size: float) -> tuple[float, float]:
    lines = canvas.lines(text, widest, size)[:12]
    width = max((canvas.width_of(line, size) for line in lines), default=0)
    return width + 24, len(lines) * size * LEADING + 14


def _bubble(canvas: Canvas, box: Rect, text: str, size: float) -> None:
    canvas.panel(box.moved(0, 2).inset(-1), BLACK, opacity=0.5)
    canvas.panel(box, PAPER)
    canvas.paragraph(text, box.inset(11, 7), size, DARK_INK)


def paint_tooltip(canvas: Canvas, beside: Rect, text: str) -> None:
    width, height = _size(canvas, text, 300, 13)
    x = max(4, min(beside.centre[0] - width / 2, canvas.area.width - width - 4))
    above = beside.y - height - 6
    _bubble(canvas, Rect(x, above if above > 4 else beside.bottom + 8, width, height), text, 13)


def paint_message(canvas: Canvas, text: str) -> None:
    width, height = _size(canvas, text, 380, 15)
    box = Rect(canvas.area.right - width - 16, canvas.area.bottom - height - 16, width, height)
    _bubble(canvas, box, text, 15)
