"""A search for any rules: the likeliest actions are played on, in many guesses at the secrets.

Each guess is a new deal with new dice, and every action meets the same guesses. After each round
of guesses the worse half of the actions is dropped, so the work goes to the close calls.
"""

from collections.abc import Callable, Mapping
from math import ceil, inf, log2

from labyrinth.bots.evaluation import Evaluation
from labyrinth.game.redealing import deal_again
from labyrinth.model.action import Action
from labyrinth.model.internals import with_seed
from labyrinth.model.random import Random
from labyrinth.model.state import State
from labyrinth.pacing import checkpoint

Policy = Callable[[State], tuple[Action, int]]
"""How any seat is taken to play. It gives an action, and the work that choosing it took."""

_MOST_ACTIONS = 24
"""In one playout, since a turn may go on for ever."""
_LEAST_COST = 200
"""What a guess counts for at least. Near the end of a game, playouts cost almost nothing."""
_FEWEST_PLAYOUTS = 20
"""If the work would not pay for so many, they would tell only of luck."""
_WIN = 3.0
"""In targets. With more, one lucky ending would outweigh all the other guesses."""
_FADING = 0.85
"""What a gain counts for, beside one a turn sooner."""


class Playouts:
    def __init__(
        self, root: State, evaluation: Evaluation, policy: Policy, random: Random, turns: int
    ) -> None:
        """`turns` counts the present one."""
        self._root, self._evaluation, self._policy = root, evaluation, policy
        self._random, self._turns = random, turns
        self._spent = 0

    def best(
        self, hunches: Mapping[Action, float], ranks: Mapping[Action, float], trust: int, work: int
    ) -> Action:
        """The hunches come best first, and each counts as `trust` playouts."""
        left, totals = list(hunches), {action: trust * hunch for action, hunch in hunches.items()}
        if len(left) > 1:
            self._played_out(self._guess().after(left[0]), most := work / _FEWEST_PLAYOUTS)
            if self._spent > most:
                return left[0]
        for rounds in range(ceil(log2(len(left))), 0, -1):
            until = self._spent + (work - self._spent) / rounds
            for _ in range(work // _LEAST_COST):
                guess = self._guess()
                for action in left:
                    totals[action] += self._played_out(guess.after(action)) + ranks.get(action, 0)
                if self._spent >= until:
                    break
            left.sort(key=lambda action: -totals[action])
            del left[ceil(len(left) / 2) :]
        return left[0]

    def _guess(self) -> State:
        dealt = deal_again(self._root, self._evaluation.seat, self._random)
        return with_seed(dealt, self._random.below(2**48))

    def _played_out(self, state: State, most: float = inf) -> float:
        evaluation, first = self._evaluation, self._root.turn
        worth = gained = evaluation.gain(state)
        self._spent += 1
        for _ in range(_MOST_ACTIONS):
            turn = state.turn - first
            if turn >= self._turns or self._spent > most or not state.actions():
                break
            checkpoint()
            action, cost = self._policy(state)
            state, self._spent = state.after(action), self._spent + cost + 1
            before, gained = gained, evaluation.gain(state)
            worth += _FADING**turn * (gained - before)
        if state.outcome is not None:
            ours = {*state.team(evaluation.seat)}.intersection(winners := state.outcome.winners)
            worth += _WIN * (2 * len(ours) / len(winners) - 1 if winners else -1)
        return worth
