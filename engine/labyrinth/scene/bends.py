"""A picture that is bent to a ring, and how its name says so: `tile~260~136~84/NS`."""

import math
import re
from typing import NamedTuple

_MARK = "~"
_MARGIN = 2
"""Left clear all round, so that the picture's edges stay smooth when it is turned."""
_DEEPEST, _FARTHEST, _WIDEST_ANGLE = 200, 3000, 2.2
"""No board needs more. A third of a ring is just under that many radians."""


class Bend(NamedTuple):
    """A piece of a ring whose centre is below it. Its length and radius are its middle line's."""

    radius: int
    length: int
    depth: int

    @classmethod
    def of(cls, picture: str) -> "Bend | None":
        """It raises ValueError for a shape that no board has, since anyone may ask for one."""
        _, is_bent, text = picture.partition("/")[0].partition(_MARK)
        if not is_bent:
            return None
        if not re.fullmatch(_MARK.join(["[1-9][0-9]{1,3}"] * 3), text):
            raise ValueError(text)
        radius, length, depth = bend = cls(*map(int, text.split(_MARK)))
        sound = depth <= min(radius, _DEEPEST, 4 * length) and radius <= _FARTHEST
        if not sound or length > min(_WIDEST_ANGLE * radius, 80 * depth):
            raise ValueError(text)
        return bend

    def named(self, picture: str) -> str:
        kind, slash, rest = picture.partition("/")
        return _MARK.join([kind, *map(str, self)]) + slash + rest

    def flat(self, picture: str) -> str:
        """The name that was bent."""
        return picture.replace(self.named(""), "", 1)

    def point(self, across: float, down: float) -> tuple[float, float]:
        """Where those shares of the flat picture come to lie, measured from its middle."""
        angle = (across - 0.5) * self.length / self.radius
        reach = self.radius + (0.5 - down) * self.depth
        return reach * math.sin(angle), self.radius - reach * math.cos(angle)

    @property
    def size(self) -> tuple[int, int]:
        """Of the bent picture, which keeps the middle of the flat one as its own."""
        right, below = self.point(1, 0)[0], max(self.depth / 2, self.point(1, 1)[1])
        return 2 * math.ceil(right + _MARGIN), 2 * math.ceil(below + _MARGIN)

    @property
    def dots(self) -> int:
        """How many a path has along it."""
        return max(1, round(3 * self.length / self.depth))

    def corners(
        self, left: float = 0, top: float = 0, right: float = 1, bottom: float = 1
    ) -> list[tuple[float, float]]:
        """A polygon round that part of it. It never has four corners, which would mean a box."""
        steps = max(2, math.ceil(5 * (right - left) * self.length / self.radius))
        along = [left + (right - left) * step / steps for step in range(steps + 1)]
        return [self.point(x, top) for x in along] + [self.point(x, bottom) for x in along[::-1]]
