"""The time that is left for a turn, at a table with a timer."""

import math
import time

from labyrinth.art.palette import WARNING
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.sentences import say
from labyrinth.window.play.best_times import time_text
from labyrinth.window.play.controller import Controller

_MINUTE, _HOUR, _DAY = 60, 3600, 24 * 3600
_NEARLY_UP = 10


def roughly(seconds: int) -> str:
    """In the largest unit of which there are two, so that it seldom needs painting again."""
    if seconds >= 2 * _DAY:
        return say("{count} d", count=seconds // _DAY)
    if seconds >= 2 * _HOUR:
        return say("{count} h", count=seconds // _HOUR)
    if seconds >= 2 * _MINUTE:
        return say("{count} min", count=seconds // _MINUTE)
    return time_text(seconds, tenths=False)


def _seconds_left(controller: Controller) -> int | None:
    follower = controller.follower
    connection, update = follower.inbox.connection, follower.update
    shown = update["seconds_left"] is not None and not (update["past"] or controller.locked)
    if not shown or connection.trouble or (due := connection.turn_ends_at) is None:
        return None
    return max(0, math.ceil(due - time.monotonic()))


def clock_text(controller: Controller) -> str:
    seconds = _seconds_left(controller)
    return "" if seconds is None else roughly(seconds)


def paint_clock(canvas: Canvas, line: Rect, controller: Controller) -> Rect:
    """At the end of the line. Returns the rest of it."""
    if (seconds := _seconds_left(controller)) is None:
        return line
    text, color = roughly(seconds), WARNING if seconds <= _NEARLY_UP else canvas.colors.accent
    box, line = line.cut_right(max(40, canvas.width_of(text, 16, True)) + 26, 6)
    icon, words = box.cut_left(18, 4)
    canvas.sign("clock", icon.centre, 18, color)
    canvas.text(text, words, 16, color, bold=True)
    tip = say("When the time is up, a bot finishes the turn.")
    canvas.hotspot("clock", box, tip=tip, focusable=False)
    return line
