"""What one more turn could open up in a game with a turn of its own, found by playing that turn."""

import heapq
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from typing import Self

from labyrinth.bots.learnt_shifts import LearntShift, ShiftFan, Turns, next_turn, walls_in
from labyrinth.bots.lookahead import Lookahead, grid_of
from labyrinth.bots.ring_gaps import ring_gaps
from labyrinth.bots.shifts import Goals, Shift
from labyrinth.maze.bits import Grid, Walls
from labyrinth.maze.board import chassis_of, open_sides
from labyrinth.maze.notation import Cell
from labyrinth.model.state import State

_WALL, _STEP, _GAP = 4.0, 0.5, 3.0
"""What each adds to a cell's distance from a goal. A wall takes a move to open."""


class PlayedLookahead(Lookahead):
    """It takes the moves of the seat that is next for everyone's, and goes by the walls alone."""

    def __init__(
        self,
        grid: Grid,
        walls: Walls,
        turns: Turns,
        source: State | tuple["PlayedLookahead", LearntShift],
    ) -> None:
        super().__init__(grid)
        self.walls, self._turns, self._source = walls, turns, source

    @classmethod
    def of(cls, state: State, turns: Turns) -> "PlayedLookahead":
        return cls(grid_of(state.board), walls_in(state), turns, state)

    @cached_property
    def _state(self) -> State:
        """It is costly, so most mazes do without."""
        if isinstance(self._source, State):
            return next_turn(self._source)
        before, shift = self._source
        return shift.played(before._state)

    @cached_property
    def _fan(self) -> ShiftFan:
        if isinstance(self._source, State):
            return self._turns.fan(self._state)
        return self._turns.fan_after(self._source[1], lambda: self._state)

    def key(self) -> Hashable:
        return self.walls

    def shifts(self) -> tuple[Shift, ...]:
        return self._fan.shifts

    def like(self, shift: Shift) -> Shift | None:
        return shift if shift in self._fan.shifts else None

    def shifted(self, shift: Shift) -> Self:
        assert isinstance(shift, LearntShift)
        return type(self)(self.grid, shift.walls.of(self.walls), self._turns, (self, shift))

    def region(self, cells: int) -> int:
        return self.grid.reach(self.walls, cells)

    leading_to = region

    def within_reach(self, cell: int) -> int:
        fan = self._fan
        reached = fan.flooded(self.walls, fan.riders.forth(cell * fan.ones))
        return fan.in_any(fan.tiles.back(reached))

    def _approach(self, goals: Goals) -> int:
        fan, sought, tokens = self._fan, 0, 0
        for bit, kind in goals:
            if kind == "loose":
                tokens |= fan.riders.forth(bit * fan.ones)
            elif kind == "printed":
                sought |= fan.tiles.forth((bit or 1 << self.grid.size) * fan.ones)
            else:
                sought |= bit * fan.ones
        starts = fan.flooded(self.walls, sought | tokens) & ~tokens
        return fan.in_any(fan.riders.back(starts)) & self.grid.all

    def gaps(self, goals: Goals) -> Callable[[Cell], float]:
        board, cells = self._state.board, [self.grid.cell(goal.bit) for goal in goals if goal.bit]
        by_rings = chassis_of(board).shape == "round" and board.entries
        found = ring_gaps(board, cells) if by_rings else self._gaps_through_walls(cells)
        return lambda cell: found.get(cell, self.grid.width)

    def _gaps_through_walls(self, goals: Sequence[Cell]) -> dict[Cell, float]:
        sides, chassis = open_sides(self._state.board), chassis_of(self._state.board)
        found: dict[Cell, float] = {}
        queue = [(0.0, goal) for goal in goals]
        while queue:
            gap, cell = heapq.heappop(queue)
            if cell not in found:
                found[cell], here = gap, sides[chassis.index[cell]]
                for side, facing, other, at in chassis.around[cell]:
                    walls = (side not in (here or side)) + (facing not in (sides[at] or facing))
                    cost = _WALL * walls + (_STEP if sides[at] else _GAP)
                    heapq.heappush(queue, (gap + cost, other))
        return found
