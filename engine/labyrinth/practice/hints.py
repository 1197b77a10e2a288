"""A hint for a person, from what that person may know."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from labyrinth.bots.lookahead import (
    BitLookahead,
    Lookahead,
    goals_of,
    learn_closures,
    lookahead_of,
)
from labyrinth.bots.registry import make_bot
from labyrinth.game.game import Game
from labyrinth.game.moment import Moment
from labyrinth.game.redealing import redealt
from labyrinth.game.referee import plain_turn, walk_action
from labyrinth.maze.board import frame_of
from labyrinth.maze.notation import Cell, Push
from labyrinth.model.action import CORE_VERBS, STAY, Action
from labyrinth.model.internals import steps_of_a_turn
from labyrinth.model.state import State
from labyrinth.pacing import checkpoint
from labyrinth.solver.search import Goal, Problem, Solver

_DEEPEST = 5
_WORK = 1_000_000
"""Positions searched, times the cells in each."""


@dataclass(frozen=True)
class Hint:
    actions: tuple[Action, ...]
    """One action and, if it moves tiles and a walk comes next, that walk."""
    path: tuple[Cell, ...] = ()
    turns: int | None = None
    """The fewest turns to the target, this one included, if no one else moved the maze."""


class _OutOfWork(Exception):
    pass


def find_hint(moment: Moment) -> Hint:
    """The solver's way, unless it has none, or a bot would rather use a rule's own action."""
    known, adviser = redealt(moment, moment.actor, "hint"), make_bot("medium", 0)
    route = _route_hint(known, _DEEPEST)
    if route and all(action.verb in CORE_VERBS for action in known.state.actions()):
        return route
    actions = [adviser.choose(Game(known))]
    if route and actions[0].verb in CORE_VERBS:
        return route
    after = known.play(actions[0])
    sure = not (after.used_chance or after.read_a_secret)  # a copy's dice are not the game's
    moves_tiles = sure and any(event.moves for event in after.events)
    goes_on = (after.actor, after.state.turn) == (known.actor, known.state.turn)
    if goes_on and (actions[0].verb == "push" or (moves_tiles and after.state.step.kind == "walk")):
        actions.append(adviser.choose(Game(after)))
        after = after.play(actions[-1])
    return _hint(known.state, actions, 1 if sure and after.found else None)


def _route_hint(moment: Moment, deepest: int) -> Hint | None:
    state = moment.state
    if not state.board.spare or steps_of_a_turn(state, state.turn_seat) != plain_turn(
        state.turn_seat
    ):
        return None  # the solver knows one spare, a push and a walk
    route = _Router(moment.state, moment.match.referee.rules.changes_links).shortest(deepest)
    if route is None or route[1][0] not in moment.state.actions():
        return None
    return _hint(moment.state, route[1], route[0])


def _hint(state: State, actions: Sequence[Action], turns: int | None) -> Hint:
    seat, last = state.step.seat, actions[-1]
    if last.verb != "walk":
        return Hint(tuple(actions), (), turns)
    if len(actions) > 1:
        state = state.after(actions[0])
    return Hint(tuple(actions), state.paths(state.pawns[seat]).get(last.args[0], ()), turns)


def missed_turns(moments: Sequence[Moment]) -> dict[int, Hint]:
    """By index, the turns that found nothing though one push and walk would have, and how."""
    fruitful = {m.previous.state.turn for m in moments if m.previous and m.found}
    missed = {}
    for index, moment in enumerate(moments[:-1]):
        state = moment.state
        begins = index == 0 or moments[index - 1].state.turn != state.turn
        if begins and state.turn not in fruitful and (hint := _route_hint(moment, 1)):
            missed[index] = hint
    return missed


class _Router:
    def __init__(self, state: State, linked: bool) -> None:
        self._state = state
        self._lookahead = lookahead_of(state, learn_closures(state), linked=linked)
        self._grid = self._lookahead.grid
        self._here = state.pawns[state.step.seat]
        self._goals = goals_of(state, state.targets(state.step.seat))
        self._work = _WORK // self._grid.size // (15 if linked else 1)

    def shortest(self, deepest: int = _DEEPEST) -> tuple[int, tuple[Action, ...]] | None:
        walking = self._state.step.kind == "walk"
        if not walking and self._state.step.kind != "push":
            return None
        starts = pawn = self._grid.bit(self._here)
        if walking:
            starts = self._lookahead.region(pawn)
            for goal in self._goals:
                if goal.bit & starts and (goal.kind != "loose" or goal.bit != pawn):
                    return 1, (self._walk(self._here, self._grid.cell(goal.bit)),)
        try:
            for turns in range(1, deepest + 1):
                for goal in self._goals:
                    for start, push, end in self._routes(starts, goal, turns):
                        if walking:
                            return turns + 1, (self._walk(self._here, start),)
                        carried = frame_of(self._state.board).carry(start, push.entry)
                        return turns, (Action("push", push), self._walk(carried, end or carried))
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
        for push in lookahead.pushes():
            self._tick()
            line, moved = self._grid.lines[push.entry], goal.after(self._grid, push.entry)
            after = lookahead.pushed(push)
            carried = line.carry(starts) & ~(
                moved.bit if turns == 1 and goal.kind == "loose" else 0
            )
            region = after.region(carried)
            end = moved.bit & region
            if turns > 1:
                end = (self._linked_route(after, region, moved, turns - 1) or (0,))[0]
            if end:
                origins = after.leading_to(end) & carried
                return line.reverse().carry(origins & -origins), push, end
        return None

    def _tick(self) -> None:
        checkpoint()
        self._work -= 1
        if self._work < 0:
            raise _OutOfWork

    @staticmethod
    def _walk(start: Cell, end: Cell) -> Action:
        return STAY if start == end else walk_action(end)
