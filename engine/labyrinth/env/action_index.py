"""A number for every action of a game, the same in every position."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import prod
from typing import Any

from labyrinth.game.moment import Moment
from labyrinth.maze.board import chassis_of
from labyrinth.maze.notation import Push
from labyrinth.maze.tile import TURNINGS
from labyrinth.model.action import Action
from labyrinth.model.random import Random

_MOST_FOR_A_VERB = 500_000
_SPARE_NUMBERS = 256
_GAMES_SAMPLED, _ACTIONS_SAMPLED = 3, 300

_Places = Mapping[Any, int]


class ActionIndex:
    """Each verb has a block of numbers, one for each combination of its arguments.

    Words and numbers have no end, so those met in a few fixed games are counted in. An action
    that still has no number borrows a spare one, by its place among such actions in its position.
    """

    def __init__(self, start: Callable[[int], Moment]) -> None:
        """`start` gives a new game for a seed."""
        first = start(0)
        verbs, values = first.match.referee.rules.verbs, _values_by_kind(first)
        open_ended = any(kind not in values for verb in verbs.values() for kind in verb.args)
        met = _arguments_met(map(start, range(_GAMES_SAMPLED))) if open_ended else {}
        self._blocks: dict[str, tuple[int, list[_Places]]] = {}
        self._first_spare = 0
        for name, verb in verbs.items():
            lists = [
                values[kind] if kind in values else sorted(met.get((name, at), ()))
                for at, kind in enumerate(verb.args)
            ]
            if (size := prod(map(len, lists))) <= _MOST_FOR_A_VERB:
                places: list[_Places] = [{v: n for n, v in enumerate(each)} for each in lists]
                self._blocks[name] = self._first_spare, places
                self._first_spare += size
        self.size = self._first_spare + _SPARE_NUMBERS

    def numbered(self, legal: Iterable[Action]) -> dict[int, Action]:
        numbered, spare = {}, self._first_spare
        for action in legal:
            if (number := self._number(action)) is not None:
                numbered[number] = action
            elif spare < self.size:
                numbered[spare] = action
                spare += 1
        return numbered

    def _number(self, action: Action) -> int | None:
        if action.verb not in self._blocks:
            return None
        (first, places), number = self._blocks[action.verb], 0
        for argument, place in zip(action.args, places, strict=True):
            if argument not in place:
                return None
            number = number * len(place) + place[argument]
        return first + number


def _values_by_kind(moment: Moment) -> dict[str, Sequence[Any]]:
    design, chassis = moment.match.design, chassis_of(moment.state.board)
    return {
        "push": [Push(entry, sides) for entry in chassis.entries for sides in TURNINGS],
        "cell": chassis.cells,
        "entry": chassis.entries,
        "turning": TURNINGS,
        "item": [*design.items, *design.pieces],
        "piece": list(design.pieces),
        "seat": moment.state.seats,
    }


def _arguments_met(games: Iterable[Moment]) -> dict[tuple[str, int], set[Any]]:
    """By verb and place."""
    met: dict[tuple[str, int], set[Any]] = defaultdict(set)
    for number, moment in enumerate(games):
        random = Random(number)
        for _ in range(_ACTIONS_SAMPLED):
            if not (actions := moment.state.actions()):
                break
            for action in actions:
                for at, argument in enumerate(action.args):
                    met[action.verb, at].add(argument)
            moment = moment.play(random.choice(actions))
    return met
