"""A finished game in the pieces that a review judges, and who stood better after each."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from labyrinth.game.moment import Moment
from labyrinth.model.state import State


class Stint(NamedTuple):
    """What one seat did in one turn or, in a race, between two finds by anyone."""

    turn: int
    seat: int
    start: int
    end: int
    """Both count the actions played so far, by all the seats."""
    is_an_answer: bool
    """Whether it was only asked something, in a turn that was not its own."""


def stints_of(moments: Sequence[Moment]) -> list[Stint]:
    ends = [
        at
        for at, (before, after) in enumerate(pairwise(moments), 1)
        if after.actor is None
        or after.state.turn != before.state.turn
        or (before.is_racing and after.found)
    ]
    stints = []
    for start, end in pairwise([0, *ends]):
        state, steps = moments[start].state, range(start, end)
        in_turn = {moments[at + 1].mover for at in steps if moments[at].state.step.together}
        for seat in dict.fromkeys(moments[at + 1].mover or 0 for at in steps):
            is_an_answer = seat != state.turn_seat and seat not in in_turn
            stints.append(Stint(state.turn, seat, start, end, is_an_answer))
    return stints


def standing(state: State) -> list[float]:
    """For each seat, its side's points with secret ones too, or else the share of its own cards
    that it has found. Winners end above everyone, since a game may be won by something else."""
    own = [_progress(state, seat) for seat in state.seats]
    sides = [sum(own[partner] for partner in state.team(seat)) for seat in state.seats]
    winners = state.outcome.winners if state.outcome else ()
    others = [value for seat, value in enumerate(sides) if seat not in winners]
    if winners and others and max(others) >= min(sides[seat] for seat in winners):
        top = max(sides) + (abs(max(sides)) / 10 or 1)
        return [top if seat in winners else value for seat, value in enumerate(sides)]
    return sides


def _progress(state: State, seat: int) -> float:
    found, sought = (
        [len(pile.items) for pile in state.piles if (pile.owner, pile.purpose) == (seat, purpose)]
        for purpose in ("found", "sought")
    )
    if sought and "points" not in state.roles:
        return sum(found) / (sum(found) + sum(sought) or 1)
    return state.points(seat) or sum(found)
