"""The rules' own lines in the panel: their dice, their news, and moves that they suggest."""

from functools import partial

from labyrinth.art.figures import die_figure
from labyrinth.art.pawns import pawn_figure
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.model.view import MarkView
from labyrinth.painting.item_painting import paint_item
from labyrinth.painting.scene import Face
from labyrinth.painting.tile_painting import paint_ground
from labyrinth.sentences import say
from labyrinth.window.play.controller import Controller
from labyrinth.window.play.turn_panel import GAP
from labyrinth.window.ui.widgets import Button, button

_LINE, _WITH_A_BUTTON = 22, 34


def paint_status(canvas: Canvas, room: Rect, controller: Controller, keep: float) -> Rect:
    """It leaves at least `keep` of the room, and returns what is left."""
    marks = controller.view["marks"]
    lines = [m for m in marks if m["kind"] == "status" or (m["kind"] == "die" and not m["at"])]
    if not lines:
        return room
    spare = max(_LINE, room.height - keep - GAP - 6)
    wanted = [_WITH_A_BUTTON if m["follow"] or m["kind"] == "die" else _LINE for m in lines]
    heights = wanted if sum(wanted) <= spare else [_LINE] * min(len(lines), int(spare / _LINE))
    box, room = room.cut_top(sum(heights) + 6, GAP)
    canvas.panel(box, canvas.colors.well)
    canvas.hotspot("status", box, tip="\n".join(mark["text"] for mark in lines))
    rest = box.inset(6, 3)
    for number, (mark, height) in enumerate(zip(lines, heights, strict=False)):
        row, rest = rest.cut_top(height)
        _paint_line(canvas, row, controller, mark, number)
    return room


def _paint_line(
    canvas: Canvas, row: Rect, controller: Controller, mark: MarkView, number: int
) -> None:
    appearance, size = controller.appearance, row.height - 2
    if mark["kind"] == "die" or mark["item"] or mark["seat"] is not None:
        icon, row = row.cut_left(size, 5)
        if mark["kind"] == "die":
            canvas.image(die_figure(mark["level"], canvas.px(size)), icon.centre)
        elif mark["item"]:
            paint_item(canvas, appearance.item(mark["item"]), icon.centre, size, disc=True)
        elif mark["seat"] is not None:
            canvas.image(pawn_figure(appearance.pawns[mark["seat"]], canvas.px(size)), icon.centre)
    if mark["tile"]:
        icon, row = row.cut_left(size, 5)
        paint_ground(
            canvas, appearance, Face(mark["tile"], None, ()), Rect.around(icon.centre, size)
        )
    if controller.can_follow(mark["follow"]):
        box, row = row.cut_right(84, 5)
        press, tip = partial(controller.follow, mark["follow"]), say("Make this move.")
        button(
            canvas,
            box.inset(0, 1),
            Button(("follow", number), say("Follow"), press, tip, once=True),
            13,
        )
    canvas.text(mark["text"], row, 13, mark["color"] or canvas.colors.accent)
