"""Choosing in a large sealed step, by playing every pair of choices through the engine."""

from collections.abc import Sequence
from math import exp
from statistics import fmean

from labyrinth.bots.evaluation import Evaluation
from labyrinth.bots.mixing import drawn, safest_odds
from labyrinth.model.action import Action
from labyrinth.model.random import Random
from labyrinth.model.state import State
from labyrinth.pacing import checkpoint

MOST_ENDINGS = 900
_PLAIN_RIVAL = 0.6
"""How often a rival is taken to choose what looks best, and not to read us. With more, those who
do not read us lose by more, and those who do gain more."""
_HASTE = 0.12
"""In targets: such a rival is about a third as likely to choose what looks worse by so much."""
_ROOM_TO_WALK = 0.01


def outguess(
    root: State, replies: Sequence[State], evaluation: Evaluation, random: Random
) -> Action:
    """Drawn by the odds that do best against a rival who may be plain, or may know these odds."""
    table = []
    for action in root.actions():
        checkpoint()
        table.append([_worth(reply.after(action), root, evaluation) for reply in replies])
    means = list(map(fmean, zip(*table, strict=True)))
    liked = [exp((min(means) - mean) / _HASTE) for mean in means]
    blended = []
    for row in table:
        usual = fmean(row, liked)
        blended.append([_PLAIN_RIVAL * usual + (1 - _PLAIN_RIVAL) * worth for worth in row])
    return drawn(root.actions(), safest_odds(blended), random)


def _worth(state: State, root: State, evaluation: Evaluation) -> float:
    """With what each seat could pick up on a walk that is still to come."""
    worth = evaluation.gain(state)
    if state.outcome is not None:
        return evaluation.of_the_end(state, worth)
    walkers = {step.seat for step in state.steps if step.kind == "walk"}
    for seat in sorted(walkers) if state.turn == root.turn else ():
        region = state.paths(state.pawns[seat])
        hits = sum(state.where(t) in region for t in evaluation.known_targets(state, seat))
        sign = 1 if seat in state.team(evaluation.seat) else -1
        worth += sign * (hits + _ROOM_TO_WALK * len(region))
    return worth
