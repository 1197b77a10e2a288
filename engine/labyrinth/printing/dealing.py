"""What is so of every deal. The rules do not say how they set a game up, so it is watched."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from labyrinth.maze.notation import Cell
from labyrinth.model.state import State
from labyrinth.model.values import Pile
from labyrinth.printing.components import Components, set_up

_DEALS_EACH = 4
"""For each smaller number of players."""
_DEALS_FOR_A_SPREAD = 60
_SPREAD = 0.8
"""Of the cells that a free choice would have used in that many deals."""


class Dealing:
    def __init__(self, parts: Components) -> None:
        self._design = design = parts.design
        self.by_players: dict[int, Sequence[State]] = {
            players: [set_up(design, players, seed).state for seed in range(_DEALS_EACH)]
            for players in design.players[:-1]
        }
        self.by_players[design.players[-1]] = parts.deals
        self._all = [state for states in self.by_players.values() for state in states]

    @cached_property
    def _many(self) -> list[State]:
        most = self._design.players[-1]
        return [set_up(self._design, most, seed).state for seed in range(_DEALS_FOR_A_SPREAD)]

    def cells_of(self, ids: Sequence[str]) -> list[Cell]:
        """Where these tokens start, in any order, if that is always the same."""
        layouts = {tuple(sorted(s.tokens[i] for i in ids if i in s.tokens)) for s in self._all}
        return list(layouts.pop()) if len(layouts) == 1 else []

    def are_shuffled(self, ids: Sequence[str]) -> bool:
        """Whether none of these tokens keeps to one cell, and no two share one."""
        laid = [[s.tokens[i] for i in ids if i in s.tokens] for s in self._all]
        moving = all(len({s.tokens.get(i) for s in self._all}) > 1 for i in ids)
        return (moving or len(ids) == 1) and all(len(set(cells)) == len(cells) for cells in laid)

    def goes_on_any_empty_loose_tile(self, id_: str) -> bool:
        if not all(s.tokens.get(id_) in _empty_loose(s, id_) for s in (*self._all, *self._many)):
            return False
        free = len({cell for state in self._many for cell in _empty_loose(state, id_)})
        by_chance = free * (1 - (1 - 1 / free) ** len(self._many))
        return len({state.tokens[id_] for state in self._many}) >= _SPREAD * by_chance

    def piles(self, name: str) -> list[Pile]:
        return [pile for state in self._all for pile in state.piles if pile.name == name]

    def is_sought(self, name: str) -> bool:
        """Whether its items are what its owner, or everyone, looks for at the start."""
        return all(
            set(pile.items) <= {target.item for target in state.targets(pile.owner or 0)}
            for state in self._all
            for pile in state.piles
            if pile.name == name
        )

    def takes_the_rest(self, name: str) -> bool:
        """Whether it is laid last, and has every item that no other pile has."""
        for state in self._all:
            dealt = [pile for pile in state.piles if not set(pile.items).isdisjoint(state.items)]
            whole = sorted(id_ for pile in dealt for id_ in pile.items) == sorted(state.items)
            if not whole or any(pile.name == name for pile in dealt[:-1]):
                return False
        return True

    def sizes(self, name: str) -> list[int] | None:
        """For each number of players. None if it differs by seat or by chance."""
        sizes = [
            {n for s in states for n in _sizes(s, name)} for states in self.by_players.values()
        ]
        return [min(each) for each in sizes] if all(len(each) == 1 for each in sizes) else None

    def is_by_chance(self, name: str) -> bool:
        """Whether every owner's pile differs between some deals for as many players."""
        hands = defaultdict(set)
        for state in self._all:
            for pile in state.piles:
                if pile.name == name and pile.items:
                    hands[pile.owner, len(state.seats)].add(pile.items)
        varying = {owner for (owner, _), seen in hands.items() if len(seen) > 1}
        return varying == {owner for owner, _ in hands}


def _empty_loose(state: State, token: str) -> set[Cell]:
    others = [cell for id_, cell in state.tokens.items() if id_ != token]
    return set(state.board.cells).difference(state.board.fixed, state.pawns, others)


def _sizes(state: State, name: str) -> set[int]:
    """A pile that is drawn as a whole hand is one card."""
    sizes = {p.owner: 1 if p.drawn_from else len(p.items) for p in state.piles if p.name == name}
    return {sizes.get(owner, 0) for owner in ([None] if set(sizes) == {None} else state.seats)}
