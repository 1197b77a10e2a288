"""A quick stand-in for any player, for playouts. It takes what scores most at once."""

from collections import defaultdict

from labyrinth.model.action import Action
from labyrinth.model.random import Random
from labyrinth.model.state import State

_OLD, _NEW = 3, 48
"""How many it tries of the actions that it has tried elsewhere, and of the others."""
_NOTHING = 1e-6


class Greedy:
    """Much the same actions come up in every playout, so it remembers which of them scored.

    It also settles each tie the same way every time, so that playouts differ less by luck.
    """

    def __init__(self, random: Random) -> None:
        self._scored: dict[Action, float] = {}
        self._taste: dict[Action, float] = defaultdict(lambda: random.below(1000) * _NOTHING)

    def __call__(self, state: State) -> tuple[Action, int]:
        seat, scored, taste = state.step.seat, self._scored, self._taste
        legal = sorted(state.actions(), key=lambda action: -scored.get(action, 0) - taste[action])
        old, new = [a for a in legal if a in scored], [a for a in legal if a not in scored]
        before = _lead(state, seat)
        gains = {a: _lead(state.after(a), seat) - before for a in old[:_OLD] + new[:_NEW]}
        for action, gain in gains.items():
            scored[action] = (scored.get(action, gain) + gain) / 2
        return max(gains, key=lambda action: gains[action] + taste[action]), len(gains)


def _lead(state: State, seat: int) -> int:
    side = state.team(seat)
    return sum([state.points(s) if s in side else -state.points(s) for s in state.seats])
