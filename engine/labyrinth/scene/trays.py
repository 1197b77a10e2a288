"""A board on which each seat has a part to itself, with holes between them.

All is drawn at full size, a small tray far off to the right. `arranged` then shrinks it into place.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from labyrinth.colors import shade
from labyrinth.maze.chassis import Chassis
from labyrinth.maze.notation import Cell
from labyrinth.maze.reach import shortest_paths
from labyrinth.model.view import View
from labyrinth.protocol.scenes import UNIT, Motion, Patch, Phase, Spot, Sprite, Stage
from labyrinth.scene import sprites
from labyrinth.scene.layout import Layout
from labyrinth.scene.sprites import Box, Point, block, covering, tag

_MARGIN = 12
"""Round a tray's tiles."""
_SMALL = 0.26
"""Three rivals fit above one's own tray, whose tiles a finger can then still hit on any phone."""
_FAR = 10_000


class Tray(NamedTuple):
    cells: frozenset[str]
    drawn: Box
    shown: Box

    @property
    def scale(self) -> float:
        return self.shown.width / self.drawn.width

    def place(self, x: float, y: float) -> Point:
        shown, drawn = self.shown, self.drawn
        return shown.x + (x - drawn.x) * self.scale, shown.y + (y - drawn.y) * self.scale


class Trays(Layout):
    """It has only the cells of the trays in use. With no viewer, they are all of one size."""

    apart = True

    def __init__(self, chassis: Chassis, parts: Sequence[set[Cell]], viewer: int | None) -> None:
        super().__init__(chassis)
        firsts = [Cell(*map(min, zip(*part, strict=True))) for part in parts]
        rows = max(len({cell.row for cell in part}) for part in parts)
        columns = max(len({cell.column for cell in part}) for part in parts)
        size = Box(0, 0, columns * UNIT, rows * UNIT).grown(_MARGIN)
        boxes = _alike(size, len(parts)) if viewer is None else _own(size, len(parts), viewer)
        self.trays, self.cells = [], {}
        for seat, (part, first, shown) in enumerate(zip(parts, firsts, boxes, strict=True)):
            drawn = shown if shown.width == size.width else size._replace(x=(seat + 1.5) * _FAR)
            left, top = drawn.grown(-_MARGIN - UNIT / 2).at(0, 0)
            self.trays.append(Tray(frozenset(map(str, part)), drawn, shown))
            self.cells |= {
                str(c): Box(
                    left + (c.column - first.column) * UNIT, top + (c.row - first.row) * UNIT
                )
                for c in sorted(part)
            }
        width, height = map(max, zip(*(box.at(1, 1) for box in boxes), strict=True))
        self.tiles = self.whole = Box(width / 2, height / 2, width, height)
        self.span, self.thickness = max(rows, columns), 5
        self.holes = frozenset(self.cells)
        """Where a tile is missing, the tray's bed shows."""

    def tray_at(self, x: float) -> Tray | None:
        """The small one that is drawn there."""
        return self.trays[int(x // _FAR) - 1] if x >= _FAR else None


def _alike(size: Box, count: int) -> list[Box]:
    across = next(n for n in range(1, count + 1) if n * n >= count)
    boxes = []
    for row, column in (divmod(seat, across) for seat in range(count)):
        column_ = column + max(0, (row + 1) * across - count) / 2
        x, y = (size.width + _MARGIN) * column_, (size.height + _MARGIN) * row
        boxes.append(size._replace(x=x + size.width / 2, y=y + size.height / 2))
    return boxes


def _own(size: Box, count: int, viewer: int) -> list[Box]:
    """The rivals' stand in a row above it."""
    scale = min(_SMALL, 0.95 / max(1, count - 1))
    width, height, room = size.width * scale, size.height * scale, size.width / max(1, count - 1)
    boxes = [Box(room * (n + 0.5), height / 2, width, height) for n in range(count - 1)]
    top = height + _MARGIN if boxes else 0
    boxes.insert(viewer, size._replace(x=size.width / 2, y=top + size.height / 2))
    return boxes


def trays_of(chassis: Chassis, view: View, viewer: int | None) -> Trays | None:
    """If holes part the homes from each other, and all that there is to see is with a home."""
    if not chassis.holes or chassis.entries or chassis.wraps:
        return None
    if not (trays := _trays(chassis, tuple(view["homes"]), viewer)):
        return None
    tiles = sum(bool(sides) for row in view["board"] for sides in row)
    within = sum(bool(view["board"][row][column]) for row, column in map(Cell.parse, trays.cells))
    marked = {mark["at"] for mark in view["marks"]} - {None, *view["spares"]}
    return trays if tiles == within and marked <= trays.cells.keys() else None


@lru_cache(maxsize=32)
def _trays(chassis: Chassis, homes: tuple[str, ...], viewer: int | None) -> Trays | None:
    def beside(cell: Cell) -> list[Cell]:
        return [other for _, _, other, _ in chassis.around[cell]]

    # A hole with no other beside it, nor the board's edge, is a gap in a tray.
    gaps = {c for c in chassis.holes if len(set(beside(c)) - chassis.holes) == len("NESW")}
    floor = set(chassis.cells) - chassis.holes | gaps
    parts = [
        set(shortest_paths(lambda cell: floor.intersection(beside(cell)), (Cell.parse(home),)))
        for home in homes
    ]
    apart = len(set[Cell]().union(*parts)) == sum(map(len, parts))
    return Trays(chassis, parts, viewer) if parts and apart and parts[0] != floor else None


@lru_cache(maxsize=64)
def tray_stage(layout: Trays, color: str, seats: tuple[str, ...]) -> Stage:
    """Each tray is edged with its seat's colour. A small one has spots only for a choice."""
    drawn = [covering("rim", block(color, 30), layout.whole, sprites.RIM, 60)]
    spots: list[Spot] = []
    for seat, tray in enumerate(layout.trays):
        rim = block(color, 30 * tray.scale, seats[seat], 4 + 4 * tray.scale)
        drawn.append(covering(f"rim {seat}", rim, tray.shown, sprites.RIM))
        for cell in (cell for cell in layout.cells if cell in tray.cells):
            box = layout.cells[cell]
            drawn.append(covering(f"bed {cell}", block(shade(color, -0.65)), box, sprites.BED))
            outline = [tray.place(*corner) for corner in layout.outline(box)]
            spots.append({"key": cell, "name": cell, "outline": outline, "always": tray.scale == 1})
    return layout.stage(arranged(layout, drawn), spots)


def tallies(layout: Layout, counts: Sequence[int], colors: Sequence[str]) -> list[Sprite]:
    """How many each seat has found, at its tray's corner, where a racer need not look away."""
    drawn = []
    for seat, tray in enumerate(layout.trays if isinstance(layout, Trays) and any(counts) else ()):
        (left, top), size = tray.shown.at(0, 0), 50 if tray.scale == 1 else 32
        at = left + size * 1.2 * tray.scale**0.5, top + size * 1.2 * tray.scale**0.5
        drawn.append(tag(f"tally {seat}", str(counts[seat]), at, size, colors[seat]))
    return drawn


def arranged(layout: Layout, drawn: list[Sprite]) -> list[Sprite]:
    """Where they are to be seen."""
    if not isinstance(layout, Trays):
        return drawn
    return [_shrunk(tray, each) if (tray := layout.tray_at(each[2])) else each for each in drawn]


def _shrunk(tray: Tray, sprite: Sprite) -> Sprite:
    key, picture, x, y, width, height = sprite[:6]
    x, y, width, height = *tray.place(x, y), width * tray.scale, height * tray.scale
    return key, picture, round(x, 1), round(y, 1), round(width, 1), round(height, 1), *sprite[6:]


def arranged_patch(layout: Layout, patch: Patch) -> Patch:
    return {**patch, "sprites": arranged(layout, patch["sprites"])}


def arranged_phase(layout: Layout, phase: Phase, drawn: Iterable[Sprite]) -> Phase:
    """`drawn` are the sprites that its patch goes over, not yet arranged."""
    if not isinstance(layout, Trays):
        return phase
    scales: dict[str, float] = {}
    for key, _, x, *_ in (*drawn, *phase["patch"]["sprites"]):
        scales[key] = scales[key.partition(":")[0]] = t.scale if (t := layout.tray_at(x)) else 1
    motions: list[Motion] = [
        {**motion, "keys": [key], "path": [(s[0] * by, s[1] * by, *s[2:]) for s in motion["path"]]}
        for motion in phase["motions"]
        for key in motion["keys"]
        if (by := scales.get(key))
    ]
    return {**phase, "patch": arranged_patch(layout, phase["patch"]), "motions": motions}
