"""How a sprite comes to where it lies: straight, in a hop, by a seam or round a ring."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from labyrinth.scene.bends import Bend
from labyrinth.scene.layout import Layout
from labyrinth.scene.maze import Maze
from labyrinth.scene.sprites import Point, between
from labyrinth.scene.tiles import tile_sprites

Step = tuple[float, float, float, float, float]
Path = tuple[Step, ...]

HERE: Step = (0, 0, 0, 1, 1)
FADING: Path = (HERE, (0, 0, 0, 1, 0))
_DEGREES_A_STEP = 8
"""Of a way round a ring. Fewer follow the curve more truly, and make an update larger."""


def offset(start: Point, end: Point, growth: float = 1, opacity: float = 1) -> Step:
    return round(start[0] - end[0]), round(start[1] - end[1]), 0, growth, opacity


def _arc(start: Point, end: Point, steps: int) -> Iterator[Point]:
    """As if lifted over the board. The end is left out."""
    for share in (step / steps for step in range(steps)):
        (x, y), lift = between(start, end, share), math.sin(math.pi * share) * 0.12
        yield x + abs(end[1] - start[1]) * lift, y - abs(end[0] - start[0]) * lift


def _way(start: Point, end: Point, hops: bool) -> Path:
    points = _arc(start, end, 8) if hops else [start]
    return (*(offset(point, end) for point in points), HERE)


def _round_a_ring(layout: Layout, pair: Sequence[str], start: Point, end: Point) -> list[Point]:
    """The end is left out."""
    one, other = pair
    steps = max(3, math.ceil(abs(layout.turn(one, other)) / _DEGREES_A_STEP))
    shares = [step / steps for step in range(steps)]
    return [plus(between(start, end, at), layout.swerve(one, other, at)) for at in shares]


def plus(point: Point, step: Point, times: float = 1) -> Point:
    return point[0] + step[0] * times, point[1] + step[1] * times


def _by_a_seam(start: Point, end: Point, step: Point, last: Point) -> list[Step]:
    """Out by one edge and in by the other, unseen in between. The end is left out."""
    way = ((0, 1), (0.25, 1), (0.5, 0.8), (0.7, 0))
    out = [offset(plus(start, step, far), last, 1, opacity) for far, opacity in way]
    return out + [offset(plus(end, step, -far), last, 1, opacity) for far, opacity in way[:0:-1]]


@lru_cache(maxsize=1024)  # every push moves a whole line of tiles
def ride(layout: Layout, pair: tuple[str, str], start: Point, end: Point, hops: bool) -> Path:
    """Of something that goes from one cell to another."""
    if not hops and (step := layout.seam(*pair)):
        return (*_by_a_seam(start, end, step, end), HERE)
    if not hops and layout.on_one_ring(*pair):
        return (*(offset(point, end) for point in _round_a_ring(layout, pair, start, end)), HERE)
    return _way(start, end, hops)


@lru_cache(maxsize=1024)
def glides(layout: Layout, start: str, end: str) -> bool:
    return layout.touch(start, end) or layout.on_one_ring(start, end)


def carried(maze: Maze, start: str, end: str, back: float = 0) -> Iterator[tuple[str, Path]]:
    """A tile's way. On a ring it turns as it goes, while what stands on it stays upright.

    `back` is the angle from which a rule has turned it.
    """
    layout, box = maze.layout, maze.layout.cells[end]
    hops = not glides(layout, start, end)
    yield end, (way := ride(layout, (start, end), layout.cells[start].centre, box.centre, hops))
    if turn := layout.turn(start, end) if box.radius else -back:
        left = (round(turn * (n / (len(way) - 1) - 1), 2) for n in range(len(way)))
        turning = tuple((x, y, by, 1, 1) for (x, y, *_), by in zip(way, left, strict=True))
        for key, picture, *_ in tile_sprites(maze, end, maze.faces[end], box):
            if Bend.of(picture) or picture.startswith(("tile/", "facing/")):
                yield key, turning


def sliding_out(right: float, down: float) -> Path:
    return (-right, -down, 0, 1, 1), (-right / 2, -down / 2, 0, 1, 1), FADING[1]


def stride(
    layout: Layout, pair: Sequence[str], start: Point, end: Point, last: Point
) -> list[Step]:
    """One step of a walk that ends at `last`. In a jump, the walker vanishes and appears again."""
    if step := layout.seam(*pair):
        return _by_a_seam(start, end, step, last)
    if not layout.touch(*pair):
        leaving = [offset(start, last, 1 - n / 4, 1 - n / 3) for n in range(4)]
        return [*leaving, *(offset(end, last, n / 4, n / 4) for n in range(4))]
    if layout.on_one_ring(*pair):
        return [offset(point, last) for point in _round_a_ring(layout, pair, start, end)]
    return [offset(point, last) for point in _arc(start, end, 3)]
