"""Boxes on the screen, with y growing downwards."""

from collections.abc import Sequence
from typing import NamedTuple

Point = tuple[float, float]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float | None = None) -> "Rect":
        height = width if height is None else height
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> Point:
        return self.x + self.width * across, self.y + self.height * down

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlap(self, other: "Rect") -> float:
        """The area that the two share."""
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(0, across) * max(0, down)

    def inset(self, sides: float, ends: float | None = None) -> "Rect":
        ends = sides if ends is None else ends
        return Rect.around(
            self.centre, max(0, self.width - 2 * sides), max(0, self.height - 2 * ends)
        )

    def moved(self, right: float, down: float) -> "Rect":
        return Rect(self.x + right, self.y + down, self.width, self.height)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """The slice cut off, and the rest. So too for the other sides."""
        rest = Rect(self.x, self.y + height + gap, self.width, max(0, self.height - height - gap))
        return self._replace(height=height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest = self._replace(height=max(0, self.height - height - gap))
        return Rect(self.x, self.bottom - height, self.width, height), rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest = Rect(self.x + width + gap, self.y, max(0, self.width - width - gap), self.height)
        return self._replace(width=width), rest

    def cut_right(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest = self._replace(width=max(0, self.width - width - gap))
        return Rect(self.right - width, self.y, width, self.height), rest

    def grid(self, columns: int, rows: int = 1, gap: float = 0) -> list["Rect"]:
        """Equal boxes, row by row."""
        width, height = (self.width + gap) / max(1, columns), (self.height + gap) / max(1, rows)
        return [
            Rect(self.x + column * width, self.y + row * height, width - gap, height - gap)
            for row in range(rows)
            for column in range(columns)
        ]


def encloses(outline: Sequence[Point], point: Point) -> bool:
    x, y = point
    edges = zip(outline, (*outline[1:], outline[0]), strict=True)
    crossings = (
        (y1 > y) != (y2 > y) and x < x1 + (x2 - x1) * (y - y1) / (y2 - y1)
        for (x1, y1), (x2, y2) in edges
    )
    return sum(crossings) % 2 == 1


def eased(share: float) -> float:
    """Slow at both ends. Outside 0 to 1 it stands still."""
    share = max(0, min(1, share))
    return share * share * (3 - 2 * share)
