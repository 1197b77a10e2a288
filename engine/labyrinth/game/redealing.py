"""A game as one seat might imagine it: all that it cannot see is dealt again."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from labyrinth.frozen import Frozen
from labyrinth.game.moment import Moment
from labyrinth.maze.board import Board
from labyrinth.maze.notation import Cell, Push
from labyrinth.model.random import Random, derive_seed
from labyrinth.model.state import State
from labyrinth.model.values import Pile, sees

RECALLED_TURNS = 60


class SeenTurn(NamedTuple):
    """What anyone at the table saw of a finished turn."""

    seat: int
    board: Board
    tokens: Mapping[str, Cell]
    last_push: Push | None
    start: Cell
    end: Cell
    board_after: Board
    found: bool


def hidden_piles(state: State, seat: int | None) -> list[Pile]:
    return [pile for pile in state.piles if not sees(seat, pile.audience, pile.owner)]


def deal_again(state: State, seat: int | None, random: Random) -> State:
    hidden = hidden_piles(state, seat)
    in_use = [pile.items for pile in state.piles if pile.drawn_from and pile not in hidden]
    dealt: dict[tuple[str, int | None], Pile] = {}
    mixes: dict[str, list[Pile]] = defaultdict(list)
    for pile in hidden:
        hands = [hand for hand in pile.drawn_from if len(hand) == len(pile.items)]
        if hands:
            in_use.append(random.choice([hand for hand in hands if hand not in in_use] or hands))
            dealt[pile.name, pile.owner] = replace(pile, items=in_use[-1])
        else:
            mixes[pile.mix].append(pile)
    for piles in mixes.values():
        # Sorted first, so that the true order leaves no trace.
        pool = random.shuffled(sorted(item for pile in piles for item in pile.items))
        for pile in piles:
            items = tuple(pool.pop() for _ in pile.items)
            dealt[pile.name, pile.owner] = replace(pile, items=items)
    return state._but(_piles=Frozen({**state._piles, **dealt}))


def redealt(moment: Moment, seat: int | None, seed: object) -> Moment:
    """The position with a new seed, new secrets and no history."""
    new_seed = derive_seed(seed, moment.state._played, "imagined")
    state = deal_again(moment.state, seat, Random(new_seed))._but(_seed=new_seed)
    return Moment(replace(moment.match, seed=new_seed, lost_actions=None), state)


def seen_turns(moment: Moment) -> tuple[SeenTurn, ...]:
    """The latest finished turns, newest first."""
    turns: list[SeenTurn] = []
    end: State | None = None
    found = False
    while moment.previous is not None and len(turns) < RECALLED_TURNS:
        before = moment.previous
        if before.state.turn != moment.state.turn:
            end, found = moment.state, False
        found = found or moment.found
        began = before.previous is None or before.previous.state.turn != before.state.turn
        if began and end is not None:
            state, seat = before.state, before.state.turn_seat
            turns.append(
                SeenTurn(
                    seat, state.board, state.tokens, state.last_push,
                    state.pawns[seat], end.pawns[seat], end.board, found,
                )
            )  # fmt: skip
        moment = before
    return tuple(turns)
