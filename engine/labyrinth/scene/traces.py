"""What shows how the game stands: the last move, a path, and whose turn it is."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from labyrinth.protocol.messages import Slide, Walk
from labyrinth.protocol.scenes import Sprite
from labyrinth.scene import sprites
from labyrinth.scene.board import angle_of, feet_of, floor_at, pawn_size
from labyrinth.scene.maze import Maze
from labyrinth.scene.sprites import between, block, covering, sprite

_TO_READ = (sprites.THINGS, sprites.BADGES, sprites.LABELS, sprites.PINS, sprites.TAGS)
_POINTER = 36
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


def trail(
    maze: Maze, key: str, path: Sequence[str], color: str, opacity: int = 60
) -> Iterator[Sprite]:
    """Dots along a path. Between cells that do not touch, it leaves and arrives by a swirl."""
    for step, pair in enumerate(pairwise(path)):
        start, end = (floor_at(maze, cell).centre for cell in pair)
        if maze.layout.touch(*pair):
            at, angle = between(start, end, 2 / 3), angle_of(start, end)
            dots = f"dots/{color[1:]}"
            yield sprite(f"{key} {step}", dots, at, 100, sprites.TRAILS, opacity, angle)
        else:
            for cell, at in zip(pair, (start, end), strict=True):
                yield sprite(f"{key} {step} {cell}", f"swirl/{color[1:]}", at, 84, sprites.TRAILS)


def last_move(maze: Maze, moves: Sequence[Slide | Walk]) -> Iterator[Sprite]:
    layout = maze.layout
    for number, move in enumerate(moves):
        key, color = f"moved {number}", maze.color_of(move["seat"])
        if move["kind"] == "walk":
            yield from trail(maze, "last", move["path"], color)
        elif move["entry"]:
            box = layout.arrows[move["entry"]].grown(-3)._replace(angle=0)
            yield covering(key, block(color, 7), box, sprites.BED, 55)
        else:
            for end in (tile["end"] for tile in move["tiles"] if tile["end"] in layout.cells):
                brackets = f"brackets/{color[1:]}"
                yield covering(f"{key} {end}", brackets, layout.cells[end], sprites.TRAILS)


def whose_turn(maze: Maze, seat: int, drawn: Sequence[Sprite]) -> Iterator[Sprite]:
    """A light at the pawn's feet, and an arrow in the corner of its tile that covers the least."""
    size, floor = pawn_size(maze, seat), floor_at(maze, maze.pawns[seat])
    feet = feet_of(maze)[seat]
    yield sprite("spotlight", f"spotlight/{seat}", feet, size * 0.9, sprites.SPOTLIGHT)
    left, right, top, bottom = floor.x - 160, floor.x + 160, floor.y - 160, floor.y + 160
    near = [
        (each[2], each[3], 60 if each[1].startswith("print/") else min(each[4:6]))
        for each in drawn
        if left < each[2] < right and each[7] in _TO_READ and top < each[3] < bottom
    ]
    pointer = _POINTER * size / 98

    def covered(at: tuple[float, float]) -> float:
        gaps = ((side + pointer) / 2 - max(abs(x - at[0]), abs(y - at[1])) for x, y, side in near)
        return sum(gap for gap in gaps if gap > 0)

    at = min((floor.at(0.5 + 0.39 * x, 0.5 + 0.39 * y) for x, y in _CORNERS), key=covered)
    angle = angle_of(floor.centre, at)
    yield sprite("pointer", f"pointer/{seat}", at, pointer, sprites.POINTER, angle=angle)
