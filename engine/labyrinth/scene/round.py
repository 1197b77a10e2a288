"""A round board: rows are rings, the first outermost, and columns go clockwise from the top."""

import math
from collections.abc import Iterator, Set

from labyrinth.maze.chassis import Chassis
from labyrinth.maze.notation import Cell, Entry, line_label
from labyrinth.scene.layout import Layout
from labyrinth.scene.sprites import Box, Point, between

DEPTH = 84
"""Of a ring. It is less than a tile's side, so that what stands on it is larger on a phone."""
_RIM, _LEAST_HUB = 36, 60
_FINGER, _ENOUGH = 0.13, 0.12
"""Of the board's width: 45 pixels on the narrowest phone, or 42 if that keeps arrows in line."""
_ARROWS_AT = 80
"""Degrees from the top. Near the sides, the arrows of neighbouring rings have the most room."""


class RoundLayout(Layout):
    """Each cell's box is turned so that its north points outwards."""

    pawn_scale = 0.88

    def __init__(self, chassis: Chassis, start: float = 0) -> None:
        """`start` is how many notches from the top the first column is."""
        self.chassis, self.rim, self._start = chassis, _RIM, start
        self.sector = 360 / chassis.columns
        """In degrees."""
        self.hub = max(_LEAST_HUB, round(DEPTH * (chassis.columns / math.tau - 0.5)))
        """Its radius, which leaves the innermost tiles at least as long as they are deep."""
        outer = self.hub + DEPTH * chassis.rows
        self.tiles = Box(self.rim + outer, self.rim + outer, 2 * outer, 2 * outer)
        self._measure()
        self.turning = frozenset(str(cell) for line in chassis.lines.values() for cell in line)
        self.arrows = self._arrows()

    def radius(self, row: float) -> float:
        """Of a ring's middle line."""
        return self.hub + DEPTH * (self.chassis.rows - row - 0.5)

    def _angle(self, column: float) -> float:
        return (self._start + column) * self.sector

    def point(self, radius: float, degrees: float) -> Point:
        angle = math.radians(degrees)
        return self.tiles.x + radius * math.sin(angle), self.tiles.y - radius * math.cos(angle)

    def _box(self, cell: Cell) -> Box:
        radius, angle = self.radius(cell.row), round(self._angle(cell.column), 2)
        length = radius * math.radians(self.sector)
        return Box(*self.point(radius, angle), length, DEPTH, angle, radius)

    def reaching_the_edge(self, cell: str) -> Box:
        """A cell of the first ring, with the rim beside it."""
        angle, radius = self.cells[cell].angle, self.radius(0) + self.rim / 2
        length = radius * math.radians(self.sector)
        return Box(*self.point(radius, angle), length, DEPTH + self.rim, angle, radius)

    def _arrows(self) -> dict[str, Box]:
        """Each lies on its ring between two tiles, and as far from the others as a finger needs."""
        wanted, placed = _FINGER * self.whole.width, dict[Entry, Box]()
        joints = [(n + 0.5) * self.sector for n in range(self.chassis.columns // 2)]
        joints.sort(key=lambda angle: abs(angle - _ARROWS_AT))

        def room(box: Box) -> float:
            others = (other for other in placed.values() if other is not box)
            gaps = (max(abs(box.x - other.x), abs(box.y - other.y)) for other in others)
            return min(wanted, 2 * abs(box.x - self.tiles.x), *gaps)

        for entry in self.chassis.entries:
            way, radius = 1 if entry.side == "left" else -1, self.radius(entry.line)  # 1: clockwise
            places = (
                Box(*self.point(radius, way * angle), angle=round(way * (angle - 90), 2))
                for angle in joints
            )
            placed[entry] = max(places, key=lambda box: min(room(box), _ENOUGH * self.whole.width))
        return {
            str(entry): box._replace(width=room(box), height=room(box))
            for entry, box in placed.items()
        }

    def arrows_shown(self, allowed: Set[str]) -> list[str]:
        """They hide some of the maze, so only a ring that cannot be turned has one that refuses."""
        return [
            str(entry)
            for entry in self.chassis.entries
            if str(entry) in allowed
            or (entry.side == "left" and str(entry.opposite) not in allowed)
        ]

    def touch(self, one: str, other: str) -> bool:
        return self.chassis.distance(Cell.parse(one), Cell.parse(other)) <= 1

    def seam(self, one: str, other: str) -> Point | None:
        return None

    def turn(self, one: str, other: str) -> float:
        """A ring goes clockwise, unless it goes one notch back."""
        columns = self.chassis.columns
        notches = (Cell.parse(other).column - Cell.parse(one).column) % columns
        back = notches == columns - 1 if self.on_one_ring(one, other) else 2 * notches > columns
        return self.sector * (notches - columns * back)

    def on_one_ring(self, one: str, other: str) -> bool:
        return self.cells[one].radius == self.cells[other].radius

    def along(self, one: str, other: str, share: float) -> Box:
        """That far round the ring from one of its cells to another."""
        box = self.cells[one]
        angle = round(box.angle + share * self.turn(one, other), 2)
        x, y = self.point(box.radius, angle)
        return box._replace(x=x, y=y, angle=angle)

    def swerve(self, one: str, other: str, share: float) -> Point:
        x, y = between(self.cells[one].centre, self.cells[other].centre, share)
        there = self.along(one, other, share)
        return there.x - x, there.y - y

    def doors(self, one: str, other: str) -> list[Box]:
        if not self.on_one_ring(one, other):
            return super().doors(one, other)
        there = self.along(one, other, 0.5)
        return [Box(*there.centre, angle=there.angle + math.copysign(90, self.turn(one, other)))]

    def outline(self, box: Box) -> list[Point]:
        if not box.radius:
            return super().outline(box)
        return [(round(x), round(y)) for x, y in map(box.turned, box.bend.corners())]

    def labels(self) -> Iterator[tuple[str, Point]]:
        """The columns' are on the rim."""
        for column in range(self.chassis.columns):
            at = self.point((self.tiles.width + self.rim) / 2, self._angle(column))
            yield line_label(Entry("top", column)), at

    def ring_labels(self) -> Iterator[tuple[str, Point]]:
        """Each lies between its ring's last tile and its first."""
        for row in range(self.chassis.rows):
            yield line_label(Entry("left", row)), self.point(self.radius(row), self._angle(-0.5))
