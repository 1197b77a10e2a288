"""What a race adds to a scene. Its phases only move sprites and add some, so they can overlap."""

from collections.abc import Iterator, Sequence

from labyrinth.colors import BLACK, WHITE
from labyrinth.protocol.messages import Move, Slide
from labyrinth.protocol.scenes import Motion, Phase, Sprite, glide, overlaid
from labyrinth.scene import sprites
from labyrinth.scene.board import feet_of, floor_at, standing
from labyrinth.scene.layout import Layout
from labyrinth.scene.maze import Maze
from labyrinth.scene.sprites import Box, Point, block, covering, sprite
from labyrinth.scene.traces import trail
from labyrinth.sentences import say, spoken

PAUSED = say("Paused")
_WALK, _FIND = 0.5, 0.9
"""Seconds."""


def shifts(layout: Layout, slide: Slide) -> list[tuple[str, str, float, float]]:
    """For each tile that goes from one cell to another: those two, and how far right and down."""
    cells, pairs = layout.cells, ((move["start"], move["end"]) for move in slide["tiles"])
    return [
        (start, end, cells[end].x - cells[start].x, cells[end].y - cells[start].y)
        for start, end in pairs
        if start != end and start in cells and end in cells
    ]


def race_phases(moves: Sequence[Move], maze: Maze) -> Iterator[Phase]:
    """`maze` is what they lead to. Only a find is heard, so that a rival's moves disturb nobody."""
    for move in moves:
        if move["kind"] == "slide":
            yield {**glide(shifts(maze.layout, move)), "foreseen": True}
        elif move["kind"] == "token-walk":
            points = [floor_at(maze, c).centre for c in move["path"] if c in maze.layout.cells]
            if len(points) == len(move["path"]):
                yield overlaid(_WALK, "", [], [_along(f"token {move['item']}", points)])
        elif move["kind"] == "walk":
            seat = move["seat"]
            points = [*(standing(maze, cell) for cell in move["path"][:-1]), feet_of(maze, seat)]
            dots = list(trail(maze, f"way {seat}", move["path"], maze.color_of(seat), 100))
            yield overlaid(_WALK, "", dots, [_along(f"pawn {seat}", points)])
        elif maze.pawns:
            seat = move["seat"]
            at = floor_at(maze, maze.pawns[seat]).centre
            burst = sprite(f"burst {seat}", "confetti", at, 300, sprites.TOP)
            spread: Motion = {
                "keys": [burst[0]],
                "path": [
                    (0, 0, 0, 0.1, 0),
                    (0, 0, 0, 0.2, 1),
                    (0, 9, 20, 0.9, 1),
                    (0, 30, 30, 1, 0),
                ],
            }
            yield overlaid(_FIND, "find", [burst], [spread])


def _along(key: str, points: Sequence[Point]) -> Motion:
    """For a sprite that is drawn at the last of them."""
    x, y = points[-1]
    return {"keys": [key], "path": [(at[0] - x, at[1] - y, 0.0, 1.0, 1.0) for at in points]}


def veil(layout: Layout, count: int) -> list[Sprite]:
    """Over a race that does not run. In a pause it hides the board, or that would be free time."""
    whole = layout.whole
    side, text = min(whole.width, whole.height), str(count or spoken(PAUSED))
    words = Box(*whole.centre, whole.width, side * (0.7 if count else 0.16))
    return [
        covering("veil", block(BLACK, 30), whole, sprites.TOP, 55 if count else 92),
        covering("veil text", f"text/{WHITE[1:]}/{text}", words, sprites.TOP + 1),
    ]
