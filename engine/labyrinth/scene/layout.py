"""Where a board's cells and arrows lie. Only a layout does a grid's arithmetic for a screen."""

from collections.abc import Iterable, Iterator, Set
from functools import cached_property
from typing import NamedTuple

from labyrinth.maze.chassis import Chassis
from labyrinth.maze.notation import Cell, Entry, is_column, line_label
from labyrinth.maze.tile import SIDES, STEP
from labyrinth.protocol.scenes import UNIT, Spot, Sprite, Stage
from labyrinth.scene.sprites import Box, Point, angle_of, between

_TRAVEL = {"top": (0, 1), "right": (-1, 0), "bottom": (0, -1), "left": (1, 0)}
_RIM, _BARE_RIM = 50, 36
"""With arrows on it, and without."""
SEAM = 24
"""The part of the rim, next to the tiles, that shows an edge to lead round."""


class Gate(NamedTuple):
    """Where a path may leave by a seam. The box is on the rim, and points out."""

    cell: str
    side: str
    other: str
    facing: str
    box: Box


class Layout:
    """Cells and entries go by their names."""

    turning: frozenset[str] = frozenset()
    """The cells of the rings that turn."""
    pawn_scale = 1.0
    apart = False
    """Whether each seat has a part of the board to itself."""

    def __init__(self, chassis: Chassis, rim: float = 0, tracks: Iterable[Entry] = ()) -> None:
        """`tracks` are arrows that a rule offers where no line slides."""
        self.chassis = chassis
        self.rim = (rim or (_RIM if chassis.entries else _BARE_RIM)) + SEAM * bool(chassis.wraps)
        width, height = chassis.columns * UNIT, chassis.rows * UNIT
        self.tiles = Box(self.rim + width / 2, self.rim + height / 2, width, height)
        self._measure()
        firsts = {entry: chassis.first_at(entry) for entry in (*chassis.entries, *tracks)}
        self.arrows = {str(e): self._beside(cell, e) for e, cell in firsts.items() if cell}
        """Each is turned as its arrow is, which at no angle points down."""

    def _measure(self) -> None:
        """What follows from the rim and the room that the tiles take."""
        self.whole = self.tiles.grown(self.rim)
        self.span = max(self.whole.width, self.whole.height) / UNIT
        """In tiles. What must stand out is drawn larger on a board that spans more."""
        self.thickness = max(3, 0.42 * self.span)
        """Of an outline."""
        self.cells = {str(cell): self._box(cell) for cell in self.chassis.cells}
        self.holes = frozenset(map(str, self.chassis.holes))

    def _box(self, cell: Cell) -> Box:
        return Box(self.rim + (cell.column + 0.5) * UNIT, self.rim + (cell.row + 0.5) * UNIT)

    def _beside(self, cell: Cell, entry: Entry) -> Box:
        box, (right, down), seam = self._box(cell), _TRAVEL[entry.side], SEAM * self._wraps(entry)
        out, depth = (UNIT + self.rim + seam) / 2, self.rim - seam
        width, height = (UNIT, depth) if is_column(entry) else (depth, UNIT)
        angle = 90 * [*_TRAVEL].index(entry.side)
        return Box(box.x - right * out, box.y - down * out, width, height, angle)

    def _wraps(self, entry: Entry) -> bool:
        return ("columns" if is_column(entry) else "rows") in self.chassis.wraps

    @cached_property
    def gates(self) -> list[Gate]:
        gates = []
        for start, neighbours in self.chassis.around.items() if self.chassis.wraps else ():
            for side, facing, end, _ in neighbours:
                pair, (down, right), out = (str(start), str(end)), STEP[side], (UNIT + SEAM) / 2
                if self.seam(*pair) and self.holes.isdisjoint(pair):
                    x, y = self._box(start).centre
                    box = Box(x + right * out, y + down * out, angle=90 * SIDES.index(side))
                    gates.append(Gate(pair[0], side, pair[1], facing, box))
        return gates

    def arrows_shown(self, allowed: Set[str]) -> list[str]:
        """While one of those is to be picked."""
        return list(self.arrows)

    def travel(self, entry: str) -> Point:
        """How far, and which way, a push there moves its line."""
        right, down = _TRAVEL[Entry.parse(entry).side]
        return right * UNIT, down * UNIT

    def way_out(self, entry: str) -> Box:
        """Where the tile that a push there drops comes out."""
        return self.arrows[str(Entry.parse(entry).opposite)]

    def line(self, entry: str) -> Box:
        cells = self.chassis.lines[Entry.parse(entry)]
        first, last = self._box(min(cells)), self._box(max(cells))
        middle = (first.x + last.x) / 2, (first.y + last.y) / 2
        return Box(*middle, last.x - first.x + UNIT, last.y - first.y + UNIT)

    def touch(self, one: str, other: str) -> bool:
        """Whether they are drawn side by side."""
        first, second = self.cells[one], self.cells[other]
        return abs(first.x - second.x) + abs(first.y - second.y) <= UNIT

    def seam(self, one: str, other: str) -> Point | None:
        """If they are neighbours across a seam, the step that leaves the board from the first."""
        if self.chassis.wraps and not self.touch(one, other):
            for side, _, cell, _ in self.chassis.around[Cell.parse(one)]:
                if str(cell) == other:
                    return STEP[side][1] * UNIT, STEP[side][0] * UNIT
        return None

    def ring(self, spot: str) -> list[str]:
        """If the spot is the arrow of a ring, that ring's cells."""
        turns = self.turning and spot in self.arrows
        return list(map(str, self.chassis.lines[Entry.parse(spot)])) if turns else []

    def on_one_ring(self, one: str, other: str) -> bool:
        return False

    def turn(self, one: str, other: str) -> float:
        """The degrees by which a tile turns as it moves."""
        return 0

    def swerve(self, one: str, other: str, share: float) -> Point:
        """How far from a straight line the way between two cells of a ring is, that far along."""
        return 0, 0

    def doors(self, one: str, other: str) -> list[Box]:
        """Where two cells meet, which a seam shows twice. Each points the way to the second."""
        start, end = self.cells[one].centre, self.cells[other].centre
        if not (step := self.seam(one, other)):
            return [Box(*between(start, end, 0.5), angle=angle_of(start, end))]
        (right, down), angle = step, angle_of((0, 0), step)
        return [
            Box(x + right * way, y + down * way, angle=angle)
            for (x, y), way in ((start, 0.5), (end, -0.5))
        ]

    def outline(self, box: Box) -> list[Point]:
        return [box.at(across, down) for across, down in ((0, 0), (1, 0), (1, 1), (0, 1))]

    def stage(self, sprites: Iterable[Sprite], spots: Iterable[Spot] = ()) -> Stage:
        box = *self.whole.at(0, 0), self.whole.width, self.whole.height
        return {"box": box, "sprites": list(sprites), "spots": list(spots)}

    def labels(self) -> Iterator[tuple[str, Point]]:
        """The name of each column and row, on the rim. One that wraps has it at both ends."""
        arrows, rows, columns = set(self.arrows.values()), self.chassis.rows, self.chassis.columns
        ends = {Entry("top", n): Cell(0, n) for n in range(columns)}
        ends |= {Entry("left", n): Cell(n, 0) for n in range(rows)}
        far = {Entry("bottom", n): Cell(rows - 1, n) for n in range(columns)}
        far |= {Entry("right", n): Cell(n, columns - 1) for n in range(rows)}
        for entry, cell in (ends | {e: cell for e, cell in far.items() if self._wraps(e)}).items():
            box = self._beside(cell, entry)
            along = 0.13 if box in arrows else 0.5
            yield line_label(entry), box.at(along, 0.5) if is_column(entry) else box.at(0.5, along)
