"""The board during play: its sprites, and a hotspot for each of its spots."""

from collections.abc import Mapping
from functools import partial

from labyrinth.canvas.geometry import Point, Rect
from labyrinth.colors import BLACK, HINT, WHITE
from labyrinth.painting.painter import Painter, paint_figure, patched
from labyrinth.protocol.scenes import UNIT, Option, Spot
from labyrinth.window.play.chooser import HELD
from labyrinth.window.play.controller import Controller
from labyrinth.window.play.race_board import paint_race, paint_race_motion, respond_in_lanes

_OPTION_SIZES = (44, 66)
_GAP = 11
_AIM = 0.8
"""Of a unit. A tile that is dragged is hard to aim, so a spot that takes it reaches this far."""


def paint_board_motion(painter: Painter, controller: Controller, rows: Mapping[int, Point]) -> None:
    canvas, playback = painter.canvas, controller.playback
    if controller.race and controller.racer.effects:
        paint_race_motion(painter, controller)
    for animation in playback.animations[:1]:
        animation.paint(painter, playback.elapsed / animation.seconds, rows)
    if canvas.dragged == HELD and canvas.pointer and (held := controller.held):
        box = Rect.around(canvas.pointer, painter.scale * UNIT * 0.8)
        canvas.panel(box.moved(3, 5), BLACK, 8, opacity=0.45)
        paint_figure(canvas, controller.appearance, held["figure"], box)


def paint_live_board(painter: Painter, controller: Controller) -> None:
    if animations := controller.playback.animations:
        painter.paint(animations[0].still)
        return
    scene, chooser = controller.scene, controller.chooser
    if controller.race:
        paint_race(painter, controller)
    else:
        patches = controller.patches(painter.canvas.pointed)
        painter.paint(patched([*scene["stage"]["sprites"], *scene["sprites"]], *patches))
    if controller.in_lanes:
        respond_in_lanes(painter, controller)
        return
    offers = chooser.spots if controller.ready else {}
    spots = sorted(scene["stage"]["spots"], key=lambda spot: spot["key"] in offers)
    for spot in spots:
        _respond(painter, controller, spot, offers)
    boxes = {spot["key"]: spot["outline"] for spot in spots}
    if controller.ready and (beside := boxes.get(chooser.choice.get("beside", ""))):
        away_from = painter.bounds(boxes.get(scene["focus"], beside))
        _paint_tray(painter, controller, painter.bounds(beside), away_from)


def _respond(
    painter: Painter, controller: Controller, spot: Spot, offers: Mapping[str, str | None]
) -> None:
    canvas, key, box = painter.canvas, spot["key"], painter.bounds(spot["outline"])
    live, pointed = key in offers, key == canvas.pointed
    tip = controller.scene["tips"].get(key, "")
    outline = [painter.point(*at) for at in spot["outline"]]
    if pointed and live and not offers[key]:
        tip = controller.reason_against(key)
    elif pointed and live and controller.chooser.choice.get("confirm"):
        tip = ""  # it would cover the preview
    if live and canvas.dragged:
        reach = -painter.scale * UNIT * _AIM  # the narrow way, where no neighbour lies
        box, outline = box.inset(*((0, reach) if box.width > box.height else (reach, 0))), []
    press = partial(controller.click, key)
    canvas.hotspot(key, box, press, tip, focusable=live, once=live, outline=outline)


def _paint_tray(painter: Painter, controller: Controller, tile: Rect, away_from: Rect) -> None:
    """Beside the spot, on the side away from the pawn, so that its paths stay in sight."""
    canvas, whole = painter.canvas, painter.whole
    options: list[Option] = controller.chooser.choice.get("options", [])
    size = max(_OPTION_SIZES[0], min(_OPTION_SIZES[1], tile.width * 0.55))
    width, height = len(options) * (size + _GAP) + _GAP, size + 2 * _GAP
    above, below = tile.y - height - 4, tile.bottom + 4
    upwards = tile.y <= away_from.y or below + height > canvas.area.bottom
    left = max(whole.x, min(whole.right - width, tile.centre[0] - width / 2))
    tray = Rect(left, above if above >= 0 and upwards else below, width, height)
    canvas.panel(tray.inset(-4), BLACK, 14, opacity=0.55)
    canvas.panel(tray, canvas.colors.well, 10, WHITE, 2)
    canvas.hotspot("tray", tray, focusable=False)
    for option, box in zip(options, tray.inset(_GAP).grid(len(options), 1, _GAP), strict=True):
        key = "choice", option["key"]
        pointed = canvas.hotspot(key, box, partial(controller.choose, option["gives"]))
        paint_figure(canvas, controller.appearance, option.get("figure", ()), box)
        if pointed or key == controller.chooser.way_to(controller.hinted):
            canvas.panel(box.inset(-3), "", 6, canvas.colors.accent if pointed else HINT, 3)
