"""The part of a scene that seldom changes: the rim, its arrows and labels, and the spots."""

from collections.abc import Iterator
from functools import lru_cache

from labyrinth.colors import ink_on, mix, shade
from labyrinth.protocol.scenes import Spot, Sprite, Stage
from labyrinth.scene import sprites
from labyrinth.scene.forks import Tree
from labyrinth.scene.layout import Layout
from labyrinth.scene.maze import Maze
from labyrinth.scene.round import RoundLayout
from labyrinth.scene.seams import seam_sprites
from labyrinth.scene.sprites import Box, block, covering, sprite
from labyrinth.scene.trays import Trays, tray_stage
from labyrinth.scene.words import cell_name, entry_name
from labyrinth.sentences import readers_language

_FAINT = 35
_ON_A_RING = 2.3
"""How much larger an arrow is there."""


@lru_cache(maxsize=512)
def arrow(layout: Layout, entry: str, picture: str = "arrow", size: float = 42) -> Sprite:
    box, layer = layout.arrows[entry], sprites.TILES
    if isinstance(layout, RoundLayout):  # it lies on the maze, where it must stand out
        picture, size, layer = f"ring-{picture}", size * _ON_A_RING, sprites.POINTER
    return sprite(f"{entry}:", picture, box.centre, size, layer, angle=box.angle)


def labels(layout: Layout, color: str) -> Iterator[Sprite]:
    ink, height = mix(color, ink_on(color), 0.55), min(layout.rim * 0.8, max(22, 3 * layout.span))
    for number, (text, at) in enumerate(layout.labels()):
        picture = f"text/{ink[1:]}/{text}"
        yield covering(f"line {number}", picture, Box(*at, 50, height), sprites.BED)
    for text, at in layout.ring_labels() if isinstance(layout, RoundLayout) else ():
        picture, box = f"tag/{color[1:]}/{ink_on(color)[1:]}/{text}", Box(*at, 50, height)
        yield covering(f"ring {text}", picture, box, sprites.CUTS, 85)


def stage_of(maze: Maze, tree: Tree | None = None) -> Stage:
    """The same object for as long as it does not change.

    A ring's arrows lie over its cells, so they are spots only while the `tree` offers some.
    """
    layout, arrows = maze.layout, tuple(maze.layout.arrows)
    look = maze.appearance["look"]
    if isinstance(layout, Trays):
        colors = tuple(pawn["color"] for pawn in maze.appearance["pawns"])
        return tray_stage(layout, look["frame"], colors)
    if layout.turning:
        offered = tree.entries() if tree else set()
        arrows = tuple(layout.arrows_shown(offered) if offered else ())
    return _stage(layout, look["frame"], "rim" in look["tile_pictures"], arrows, readers_language())


@lru_cache(maxsize=64)
def _stage(
    layout: Layout, color: str, scenery: bool, arrows: tuple[str, ...], language: str
) -> Stage:
    outline = layout.outline
    drawn = (
        _round_ground(layout, color)
        if isinstance(layout, RoundLayout)
        else _ground(layout, color, scenery)
    )
    spots: list[Spot] = [
        {"key": cell, "name": cell_name(layout, cell), "outline": outline(box), "always": True}
        for cell, box in layout.cells.items()
    ]
    spots += [
        {"key": entry, "name": entry_name(layout, entry), "outline": outline(box), "always": False}
        for entry, box in layout.arrows.items()
        if entry in arrows
    ]
    return layout.stage([*drawn, *labels(layout, color)], spots)


def _ground(layout: Layout, color: str, scenery: bool) -> Iterator[Sprite]:
    """A hole is left as part of the rim, and so never looks like a gap."""
    yield covering("rim", block(color, 20, shade(color, 0.22), 2), layout.whole, sprites.RIM)
    if scenery:
        yield covering("scenery", "scenery", layout.whole, sprites.RIM)
    beds = [box for cell, box in layout.cells.items() if cell not in layout.holes]
    for number, box in enumerate(beds if layout.holes else [layout.tiles]):
        yield covering(f"bed {number}", block(shade(color, -0.65)), box.grown(2), sprites.RIM)
    yield from seam_sprites(layout, color)
    yield from ((*arrow(layout, entry)[:-1], _FAINT) for entry in layout.arrows)


def _round_ground(layout: RoundLayout, color: str) -> Iterator[Sprite]:
    whole, bed, light = layout.whole, layout.tiles.grown(2), shade(color, 0.22)
    yield covering("rim", block(color, whole.width / 2, light, 2), whole, sprites.RIM)
    yield covering("bed", block(shade(color, -0.65), bed.width / 2), bed, sprites.RIM)
    for cell in sorted(layout.holes):
        yield covering(f"hole {cell}", block(color), layout.cells[cell].grown(1), sprites.RIM)
    yield sprite("hub", "hub", whole.centre, 2 * layout.hub - 4, sprites.BED)
