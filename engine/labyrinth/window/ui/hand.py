"""The hand that shows what to click."""

import math

from labyrinth.art.named import HAND
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.colors import BLACK, HINT

HAND_FROM_ABOVE = "👇"
_HAND_SIZE = 92
_FINGERTIP = (0.44, 0.1)
"""Where it is in the hand's picture."""


def paint_ring_at(canvas: Canvas, target: Rect) -> None:
    """Among small things that look alike, a fingertip alone would leave a doubt."""
    ring = Rect.around(target.centre, 50)
    canvas.panel(ring.inset(-2), "", 27, BLACK, 8)
    canvas.panel(ring, "", 25, HINT, 4)


def paint_hand_at(canvas: Canvas, target: Rect, time: float) -> None:
    """It taps from below, its fingertip just past the middle; at the bottom edge, from above."""
    x, y = target.centre
    down = 1 if y + _HAND_SIZE * 0.75 <= canvas.area.bottom else -1
    past = min(10, target.height * 0.2) + 9 * (1 - math.cos(5 * time)) / 2
    x += down * _HAND_SIZE * (0.5 - _FINGERTIP[0])
    y += down * (past + _HAND_SIZE * (0.5 - _FINGERTIP[1]))
    canvas.picture(HAND if down > 0 else HAND_FROM_ABOVE, (x, y), _HAND_SIZE)
