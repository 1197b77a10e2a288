"""Sifting the actions of the rules' own verbs, by playing each and seeing what it does."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from labyrinth.bots.outcomes import Branch, Outcomes
from labyrinth.bots.quick_look import QuickLook
from labyrinth.bots.sampling import spread
from labyrinth.model.action import CORE_VERBS, Action
from labyrinth.model.state import State

FEW = 8
"""So few lines are all looked at closely."""
_MOST_SIFTED = 10_000
"""A second or two of work. Past it, those that a rule ranks best are tried, and a spread."""
_MOST_FOLLOWED = 3000
"""Actions tried in the steps after the first. More finds longer combinations, and is slower."""
_LONGEST_LINE = 4
_FALLS = (6, 128, 2000)
"""For each action at least and at most, and for all together."""
_GUESSES = (24, 96)
"""For each action at most, and for all together, unless the bot's style asks for more."""


class Line(NamedTuple):
    """Actions of one seat in a row, up to its next push or walk."""

    promise: float
    actions: tuple[Action, ...]
    branches: list[Branch]


class OwnMoves:
    def __init__(
        self, outcomes: Outcomes, quick: QuickLook, guesses: int, noise: Callable[[], float]
    ) -> None:
        self._outcomes, self._quick, self._guesses, self._noise = outcomes, quick, guesses, noise

    def best(
        self,
        state: State,
        actions: Sequence[Action],
        ranks: Mapping[Action, float],
        count: int,
        few: int,
        *,
        optional: bool,
    ) -> list[tuple[Action, ...]]:
        """The best first: all of a `few`, or the most promising and the best two of each verb."""
        actions = _bearable(actions, ranks)
        falls = max(_FALLS[0], min(_FALLS[1], _FALLS[2] // len(actions)))
        guesses = max(self._guesses, min(_GUESSES[0], _GUESSES[1] // len(actions)))
        if len(actions) * guesses > _MOST_SIFTED:
            falls = guesses = max(1, _MOST_SIFTED // len(actions))
        lines = []
        for action in actions:
            branches = self._outcomes.of(state, action, falls, guesses)
            if not optional or ranks.get(action) or self._quick.changes_anything(state, branches):
                lines.append(self._line((action,), branches, ranks))
        lines = sorted(self._followed(state, lines, ranks), key=lambda line: -line.promise)
        verbs: Counter[str] = Counter()
        kept = []
        for place, line in enumerate(lines):
            verbs[line.actions[0].verb] += 1
            if place < count or len(lines) <= few or verbs[line.actions[0].verb] <= 2:
                kept.append(line.actions)
        return kept

    def _line(
        self, actions: tuple[Action, ...], branches: list[Branch], ranks: Mapping[Action, float]
    ) -> Line:
        promise = self._quick.promise(branches) + ranks.get(actions[0], 0) - 1e-4 * len(actions)
        return Line(promise + self._noise(), actions, branches)

    def _followed(
        self, root: State, lines: list[Line], ranks: Mapping[Action, float]
    ) -> list[Line]:
        """A line that leaves the seat at another of the rules' steps goes on through it."""
        ended: dict[object, Line] = {}
        room = _MOST_FOLLOWED
        while lines:
            longer: list[Line] = []
            for line in sorted(lines, key=lambda line: -line.promise):
                state = line.branches[0].state
                goes_on = (
                    len(line.branches) == 1
                    and len(line.actions) < _LONGEST_LINE
                    and (state.turn, state.step.seat) == (root.turn, root.step.seat)
                    and state.step.kind not in ("", *CORE_VERBS)
                )
                if goes_on and 0 < len(following := state.actions()) <= room:
                    room -= len(following)
                    for action in following:
                        branches = self._outcomes.of(state, action, _FALLS[0], 1)
                        longer.append(self._line((*line.actions, action), branches, ranks))
                else:
                    _keep_the_better(ended, line, root)
            lines = longer
        return list(ended.values())


def _keep_the_better(ended: dict[object, Line], line: Line, root: State) -> None:
    """Of two ways to move the tiles to the same places, one is enough."""
    state = line.branches[0].state
    moves_tiles = len(line.branches) == 1 and state.board is not root.board
    key = (state.board, state.pawns, state.tokens, state.piles) if moves_tiles else line.actions
    if key not in ended or ended[key].promise < line.promise:
        ended[key] = line


def _bearable(actions: Sequence[Action], ranks: Mapping[Action, float]) -> Sequence[Action]:
    if len(actions) <= _MOST_SIFTED:
        return actions
    ranked = sorted(ranks.keys() & actions, key=lambda action: (-ranks[action], str(action)))
    return list(dict.fromkeys([*ranked[: _MOST_SIFTED // 10], *spread(actions, _MOST_SIFTED)]))
