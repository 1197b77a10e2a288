"""How far Undo goes back, who must agree to it, and what Redo plays again."""

from collections.abc import Collection
from itertools import islice, takewhile
from typing import NamedTuple

from labyrinth.game.moment import Moment
from labyrinth.model.secrecy import hidden_traits, private_knowledge
from labyrinth.protocol.messages import UndoAsked


class TakeBack(NamedTuple):
    seat: int
    """Who asks for it."""
    undone: tuple[Moment, ...]
    """What each action that would go led to, in order."""
    reveals: bool = False
    needs: tuple[int, ...] = ()
    """The seats that must agree."""

    @property
    def is_unseen(self) -> bool:
        """Whether it is only a sealed choice, in a step that is still open."""
        return self.undone[-1].same_step and len(self.undone) == 1

    def made(self, now: Moment) -> Moment:
        first = self.undone[0]
        return (
            now.without(first) if self.is_unseen else now.back_to(first.previous or now, self.seat)
        )

    def made_good(self, now: Moment) -> Moment:
        """With its actions played again."""
        for moment in self.undone:
            now = now.play(str(moment.action), moment.mover)
        return now


class AskedUndo(NamedTuple):
    """It holds no moment, so it stays true when a player takes another name."""

    seat: int
    actions: int
    others_too: bool
    waiting_for: tuple[int, ...]

    @classmethod
    def of(cls, back: TakeBack) -> "AskedUndo":
        others_too = any(moment.mover != back.seat for moment in back.undone)
        return cls(back.seat, len(back.undone), others_too, back.needs)

    def made(self, now: Moment) -> Moment:
        return now.back_to(next(islice(now.backwards(), self.actions, None)), self.seat)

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
    A sealed choice that nobody has seen goes by itself, and once it is seen all of its step's go.
    Nothing that was done in a race, or before one, can be taken back.
    """
    moments = now.backwards() if asking and not now.is_racing else ()
    last = next((moment for moment in moments if moment.mover in asking), None)
    if last is None or last.previous is None or last.mover is None:
        return None
    seat, point = last.mover, last.previous
    if any(moment is last for moment in takewhile(lambda m: m.same_step, now.backwards())):
        return TakeBack(seat, (last,))
    while (earlier := point.previous) and (
        point.same_step or (last is not now and _same_go(point, seat))
    ):
        point = earlier
    undone = tuple(now.since(point))
    if any(moment.is_racing for moment in (point, *undone)):
        return None
    reveals = any(moment.revealed() for moment in undone)
    goes_on = seat in now.state.actors and now.state.turn == point.state.turn
    free = len(undone) == 1 and goes_on and not reveals
    return TakeBack(seat, undone, reveals, () if free else others)


def _same_go(moment: Moment, seat: int) -> bool:
    """Whether that seat's action led here, within one turn and in no shared step."""
    before = (moment.previous or moment).state
    return (moment.mover, before.turn, before.step.together) == (seat, moment.state.turn, "")
