"""One table in memory: its host, and the sockets at it."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial

from labyrinth.encoding import encoded
from labyrinth.host.network_host import NetworkHost, discreetly
from labyrinth.host.refusals import Refusal, check_owner, refused
from labyrinth.host.table import Client
from labyrinth.protocol.messages import Answer, Join, Message, Request
from labyrinth.sentences import say
from labyrinth.server.artwork import Artwork
from labyrinth.server.door import Door, Pass
from labyrinth.server.keys import hashed
from labyrinth.server.outbox import Outbox
from labyrinth.server.turns import Turns

MOST_SOCKETS = 50
_PATIENCE = 3.0
"""For how many seconds a bot waits for a screen that is still showing the move before."""
_SHARE, _BURST = 0.2, 0.3
"""Of a core, for what is not a move; and the seconds that it may run ahead of that."""
_CROWDED = say("This table has reached its limit of 50 connections.")
_FREED = say("The table's owner has freed this seat. The invitation can take it again.")
_REISSUED = say("The table's owner has given this seat a new link.")


class Room:
    """Its work is done on a thread, one piece at a time, so that no table waits for another."""

    def __init__(
        self, host: NetworkHost, door: Door, artwork: Artwork, threads: Executor, turns: Turns
    ) -> None:
        self.host, self.door, self.artwork = host, door, artwork
        self._threads, self._loop = threads, asyncio.get_running_loop()
        self._lock, self._turns = asyncio.Lock(), turns
        self._clients: dict[Outbox, Client] = {}
        self._to_do: list[Callable[[], object]] = []
        """What the thread leaves for the event loop."""
        self._tasks: set[asyncio.Task[None]] = set()
        self._alarm: asyncio.TimerHandle | None = None
        self._rested_at = self.used_at = time.monotonic()
        self._farewell: Refusal | None = None
        host.job_done = self._wake_from_a_thread

    @property
    def idle(self) -> bool:
        return not self._clients and not self._tasks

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

    def _wake_from_a_thread(self) -> None:
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._wake)

    def _wake(self) -> None:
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
        async with self._lock, self._turns.taking_one():
            await self._loop.run_in_executor(self._threads, work)
            to_do, self._to_do, self.used_at = self._to_do, [], time.monotonic()
            for step in to_do:
                step()
            if self._alarm:
                self._alarm.cancel()
            if seconds := self.host.until_the_next_tick:
                self._alarm = self._loop.call_later(seconds, self._wake)
            elif seconds == 0:
                self._wake()

    # All below is on the thread.

    def _guarded(self, work: Callable[[], object], asker: Outbox | None, id_: int | None) -> None:
        started = time.thread_time()
        try:
            work()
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
        admitted = self.door.admit(self.host.table, join)
        self._make_room(admitted)
        if admitted.takes_a_seat:
            self.host.seat_guest(admitted.seats[0], hashed(admitted.token), join.get("name") or "")
        patience = _PATIENCE if join.get("paced") else 0
        deliver = partial(self._send, outbox)
        client = Client(
            admitted.seats,
            deliver,
            patience,
            owner=admitted.owner,
            language=outbox.language,
            sender=hashed(f"{admitted.token} {admitted.owner}")[:16],
        )
        art = self.artwork.described
        self.host.join(client, {"token": admitted.token, "owner": admitted.owner, "art": art})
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
            self.host.leave(client)

    def _dismiss(self, outbox: Outbox, why: Refusal) -> None:
        self._send(outbox, refused(None, why, outbox.language))
        self._to_do.append(outbox.close)
        self._leave(outbox)

    def _close(self, farewell: Refusal) -> None:
        self._farewell = farewell
        for outbox in list(self._clients):
            self._dismiss(outbox, farewell)

    def _handle(self, outbox: Outbox, request: Request) -> None:
        if (client := self._clients.get(outbox)) is None:
            return
        if answer := self._about_links(client, request):
            self._send(outbox, answer)
        else:
            self.host.handle(client, request)

    def _about_links(self, client: Client, request: Request) -> Answer | None:
        """The requests that a host cannot answer, since it knows no token."""
        id_, door = request["id"], self.door
        match request["type"]:
            case "invitation" | "watching-link":
                check_owner(client)
                inviting = request["type"] == "invitation"
                return door.links(id_, door.invitation if inviting else door.watching)
            case "free-seat":
                self.host.once(
                    client, request, partial(self._change_holder, client, request["seat"], "")
                )
                return {"type": "ok", "id": id_, "revision": self.host.table.revision}
            case "reissue-seat":
                holder = hashed(door.reissued(self.host.table.seats_freed))
                first = self.host.once(
                    client, request, partial(self._change_holder, client, request["seat"], holder)
                )
                return door.links(id_, door.reissued(first.era))
        return None

    def _change_holder(self, owner: Client, seat: int, holder: str) -> None:
        check_owner(owner)
        if seat in owner.seats:
            raise Refusal("illegal", say("That is your own seat."))
        self.host.change_holder(seat, holder)
        for outbox in [outbox for outbox, c in self._clients.items() if seat in c.seats]:
            self._dismiss(outbox, Refusal("bad-token", _REISSUED if holder else _FREED))
