"""A change to the maze before a walk, as bits: a push, or whatever a rule has in its place."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from labyrinth.maze.bits import Grid, each_bit
from labyrinth.maze.notation import Entry, Push
from labyrinth.model.action import Action
from labyrinth.solver.search import Goal

Goals = tuple[Goal, ...]
Went = Mapping[int, int]
"""Where each bit that moves goes. The bit after the last cell's is the spare."""


class Mover(NamedTuple):
    """Moves every bit of a mask at once."""

    touched: int
    by_distance: Mapping[int, int]
    """The bits that go so far up, or down if it is negative."""

    @classmethod
    def of(cls, went: Went) -> "Mover":
        by_distance: dict[int, int] = defaultdict(int)
        for start, end in went.items():
            by_distance[end.bit_length() - start.bit_length()] |= start
        return cls(sum({*went, *went.values()}), by_distance)

    @classmethod
    def side_by_side(cls, movers: Iterable["Mover"], offsets: Iterable[int]) -> "Mover":
        touched, by_distance = 0, defaultdict[int, int](int)
        for mover, offset in zip(movers, offsets, strict=True):
            touched |= mover.touched << offset
            for distance, bits in mover.by_distance.items():
                by_distance[distance] |= bits << offset
        return cls(touched, by_distance)

    def forth(self, bits: int) -> int:
        moved = bits & ~self.touched
        for far, group in self.by_distance.items() if moved != bits else ():
            moved |= (bits & group) << far if far > 0 else (bits & group) >> -far
        return moved

    def back(self, bits: int) -> int:
        moved = bits & ~self.touched
        for far, group in self.by_distance.items() if moved != bits else ():
            moved |= (bits >> far if far > 0 else bits << -far) & group
        return moved


class Shift:
    """Those of one `kind` differ only in how a tile lies."""

    def __init__(
        self, grid: Grid, actions: tuple[Action, ...], kind: Hashable, riders: Went, tiles: Went
    ) -> None:
        self.actions, self.kind, self._spare = actions, kind, 1 << grid.size
        self.riders, self.tiles = Mover.of(riders), Mover.of(tiles)
        self.carry, self.carry_back = self.riders.forth, self.riders.back
        """Where pawns on some cells go, and where those on some cells came from."""

    def goals(self, goals: Goals) -> Goals:
        return tuple([self._goal(goal) for goal in goals])

    def _goal(self, goal: Goal) -> Goal:
        bit, kind = goal
        if kind == "cell" or (bit and not bit & self.tiles.touched):
            return goal
        if kind == "loose":
            return Goal(self.carry(bit), kind)
        return Goal(self.tiles.forth(bit or self._spare) & ~self._spare, kind)


@lru_cache(maxsize=4096)
def pushing(grid: Grid, push: Push) -> Shift:
    return Shift(grid, (Action("push", push),), push.entry, *_along(grid, push.entry))


def _along(grid: Grid, entry: Entry) -> tuple[Went, Went]:
    line, spare = grid.lines[entry], 1 << grid.size
    riders = {bit: line.carry(bit) for bit in each_bit(line.cells)}
    return riders, {**riders, line.last: spare, spare: line.first}
