"""Confetti. Where each piece is depends only on the time, so nothing is kept."""

import math
import random
from functools import cache

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Point, Rect
from labyrinth.colors import CONFETTI


@cache
def _pieces(count: int) -> list[tuple[float, float, float, float]]:
    chance = random.Random(count)
    return [
        (chance.random(), chance.random(), chance.random(), chance.random()) for _ in range(count)
    ]


def _paint_piece(canvas: Canvas, number: int, centre: Point, turn: float, opacity: float) -> None:
    """It flutters by growing thin and wide."""
    box = Rect.around(centre, 3 + 9 * abs(math.sin(turn)), 4 + 8 * abs(math.cos(turn * 0.7)))
    canvas.fill(box, CONFETTI[number % len(CONFETTI)], opacity)


def paint_shower(canvas: Canvas, share: float) -> None:
    """Over the whole window. At 1 the last piece has left it."""
    area = canvas.area
    for number, (across, delay, speed, phase) in enumerate(_pieces(110)):
        fallen = (share - delay * 0.45) / (0.55 - 0.2 * speed)
        if 0 < fallen < 1:
            turn = 6 * phase + fallen * (9 + 8 * speed)
            x, y = across * area.width + 26 * math.sin(turn), fallen * (area.height + 20) - 10
            _paint_piece(canvas, number, (x, y), 2 * turn, 1)


def paint_burst(canvas: Canvas, centre: Point, reach: float, share: float, count: int = 40) -> None:
    for number, (angle, speed, _, phase) in enumerate(_pieces(count) if 0 < share < 1 else ()):
        out = reach * (0.35 + 0.65 * speed) * (1 - (1 - share) ** 3)
        x = centre[0] + out * math.cos(angle * math.tau)
        y = centre[1] + out * math.sin(angle * math.tau) + reach * 0.4 * share * share
        _paint_piece(canvas, number, (x, y), 6 * phase + 12 * share, min(1, 3 * (1 - share)))
