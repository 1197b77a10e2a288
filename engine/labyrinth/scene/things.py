"""Drawing an item or a piece, with its number."""

from labyrinth.colors import DARK_INK
from labyrinth.protocol.scenes import UNIT, Figure, Sprite
from labyrinth.scene.maze import Maze
from labyrinth.scene.sprites import ALONE, THINGS, Point, sprite, tag

_LEAST_NUMBER = 19
"""Of its digits. It is what a phone can show."""


def number(key: str, value: int | None, at: Point, size: float) -> list[Sprite]:
    """At the lower right of a thing of that size, or under one so small that it would be hidden."""
    if value is None:
        return []
    right, down = (0.27, 0.31) if size > 2.5 * _LEAST_NUMBER else (-0.05, 0.6)
    corner = at[0] + size * right, at[1] + size * down
    return [tag(f"{key} number", str(value), corner, max(_LEAST_NUMBER, size * 0.33), DARK_INK)]


def token(
    maze: Maze, key: str, id_: str, at: Point, size: float, layer: int = THINGS, kind: str = "token"
) -> list[Sprite]:
    """On a disc, or with the kind `picture` bare."""
    value = maze.item(id_)["value"]
    return [sprite(key, f"{kind}/{id_}", at, size, layer), *number(key, value, at, size)]


def thing_figure(id_: str, value: int | None, disc: bool = True) -> Figure:
    """Its number stays within the square, since a surface may cut off the rest."""
    picture = f"token/{id_}" if disc else f"item/{id_}"
    return [*figure_of(picture), *number("thing", value, ALONE.at(0.48, 0.54), 88)]


def figure_of(picture: str) -> Figure:
    return [sprite("", picture, ALONE.centre, UNIT, THINGS)]
