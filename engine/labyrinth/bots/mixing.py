"""Choosing in a small sealed step so that a rival who knew our habits could gain nothing by it."""

from collections.abc import Callable, Sequence
from itertools import product
from math import prod
from operator import mul

from labyrinth.model.action import Action
from labyrinth.model.internals import with_steps
from labyrinth.model.random import Random
from labyrinth.model.sharing import choices_at, open_steps, sealed_choices, with_sealed
from labyrinth.model.state import State
from labyrinth.model.values import SealedChoice
from labyrinth.pacing import checkpoint

FEW_ENDINGS = 150
"""Each is played through the engine. In a larger step the planner answers a few guesses."""
_ROUNDS = 400
"""More comes nearer to the best odds."""
_NOTHING_BETWEEN = 0.02
"""A smaller difference in worth is only the judge's taste, and is no reason to be predictable."""


def every_reply(state: State, most_endings: int) -> list[State]:
    """The step with only our choice missing, for each way that the others could choose.

    It is empty if those are too many to try.
    """
    others = [*(choice.step for choice in sealed_choices(state)), *open_steps(state)[1:]]
    choices = [[SealedChoice(step, a) for a in choices_at(state, step)] for step in others]
    if not others or prod(map(len, choices)) * len(state.actions()) > most_endings:
        return []
    last = with_steps(state, state.step, *state.steps[len(state.actors) :])
    return [with_sealed(last, chosen) for chosen in product(*choices)]


def mixed_choice(
    actions: Sequence[Action],
    replies: Sequence[State],
    worth: Callable[[State, Action], float],
    random: Random,
) -> Action:
    """Drawn by the odds that do best against the worst of the replies."""
    table = [[round(worth(r, a) / _NOTHING_BETWEEN) for r in replies] for a in actions]
    return drawn(actions, safest_odds(table), random)


def drawn(actions: Sequence[Action], odds: Sequence[float], random: Random) -> Action:
    left = random.below(10**6) / 10**6
    for action, share in zip(actions, odds, strict=True):
        if (left := left - share) < 0:
            return action
    return actions[-1]


def safest_odds(table: Sequence[Sequence[float]]) -> list[float]:
    """By regret matching: each side leans to what would have done better against the other."""
    theirs = [[-worth for worth in column] for column in zip(*table, strict=True)]
    our_regrets, their_regrets = [0.0] * len(table), [0.0] * len(theirs)
    total = [0.0] * len(table)
    checkpoint()
    for weight in range(1, _ROUNDS + 1):
        our_regrets = _regretting(our_regrets, table, _shares(their_regrets))
        their_regrets = _regretting(their_regrets, theirs, odds := _shares(our_regrets))
        total = [so_far + weight * share for so_far, share in zip(total, odds, strict=True)]
    return _shares(total)


def _regretting(
    regrets: list[float], table: Sequence[Sequence[float]], against: list[float]
) -> list[float]:
    worths = [_mean(row, against) for row in table]
    got = _mean(worths, _shares(regrets))
    # Rounded, or an error in the last digit would decide between choices that are as good.
    return [max(0.0, r + round(w - got, 9)) for r, w in zip(regrets, worths, strict=True)]


def _mean(values: Sequence[float], shares: list[float]) -> float:
    return sum(map(mul, values, shares), 0.0)


def _shares(weights: list[float]) -> list[float]:
    total = sum(weights)
    return [weight / total if total else 1 / len(weights) for weight in weights]
