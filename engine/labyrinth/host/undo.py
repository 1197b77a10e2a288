"""How far Undo goes back, who may ask for it, and what Redo plays again."""

from collections.abc import Collection
from itertools import islice
from typing import NamedTuple

from labyrinth.game.moment import Moment
from labyrinth.model.action import Action


class TakeBack(NamedTuple):
    point: Moment
    actions: tuple[Action, ...]
    reveals: bool


def take_back(now: Moment, people: Collection[int], asking: Collection[int]) -> TakeBack | None:
    """One action or, if bots have played since, all back to the start of a person's last turn.

    Seats that are not all of the people may take back only their own moves, and only
    if those revealed nothing.
    """
    point = next((m for m in islice(now.backwards(), 1, None) if m.actor in people), None)
    if point is None or point.actor not in asking:
        return None
    if point is not now.previous:
        while (earlier := point.previous) and _same_go(earlier, point):
            point = earlier
    undone = now.since(point)
    reveals = any(moment.revealed() for moment in undone)
    if reveals and not set(people) <= set(asking):
        return None
    return TakeBack(point, tuple(moment.action for moment in undone if moment.action), reveals)


def _same_go(one: Moment, other: Moment) -> bool:
    return (one.state.turn, one.actor) == (other.state.turn, other.actor)
