"""The planners for the games that the exact search does not suit."""

from collections.abc import Sequence
from itertools import islice

from labyrinth.bots.expert.greedy import Greedy
from labyrinth.bots.expert.outguessing import MOST_ENDINGS, outguess
from labyrinth.bots.expert.playouts import Playouts
from labyrinth.bots.mixing import FEW_ENDINGS, every_reply
from labyrinth.bots.own_moves import FEW
from labyrinth.bots.pawnless import PawnlessPlanner
from labyrinth.bots.planner import Plan, Planner, Style
from labyrinth.game.moment import Moment
from labyrinth.game.seen_turns import SeenTurn
from labyrinth.model.action import CORE_VERBS, Action
from labyrinth.model.random import Random
from labyrinth.model.state import State

_WORK = 3200
"""For one choice, counted in actions tried through the engine."""
_WITHIN = 1.0
"""In targets. An action that looks worse than the best by more is not played out."""


class PawnlessExpert(PawnlessPlanner):
    _FINALISTS, _TRUST = 16, 2

    def choose(self) -> Action:
        root, values = self._root, self.first_look()
        ranks, best = self._referee.rules.rank(root, root.actions()), max(values.values())
        close = (action for action, value in values.items() if value >= best - _WITHIN)
        hunches = {action: values[action] for action in islice(close, self._FINALISTS)}
        turns = len(root.seats) + 1
        playouts = Playouts(root, self._evaluation, Greedy(self._random), self._random, turns)
        return playouts.best(hunches, ranks, self._TRUST, int(_WORK * self._style.effort))


class GeneralExpert(Planner):
    """The planner's best plans are played out, with a hasty planner in every seat."""

    _FINALISTS, _TRUST = 3, 8
    _HASTY = Style(sight=0, wary="never", work=12, pushes=1, lines=1, guesses=1)

    def __init__(
        self, moment: Moment, seen: Sequence[SeenTurn], style: Style, random: Random
    ) -> None:
        super().__init__(moment, seen, style, random)
        self._match = moment.match

    def choose(self) -> Action:
        root = self._root
        large = self._could_be_outguessed(root) and not every_reply(root, FEW_ENDINGS)
        if large and (replies := every_reply(root, MOST_ENDINGS)):
            return outguess(root, replies, self._evaluation, self._random)
        return super().choose()

    def _second_look(self, plans: list[Plan]) -> list[Plan]:
        root, (best, *others) = self._root, super()._second_look(plans)
        if root.step.together or len(root.seats) == 1 or not best.action:
            return [best, *others]
        close = [plan for plan in (best, *others) if plan.value >= best.value - _WITHIN]
        hunches = {plan.action: plan.value for plan in close[: self._FINALISTS] if plan.action}
        # The planner passes over what changes nothing yet, though that may pay in a later turn.
        judged = {plan.action for plan in plans}
        idle = [a for a in root.actions() if a.verb not in CORE_VERBS and a not in judged]
        hunches |= dict.fromkeys(idle if len(idle) <= FEW // 2 else (), best.value - 0.1)
        turns, ranks = 2 * len(root.seats) + 1, self._rules.rank(root, root.actions())
        playouts = Playouts(root, self._evaluation, self._hasty_choice, self._random, turns)
        work = int(_WORK * self._style.effort)
        return [best._replace(action=playouts.best(hunches, ranks, self._TRUST, work))]

    def _hasty_choice(self, state: State) -> tuple[Action, int]:
        if len(legal := state.actions()) == 1:
            return legal[0], 0
        planner = Planner(Moment(self._match, state), (), self._HASTY, self._random)
        own = sum(action.verb not in CORE_VERBS for action in legal)
        return planner.choose(), len(state.board.cells) // 5 + len(legal) // 2 + 8 * own
