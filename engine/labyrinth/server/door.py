"""Who may come to one table, in which seat, and with which links."""

from collections.abc import Sequence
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


class Door:
    def __init__(self, site: Site, table_id: str) -> None:
        self._site, self._id = site, table_id
        self.invitation = derived(site.key, table_id, "invitation")
        self.watching = derived(site.key, table_id, "watching")
        self.screen = derived(site.key, table_id, "screen")
        """For the window that hosts the table, and the people at it."""

    def reissued(self, era: int) -> str:
        """A seat's new token. An owner whose answer was lost asks again, and gets the same."""
        return derived(self._site.key, self._id, "reissued", era)

    def link(self, token: str) -> str:
        return str(TableLink(self._site.urls[0], self._id, token))

    def links(self, id_: int, token: str) -> Links:
        urls = [str(TableLink(url, self._id, token)) for url in self._site.urls]
        return {"type": "links", "id": id_, "links": [{"url": u, "qr": qr_rows(u)} for u in urls]}

    def admit(self, table: Table, join: Join) -> Pass:
        token, owner = join["token"], same(join.get("key", ""), self._site.key)
        if same(token, self.watching):
            return Pass((), token, owner)
        if same(token, self.screen):
            people = [n for n, seat in enumerate(table.moment.match.seats) if not seat.bot]
            return Pass(tuple(seat for seat in people if seat not in table.guests), token, True)
        tokens = [token]
        if invited := same(token, self.invitation):
            # A guest whose answer was lost asks again, and must not take a second seat.
            if len(ticket := join.get("ticket", random_text())) < _SHORTEST_TICKET:
                raise nonsense(f"a `ticket` has at least {_SHORTEST_TICKET} characters")
            eras = range(table.seats_freed, -1, -1)[:_ERAS_TRIED]
            tokens = [derived(self._site.key, self._id, "seat", era, ticket) for era in eras]
            tokens.append(join.get("held", ""))
        held = {holder: seat for seat, holder in table.guests.items()}
        for token in (token for token in tokens if hashed(token) in held):
            return Pass((held[hashed(token)],), token, owner)
        if not invited:
            raise Refusal("bad-token", BAD_TOKEN)
        if empty := [seat for seat, holder in table.guests.items() if not holder]:
            return Pass((min(empty),), tokens[0], owner, takes_a_seat=True)
        why = say(
            "Every seat is taken. The table's owner can free one, or give you a link to watch."
        )
        raise Refusal("full", why)


def qr_rows(text: str) -> list[str]:
    return ["".join(map(str, row)) for row in segno.make_qr(text, error="m").matrix]
