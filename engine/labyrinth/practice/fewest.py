"""The fewest turns that solve a puzzle, under whatever rules move its maze.

As in the solver, only the moves of tiles branch, and the cells where the pawn could be are
carried along. Plain pushes go to the solver itself. Any other turn is played through the engine.
"""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from labyrinth.bots.lookahead import goals_of, grid_of, learn_closures
from labyrinth.bots.routes import plays_plain_turns
from labyrinth.errors import LabyrinthError
from labyrinth.game.moment import Moment
from labyrinth.game.referee import walk_action
from labyrinth.maze.bits import walls_of
from labyrinth.maze.board import open_sides, spare_sides
from labyrinth.maze.moving import riders
from labyrinth.maze.notation import Cell
from labyrinth.maze.reach import shortest_paths
from labyrinth.model.action import STAY, Action
from labyrinth.model.internals import exits_of, memory_of
from labyrinth.model.state import State
from labyrinth.pacing import checkpoint
from labyrinth.solver.search import Problem, Solver

WORK = 100_000
"""The positions that one search may look at, which is some seconds' worth."""

Line = tuple[Action, ...]


class Unprovable(LabyrinthError):
    pass


class _Shift(NamedTuple):
    """All of a turn up to its walk."""

    actions: Line
    after: State
    came_from: Mapping[Cell, Cell]
    """For each cell that the pawn may now be on, where it stood before."""


class Search:
    def __init__(self, moment: Moment) -> None:
        self._state, self._referee, self._work = moment.state, moment.match.referee, WORK
        self._plain = (
            len(self._state.seats) == 1
            and plays_plain_turns(self._state, 0)
            and not (self._referee.rules.changes_links or self._referee.rules.offers_actions)
        )
        self._closed_after = learn_closures(self._state)

    def shortest(self, most: int) -> tuple[int, Line] | None:
        """The turns, this one included, and their actions. None if `most` are too few."""
        for turns in range(1, most + 1):
            for _, line in self._lines(self._state, self._state.pawns[:1], turns):
                return turns, line
        return None

    def openings(self, turns: int) -> tuple[int, int]:
        """Of the ways to move the maze in this turn: how many can solve it so soon, and all."""
        shifts = list(self._shifts(self._state, self._state.pawns[:1]))
        return sum(any(self._lines_after(shift, turns)) for shift in shifts), len(shifts)

    def _lines(
        self, state: State, cells: Collection[Cell], turns: int
    ) -> Iterator[tuple[Cell, Line]]:
        """Each with the one of `cells` that it starts from."""
        if self._plain and state.step.kind == "push":
            yield from self._solved(state, cells, turns)
        else:
            for shift in self._shifts(state, cells):
                yield from self._lines_after(shift, turns)

    def _lines_after(self, shift: _Shift, turns: int) -> Iterator[tuple[Cell, Line]]:
        actions, state, came_from = shift
        paths = shortest_paths(exits_of(state), *((cell,) for cell in came_from))
        onward: Iterator[tuple[Cell, Line]] = iter(())
        if turns == 1:
            target = state.where(state.targets(0)[0])
            onward = iter([(target, ())] if isinstance(target, Cell) and target in paths else [])
        elif not (waiting := state.after(STAY)).outcome:
            onward = self._lines(waiting, paths, turns - 1)
        for end, rest in onward:
            start = paths[end][0]
            yield came_from[start], (*actions, STAY if start == end else walk_action(end), *rest)

    def _shifts(self, start: State, cells: Collection[Cell]) -> Iterator[_Shift]:
        waiting, seen = [_Shift((), start, {cell: cell for cell in cells})], set()
        for shift in waiting:
            actions, state, came_from = shift
            if state.step.kind == "walk":
                yield shift
                continue
            for action in state.actions():
                self._tick()
                after, events, by_chance, *_ = self._referee.apply(state, action)
                if by_chance or after.turn != start.turn:
                    raise Unprovable("a turn must move the maze, with no chance, and then walk")
                now = came_from
                for rides in (riders(event.moves) for event in events if event.moves):
                    now = {rides.get(cell, cell): was for cell, was in now.items()}
                place = after.where(after.targets(0)[0])
                maze = tuple(open_sides(after.board)), after.board.spare, place, after.pawns
                key = maze, frozenset(now), after.steps, after.last_push, memory_of(after)
                if key not in seen:
                    seen.add(key)
                    waiting.append(_Shift((*actions, action), after, now))

    def _solved(
        self, state: State, cells: Collection[Cell], turns: int
    ) -> Iterator[tuple[Cell, Line]]:
        board, grid = state.board, grid_of(state.board)
        problem = Problem(
            grid,
            walls_of(open_sides(board)),
            spare_sides(board, 0),
            grid.mask(cells),
            goals_of(state, state.targets(0))[0],
            self._closed_after,
            state.last_push and state.last_push.entry,
        )
        for start, played in Solver(problem, self._tick).solutions(turns):
            pairs = ((Action("push", p), walk_action(end) if end else STAY) for p, end in played)
            yield start, sum(pairs, ())

    def _tick(self) -> None:
        checkpoint()
        self._work -= 1
        if self._work < 0:
            raise Unprovable(f"it takes more than the limit of {WORK:,} positions to search")
