"""How each kind of mark on a tile is drawn and told. A new kind needs only a row in `KINDS`."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from labyrinth.colors import DARK_INK, bright
from labyrinth.maze.tile import SIDES
from labyrinth.model.view import MarkView
from labyrinth.protocol.scenes import Sprite
from labyrinth.scene import sprites
from labyrinth.scene.layout import Layout
from labyrinth.scene.maze import Maze
from labyrinth.scene.sprites import Box, block, covering, sprite, tag
from labyrinth.scene.things import token
from labyrinth.sentences import say


class Marked(NamedTuple):
    """One mark on one tile."""

    maze: Maze
    mark: MarkView
    key: str
    box: Box
    floor: Box
    """The tile's box, moved up to where things stand on it."""
    crowded: bool
    """Whether something else has the middle of the tile."""
    earlier: int
    """How many marks of its kind the tile has before it."""


class Kind(NamedTuple):
    draw: Callable[[Marked], Iterator[Sprite]] = lambda on: iter(())
    says: Callable[[MarkView, Layout], str] = lambda mark, layout: ""
    """What it tells besides its `item` and its `text`."""
    lasting: bool = False
    """Whether it is part of its tile, and so is printed on paper."""


def color_of(maze: Maze, mark: MarkView, otherwise: str = "") -> str:
    if mark["color"] or mark["seat"] is None:
        return mark["color"] or otherwise or bright(maze.appearance["look"]["accent"])
    return maze.color_of(mark["seat"])


def _tint(on: Marked) -> Iterator[Sprite]:
    yield covering(on.key, block(color_of(on.maze, on.mark)), on.box, sprites.WASH, 45)


def _picture(on: Marked) -> Iterator[Sprite]:
    at, size = (on.floor.at(0.74, 0.26), 44) if on.crowded else (on.floor.centre, 72)
    yield sprite(on.key, f"picture/{on.mark['item']}", at, size, sprites.BADGES)


def _die(on: Marked) -> Iterator[Sprite]:
    yield sprite(on.key, f"die/{on.mark['level']}", on.floor.at(0.76, 0.24), 40, sprites.BADGES)


def _height(on: Marked) -> Iterator[Sprite]:
    size = min(22, max(14, 2.5 * on.maze.layout.span))
    yield tag(on.key, str(on.mark["level"]), on.box.at(0.17, 0.87), size, DARK_INK)


def _badge(on: Marked) -> Iterator[Sprite]:
    """In a crowd it goes to the lower left, since a token's number has the lower right."""
    mark = on.mark
    alone = mark["item"] and not on.crowded and not on.earlier
    x, y = on.floor.centre if alone else on.floor.at(0.22 + 0.3 * on.earlier, 0.78)
    if mark["item"]:
        yield from token(on.maze, on.key, mark["item"], (x, y), 52 if alone else 44, sprites.BADGES)
    if mark["text"]:
        at, fill = (x, y + 10 * bool(mark["item"])), color_of(on.maze, mark, DARK_INK)
        yield tag(f"{on.key} text", mark["text"], at, 20, fill, 70)


_POINTER = "#ff5a1f"
POINTING = f"facing/{_POINTER[1:]}"
"""The picture of an arrow at the top of a tile, in its usual colour."""


def _facing(on: Marked) -> Iterator[Sprite]:
    picture = f"facing/{color_of(on.maze, on.mark, _POINTER)[1:]}"
    angle = on.box.angle + 90 * SIDES.index(on.mark["side"])
    yield sprite(on.key, picture, on.box.centre, 140, sprites.CUTS, angle=angle)


def _faces(mark: MarkView, layout: Layout) -> str:
    way = way_called(mark["side"], shape := layout.chassis.shape)
    return say("It points {way}.", way=way) if shape == "round" else say("It faces {way}.", way=way)


def way_called(side: str, shape: str) -> str:
    if shape == "round":
        ways = say("outwards"), say("clockwise"), say("inwards"), say("anticlockwise")
        return ways[SIDES.index(side)]
    return {"N": say("up"), "E": say("right"), "S": say("down"), "W": say("left")}[side]


KINDS = {
    "dim": Kind(),  # it is part of the tile's own picture, as a tower's height is
    "tint": Kind(_tint),
    "picture": Kind(_picture, lasting=True),
    "badge": Kind(_badge, lasting=True),
    "die": Kind(_die, lambda mark, _: say("a die shows {level}", level=mark["level"])),
    "height": Kind(_height, lambda mark, _: say("Height {level}", level=mark["level"]), True),
    "facing": Kind(_facing, _faces),
}
