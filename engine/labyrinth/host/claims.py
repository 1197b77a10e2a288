"""Asking for a seat that is held, as someone must who has lost the way back to their own."""

import time
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from labyrinth.frozen import EMPTY
from labyrinth.protocol.messages import SeatAsked

_MOST_DENIED, _AN_HOUR, _A_DAY = 3, 3600, 24 * 3600


class Claim(NamedTuple):
    holder: str
    """The hash of the token that will hold the seat, if it is allowed."""
    allowed_by: tuple[int, ...] = ()
    at: float = 0

    @property
    def is_old(self) -> bool:
        """It may have been abandoned, so another can take its place."""
        return time.time() - self.at > _AN_HOUR

    @property
    def number(self) -> int:
        return 100 + int(self.holder[:8], 16) % 900

    def described(self, seat: int, voters: Collection[int]) -> SeatAsked:
        """If the last who had to agree has left the table, the others are asked again."""
        waiting_for = sorted({*voters} - {*self.allowed_by} or voters)
        return {"seat": seat, "number": self.number, "waiting_for": waiting_for}


class Claims(NamedTuple):
    """At most one for each seat, and none after a few have been denied, so they cannot pester."""

    open: Mapping[int, Claim] = EMPTY
    denied_at: tuple[float, ...] = ()

    @property
    def are_barred(self) -> bool:
        return sum(time.time() - at < _A_DAY for at in self.denied_at) >= _MOST_DENIED

    def with_claim(self, seat: int, claim: Claim) -> "Claims":
        return self._replace(open={**self.open, seat: claim})

    def without(self, seat: int) -> "Claims":
        return self._replace(open={n: claim for n, claim in self.open.items() if n != seat})

    def denied(self, seat: int) -> "Claims":
        """One that is withdrawn or replaced counts too, or it could be made again and again."""
        return self.without(seat)._replace(denied_at=(*self.denied_at, time.time())[-_MOST_DENIED:])


def voters(
    seat: int, guests: Mapping[int, str], bots: Sequence[str | None], present: Collection[int] = ()
) -> list[int]:
    """The other people who play now, and the seat's own holder while they are `present`."""
    held = [n for n, holder in guests.items() if holder]
    return [n for n in held if (n in present if n == seat else not bots[n])]
