"""A number for every action of a game, the same in every position."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from math import prod
from typing import Any

from labyrinth.game.moment import Moment
from labyrinth.maze.board import chassis_of
from labyrinth.maze.chassis import Chassis
from labyrinth.maze.notation import Push
from labyrinth.maze.tile import TURNINGS, tile_called, turnings
from labyrinth.model.action import Action, Verb
from labyrinth.model.random import Random
from labyrinth.model.secrecy import shows
from labyrinth.model.state import State

_MOST_FOR_A_VERB = 500_000
_SPARE_NUMBERS, _SPARE_FOR_LAYING = 256, 1024
_MOST_FOR_LAYING, _WIDEST = 2048, 16
"""A verb's numbers, and the side of the square that cells are folded into. See ActionIndex."""
_GAMES_SAMPLED, _ACTIONS_SAMPLED = 3, 300

_Places = Mapping[Any, int]


class ActionIndex:
    """Each verb has a block of numbers, one for each combination of its arguments.

    Words and numbers have no end, so those met in a few fixed games are counted in. An action
    that still has no number borrows a spare one, by its place among such actions in its position.

    Any tile, anywhere, any way round would take far too many. So a tile is counted by its place in
    the hand, and its turning by its place among that tile's own. Where tiles are laid or the
    board grows, cells that are a fixed distance apart share a number, which the first one takes.
    """

    def __init__(self, start: Callable[[int], Moment]) -> None:
        """`start` gives a new game for a seed."""
        first = start(0)
        verbs, values = first.match.referee.rules.verbs, _values_by_kind(first)
        self._verbs, chassis = verbs, chassis_of(first.state.board)
        open_ended = any(kind not in values for verb in verbs.values() for kind in verb.args)
        met = _arguments_met(map(start, range(_GAMES_SAMPLED))) if open_ended else {}
        held = [n for (name, at), ns in met.items() if verbs[name].args[at] == "tile" for n in ns]
        self.hand = max(held, default=-1) + 1
        """How many places in a hand have numbers."""
        values["tile"] = range(self.hand)
        self._blocks: dict[str, tuple[int, list[_Places], list[int]]] = {}
        self._first_spare, spares = 0, _SPARE_NUMBERS
        for name, verb in verbs.items():
            lists = [
                values[kind] if kind in values else sorted(met.get((name, at), ()))
                for at, kind in enumerate(verb.args)
            ]
            places: list[_Places] = [{v: n for n, v in enumerate(each)} for each in lists]
            if chassis.grows or "tile" in verb.args:
                places, spares = _folded(verb.args, places, chassis), _SPARE_FOR_LAYING
            sizes = [len(set(each.values())) for each in places]
            if (size := prod(sizes)) <= _MOST_FOR_A_VERB:
                self._blocks[name] = self._first_spare, places, sizes
                self._first_spare += size
        self.size = self._first_spare + spares
        self._known: dict[str, int] = {}
        """By their texts, the numbers that have been worked out."""

    def numbered(self, state: State, legal: Iterable[Action]) -> dict[int, Action]:
        numbered: dict[int, Action] = {}
        spare, hand = self._first_spare, _hand(state) if self.hand else []
        for action in legal:
            if self.hand:
                number = self._number(action.verb, _counted(action, self._verbs, hand))
            elif (number := self._known.get(text := str(action))) is None:
                number = self._number(action.verb, action.args)
                if number is not None:
                    self._known[text] = number
            if number is not None and number not in numbered:
                numbered[number] = action
            elif spare < self.size:
                numbered[spare] = action
                spare += 1
        return numbered

    def _number(self, verb: str, args: Sequence[Any]) -> int | None:
        if verb not in self._blocks:
            return None
        (first, places, sizes), number = self._blocks[verb], 0
        for argument, place, size in zip(args, places, sizes, strict=True):
            if argument not in place:
                return None
            number = number * size + place[argument]
        return first + number


def tiles_at_hand(piles: Iterable[tuple[int | None, Iterable[str]]], seat: int) -> list[str]:
    """From each pile that a seat sees, with its owner: the seat's own tiles, then the table's."""
    ours = sorted((p for p in piles if p[0] in (seat, None)), key=lambda pile: pile[0] is None)
    return [id_ for _, ids in ours for id_ in ids if tile_called(id_)]


def _hand(state: State) -> list[str]:
    seat = state.step.seat
    return tiles_at_hand(((p.owner, p.items) for p in state.piles if shows(state, seat, p)), seat)


def _counted(action: Action, verbs: Mapping[str, Verb], hand: list[str]) -> list[Any]:
    """Its arguments, with each tile as its place in the hand."""
    pairs = zip(verbs[action.verb].args, action.args, strict=True)
    return [(hand.index(a) if a in hand else -1) if kind == "tile" else a for kind, a in pairs]


def _folded(kinds: Sequence[str], places: list[_Places], chassis: Chassis) -> list[_Places]:
    if "tile" in kinds:
        quarters = {sides: turnings(sides).index(sides) for sides in TURNINGS}
        places = [quarters if k == "turning" else p for k, p in zip(kinds, places, strict=True)]
    if not (count := kinds.count("cell")):
        return places
    others = prod(len({*p.values()}) for k, p in zip(kinds, places, strict=True) if k != "cell")
    side = max(1, min(_WIDEST, int((_MOST_FOR_LAYING / max(1, others)) ** (0.5 / count))))
    width = min(side, chassis.columns)
    cells = {cell: cell.row % side * width + cell.column % side for cell in chassis.cells}
    return [cells if kind == "cell" else each for kind, each in zip(kinds, places, strict=True)]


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
            verbs, hand = moment.match.referee.rules.verbs, _hand(moment.state)
            for action in actions:
                for at, argument in enumerate(_counted(action, verbs, hand)):
                    met[action.verb, at].add(argument)
            moment = moment.play(random.choice(actions))
    return met
