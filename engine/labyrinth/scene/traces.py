"""What shows how the game stands: the last move, a path, and whose turn it is."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from labyrinth.protocol.messages import Slide, Walk
from labyrinth.protocol.scenes import Sprite
from labyrinth.scene import sprites
from labyrinth.scene.board import feet_of, floor_at, pawn_size
from labyrinth.scene.layout import Layout
from labyrinth.scene.maze import Maze
from labyrinth.scene.round import RoundLayout
from labyrinth.scene.sprites import TRAILS, angle_of, between, block, covering, sprite

_TO_READ = {sprites.THINGS, sprites.BADGES, sprites.LABELS, sprites.PINS, sprites.TAGS}
_POINTER = 36
_PAST_A_DOOR = 17
"""So that the last of three dots lies in the middle of the tile."""
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


def trail(
    maze: Maze, key: str, path: Sequence[str], color: str, opacity: int = 60
) -> Iterator[Sprite]:
    """Dots along a path. Between cells that do not touch, it leaves and arrives by a swirl."""
    layout, dots = maze.layout, f"dots/{color[1:]}"
    floors = pairwise([floor_at(maze, cell).centre for cell in path])
    for step, (pair, (start, end)) in enumerate(zip(pairwise(path), floors, strict=True)):
        if layout.seam(*pair):
            for name, door in zip(("out", "in"), layout.doors(*pair), strict=True):
                at = door.turned((0, -_PAST_A_DOOR))
                yield sprite(f"{key} {step} {name}", dots, at, 100, TRAILS, opacity, door.angle)
        elif not layout.touch(*pair):
            for cell, at in zip(pair, (start, end), strict=True):
                yield sprite(f"{key} {step} {cell}", f"swirl/{color[1:]}", at, 84, TRAILS)
        elif isinstance(layout, RoundLayout) and layout.on_one_ring(*pair):
            ahead = 0.5 / layout.cells[pair[0]].bend.dots
            yield covering(f"{key} {step}", dots, layout.along(*pair, 0.5 + ahead), TRAILS, opacity)
        else:
            at, size = between(start, end, 2 / 3), layout.cells[pair[0]].height
            yield sprite(f"{key} {step}", dots, at, size, TRAILS, opacity, angle_of(start, end))


def turned_ring(layout: Layout, slide: Slide) -> list[str]:
    """Its cells, if the slide turns one ring and does nothing else."""
    ends = [move["end"] for move in slide["tiles"] if move["end"] in layout.turning]
    whole = len(ends) == len(slide["tiles"]) == layout.chassis.columns
    return ends if whole and all(layout.on_one_ring(ends[0], end) for end in ends) else []


def rails(
    layout: Layout, key: str, ring: Sequence[str], color: str, layer: int
) -> Iterator[Sprite]:
    """A line along each edge of a ring."""
    for cell in ring:
        yield covering(f"{key} {cell}", f"rails/{color[1:]}", layout.cells[cell], layer)


def last_move(maze: Maze, moves: Sequence[Slide | Walk]) -> Iterator[Sprite]:
    layout, rings = maze.layout, []
    for number, move in enumerate(moves):
        key, color = f"moved {number}", maze.color_of(move["seat"])
        if move["kind"] == "walk":
            yield from trail(maze, "last", move["path"], color)
        elif ring := set(turned_ring(layout, move)):
            yield from () if ring in rings else rails(layout, key, sorted(ring), color, TRAILS)
            rings.append(ring)
        elif move["entry"]:
            box = layout.arrows[move["entry"]].grown(-3)._replace(angle=0)
            yield covering(key, block(color, 7), box, sprites.RIM, 55)
        else:
            for end in (tile["end"] for tile in move["tiles"] if tile["end"] in layout.cells):
                yield covering(f"{key} {end}", f"brackets/{color[1:]}", layout.cells[end], TRAILS)


def whose_turn(maze: Maze, seat: int, drawn: Sequence[Sprite]) -> Iterator[Sprite]:
    """A light at the pawn's feet, and an arrow in the corner of its tile that covers the least."""
    size, floor = pawn_size(maze, seat), floor_at(maze, maze.pawns[seat])
    feet = feet_of(maze, seat)
    yield sprite("spotlight", f"spotlight/{seat}", feet, size * 0.9, sprites.SPOTLIGHT)
    left, right, top, bottom = floor.x - 160, floor.x + 160, floor.y - 160, floor.y + 160
    near = [
        (each[2], each[3], 60 if each[1].startswith("print/") else min(each[4:6]))
        for each in drawn
        if each[7] in _TO_READ and left < each[2] < right and top < each[3] < bottom
    ]
    pointer = _POINTER * size / 98

    def covered(at: tuple[float, float]) -> float:
        gaps = ((side + pointer) / 2 - max(abs(x - at[0]), abs(y - at[1])) for x, y, side in near)
        return sum(gap for gap in gaps if gap > 0)

    corners = [floor.at(0.5 + 0.39 * x, 0.5 + 0.39 * y) for x, y in _CORNERS]
    at = next((at for at in corners if not covered(at)), None) or min(corners, key=covered)
    angle = angle_of(floor.centre, at)
    yield sprite("pointer", f"pointer/{seat}", at, pointer, sprites.POINTER, angle=angle)
