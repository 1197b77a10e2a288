"""How far Undo goes back, who must agree to it, and what Redo plays again."""

from collections.abc import Collection
from itertools import islice
from typing import NamedTuple

from labyrinth.game.moment import Moment
from labyrinth.model.action import Action


class TakeBack(NamedTuple):
    point: Moment
    actions: tuple[Action, ...]
    reveals: bool
    needs: tuple[int, ...]
    """The seats that must agree."""


def take_back(now: Moment, asking: Collection[int], others: tuple[int, ...]) -> TakeBack | None:
    """The asker's last action or, if others have played since, all back to the start of that go.

    The others, at other screens, must agree, unless the go is not over and it revealed nothing.
    """
    earlier_moments = islice(now.backwards(), 1, None) if asking else ()
    point = next((moment for moment in earlier_moments if moment.actor in asking), None)
    if point is None:
        return None
    if point is not now.previous:
        while (earlier := point.previous) and _same_go(earlier, point):
            point = earlier
    undone = now.since(point)
    reveals = any(moment.revealed() for moment in undone)
    free = len(undone) == 1 and _same_go(point, now) and not reveals
    needs = () if free else others
    return TakeBack(point, tuple(m.action for m in undone if m.action), reveals, needs)


def _same_go(one: Moment, other: Moment) -> bool:
    return (one.state.turn, one.actor) == (other.state.turn, other.actor)
