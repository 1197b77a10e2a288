"""Who holds each guest's seat, and by what name."""

import time
import unicodedata
from collections.abc import Collection
from dataclasses import replace
from itertools import count

import regex

from labyrinth.errors import IllegalAction
from labyrinth.host.claims import Claim, voters
from labyrinth.host.refusals import STALE, Refusal
from labyrinth.host.series import in_every_language
from labyrinth.host.table import Client, Table
from labyrinth.protocol.messages import SeatAsked, SeatRequest
from labyrinth.sentences import say
from labyrinth.theme.nodes import plain_text

LONGEST_NAME = 40
SEAT_TAKEN = say("That seat is not empty.")
_NOT_A_GUESTS = say("That is not a guest's seat.")


def _tidied(wanted: str) -> str:
    """It is cut between whole characters. Nothing is left of one that cannot be seen."""
    name = ""
    for character in regex.findall(r"\X", " ".join(plain_text(wanted).split())):
        if len(name + character) > LONGEST_NAME:
            break
        name += character
    shown = regex.sub(r"[\p{Default_Ignorable_Code_Point}\u2800]", "", name)
    return name.strip() if any(unicodedata.category(c)[0] not in "CMZ" for c in shown) else ""


def why_not_called(table: Table, seat: int, wanted: str) -> str:
    if not (name := _tidied(wanted)):
        return say("A name needs a letter, a number or a picture.")
    for number, pawn in enumerate(table.moment.match.pawns):
        called = {form.casefold() for form in (pawn.name, *in_every_language(pawn.name).values())}
        if number != seat and name.casefold() in called:
            return say("{name} is the name of another player’s pawn.", name=name)
    return ""


def named(table: Table, seat: int, wanted: str, *, freed: bool = False) -> Table:
    """A name that another seat has gets a number. For one that will not do, it has its pawn's."""
    moment, next_names = table.moment, table.next_names
    taken = {name.casefold() for n, name in enumerate(table.names) if n != seat}
    name = moment.match.pawns[seat].name if why_not_called(table, seat, wanted) else _tidied(wanted)
    forms = (name if number == 1 else f"{name} {number}" for number in count(1))
    name = next(form for form in forms if form.casefold() not in taken)
    if moment.actor is None and (freed or seat in next_names):
        return replace(table, next_names={**next_names, seat: name})
    who = replace(moment.match.seats[seat], name=name)
    return replace(table, moment=moment.reseated(seat, who))


def named_seats(table: Table) -> list[int]:
    pawns = table.moment.match.pawns
    return [seat for seat, name in enumerate(table.names) if name != pawns[seat].name]


def with_guest(table: Table, seat: int, holder: str, name: str) -> Table:
    """An empty seat is taken, from any bot that stood in. It keeps a name that it was given."""
    if name.strip() and seat not in named_seats(table):
        table = named(table, seat, name)
    return replace(table.handed(seat, None), guests={**table.guests, seat: holder}, asked=None)


def with_holder(table: Table, seat: int, holder: str) -> Table:
    """With none the seat is empty, and has its pawn's name again."""
    if seat not in table.guests:
        raise IllegalAction(_NOT_A_GUESTS)
    table = table if holder else replace(named(table, seat, "", freed=True), asked=None)
    era = table.seats_freed + 1
    table = replace(table, seats_freed=era, eras={**table.eras, seat: era})
    return replace(table, guests={**table.guests, seat: holder}, claims=table.claims.without(seat))


def with_claim(table: Table, seat: int, holder: str) -> Table:
    if not table.guests.get(seat):
        raise IllegalAction(_NOT_A_GUESTS)
    claims, before = table.claims, table.claims.open.get(seat)
    if before and not before.is_old:
        raise Refusal("too-fast", say("Someone has asked for that seat already."))
    if claims.are_barred:
        why = say("Too many have been turned away today. Ask the table’s owner for a new link.")
        raise Refusal("too-fast", why)
    claims = claims.denied(seat) if before else claims
    return replace(table, claims=claims.with_claim(seat, Claim(holder, at=time.time())))


def seats_asked(table: Table, clients: Collection[Client]) -> list[SeatAsked]:
    present = [seat for client in clients for seat in client.seats] if table.claims.open else ()
    return [
        claim.described(seat, voters(seat, table.guests, table.bots, present))
        for seat, claim in table.claims.open.items()
    ]


def with_claim_answered(
    table: Table, client: Client, request: SeatRequest, clients: Collection[Client]
) -> Table:
    """One no is enough. A yes needs the owner, the seat's holder, or all the other players."""
    seat = request["seat"]
    if not (client.seats or client.owner):
        raise Refusal("forbidden", say("Only a player can answer that."))
    claim = table.claims.open.get(seat)
    if claim is None or request.get("number", claim.number) != claim.number:
        raise Refusal("stale", STALE)
    if request["type"] == "deny-seat":
        return replace(table, claims=table.claims.denied(seat))
    claim = claim._replace(allowed_by=(*{*claim.allowed_by, *client.seats},))
    present = [own for each in clients for own in each.seats]
    needed = {*voters(seat, table.guests, table.bots, present)}
    if client.owner or seat in client.seats or (needed and needed <= {*claim.allowed_by}):
        return with_holder(table, seat, claim.holder)
    return replace(table, claims=table.claims.with_claim(seat, claim))
