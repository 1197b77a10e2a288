"""Drawing an item or a piece, with its number."""

from labyrinth.colors import DARK_INK
from labyrinth.protocol.scenes import UNIT, Figure, Sprite
from labyrinth.scene.maze import Maze
from labyrinth.scene.sprites import ALONE, THINGS, Point, sprite, tag

_LEAST_NUMBER = 19
"""Of its digits. It is what a phone can show."""


def number(maze: Maze, key: str, id_: str, at: Point, size: float) -> list[Sprite]:
    """At the lower right of a thing of that size, if the thing has one."""
    if (value := maze.item(id_)["value"]) is None:
        return []
    corner = at[0] + size * 0.27, at[1] + size * 0.31
    return [tag(f"{key} number", str(value), corner, max(_LEAST_NUMBER, size * 0.33), DARK_INK)]


def token(
    maze: Maze, key: str, id_: str, at: Point, size: float, layer: int = THINGS, kind: str = "token"
) -> list[Sprite]:
    """On a disc, or with the kind `item` bare."""
    return [sprite(key, f"{kind}/{id_}", at, size, layer), *number(maze, key, id_, at, size)]


def thing_figure(maze: Maze, id_: str, kind: str = "token") -> Figure:
    return token(maze, "thing", id_, ALONE.centre, UNIT, kind=kind)


def figure_of(picture: str) -> Figure:
    return [sprite("", picture, ALONE.centre, UNIT, THINGS)]
