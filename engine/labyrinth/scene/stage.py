"""The part of a scene that seldom changes: the rim, its arrows and labels, and the spots."""

from collections.abc import Iterator
from functools import lru_cache

from labyrinth.colors import ink_on, mix, shade
from labyrinth.protocol.scenes import Spot, Sprite, Stage
from labyrinth.scene import sprites
from labyrinth.scene.layout import Layout
from labyrinth.scene.maze import Maze
from labyrinth.scene.sprites import Box, block, covering, sprite
from labyrinth.scene.words import entry_name
from labyrinth.sentences import readers_language

_FAINT = 35


@lru_cache(maxsize=512)
def arrow(layout: Layout, entry: str, picture: str = "arrow", size: float = 42) -> Sprite:
    box = layout.arrows[entry]
    return sprite(f"{entry}:", picture, box.centre, size, sprites.TILES, angle=box.angle)


def labels(layout: Layout, color: str) -> Iterator[Sprite]:
    ink, height = mix(color, ink_on(color), 0.55), min(layout.rim * 0.8, max(22, 3 * layout.span))
    for text, at in layout.labels():
        yield covering(f"line {text}", f"text/{ink[1:]}/{text}", Box(*at, 50, height), sprites.BED)


def stage_of(maze: Maze) -> Stage:
    """The same object for as long as it does not change."""
    return _stage(maze.layout, maze.appearance["look"]["frame"], readers_language())


@lru_cache(maxsize=64)
def _stage(layout: Layout, color: str, language: str) -> Stage:
    """A hole is left as part of the rim, and so never looks like a gap."""
    whole, dark = layout.whole, block(shade(color, -0.65))
    drawn = [covering("rim", block(color, 20, shade(color, 0.22), 2), whole, sprites.RIM)]
    beds = [box for cell, box in layout.cells.items() if cell not in layout.holes]
    for number, box in enumerate(beds if layout.holes else [layout.tiles]):
        drawn.append(covering(f"bed {number}", dark, box.grown(2), sprites.RIM))
    drawn += [(*arrow(layout, entry)[:-1], _FAINT) for entry in layout.arrows]
    spots: list[Spot] = [
        {"key": cell, "name": cell, "outline": layout.outline(box), "always": True}
        for cell, box in layout.cells.items()
    ]
    spots += [
        {"key": entry, "name": entry_name(entry), "outline": layout.outline(box), "always": False}
        for entry, box in layout.arrows.items()
    ]
    return {
        "box": (*whole.at(0, 0), whole.width, whole.height),
        "sprites": [*drawn, *labels(layout, color)],
        "spots": spots,
    }
