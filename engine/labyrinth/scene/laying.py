"""Tiles that come to the board from a hand, or leave it for one: offered, previewed and moving."""

from collections.abc import Iterator, Sequence

from labyrinth.colors import BLACK, WHITE, bright
from labyrinth.maze.tile import tile_called
from labyrinth.protocol.messages import Slide
from labyrinth.protocol.scenes import UNIT, Motion, Sprite
from labyrinth.scene import sprites
from labyrinth.scene.forks import Fork
from labyrinth.scene.maze import Face, Maze, face_of
from labyrinth.scene.sprites import Point, block, covering, outline, shrunk, sprite, tag
from labyrinth.scene.tiles import tile_figure

_TAKEN = "#3ee06e"
_Pose = tuple[float, float]
"""A size and an opacity, each as a share of the usual."""
_FALLING: Sequence[_Pose] = ((1.7, 0), (1.35, 1), (1, 1))
_RISING: Sequence[_Pose] = ((1, 1), (1.3, 1), (1.3, 1), (1.3, 1), (0.9, 1), (0.5, 1), (0.3, 0))


def laid_on(slide: Slide) -> str:
    """The cell, if the slide is the laying of a tile."""
    move = slide["tiles"][0]
    return move["end"] if tile_called(move["start"]) else ""


def lifted_from(slide: Slide) -> str:
    """The cell, if the slide is the lifting of a tile."""
    move = slide["tiles"][0]
    return move["start"] if tile_called(move["end"]) else ""


def tile_in_hand(fork: Fork) -> Face | None:
    """The tile that the player has picked, if there is still to say where or how it goes."""
    kinds = fork.tree.verbs[fork.verb]["args"] if fork.kinds else ()
    picked = [arg for kind, arg in zip(kinds, fork.args, strict=False) if kind == "tile"]
    return face_of(picked[-1]) if picked else None


def places_for(maze: Maze, face: Face, cells: Sequence[str], pointed: str) -> Iterator[Sprite]:
    """A small likeness of the tile on each, which is larger where it is pointed at."""
    accent, figure = bright(maze.appearance["look"]["accent"]), tile_figure(maze, face)
    for cell in cells:
        box, size = maze.layout.cells[cell], 80 if cell == pointed else 52
        yield covering(f"place {cell}", block(accent, 8), box.grown(-6), sprites.WASH, 25)
        yield covering(f"pick {cell}", block("", 8, accent, 4), box.grown(-6), sprites.OUTLINES)
        yield from shrunk(f"ghost {cell}", figure, box.centre, size)


def to_be_lifted(
    before: Maze, after: Maze, slides: Sequence[Slide], to_pick: Sequence[str]
) -> Iterator[Sprite]:
    """They stay in sight, ticked, and the tiles that have no part in the move are shaded."""
    layout, accent = after.layout, bright(after.appearance["look"]["accent"])
    lifted = [cell for cell in map(lifted_from, slides) if cell in layout.cells]
    busy = {*lifted, *to_pick, *map(laid_on, slides)}
    for cell, box in layout.cells.items() if lifted or to_pick else ():
        key, corner = f"lifted {cell}", box.at(0.84, 0.16)
        if cell in lifted:
            figure = shrunk(key, tile_figure(before, before.faces[cell]), box.centre, UNIT)
            yield from ((*each[:7], sprites.THINGS, each[8]) for each in figure)
            yield from outline(key, box, _TAKEN, layout.thickness + 3)
            yield sprite(f"{key}:tick", f"badge/tick/{_TAKEN[1:]}", corner, 42, sprites.TAGS)
        elif cell in to_pick:
            yield from outline(key, box, accent, layout.thickness + 3)
            yield tag(f"{key}:ask", "?", corner, 32, WHITE)
        elif cell not in busy and after.faces[cell].sides:
            yield covering(key, block(BLACK), box, sprites.SHADE, 45)


def landing(drawn: Sequence[Sprite], at: Point) -> list[Motion]:
    return [
        {"keys": [each[0]], "path": _scaled(each, at, _FALLING)}
        for each in drawn
        if not _is_a_box(each)
    ]


def leaving(maze: Maze, cell: str, seat: int) -> tuple[list[Sprite], list[Motion]]:
    """The tile is held up, and then goes to that seat."""
    at = maze.layout.cells[cell].centre
    figure = tile_figure(maze, maze.faces[cell])
    drawn = shrunk("lifted", [s for s in figure if not _is_a_box(s)], at, UNIT)
    return drawn, [{"keys": [s[0]], "path": _scaled(s, at, _RISING), "seat": seat} for s in drawn]


def _is_a_box(part: Sprite) -> bool:
    """A surface paints one at its full size, however it is told to grow."""
    return part[1].startswith("box/")


def _scaled(
    part: Sprite, centre: Point, poses: Sequence[_Pose]
) -> list[tuple[float, float, float, float, float]]:
    """Each sprite grows about its own centre, so it must also move to keep its place on a tile."""
    x, y = part[2] - centre[0], part[3] - centre[1]
    return [(round(x * (by - 1)), round(y * (by - 1)), 0, by, opacity) for by, opacity in poses]
