"""The general planner, with the exact search in place of its guesses at the turns to come."""

from collections.abc import Callable, Sequence
from functools import partial

from labyrinth.bots.expert.foresight import Foresight, affordable, pushes_searched
from labyrinth.bots.expert.outlooks import Outlook
from labyrinth.bots.expert.stakes import stakes_of
from labyrinth.bots.expert.tells import told_targets
from labyrinth.bots.expert.windfalls import can_earn_a_turn, giving_no_turn, may_bring_more
from labyrinth.bots.lookahead import BitLookahead, grid_of
from labyrinth.bots.planner import Plan, Planner, Style
from labyrinth.bots.routes import plays_plain_turns
from labyrinth.game.moment import Moment
from labyrinth.game.seen_turns import RECALLED_TURNS, SeenTurn
from labyrinth.maze.notation import Cell
from labyrinth.model.action import CORE_VERBS, Action
from labyrinth.model.internals import chosen_next_seat
from labyrinth.model.random import Random
from labyrinth.model.state import State

_PUSHES_TRIED = 3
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
        waning = (self._evaluation.idle - _PATIENT_FOR) / (_GIVES_WAY_AFTER - _PATIENT_FOR)
        self._whim = min(self._whim, _MOST_WHIM)
        self._foresight = Foresight(self._grid, min(1, max(0, 1 - waning)), self._noise)

    def _second_look(self, plans: list[Plan]) -> list[Plan]:
        return plans  # the first was as deep as can be

    def suits_the_game(self) -> bool:
        """Whether it is a contest in which walls, one push and one walk are all there is."""
        root = self._root
        return (
            not self._rules.changes_links
            and self._seat == root.turn_seat
            and self._rival not in root.team(self._seat)
            and all(plays_plain_turns(root, seat) for seat in (self._seat, self._rival))
            and affordable(self._grid)
            and not self._evaluation.allied
        )

    def _best_pushes(self, state: State, pushes: list[Action], count: int) -> list[Action]:
        if state is not self._root or not pushes:
            return super()._best_pushes(state, pushes, count)
        best = self._best_on_the_walls(state, pushes)
        if may_bring_more(state):
            best += self._general_favourites(pushes)
            if 0 < len(careful := giving_no_turn(state, pushes)) < len(pushes):
                best += self._best_on_the_walls(state, careful)
        return list(dict.fromkeys(best))

    def _best_on_the_walls(self, state: State, pushes: list[Action]) -> list[Action]:
        maze, grid = self._maze(state), self._grid
        stakes = stakes_of(state, self._evaluation, self._rival)
        pawn = grid.bit(state.pawns[self._seat])
        finds = [a for a in pushes if maze.finds(stakes.ours.goals, pawn, a.args[0])]
        if finds:
            return finds[:: -(-len(finds) // pushes_searched(grid))]
        choices = []
        for (push,) in (action.args for action in pushes):
            after = maze.after(push)
            outlook = self._foresight.outlook(after, stakes.after(grid, push.entry))
            choices.append((outlook, after.region(grid.lines[push.entry].carry(pawn))))
        best = dict.fromkeys(wait.place for wait in self._foresight.ranked(choices))
        return [pushes[place] for place in best][:_PUSHES_TRIED]

    def _general_favourites(self, pushes: list[Action]) -> list[Action]:
        liked = [plan.action for plan in self._general().first_look()]
        return [action for action in liked if action in pushes][:_PUSHES_TRIED]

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

    def _maze(self, state: State) -> BitLookahead:
        closed_after = self._evaluation.closed_after
        return BitLookahead.of(state.board, self._seat, state.last_push, closed_after)
