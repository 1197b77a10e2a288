"""How far Undo goes back, who must agree to it, and what Redo plays again."""

from collections.abc import Collection
from itertools import islice
from typing import NamedTuple

from labyrinth.game.moment import Moment
from labyrinth.model.action import Action
from labyrinth.model.secrecy import hidden_traits, private_knowledge
from labyrinth.protocol.messages import UndoAsked


class TakeBack(NamedTuple):
    point: Moment
    actions: tuple[Action, ...]
    reveals: bool
    needs: tuple[int, ...]
    """The seats that must agree."""


class AskedUndo(NamedTuple):
    """It holds no moment, so it stays true when a player takes another name."""

    seat: int
    actions: int
    others_too: bool
    waiting_for: tuple[int, ...]

    @classmethod
    def of(cls, back: TakeBack, now: Moment) -> "AskedUndo":
        movers = {moment.actor for moment in (back.point, *now.since(back.point)[:-1])}
        return cls(back.point.state.step.seat, len(back.actions), len(movers) > 1, back.needs)

    def point(self, now: Moment) -> Moment:
        return next(islice(now.backwards(), self.actions, None))

    def described(self) -> UndoAsked:
        waiting_for = list(self.waiting_for)
        return {"seat": self.seat, "waiting_for": waiting_for, "others_too": self.others_too}


def end_showed_secrets(now: Moment) -> bool:
    """An end shows what is hidden, and its replay all that each seat has ever known."""
    if now.actor is not None:
        return False
    seats = now.state.seats if len(now.state.seats) > 1 else ()
    knew_more = (private_knowledge(m.state, seat) for m in now.backwards() for seat in seats)
    return bool(hidden_traits(now.state)) or any(knew_more)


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
