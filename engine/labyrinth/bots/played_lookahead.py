"""What one more turn could open up in a game with a turn of its own, found by playing that turn."""

import heapq
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Self

from labyrinth.bots.lookahead import Goals, Lookahead, grid_of
from labyrinth.bots.outcomes import passing
from labyrinth.bots.ring_gaps import ring_gaps
from labyrinth.game.referee import Referee
from labyrinth.maze.bits import Walls, walls_of
from labyrinth.maze.board import chassis_of, open_sides
from labyrinth.maze.moving import TileMove, riders
from labyrinth.maze.notation import Cell, Push
from labyrinth.model.action import CORE_VERBS
from labyrinth.model.state import State
from labyrinth.pacing import checkpoint

_MOST_TRIED = 150
"""Actions tried for one board. More sees rarer ways through, and slows every choice."""
_MOST_PASSES = 8
_WALL, _STEP, _GAP = 4.0, 0.5, 3.0
"""What each adds to a cell's distance from a goal. A wall takes a move to open."""

_Maze = tuple[Walls, dict[int, int]]
"""The walls after some moves, and where each tile that moved has gone, by their bits."""


class PlayedLookahead(Lookahead):
    """It takes the moves of the seat that is next for everyone's, and goes by the walls alone."""

    def __init__(self, state: State, referee: Referee) -> None:
        super().__init__(grid_of(state.board), "", None, lambda entry: ())
        self._state, self._referee = state, referee
        self._walls = walls_of(open_sides(state.board))

    def pushes(self) -> tuple[Push, ...]:
        return ()

    def pushed(self, push: Push) -> Self:
        raise AssertionError("it offers no pushes")

    def region(self, cells: int) -> int:
        return self.grid.reach(self._walls, cells)

    leading_to = region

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

    def within_reach(self, cell: int) -> int:
        tiles = 0
        for walls, went in self._mazes:
            tiles |= _before(self.grid.reach(walls, went.get(cell, cell)), went)
        return tiles

    def _approach(self, goals: Goals) -> int:
        cells = 0
        for walls, went in self._mazes:
            for goal in goals:
                bit = goal.bit if goal.kind == "cell" else went.get(goal.bit, goal.bit)
                near = self.grid.reach(walls, bit) & ~(bit if goal.kind == "loose" else 0)
                cells |= _before(near, went)
        return cells

    @cached_property
    def _mazes(self) -> list[_Maze]:
        return list(self._play_ahead(_next_turn(self._state))) or [(self._walls, {})]

    def _play_ahead(self, start: State) -> Iterator[_Maze]:
        waiting: list[tuple[State, dict[int, int]]] = [(start, {})]
        tried = 0
        for state, went in waiting:
            checkpoint()
            actions = state.actions()
            if (room := _MOST_TRIED - tried) <= 0:
                return
            for action in actions[:: -(-len(actions) // room) or 1]:
                tried += 1
                result = self._referee.apply(state, action)
                after, now = result.state, went
                for event in result.events:
                    now = self._moved_on(now, event.moves) if event.moves else now
                if after.board is not state.board:
                    yield walls_of(open_sides(after.board)), now
                if after.turn == start.turn and after.step.kind not in ("", *CORE_VERBS):
                    waiting.append((after, now))

    def _moved_on(self, went: dict[int, int], moves: Sequence[TileMove]) -> dict[int, int]:
        bit = self.grid.bit
        steps = {bit(start): bit(end) for start, end in riders(moves).items()}
        fresh = {start: end for start, end in steps.items() if start not in went.values()}
        return {start: steps.get(now, now) for start, now in went.items()} | fresh


def _before(cells: int, went: dict[int, int]) -> int:
    """Where the tiles that are now on these cells came from."""
    arrived = sum(went.values())
    origins = sum(start for start, end in went.items() if end & cells)
    return cells & ~arrived & ~sum(went) | origins


def _next_turn(state: State) -> State:
    """If a turn is down to its walk, the start of the next, with nobody moving meanwhile."""
    turn = state.turn
    for _ in range(_MOST_PASSES if state.step.kind == "walk" else 0):
        if state.turn == turn and (action := passing(state)):
            state = state.after(action)
    return state
