"""Choosing in a game with no pawns, where only `score`, `outcome` and `rank` tell what is good."""

from collections.abc import Sequence

from labyrinth.bots.evaluation import Evaluation
from labyrinth.bots.outcomes import Outcomes
from labyrinth.bots.planner import Style
from labyrinth.bots.sampling import spread
from labyrinth.game.moment import Moment
from labyrinth.game.redealing import deal_again
from labyrinth.model.action import Action
from labyrinth.model.random import Random
from labyrinth.model.state import State
from labyrinth.pacing import checkpoint

_FALLS = 6
_LATER_STEPS, _LATER_ACTIONS = 2, 6
"""How far, and how widely, the rest of the turn is tried. Each step is weighed when it comes."""
_FINALISTS, _GUESSES = 4, 4
"""The replies are tried for so many actions, in so many deals. More of either is slower."""
_REPLY = 0.5
"""What the next player could gain counts for less than what is sure."""


class PawnlessPlanner:
    def __init__(self, moment: Moment, style: Style, random: Random) -> None:
        self._root, self._referee = moment.state, moment.match.referee
        self._style, self._random = style, random
        self._evaluation = Evaluation(self._root, ())
        self._seat = self._evaluation.seat
        self._outcomes = Outcomes(self._referee, self._seat, moment.match.seed)

    def first_look(self) -> dict[Action, float]:
        """What each action is worth by the end of the turn, the best first."""
        root, count = self._root, self._style.notices
        ranks = self._referee.rules.rank(root, root.actions())
        # Shuffled, so that equally good actions are played as often as each other.
        actions = sorted(self._random.shuffled(root.actions()), key=lambda a: -ranks.get(a, 0))
        values = [(a, ranks.get(a, 0) + self._tried(root, a, 0)) for a in actions[:count]]
        return dict(sorted(values, key=lambda pair: -pair[1]))

    def choose(self) -> Action:
        root, style, values = self._root, self._style, self.first_look()
        best = list(values)
        if style.wary != "always":
            return best[0]
        finalists = [a for a in best[:_FINALISTS] if values[a] > values[best[0]] - _REPLY]
        deals = [deal_again(root, self._seat, self._random) for _ in range(_GUESSES)]
        if len(finalists) == 1:
            return best[0]
        return max(finalists, key=lambda a: values[a] + _REPLY * self._after_replies(deals, a))

    def _tried(self, state: State, action: Action, depth: int) -> float:
        branches = self._outcomes.of(state, action, _FALLS, 1)
        return sum(branch.share * self._value(branch.state, depth) for branch in branches)

    def _value(self, state: State, depth: int) -> float:
        ours = (state.turn, state.step.seat) == (self._root.turn, self._seat)
        if ours and depth < _LATER_STEPS and (later := spread(state.actions(), _LATER_ACTIONS)):
            return max(self._tried(state, action, depth + 1) for action in later)
        return self._judged(state)

    def _judged(self, state: State) -> float:
        gain = self._evaluation.gain(state)
        return gain if state.outcome is None else self._evaluation.of_the_end(state, gain)

    def _after_replies(self, deals: Sequence[State], action: Action) -> float:
        """What the next seat's best action would change for us, on average."""
        count, total = self._style.work // (_FINALISTS * _GUESSES), 0.0
        for deal in deals:
            checkpoint()
            state = deal.after(action)
            pick = max if state.step.seat in state.team(self._seat) else min
            if replies := spread(state.actions(), count):
                gain = self._evaluation.gain
                total += pick(gain(state.after(reply)) for reply in replies) - gain(state)
        return total / len(deals)
