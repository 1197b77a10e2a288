"""The general planner, with the exact search in place of its guesses at the turns to come."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial

from labyrinth.bots.expert.foresight import Effort, Foresight, effort_for
from labyrinth.bots.expert.outlooks import Outlook
from labyrinth.bots.expert.stakes import stakes_of
from labyrinth.bots.expert.tells import told_targets
from labyrinth.bots.expert.windfalls import can_earn_a_turn, giving_no_turn, may_bring_more
from labyrinth.bots.lookahead import BitLookahead, Lookahead, grid_of
from labyrinth.bots.planner import Line, Plan, Planner, Style, Trip
from labyrinth.bots.sampling import spread
from labyrinth.bots.shifts import Shift, pushing
from labyrinth.game.moment import Moment
from labyrinth.game.referee import plain_turn
from labyrinth.game.seen_turns import RECALLED_TURNS, SeenTurn
from labyrinth.maze.notation import Cell
from labyrinth.model.action import CORE_VERBS, Action
from labyrinth.model.internals import chosen_next_seat, steps_of_a_turn, with_steps
from labyrinth.model.random import Random
from labyrinth.model.state import State

_SHIFTS_TRIED = 3
"""Of those that find nothing. More than one, in case a rule that we cannot see has a say."""
_THEIR_TURN = 0.5
"""What it costs to let the next player earn an extra turn."""
_PATIENT_FOR, _GIVES_WAY_AFTER = 36, RECALLED_TURNS
"""In turns with no find. Two exact players could guard a target for ever."""
_MOST_WHIM = 0.15
"""Enough to vary its waits, and too little to lose a target."""


class ExpertPlanner(Planner):
    def __init__(
        self, moment: Moment, seen: Sequence[SeenTurn], style: Style, random: Random
    ) -> None:
        super().__init__(moment, seen, style, random, told_targets)
        self._general = partial(Planner, moment, seen, style, random)
        root, self._grid = self._root, grid_of(self._root.board)
        self._rival = (self._seat + 1) % len(root.seats)
        self._whim = min(self._whim, _MOST_WHIM)

    def _second_look(self, plans: list[Plan]) -> list[Plan]:
        return plans  # the first was as deep as can be

    def suits_the_game(self) -> bool:
        """Whether it is a game in which each in turn changes the maze, and then walks."""
        root = self._root
        return (
            self._seat == root.turn_seat
            and not root.step.together
            and self._rival not in root.team(self._seat)
            and all(self._shifts_and_walks(seat) for seat in (self._seat, self._rival))
            and self._effort.is_enough
        )

    def _shifts_and_walks(self, seat: int) -> bool:
        steps = steps_of_a_turn(self._root, seat)
        if self._ahead.by_pushes:
            core = tuple(step for step in steps if step.kind in CORE_VERBS)
            return bool(self._root.board.spare) and steps[-2:] == core == plain_turn(seat)
        alone = all(step.seat == seat and not step.together for step in steps)
        return alone and len(steps) > 1 and steps[-1].kind == "walk"

    @cached_property
    def _effort(self) -> Effort:
        root = self._root
        begun = with_steps(root, *steps_of_a_turn(root, self._seat))
        return effort_for(self._maze(root if self._ahead.by_pushes else begun), self._style.effort)

    @cached_property
    def _foresight(self) -> Foresight:
        waning = (self._evaluation.idle - _PATIENT_FOR) / (_GIVES_WAY_AFTER - _PATIENT_FOR)
        return Foresight(self._effort, min(1, max(0, 1 - waning)), self._noise)

    def _shortlist(
        self, state: State, legal: Sequence[Action], trip: Trip, ranks: Mapping[Action, float]
    ) -> list[Line]:
        walks_later = any(step.kind == "walk" for step in state.steps[1:])
        if self._ahead.by_pushes or state is not self._root or not walks_later:
            return super()._shortlist(state, legal, trip, ranks)
        shifts = self._maze(state).shifts()
        if len({shift.actions[0] for shift in shifts}) < min(2, len(legal)):
            return super()._shortlist(state, legal, trip, ranks)
        best = [shift.actions for shift in self._best_on_the_walls(state, shifts)]
        # The walls say nothing of an action that scores by itself, or that a rule recommends.
        gains = {a: self._evaluation.gain(state.after(a)) + ranks.get(a, 0) for a in legal}
        paying = sorted((a for a in legal if gains[a] > 0), key=lambda action: -gains[action])
        return best + [(action,) for action in paying[:_SHIFTS_TRIED]]

    def _best_pushes(self, state: State, pushes: list[Action], count: int) -> list[Action]:
        if state is not self._root or not pushes:
            return super()._best_pushes(state, pushes, count)

        def best_of(some: list[Action]) -> list[Action]:
            shifts = [pushing(self._grid, *action.args) for action in some]
            return [shift.actions[0] for shift in self._best_on_the_walls(state, shifts)]

        best = best_of(pushes)
        if may_bring_more(state):
            best += self._general_favourites(pushes)
            if 0 < len(careful := giving_no_turn(state, pushes)) < len(pushes):
                best += best_of(careful)
        return list(dict.fromkeys(best))

    def _best_on_the_walls(self, state: State, shifts: Sequence[Shift]) -> list[Shift]:
        maze, stakes = self._maze(state), stakes_of(state, self._evaluation, self._rival)
        pawn = self._grid.bit(state.pawns[self._seat])
        if finds := [shift for shift in shifts if maze.finds(stakes.ours.goals, pawn, shift)]:
            return list(spread(finds, self._effort.searched))
        choices = []
        for shift in shifts:
            after = maze.after(shift)
            outlook = self._foresight.outlook(after, stakes.after(shift))
            choices.append((outlook, after.region(shift.carry(pawn))))
        best = dict.fromkeys(wait.place for wait in self._foresight.ranked(choices))
        return [shifts[place] for place in best][:_SHIFTS_TRIED]

    def _general_favourites(self, pushes: list[Action]) -> list[Action]:
        liked = [plan.action for plan in self._general().first_look()]
        return [action for action in liked if action in pushes][:_SHIFTS_TRIED]

    def _best_places(self, state: State, actions: list[Action], waits: int) -> list[Action]:
        """With the walks that have been proposed, and as many others in case they cost us."""
        marks = self._rules.marks(state) if state is self._root else []
        proposed = {mark.follow[0] for mark in marks if mark.follow and mark.audience == "all"}
        followed = [action for action in actions if proposed and str(action) in proposed]
        return super()._best_places(state, actions, waits + len(followed)) + followed

    def _waiting_values(self, state: State, *, finding: bool) -> Callable[[Cell], float]:
        again = chosen_next_seat(state) == self._seat
        if finding or again or state.step.kind != "walk" or self._in_vain(state):
            return super()._waiting_values(state, finding=finding)
        outlook, grid = self._outlook(state), self._grid
        cells = self._maze(state).region(grid.bit(state.pawns[self._seat]))
        self._foresight.ranked([(outlook, cells)])
        return lambda cell: outlook.value(grid.bit(cell))

    def _future(self, state: State, ground: State) -> float:
        if state.turn == self._root.turn:
            handing_over = not any(step.kind in CORE_VERBS for step in state.steps)
        else:
            handing_over = state.step.seat == self._rival
        if not handing_over or self._in_vain(state):
            return super()._future(state, ground)
        cell = self._grid.bit(state.pawns[self._seat])
        partners = self._evaluation.partners_hopes(state, self._ahead.of(ground))
        theirs = _THEIR_TURN * (state.step.seat == self._rival and can_earn_a_turn(state))
        return self._foresight.settled(self._outlook(state, ground), cell) + partners - theirs

    def _in_vain(self, state: State) -> bool:
        """Whether a piece has been spent for no gain, which is never worth a deep look."""
        return self._pieces(state) < self._pieces(self._root) and self._evaluation.gain(state) <= 0

    def _outlook(self, state: State, ground: State | None = None) -> Outlook:
        stakes = stakes_of(state, self._evaluation, self._rival)
        return self._foresight.outlook(self._maze(ground or state), stakes)

    def _maze(self, state: State) -> Lookahead:
        if self._rules.changes_links or not self._ahead.by_pushes:
            return self._ahead.of(state)
        closed_after = self._evaluation.closed_after
        return BitLookahead.of(state.board, self._seat, state.last_push, closed_after)
