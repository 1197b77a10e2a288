"""The edges of a square board that lead round to the other side."""

from collections.abc import Iterator

from labyrinth.colors import mix
from labyrinth.protocol.scenes import UNIT, Sprite
from labyrinth.scene import sprites
from labyrinth.scene.layout import SEAM, Gate, Layout
from labyrinth.scene.maze import Maze
from labyrinth.scene.sprites import Box, block, covering, sprite

_COLORS = {"E": "#35c4e8", "W": "#35c4e8", "N": "#f06ec0", "S": "#f06ec0"}
"""Edges that are joined have the same one."""
_PATH = 49


def _strip(box: Box, side: str, length: float) -> Box:
    size = (SEAM, length) if side in "EW" else (length, SEAM)
    return Box(*box.centre, *size)


def seam_sprites(layout: Layout, frame: str) -> Iterator[Sprite]:
    """A band along each such edge, with a sign that points out at the end of each line."""
    for cell, side, _, _, box in layout.gates:
        key, strip = f"seam {cell} {side}", _strip(box, side, UNIT)
        yield covering(key, block(mix(_COLORS[side], frame, 0.6)), strip, sprites.RIM)
        sign = f"onward/{_COLORS[side][1:]}"
        yield sprite(f"{key}:sign", sign, box.centre, 36, sprites.WASH, angle=box.angle)


def open_gates(maze: Maze) -> Iterator[Gate]:
    for gate in maze.layout.gates:
        if gate.side in maze.faces[gate.cell].sides and gate.facing in maze.faces[gate.other].sides:
            yield gate


def passages(maze: Maze) -> Iterator[Sprite]:
    """Where paths meet across a seam, the floor runs on through the band."""
    for cell, side, _, _, box in open_gates(maze):
        floor = block(maze.appearance["look"]["floor"]["color"])
        yield covering(f"passage {cell} {side}", floor, _strip(box, side, _PATH), sprites.BED)
