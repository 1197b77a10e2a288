"""Drawing one tile with all that is on it."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from labyrinth.colors import DARK_INK, PAPER
from labyrinth.maze.tile import FACING, STEP
from labyrinth.protocol.scenes import UNIT, Figure, Sprite
from labyrinth.scene import sprites
from labyrinth.scene.layout import Layout
from labyrinth.scene.marks import KINDS, Marked
from labyrinth.scene.maze import Face, Maze
from labyrinth.scene.sprites import ALONE, Box, Point, block, covering, sprite
from labyrinth.scene.things import number, token
from labyrinth.scene.towers import top_of

_CORNERS = [(0.15, 0.22), (0.85, 0.8), (0.15, 0.8), (0.85, 0.22)]
"""Where things go that make way. A pin, or a large piece, has the last."""
_FEW_TARGETS = 3
"""With more than this, each is marked more quietly."""


def is_tower(maze: Maze, face: Face) -> bool:
    return bool(face.marks and face.level) and maze.appearance["look"]["walls"]["style"] == "none"


def floor_of(maze: Maze, face: Face, box: Box) -> Box:
    """The tile's box, moved up to where things stand on it."""
    if not is_tower(maze, face):
        return box
    x, y = box.turned((0, box.height * (top_of(face.level) - 0.5)))
    return box._replace(x=x, y=y)


def tile_picture(face: Face, fixed: bool = False, turning: bool = False) -> str:
    name = f"tile/{face.sides}" + "/fixed" * fixed + "/turning" * turning
    if not face.marks:
        return name
    return name + "/dim" * face.dim + f"/{face.level}" * bool(face.level)


class PlainSprites(dict[str, Sprite]):
    """What `tile_sprites` gives for most tiles on one cell: by their sides, and for any item."""

    def __init__(self, layout: Layout, cell: str, fixed: bool) -> None:
        self._cell, self._box = cell, layout.cells[cell]
        self._fixed, self._turning = fixed, cell in layout.turning
        self.printed = _printed(cell, "", self._box)

    def __missing__(self, sides: str) -> Sprite:
        picture = tile_picture(Face(sides), self._fixed, self._turning)
        return self.setdefault(sides, covering(f"{self._cell}:", picture, self._box, sprites.TILES))


@lru_cache(maxsize=64)  # for the sake of a busy server
def plain_sprites(layout: Layout, fixed: frozenset[str]) -> dict[str, PlainSprites]:
    return {cell: PlainSprites(layout, cell, cell in fixed) for cell in layout.cells}


def _printed(place: str, picture: str, floor: Box) -> Sprite:
    return sprite(f"{place}:item", picture, floor.centre, UNIT * _growth(floor), sprites.THINGS)


def _growth(floor: Box) -> float:
    """A round board is wide for its number of tiles, so a phone would show its items too small."""
    return 1.1 if floor.radius else 1


def tile_sprites(
    maze: Maze, place: str, face: Face, box: Box, loose: Sequence[str] = (), occupied: bool = False
) -> list[Sprite]:
    """Things make way for a pawn, and for each other."""
    picture = tile_picture(face, place in maze.fixed, place in maze.layout.turning)
    drawn = [covering(f"{place}:", picture if face.sides else "gap", box, sprites.TILES)]
    if not (face.item or face.marks or loose or place in maze.sought_cells):
        return drawn
    floor = floor_of(maze, face, box)
    figure = _figure_among(maze, face, loose)
    covered = occupied or bool(figure)
    if face.others and not (occupied or loose):
        drawn += _several(maze, place, face, floor)
    elif face.item and not (covered or face.others):
        drawn.append(_printed(place, f"print/{face.item}" + "/dim" * face.dim, floor))
        value = maze.item(face.item)["value"]
        drawn += number(f"{place}:item", value, floor.centre, 58 * _growth(floor))
    if loose or (occupied and face.item):
        drawn += _tokens(maze, place, face, floor, loose, occupied, figure)
    kinds = [mark["kind"] for mark in face.marks]
    for count, mark in enumerate(face.marks):
        earlier = kinds[:count].count(mark["kind"])
        crowded = bool(face.item or loose or occupied or {"picture", "badge"} <= {*kinds})
        on = Marked(maze, mark, f"{place}:mark {count}", box, floor, crowded, earlier)
        drawn += KINDS[mark["kind"]].draw(on)
    if seats := maze.seekers(place, (*face.items, *loose)):
        drawn += _sought(maze, place, floor, seats, [*face.items, *loose] if occupied else [])
    return drawn


def _several(maze: Maze, place: str, face: Face, floor: Box) -> Iterator[Sprite]:
    """Each lies on an arm of the path, so that no wall is hidden, unless there are too many.

    They come near the next tile's, so a line shows where this one ends.
    """
    arms = sorted(face.sides, key=lambda side: (FACING[side] not in face.sides, "WENS".index(side)))
    ways: Sequence[Point] = [STEP[side] for side in arms]
    count = len(face.items)
    reach, size = (0.28, 42) if count > 2 or FACING[arms[0]] not in arms else (0.24, 46)
    if count > len(ways):
        angles = (math.tau * (n / count + 5 / 8) for n in range(count))
        ways = [(math.sin(angle), math.cos(angle)) for angle in angles]
        reach, size = 0.22, min(40, round(130 / count))
    yield covering(f"{place}:edge", block("", 4, DARK_INK, 2), floor, sprites.WASH, 70)
    for n, (id_, (down, right)) in enumerate(zip(face.items, ways, strict=False)):
        at = floor.at(0.5 + reach * right, 0.5 + reach * down)
        yield from token(maze, f"{place}:item {n}", id_, at, size, kind="item")


def _figure_among(maze: Maze, face: Face, loose: Sequence[str]) -> str:
    """A piece that faces one way is drawn large, and only a pawn moves it aside."""
    if not (loose and any(mark["side"] for mark in face.marks)):
        return ""
    return next((id_ for id_ in loose if id_ not in maze.appearance["items"]), "")


def _tokens(
    maze: Maze,
    place: str,
    face: Face,
    floor: Box,
    loose: Sequence[str],
    occupied: bool,
    figure: str,
) -> list[Sprite]:
    drawn, crowded = [], occupied or face.item or len(loose) > 1
    if figure:
        key = f"token {figure}:"
        at, size = (floor.at(*_CORNERS[-1]), 70) if occupied else (floor.centre, 104)
        disc = block(PAPER, size)  # or it may be lost against walls of its own colour
        drawn.append(sprite(f"{key}disc", disc, at, size * 0.84, sprites.HOMES, 85))
        drawn += token(maze, key, figure, at, size, kind="picture")
    layer = sprites.BADGES if figure else sprites.THINGS
    things = [*face.items, *loose] if occupied or figure or face.others else loose
    for count, id_ in enumerate(id_ for id_ in things if id_ != figure):
        key = f"token {id_}:" if id_ in loose else f"{place}:item" + f" {count}" * bool(count)
        if crowded:
            size = 42 if id_ in maze.appearance["items"] else 54
            drawn += token(maze, key, id_, floor.at(*_CORNERS[count % 4]), size, layer)
        else:
            drawn += token(maze, key, id_, floor.centre, 64)
    return drawn


def _sought(
    maze: Maze, place: str, floor: Box, seats: Sequence[int], hidden: Sequence[str | None]
) -> list[Sprite]:
    """A pin in a corner, where there is always wall. It shows a target that a pawn hides."""
    own = maze.stands_out(seats)
    seat = next((seat for seat in seats if seat == maze.seeker), seats[0])
    targets = (*maze.sought_items.values(), *maze.sought_cells.values())
    many = sum(seat in seekers for seekers in targets) > _FEW_TARGETS
    inside = next((id_ for id_ in hidden if own and seat in maze.seekers("", [id_])), None)
    on_the_board = place in maze.layout.cells
    size = min(140, max(62, 7.2 * maze.layout.span)) if own and on_the_board else 36 + 4 * own
    size *= (0.68 if many else 0.85 if maze.layout.apart else 1) * (1.35 if inside else 1)
    x, y = floor.at(0.84 if hidden else 0.64, 0.34)
    key, at = f"{place}:pin", (x + size * 0.42, y - size * 0.42)
    drawn = [sprite(key, f"pin/{seat}", at, size, sprites.PINS)]
    if own:
        light = f"{place}:light", f"beacon/{seat}", floor.centre
        drawn.append(sprite(*light, 92, sprites.LIGHT, 70 if many else 100))
    if inside:
        head = x + size * 0.51, y - size * 0.51
        drawn.append(sprite(f"{key} item", f"token/{inside}", head, size * 0.52, sprites.PINS))
    return drawn


def tile_figure(maze: Maze, face: Face) -> Figure:
    """A tile that is off the board."""
    return tile_sprites(maze, "", face, ALONE)
