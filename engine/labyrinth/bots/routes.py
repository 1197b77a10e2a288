"""The solver's shortest way to a seat's target, if nobody else moved the maze."""

from collections.abc import Iterator
from typing import NamedTuple

from labyrinth.bots.lookahead import (
    BitLookahead,
    Lookahead,
    goals_of,
    learn_closures,
    lookahead_of,
    push_of,
)
from labyrinth.game.referee import plain_turn, walk_action
from labyrinth.maze.board import chassis_of
from labyrinth.maze.notation import Cell, Push
from labyrinth.model.action import STAY, Action
from labyrinth.model.internals import steps_of_a_turn
from labyrinth.model.state import State
from labyrinth.pacing import checkpoint
from labyrinth.solver.search import Goal, Problem, Solver


class Route(NamedTuple):
    turns: int
    """This one included."""
    actions: tuple[Action, ...]
    """What is left of this turn."""


class _OutOfWork(Exception):
    pass


def plays_plain_turns(state: State, seat: int) -> bool:
    """One spare, a push and a walk: all that the solver and the exact search know."""
    return bool(state.board.spare) and steps_of_a_turn(state, seat) == plain_turn(seat)


def shortest_route(state: State, deepest: int, *, linked: bool, work: int) -> Route | None:
    """`work` is the positions that may be searched, times the cells in each."""
    if not plays_plain_turns(state, state.turn_seat):
        return None
    route = _Router(state, linked=linked, work=work).shortest(deepest)
    return route if route and route.actions[0] in state.actions() else None


class _Router:
    def __init__(self, state: State, *, linked: bool, work: int) -> None:
        self._state = state
        self._lookahead = lookahead_of(state, learn_closures(state), linked=linked)
        self._grid = self._lookahead.grid
        self._here = state.pawns[state.step.seat]
        self._goals = goals_of(state, state.targets(state.step.seat))
        self._work = work // self._grid.size // (15 if linked else 1)

    def shortest(self, deepest: int) -> Route | None:
        walking = self._state.step.kind == "walk"
        if not walking and self._state.step.kind != "push":
            return None
        starts = pawn = self._grid.bit(self._here)
        if walking:
            starts = self._lookahead.region(pawn)
            for goal in self._goals:
                if goal.bit & starts and (goal.kind != "loose" or goal.bit != pawn):
                    return Route(1, (self._walk(self._here, self._grid.cell(goal.bit)),))
        try:
            for turns in range(1, deepest + 1):
                for goal in self._goals:
                    for start, push, end in self._routes(starts, goal, turns):
                        if walking:
                            return Route(turns + 1, (self._walk(self._here, start),))
                        carried = chassis_of(self._state.board).carry(start, push.entry)
                        walk = self._walk(carried, end or carried)
                        return Route(turns, (Action("push", push), walk))
        except _OutOfWork:
            pass
        return None

    def _routes(
        self, starts: int, goal: Goal, turns: int
    ) -> Iterator[tuple[Cell, Push, Cell | None]]:
        """Where to stand, the first push, and where to walk after it."""
        lookahead, grid = self._lookahead, self._grid
        if isinstance(lookahead, BitLookahead):
            walls, spare, closed_after = lookahead.walls, lookahead.spare, lookahead.closed_after
            problem = Problem(grid, walls, spare, starts, goal, closed_after, lookahead.last)
            for solution in Solver(problem, self._tick).solutions(turns):
                yield solution.start, *solution.turns[0]
        elif found := self._linked_route(lookahead, starts, goal, turns):
            yield grid.cell(found[0]), found[1], grid.cell(found[2])

    def _linked_route(
        self, lookahead: Lookahead, starts: int, goal: Goal, turns: int
    ) -> tuple[int, Push, int] | None:
        for shift in lookahead.shifts():
            self._tick()
            after, (moved,) = lookahead.shifted(shift), shift.goals((goal,))
            carried = shift.carry(starts) & ~(
                moved.bit if turns == 1 and goal.kind == "loose" else 0
            )
            region = after.region(carried)
            end = moved.bit & region
            if turns > 1:
                end = (self._linked_route(after, region, moved, turns - 1) or (0,))[0]
            if end:
                origins = after.leading_to(end) & carried
                return shift.carry_back(origins & -origins), push_of(shift), end
        return None

    def _tick(self) -> None:
        checkpoint()
        self._work -= 1
        if self._work < 0:
            raise _OutOfWork

    @staticmethod
    def _walk(start: Cell, end: Cell) -> Action:
        return STAY if start == end else walk_action(end)
