"""The board and the panel during a race, and the keys that people race with."""

from functools import partial
from typing import NamedTuple

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.painting.motion import steps_at
from labyrinth.painting.painter import Painter, in_order, patched
from labyrinth.protocol.scenes import Sprite
from labyrinth.sentences import say
from labyrinth.window.play.best_times import best_time, time_text
from labyrinth.window.play.controller import Controller
from labyrinth.window.play.racer import Racer
from labyrinth.window.play.turn_panel import GAP

_WAYS = ((0, -1), (-1, 0), (0, 1), (1, 0))
_ROW = 40


class Keys(NamedTuple):
    label: str
    names: tuple[str, ...]
    """For each of `_WAYS` in turn, and then round again."""


_LEFT_HAND = Keys(say("W A S D"), ("w", "a", "s", "d", "z", "q"))  # a French keyboard has Z and Q
_MIDDLE = Keys("I J K L", ("i", "j", "k", "l"))
_ARROWS = Keys(say("Arrow keys"), ("up", "left", "down", "right"))
_PAD = Keys(
    say("Number pad"),
    ("num_8", "num_4", "num_5", "num_6", "num_up", "num_left", "num_begin", "num_right"),
)


def keys_of(racer: Racer) -> list[tuple[int, Keys]]:
    """The seats take them from left to right, as people sit. One who races alone has two sets."""
    seats = racer.seats
    if len(seats) == 1:
        return [(seats[0], _ARROWS), (seats[0], _LEFT_HAND)]
    sets = (_LEFT_HAND, _ARROWS) if len(seats) == 2 else (_LEFT_HAND, _MIDDLE, _ARROWS, _PAD)
    return list(zip(seats, sets, strict=False))


def press_key(racer: Racer, name: str) -> bool:
    """Whether it is a racer's. Somebody else may be leaning on Shift."""
    name = name.removeprefix("shift+")
    for seat, keys in keys_of(racer):
        if name in keys.names:
            racer.push(seat, *_WAYS[keys.names.index(name) % len(_WAYS)])
            return True
    return False


def _sprites(controller: Controller, pointed: object) -> list[Sprite]:
    racer, scene = controller.racer, controller.scene
    drawn = patched(racer.sprites(scene["sprites"]), *controller.patches(pointed))
    extras = (effect.phase["patch"] for effect in racer.effects)
    return in_order(patched([*drawn, *(racer.race["sprites"] if racer.race else ())], *extras))


def paint_race(painter: Painter, controller: Controller) -> None:
    """While anything moves, all but the stage is left to `paint_race_motion`."""
    painter.paint(controller.scene["stage"]["sprites"])
    if not controller.racer.effects:
        painter.paint(_sprites(controller, painter.canvas.pointed))


def paint_race_motion(painter: Painter, controller: Controller) -> None:
    steps: dict[str, list[float]] = {}
    for effect in controller.racer.effects:
        steps |= steps_at(effect.phase, effect.share)
    for sprite in _sprites(controller, None):
        step = steps.get(sprite[0]) or steps.get(sprite[0].partition(":")[0])
        painter.stamp(sprite, step or (0, 0, 0, 1, 1))


def respond_in_lanes(painter: Painter, controller: Controller) -> None:
    racer, tips = controller.racer, controller.scene["tips"]
    offers = {s["spot"]: s["gives"] for seat in racer.seats for s in racer.strides(seat)}
    for spot in controller.scene["stage"]["spots"]:
        key, box = spot["key"], painter.bounds(spot["outline"])
        press = partial(racer.play, offers[key]) if key in offers else None
        outline = [painter.point(*at) for at in spot["outline"]]
        painter.canvas.hotspot(
            key, box, press, tips.get(key, ""), focusable=bool(press), outline=outline
        )


def paint_race_rows(canvas: Canvas, room: Rect, controller: Controller) -> Rect:
    """The stopwatch, and who has which keys. Returns the room left below."""
    racer, colors = controller.racer, canvas.colors
    if racer.race and (watch := racer.race["stopwatch"]):
        row, room = room.cut_top(_ROW * 1.5, GAP)
        canvas.panel(row, colors.panel, 10)
        icon, words = row.inset(12, 0).cut_left(32, 10)
        canvas.sign("clock", icon.centre, 30)
        text = time_text(racer.seconds, tenths=not racer.race["running"])
        canvas.text(text, words, 32, colors.accent, bold=True)
        if best := best_time(controller.shell.settings, watch):
            canvas.text(say("Best time: {time}", time=time_text(best)), words, 15, align="right")
    if keys := keys_of(racer):
        lines = -(-len(keys) // 2)
        rows, room = room.cut_top(_ROW * lines, GAP)
        for (seat, each), box in zip(keys, rows.grid(2, lines, 4), strict=False):
            canvas.panel(box, colors.well, 8)
            icon, words = box.inset(6, 2).cut_left(34, 6)
            canvas.pawn(controller.appearance.pawns[seat], icon.centre, 34)
            canvas.text(each.label, words, 16, bold=True)
            tip = say("Use these keys, or click a tile.")
            canvas.hotspot(("keys", each.names), box, tip=tip, focusable=False)
    return room
