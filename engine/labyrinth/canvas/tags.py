"""Short labels that stay readable on any picture."""

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Point, Rect
from labyrinth.colors import ink_on


def paint_tag(
    canvas: Canvas, text: str, centre: Point, size: float, fill: str, widest: float = 999
) -> None:
    """A word or a number on a pill."""
    height = canvas.line_height(size)
    box = Rect.around(
        centre, min(widest, max(height, canvas.width_of(text, size, True) + size * 0.6)), height
    )
    canvas.panel(box, fill, height / 2, ink_on(fill), 0.8)
    canvas.text(text, box.inset(size * 0.2, 0), size, ink_on(fill), bold=True, align="centre")
