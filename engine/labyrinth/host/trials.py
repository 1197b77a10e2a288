"""Trying a finished game again from one of its positions, as a new game against bots."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar, cast

from labyrinth.errors import IllegalAction, SaveError
from labyrinth.game.moment import Moment
from labyrinth.host.table import Table
from labyrinth.model.values import Seat
from labyrinth.presenting.history import NO_SUCH_MOVE

T = TypeVar("T")

_STAND_IN = "medium"


def trial_start(moments: Sequence[Moment], at: int, seat: int) -> Moment:
    """The seat is a person's. Bots keep their seats, and take those of the other people."""
    if at not in range(len(moments) - 1):
        raise IllegalAction(NO_SUCH_MOVE)
    moment = moments[at]
    for number, who in enumerate(moment.match.seats):
        person, bot = Seat(who.name, young=who.young), Seat(who.name, who.bot or _STAND_IN)
        moment = moment.reseated(number, person if number == seat else bot)
    return moment


class Unsaved:
    """The keeper of a trial on the network, where a guest may not open tables on the disk."""

    def __init__(self, think_aside: Callable[[Callable[[], Any]], Any]) -> None:
        self._think_aside = think_aside
        self._last: dict[str, Moment] = {}

    def save(self, table: Table) -> None:
        pass

    def keep(self, table: Table) -> str:
        self._last = {str(table.deal): table.moment}
        return str(table.deal)

    def kept(self, file: str) -> Moment:
        if file not in self._last:
            raise SaveError("a trial keeps only the game before its present one")
        return self._last[file]

    def think(self, table: Table, work: Callable[[Moment], T]) -> T:
        return self.think_aside(partial(work, table.moment))

    def think_aside(self, work: Callable[[], T]) -> T:
        return cast(T, self._think_aside(work))
