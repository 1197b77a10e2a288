"""What the engine, the bots and the host may ask of a state, and rules may not.

These are functions because every member of a State is public.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from labyrinth.frozen import EMPTY, Frozen
from labyrinth.maze.board import Board
from labyrinth.maze.notation import Cell
from labyrinth.model.draft import Draft
from labyrinth.model.state import State
from labyrinth.model.values import Outcome, Pile, Secret, Step


def knows_item(state: State, item: object) -> bool:
    """Whether it is the id of one of the theme's items, or of a rule's piece."""
    return isinstance(item, str) and (item in state._facts.items or item in state._facts.pieces)


def actions_played(state: State) -> int:
    return state._played


def steps_of_a_turn(state: State, seat: int) -> tuple[Step, ...]:
    """What the seat's turn would be made of, if it began now."""
    return state._facts.judge.turn(state._still(), seat)


def in_opening(state: State) -> bool:
    """Whether a rule has put steps before the first turn, and they are not yet done."""
    return state._opening


def chosen_next_seat(state: State) -> int | None:
    """The seat that a rule has given the next turn to, if one has."""
    return state._next_seat


def still(state: State) -> State:
    """Itself or, for a draft, a copy that stays as it is."""
    return state._still()


def memory_of(state: State) -> Mapping[str, Mapping[str, Any]]:
    """All that the rules have remembered, by rule."""
    return state._memory


def add_to_memory(draft: Draft, rule: str, facts: Mapping[str, Any]) -> None:
    kept = Frozen({**draft._memory.get(rule, EMPTY), **facts})
    draft._set(_memory=Frozen({**draft._memory, rule: kept}))


worked_out = State._once
paths_from = State._paths
score_lines = State._scores
exits_of = State._exits
"""Where one step leads from each cell, by the walls and the rules' links."""


def forget_workings(state: State) -> None:
    state.__dict__["_cache"] = {}  # the garbage collector would go on visiting one that is cleared


def with_pawns(state: State, pawns: tuple[Cell, ...]) -> State:
    return state._but(pawns=pawns)


def with_steps(state: State, *steps: Step) -> State:
    return state._but(steps=steps)


def with_piles(state: State, piles: Iterable[Pile]) -> State:
    """These piles take the places of those with the same names and owners."""
    return state._but(_piles=Frozen({**state._piles, **{(p.name, p.owner): p for p in piles}}))


def with_secrets(state: State, secrets: Iterable[Secret], board: Board) -> State:
    """Each takes the place of its namesake. The board is for its hidden traits."""
    kept = Frozen({**state._secrets, **{(s.name, s.owner): s for s in secrets}})
    return state._but(_secrets=kept, board=board)


def with_seed(state: State, seed: int) -> State:
    return state._but(_seed=seed)


def with_outcome(state: State, outcome: Outcome) -> State:
    return state._but(outcome=outcome)
