"""Who may come to one table, in which seat, and with which links."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import segno

from labyrinth.host.refusals import Refusal
from labyrinth.host.table import Table
from labyrinth.protocol.links import TableLink
from labyrinth.protocol.messages import Join, Links
from labyrinth.sentences import say
from labyrinth.server.keys import derived, hashed, random_text, same
from labyrinth.server.requests import nonsense

BAD_TOKEN = say("This link does not open a table here. Ask for a new one.")
_SHORTEST_TICKET = 22
_ERAS_TRIED = 50
"""Each freed seat begins one, so that no ticket makes a token that has been taken away."""


class Site(NamedTuple):
    key: str
    urls: Sequence[str]
    """The likeliest first."""


class Pass(NamedTuple):
    seats: tuple[int, ...]
    token: str
    owner: bool
    takes_a_seat: bool = False


class Unseated(NamedTuple):
    """Someone with a good link, who holds no seat."""

    tokens: list[str]
    """What their ticket would give them: now, and at earlier times."""
    empty: list[int]
    """The seats that they may take."""
    owner: bool


class Door:
    def __init__(self, site: Site, table_id: str) -> None:
        self._site, self.table = site, table_id

    @property
    def invitation(self) -> str:
        return derived(self._site.key, self.table, "invitation")

    @property
    def watching(self) -> str:
        return derived(self._site.key, self.table, "watching")

    @property
    def asking(self) -> str:
        """It only lets someone ask for a seat that is held."""
        return derived(self._site.key, self.table, "asking")

    @property
    def screen(self) -> str:
        """For the window that hosts the table, and the people at it."""
        return derived(self._site.key, self.table, "screen")

    def reissued(self, era: int) -> str:
        """A seat's new token. An owner whose answer was lost asks again, and gets the same."""
        return derived(self._site.key, self.table, "reissued", era)

    def link(self, token: str) -> str:
        return str(TableLink(self._site.urls[0], self.table, token))

    def links(self, id_: int, token: str) -> Links:
        urls = [str(TableLink(url, self.table, token)) for url in self._site.urls]
        return {"type": "links", "id": id_, "links": [{"url": u, "qr": qr_rows(u)} for u in urls]}

    def own_invitation(self, table: Table, seat: int) -> str:
        """It takes that seat while it is empty, and is then its token."""
        return derived(self._site.key, self.table, "own", seat, table.eras.get(seat, 0))

    def spare_token(self, holder: str) -> str:
        """For another device. It is good for as long as the holder's own."""
        return derived(self._site.key, self.table, "spare", holder)

    def seat_of(self, token: str, guests: Mapping[int, str]) -> int | None:
        held, hash_ = {holder: seat for seat, holder in guests.items() if holder}, hashed(token)
        if hash_ in held:
            return held[hash_]
        return next((held[each] for each in held if same(token, self.spare_token(each))), None)

    def admit(self, table: Table, join: Join) -> Pass | Unseated:
        token, owner = join["token"], same(join.get("key", ""), self._site.key)
        if same(token, self.watching):
            return Pass((), token, owner)
        if same(token, self.screen):
            people = [n for n, seat in enumerate(table.moment.match.seats) if not seat.bot]
            return Pass(tuple(seat for seat in people if seat not in table.guests), token, True)
        invited = same(token, self.invitation)
        by_ticket = self._by_ticket(table, join) if invited or same(token, self.asking) else []
        for each in [*by_ticket, join.get("held", "")] if by_ticket else [token]:
            if (seat := self.seat_of(each, table.guests)) is not None:
                return Pass((seat,), each, owner)
        empty = [seat for seat, holder in table.guests.items() if not holder]
        for seat in (seat for seat in empty if same(token, self.own_invitation(table, seat))):
            return Pass((seat,), token, owner, takes_a_seat=True)
        if not by_ticket:
            raise Refusal("bad-token", BAD_TOKEN)
        return Unseated(by_ticket, empty if invited else [], owner)

    def _by_ticket(self, table: Table, join: Join) -> list[str]:
        """A guest whose answer was lost asks again, and must not take a second seat."""
        if len(ticket := join.get("ticket", random_text())) < _SHORTEST_TICKET:
            raise nonsense(f"a `ticket` has at least {_SHORTEST_TICKET} characters")
        eras = range(table.seats_freed, -1, -1)[:_ERAS_TRIED]
        return [derived(self._site.key, self.table, "seat", era, ticket) for era in eras]


def qr_rows(text: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(text, error="m").matrix]
