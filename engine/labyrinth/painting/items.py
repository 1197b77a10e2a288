"""Painting an item in a panel or on a card."""

from labyrinth.art.items import item_figure
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Point
from labyrinth.canvas.tags import paint_tag
from labyrinth.colors import DARK_INK
from labyrinth.model.values import Item


def by_number(item: Item) -> tuple[bool, int]:
    """For sorting. Those with no number come last, in the order that they had."""
    return item.value is None, item.value or 0


def paint_item(
    canvas: Canvas,
    item: Item,
    centre: Point,
    size: float,
    *,
    disc: bool = False,
    opacity: float = 1,
) -> None:
    canvas.image(item_figure(item, canvas.px(size), disc=disc), centre, opacity)
    if item.value is not None and size >= 16 and opacity > 0.5:
        corner = (centre[0] + size * 0.27, centre[1] + size * 0.31)
        paint_tag(
            canvas, str(item.value), corner, max(min(10.5, size * 0.45), size * 0.3), DARK_INK
        )
