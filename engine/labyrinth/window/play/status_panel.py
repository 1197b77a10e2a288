"""The rules' own lines in the panel: their dice, their news, and moves that they suggest."""

from functools import partial

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.painting.painter import paint_figure
from labyrinth.protocol.scenes import Line
from labyrinth.sentences import say
from labyrinth.window.play.controller import Controller
from labyrinth.window.play.turn_panel import GAP
from labyrinth.window.ui.widgets import Button, button

_LINE, _TALL = 22, 32


def paint_status(canvas: Canvas, room: Rect, controller: Controller, keep: float) -> Rect:
    """It leaves at least `keep` of the room, and returns what is left."""
    lines = controller.scene["lines"]
    if not lines:
        return room
    spare = max(_LINE, room.height - keep - GAP - 6)
    wanted = [_TALL if line["figures"] or line["follow"] else _LINE for line in lines]
    heights = wanted if sum(wanted) <= spare else [_LINE] * min(len(lines), int(spare / _LINE))
    box, room = room.cut_top(sum(heights) + 6, GAP)
    canvas.panel(box, canvas.colors.well)
    canvas.hotspot("status", box, tip="\n".join(line["text"] for line in lines))
    rest = box.inset(6, 3)
    for number, (line, height) in enumerate(zip(lines, heights, strict=False)):
        row, rest = rest.cut_top(height)
        _paint_line(canvas, row, controller, line, number)
    return room


def _paint_line(canvas: Canvas, row: Rect, controller: Controller, line: Line, number: int) -> None:
    for figure in line["figures"]:
        icon, row = row.cut_left(row.height - 2, 5)
        paint_figure(canvas, controller.appearance, figure, icon)
    if controller.can_follow(line["follow"]):
        box, row = row.cut_right(84, 5)
        press, tip = partial(controller.follow, line["follow"]), say("Make this move.")
        follow = Button(("follow", number), say("Follow"), press, tip, once=True)
        button(canvas, box.inset(0, 1), follow, 13)
    canvas.text(line["text"], row, 13, line["color"] or canvas.colors.accent)
