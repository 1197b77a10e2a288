"""Where the window opens, so that all of it is on the screen."""

from typing import NamedTuple

from labyrinth.canvas.canvas import SMALLEST

USUAL_SIZE = (1280, 800)
_TITLE_BAR, _TASK_BAR = 32, 56
"""In points."""


class Placement(NamedTuple):
    size: tuple[int, int]
    """In points."""
    corner: tuple[int, int]
    """Of the inside, in pixels."""


def placement_on(screen: tuple[int, int], scale: float) -> Placement:
    """On a scaled screen it may have fewer points than `SMALLEST`, but never fewer pixels."""
    room = screen[0] / scale, screen[1] / scale - _TITLE_BAR - _TASK_BAR
    width, height = (
        int(min(usual, max(free, least / scale)))
        for usual, free, least in zip(USUAL_SIZE, room, SMALLEST, strict=True)
    )
    left, top = max(0, room[0] - width) / 2, _TITLE_BAR + max(0, room[1] - height) / 2
    return Placement((width, height), (int(left * scale), int(top * scale)))
