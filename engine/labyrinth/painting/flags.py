"""The rules' flags: outlines on cells and entries, with whose they are and what they say."""

from labyrinth.art.pawns import pawn_figure
from labyrinth.canvas.geometry import Rect
from labyrinth.canvas.tags import paint_tag
from labyrinth.maze.notation import Cell, Entry
from labyrinth.model.view import MarkView
from labyrinth.painting.painter import BoardPainter
from labyrinth.painting.scene import Face, Scene
from labyrinth.painting.tile_painting import mark_color, paint_ground
from labyrinth.sentences import joined


def paint_flags(painter: BoardPainter, scene: Scene) -> None:
    places: dict[Cell | Entry, list[MarkView]] = {}
    for at, mark in scene.flags:
        if not isinstance(at, str):
            places.setdefault(at, []).append(mark)
    for at, marks in places.items():
        layout = painter.layout
        _paint_together(
            painter, layout.arrow(at) if isinstance(at, Entry) else layout.box(at), marks
        )


def _paint_together(painter: BoardPainter, box: Rect, marks: list[MarkView]) -> None:
    """Flags in one place share an outline and a label."""
    canvas, appearance, size = painter.canvas, painter.appearance, painter.layout.cell
    color = mark_color(appearance, marks[0], canvas.colors.accent)
    painter.outline(box.inset(2), color)
    if sides := next((mark["tile"] for mark in marks if mark["tile"]), ""):
        tile = Rect.around(box.centre, min(box.width, box.height, size * 0.6) - 8)
        paint_ground(canvas, appearance, Face(sides, None, ()), tile)
    seats = dict.fromkeys(mark["seat"] for mark in marks if mark["seat"] is not None)
    for count, seat in enumerate(seats):
        figure = pawn_figure(appearance.pawns[seat], canvas.px(size * 0.4))
        canvas.image(figure, (box.x + size * (0.08 + 0.22 * count), box.y + size * 0.1))
    if text := joined(", ", dict.fromkeys(mark["text"] for mark in marks)):
        paint_tag(canvas, text, (box.centre[0], box.bottom - 9), 12, color, max(box.width, 60))
