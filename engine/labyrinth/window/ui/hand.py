"""The hand that shows what to click."""

import math

from labyrinth.art.named import HAND
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect

_HAND_SIZE = 92
_FINGERTIP = (0.44, 0.1)
"""Where it is in the hand's picture."""


def paint_hand_at(canvas: Canvas, target: Rect, time: float) -> None:
    """It taps from below, its fingertip just past the middle."""
    x, y = target.at(0.54, 0.6)
    y += 9 * (1 - math.cos(5 * time)) / 2
    centre = x + _HAND_SIZE * (0.5 - _FINGERTIP[0]), y + _HAND_SIZE * (0.5 - _FINGERTIP[1])
    canvas.picture(HAND, centre, _HAND_SIZE)
