"""One table in memory: its host, and the sockets at it."""

import asyncio
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from functools import partial
from typing import NamedTuple, Protocol

from labyrinth.encoding import encoded
from labyrinth.host.network_host import NetworkHost, discreetly
from labyrinth.host.refusals import Refusal, refused
from labyrinth.host.table import Client, Table
from labyrinth.protocol.messages import Admission, Join, Message, Request
from labyrinth.sentences import say
from labyrinth.server.artwork import Artwork
from labyrinth.server.codes import Codes
from labyrinth.server.door import BAD_TOKEN, Door, Pass
from labyrinth.server.glances import Glance, glance_at
from labyrinth.server.keys import hashed
from labyrinth.server.lessons import Lessons
from labyrinth.server.news import News
from labyrinth.server.outbox import Outbox
from labyrinth.server.porter import Porter
from labyrinth.server.turns import Turns

MOST_SOCKETS = 50
_PATIENCE = 3.0
"""For how many seconds a bot waits for a screen that is still showing the move before."""
_SHARE, _BURST = 0.2, 0.3
"""Of a core, for what is not a move; and the seconds that it may run ahead of that."""
_CROWDED = say("This table has reached its limit of 50 connections.")
_FREED = say("The table's owner has freed this seat. The invitation can take it again.")
_REISSUED = say("This seat has been given a new link.")
_TRIED_AGAIN = say("You have started to try from another position.")
_TRIAL_KEPT = 3600
"""Seconds. It is only in memory, and a phone may sleep."""


class House(NamedTuple):
    """What all of a server's rooms share."""

    threads: Executor
    turns: Turns
    codes: Codes
    news: News


class Rooms(Protocol):
    """A server's tables, by their ids."""

    async def find(self, id_: str) -> "Room | None": ...
    async def glance(self, id_: str) -> Glance | None: ...


def _as_listed(table: Table) -> object:
    """It changes when a list of games would."""
    state, match = table.moment.state, table.moment.match
    return state.actors, match.seats, table.guests, table.bots, table.claims, table.asked


class Room:
    """Its work is done on a thread, one piece at a time, so that no table waits for another."""

    def __init__(self, host: NetworkHost, door: Door, house: House, played_at: float) -> None:
        self.host, self.door, self.artwork = host, door, Artwork(host, door.table)
        self._porter = Porter(host, door, self.artwork.described, house.codes)
        self._lessons = Lessons(door.table)
        self._house, self._loop, self._lock = house, asyncio.get_running_loop(), asyncio.Lock()
        self._played_at, self._revision = played_at, host.table.revision
        self._listed = _as_listed(host.table)
        self._glance: Glance | None = None
        self._clients: dict[Outbox, Client] = {}
        self._to_do: list[Callable[[], object]] = []
        """What the thread leaves for the event loop."""
        self._tasks: set[asyncio.Task[None]] = set()
        self._alarm: asyncio.TimerHandle | None = None
        self._rested_at = self.used_at = time.monotonic()
        self._farewell: Refusal | None = None
        self._trials: dict[int, tuple[object, Room]] = {}
        """By seat, each with what it was made from."""
        host.job_done = self._wake_from_a_thread

    @property
    def idle(self) -> bool:
        lately = time.monotonic() - _TRIAL_KEPT
        tried = any(not room.idle or room.used_at > lately for _, room in self._trials.values())
        return not (self._clients or self._tasks or self.host.thinking.is_busy or tried)

    def artwork_with(self, hash_: str) -> Artwork | None:
        """The game's, or the lesson's."""
        both = (self.artwork, self._lessons.artwork)
        return next((each for each in both if each and each.hash == hash_), None)

    def glance(self) -> Glance:
        """It is kept until the table's next work, since each player's list asks for it."""
        self._glance = self._glance or glance_at(self.door.table, self.host.table, self._played_at)
        return self._glance

    def silence_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    async def room_for(self, join: Join) -> "Room":
        """This one or, for a player who tries a finished game again, a room of their own."""
        if not (trying := join.get("trying")):
            return self
        async with self._lock:
            guests = self.host.table.guests
            if self._farewell or (seat := self.door.seat_of(join["token"], guests)) is None:
                raise Refusal("bad-token", BAD_TOKEN)
            made_from, old = self._trials.get(seat, (None, None))
            if old and made_from == (trying, guests[seat]):
                return old
            make = partial(self.host.trial, trying["game"], trying["at"], seat)
            host = await self._loop.run_in_executor(self._house.threads, make)
            room = Room(host, self.door, self._house, self._played_at)
            room._lessons = self._lessons  # whose pictures are fetched by way of this room
            self._trials[seat] = (trying, guests[seat]), room
        if old:
            await old.close(Refusal("bad-token", _TRIED_AGAIN))
        return room

    async def join(self, outbox: Outbox, join: Join) -> None:
        await self._run(partial(self._join, outbox, join), outbox)

    async def handle(self, outbox: Outbox, request: Request) -> None:
        if request["type"] == "ping":
            revision = self.host.table.revision
            outbox.send(encoded({"type": "ok", "id": request["id"], "revision": revision}))
            return
        if request["type"] not in ("play", "shown"):
            while (ahead := self._rested_at - time.monotonic() - _BURST / _SHARE) > 0:
                await asyncio.sleep(ahead)
        await self._run(partial(self._handle, outbox, request), outbox, request["id"])

    async def leave(self, outbox: Outbox) -> None:
        await self._run(partial(self._leave, outbox))

    async def close(self, farewell: Refusal) -> None:
        """Nothing is saved or sent after this."""
        await self._run(partial(self._close, farewell))
        for _, room in list(self._trials.values()):
            await room.close(farewell)

    def _wake_from_a_thread(self) -> None:
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self.wake)

    def wake(self) -> None:
        self._run(lambda: None)

    def _run(
        self, work: Callable[[], object], asker: Outbox | None = None, id_: int | None = None
    ) -> asyncio.Future[None]:
        """It goes on to the end even if whoever waits for it is cancelled."""
        task = asyncio.create_task(self._in_turn(partial(self._guarded, work, asker, id_)))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return asyncio.shield(task)

    async def _in_turn(self, work: Callable[[], None]) -> None:
        async with self._lock, self._house.turns.taking_one():
            await self._loop.run_in_executor(self._house.threads, work)
            to_do, self._to_do, self.used_at = self._to_do, [], time.monotonic()
            for step in to_do:
                step()
            self._tell_the_lists()
            self.silence_alarm()
            if (seconds := self.host.until_the_next_tick) is not None and not self._farewell:
                self._alarm = self._loop.call_later(seconds, self.wake)

    def _tell_the_lists(self) -> None:
        self._glance = None
        if (table := self.host.table).revision != self._revision:
            self._played_at, self._revision = time.time(), table.revision
        if (listed := _as_listed(table)) != self._listed:
            self._listed = listed
            self._house.news.tell(self.door.table)

    # All below is on the thread.

    def _guarded(self, work: Callable[[], object], asker: Outbox | None, id_: int | None) -> None:
        started = time.thread_time()
        try:
            work()
            if not self._farewell:
                self.host.tick()
        except BaseException as error:  # a plugin may raise anything, and the table must live on
            refusal = discreetly(error)
            if asker:
                self._send(asker, refused(id_, refusal, asker.language))
            if asker and asker not in self._clients:
                self._to_do.append(asker.close)
        spent = time.thread_time() - started
        self._rested_at = max(self._rested_at, time.monotonic()) + spent / _SHARE

    def _send(self, outbox: Outbox, message: Message) -> None:
        self._to_do.append(partial(outbox.send, encoded(message)))

    def _join(self, outbox: Outbox, join: Join) -> None:
        if self._farewell:
            raise self._farewell
        admitted = self._porter.admit(join, outbox.language)
        if not isinstance(admitted, Pass):
            self._send(outbox, admitted)
            self._to_do.append(outbox.close)
            return
        self._make_room(admitted)
        held = self.door.seat_of(join["held"], self.host.table.guests) if "held" in join else None
        holds_another = bool(admitted.seats) and held not in (None, *admitted.seats)
        if admitted.takes_a_seat:
            name = "" if holds_another else join.get("name") or ""
            self.host.seat_guest(admitted.seats[0], hashed(admitted.token), name)
        patience = _PATIENCE if join.get("paced") else 0
        deliver = partial(self._send, outbox)
        client = Client(
            admitted.seats,
            deliver,
            patience,
            owner=admitted.owner,
            language=outbox.language,
            sender=hashed(f"{admitted.token} {admitted.owner}")[:16],
            seen=None if admitted.takes_a_seat else join.get("seen"),
        )
        art = self.artwork.described
        admission: Admission = {"token": admitted.token, "owner": admitted.owner, "art": art}
        if holds_another:
            admission["holds_another"] = True
        self.host.join(client, admission)
        self._clients[outbox] = client

    def _make_room(self, admitted: Pass) -> None:
        """However many watch, no seat is locked out."""
        if len(self._clients) < MOST_SOCKETS:
            return
        seats = [client.seats for client in self._clients.values()]
        if not admitted.seats or admitted.seats in seats:
            raise Refusal("full", _CROWDED)
        commonest = max(seats, key=seats.count)
        latest = [outbox for outbox, c in self._clients.items() if c.seats == commonest][-1]
        self._dismiss(latest, Refusal("full", _CROWDED))

    def _leave(self, outbox: Outbox) -> None:
        if client := self._clients.pop(outbox, None):
            self._lessons.forget(client)
            self.host.leave(client)

    def _dismiss(self, outbox: Outbox, why: Refusal) -> None:
        self._send(outbox, refused(None, why, outbox.language))
        self._to_do.append(outbox.close)
        self._leave(outbox)

    def _close(self, farewell: Refusal) -> None:
        self._farewell = farewell
        for outbox in list(self._clients):
            self._dismiss(outbox, farewell)
        self.host.thinking.stop_bots()

    def _handle(self, outbox: Outbox, request: Request) -> None:
        if (client := self._clients.get(outbox)) is None:
            return
        held = self.host.table.guests
        if request["type"] == "lesson":
            self._send(outbox, self._lessons.answer(client, request))
        elif answer := self._porter.answer(client, request):
            self._send(outbox, answer)
        else:
            self.host.handle(client, request)
        if self.host.table.guests is not held:
            self._dismiss_former_holders(held)

    def _dismiss_former_holders(self, held: Mapping[int, str]) -> None:
        guests = self.host.table.guests
        for outbox, client in list(self._clients.items()):
            for seat in (seat for seat in client.seats if guests.get(seat) != held.get(seat)):
                self._dismiss(outbox, Refusal("bad-token", _REISSUED if guests[seat] else _FREED))
