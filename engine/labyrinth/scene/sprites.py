"""Making sprites, and the layers that they lie in."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from labyrinth.colors import DARK_INK, ink_on
from labyrinth.protocol.scenes import FRONT, UNIT, Patch, Sprite
from labyrinth.scene.bends import Bend

Point = tuple[float, float]

RIM, BED, TILES, WASH, TRAILS, LIGHT, HOMES, THINGS, BADGES, SHADE = range(FRONT)
CUTS, OUTLINES, SPOTLIGHT, PAWNS = range(FRONT, FRONT + 4)
POINTER, LABELS, PINS, TAGS, TOP = range(PAWNS + 10, PAWNS + 15)
"""Each pawn has a layer of its own, from `PAWNS` up."""

_LINE_HEIGHT = 1.25


class Box(NamedTuple):
    """By its centre."""

    x: float
    y: float
    width: float = UNIT
    height: float = UNIT
    angle: float = 0
    radius: float = 0
    """Of the ring that it is bent to, if it is. Whatever covers it is bent likewise."""

    @property
    def centre(self) -> Point:
        return self.x, self.y

    def at(self, across: float, down: float) -> Point:
        """As on the screen, however it is turned. Of a bent box, only the middle counts."""
        width = self.height if self.radius else self.width
        return self.x + width * (across - 0.5), self.y + self.height * (down - 0.5)

    def turned(self, offset: Point) -> Point:
        """Where a point that far from its centre is, once it has turned with it."""
        (x, y), angle = offset, math.radians(self.angle)
        cos, sin = math.cos(angle), math.sin(angle)
        return self.x + x * cos - y * sin, self.y + x * sin + y * cos

    @property
    def bend(self) -> Bend:
        return Bend(round(self.radius), round(self.width), round(self.height))

    def grown(self, by: float) -> "Box":
        return self._replace(width=self.width + 2 * by, height=self.height + 2 * by)


ALONE = Box(UNIT / 2, UNIT / 2)
"""Where a figure is drawn."""


def sprite(
    key: str, picture: str, at: Point, size: float, layer: int, opacity: int = 100, angle: float = 0
) -> Sprite:
    size = round(size)
    return key, picture, round(at[0]), round(at[1]), size, size, angle, layer, opacity


def covering(key: str, picture: str, box: Box, layer: int, opacity: int = 100) -> Sprite:
    x, y, width, height, angle, radius = box
    if radius:
        picture, (width, height) = box.bend.named(picture), box.bend.size
    return key, picture, round(x), round(y), round(width), round(height), angle, layer, opacity


def block(fill: str, radius: float = 0, edge: str = "", thickness: float = 0) -> str:
    """The name of a rounded box. With no `fill` it is only an edge."""
    return f"box/{fill[1:]}/{edge[1:]}/{radius:.0f}/{thickness:.0f}"


def tag(key: str, text: str, at: Point, size: float, fill: str, widest: float = UNIT) -> Sprite:
    """A word or a number on a pill, in letters of that size."""
    box = Box(*at, widest, size * _LINE_HEIGHT)
    return covering(key, f"tag/{fill[1:]}/{ink_on(fill)[1:]}/{text}", box, TAGS)


def outline(key: str, box: Box, color: str, thickness: float, radius: float = 5) -> list[Sprite]:
    """With a dark edge, so that it shows on any floor."""
    dark = block("", radius + 1, DARK_INK, thickness + 2)
    return [
        covering(f"{key}:edge", dark, box.grown(2), OUTLINES),
        covering(f"{key}:line", block("", radius, color, thickness), box.grown(1), OUTLINES),
    ]


def shrunk(key: str, figure: Iterable[Sprite], centre: Point, size: float) -> list[Sprite]:
    """A figure in another place and size. It lies in its own order, over all else."""
    scale, left, top = size / UNIT, centre[0] - size / 2, centre[1] - size / 2
    drawn = []
    for number, part in enumerate(sorted(figure, key=lambda each: each[7])):
        _, picture, x, y, width, height, angle, _, opacity = part
        box = Box(left + x * scale, top + y * scale, width * scale, height * scale, angle)
        drawn.append(covering(f"{key}:{number}", picture, box, TOP, opacity))
    return drawn


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def angle_of(start: Point, end: Point) -> int:
    """Of a picture that at no angle points up."""
    return round(math.degrees(math.atan2(end[0] - start[0], start[1] - end[1])))


def difference(old: Sequence[Sprite], new: Sequence[Sprite]) -> Patch:
    kept, keys = set(old), {each[0] for each in new}
    return {
        "sprites": [each for each in new if each not in kept],
        "without": [each[0] for each in old if each[0] not in keys],
    }
