"""What a table's host cannot do, since it knows no token: letting people in, and giving links."""

from dataclasses import replace
from functools import partial

from labyrinth.errors import LabyrinthError
from labyrinth.host.network_host import NetworkHost, discreetly
from labyrinth.host.refusals import Refusal, check_owner, refused
from labyrinth.host.seating import SEAT_TAKEN, named_seats, seats_asked, with_claim, with_holder
from labyrinth.host.table import Client
from labyrinth.presenting.handicaps import handicap_of
from labyrinth.protocol.messages import Answer, Art, DoorSeat, Join, Links, Refused, Request
from labyrinth.sentences import reading, say, spoken
from labyrinth.server.codes import Codes
from labyrinth.server.door import Door, Pass, Unseated
from labyrinth.server.keys import hashed

_FULL = say("Every seat is taken. The table's owner can free one, or give you a link to watch.")
_PICK = say("Choose your seat.")


class Porter:
    def __init__(self, host: NetworkHost, door: Door, art: Art, codes: Codes) -> None:
        self._host, self._door, self._art, self._codes = host, door, art, codes

    def admit(self, join: Join, language: str) -> Pass | Refused:
        who = self._door.admit(self._host.table, join)
        if isinstance(who, Pass):
            return who
        try:
            self._see_to_claims(who, join)
            return Pass((self._seat_for(who, join),), who.tokens[0], who.owner, takes_a_seat=True)
        except LabyrinthError as error:
            refusal = refused(None, discreetly(error), language)
        return self._at_the_door(who, refusal, language) if join.get("picking") else refusal

    def _see_to_claims(self, who: Unseated, join: Join) -> None:
        host = self._host
        for seat in self._claimed_by(who) if join.get("withdraw") else ():
            host.change(replace(host.table, claims=host.table.claims.denied(seat)))
        if "ask" in join and not self._claimed_by(who):
            host.change(with_claim(host.table, join["ask"], hashed(who.tokens[0])))

    def _seat_for(self, who: Unseated, join: Join) -> int:
        table = self._host.table
        if self._claimed_by(who):
            raise Refusal("full", say("The others have been asked to let you in."))
        if not who.empty:
            raise Refusal("full", _FULL)
        if "seat" in join:
            if join["seat"] not in who.empty:
                raise Refusal("full", SEAT_TAKEN)
            return join["seat"]
        seats, named = [n for n in who.empty if not table.bots[n]] or who.empty, named_seats(table)
        match = table.moment.match
        meant_for_someone = any(n in named or any(handicap_of(match, n)) for n in seats)
        # Nobody waits for a seat that a bot plays, so the guest may well be a player who is lost.
        may_be_lost = table.revision and table.bots[seats[0]] and any(table.guests.values())
        if join.get("picking") and (meant_for_someone or may_be_lost):
            raise Refusal("pick-a-seat", _PICK)
        return min(seats, key=lambda seat: (seat in named, seat))

    def _claimed_by(self, who: Unseated) -> list[int]:
        own = set(map(hashed, who.tokens))
        return [n for n, claim in self._host.table.claims.open.items() if claim.holder in own]

    def _at_the_door(self, who: Unseated, refusal: Refused, language: str) -> Refused:
        table, info = self._host.table, self._host.info_in(language)
        match, own = table.moment.match, self._claimed_by(who)
        with reading(language):
            seats: list[DoorSeat] = [
                {
                    "seat": seat,
                    "name": spoken(table.next_names.get(seat, match.names[seat])),
                    "empty": not holder,
                    "handicap": list(handicap_of(match, seat)),
                }
                for seat, holder in sorted(table.guests.items())
                if holder or seat in who.empty
            ]
        refusal["door"] = {
            "name": info["name"],
            "appearance": info["appearance"],
            "art": self._art,
            "seats": seats,
            "asked": next((each for each in seats_asked(table, ()) if each["seat"] in own), None),
        }
        return refusal

    def answer(self, client: Client, request: Request) -> Answer | None:
        """None if the request is for the host."""
        id_, door, host = request["id"], self._door, self._host
        match request["type"]:
            case "invitation" | "watching-link":
                check_owner(client)
                inviting = request["type"] == "invitation"
                return door.links(id_, door.invitation if inviting else door.watching)
            case "asking-link":
                if not client.seats:
                    check_owner(client)
                return self._with_code(id_, door.asking)
            case "seat-link":
                return self._with_code(id_, self._token_for(client, request["seat"]))
            case "free-seat":
                host.once(client, request, partial(self._change, client, request["seat"], ""))
                return {"type": "ok", "id": id_, "revision": host.table.revision}
            case "reissue-seat":
                holder = hashed(door.reissued(host.table.seats_freed))
                change = partial(self._change, client, request["seat"], holder)
                return self._with_code(id_, door.reissued(host.once(client, request, change).era))
        return None

    def _with_code(self, id_: int, token: str) -> Links:
        return self._door.links(id_, token) | {"code": self._codes.of(self._door.table, token)}

    def _token_for(self, client: Client, seat: int) -> str:
        """Not even the owner gets that of someone else's seat, which would show their secrets."""
        holder = self._host.table.guests.get(seat)
        if holder and seat in client.seats:
            return self._door.spare_token(holder)
        check_owner(client)
        if holder != "":
            raise Refusal("illegal", SEAT_TAKEN)
        return self._door.own_invitation(self._host.table, seat)

    def _change(self, owner: Client, seat: int, holder: str) -> None:
        check_owner(owner)
        if seat in owner.seats:
            raise Refusal("illegal", say("That is your own seat."))
        self._host.change(with_holder(self._host.table, seat, holder))
