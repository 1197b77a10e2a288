"""One client's messages, from the first to the last, however they come."""

import asyncio
from collections.abc import AsyncIterator

from labyrinth.encoding import encoded
from labyrinth.errors import LabyrinthError
from labyrinth.host.network_host import discreetly
from labyrinth.host.refusals import Refusal, refused
from labyrinth.protocol.messages import Request
from labyrinth.sentences import say
from labyrinth.server.door import BAD_TOKEN
from labyrinth.server.outbox import Outbox
from labyrinth.server.requests import (
    MOST_A_SECOND,
    Rate,
    as_join,
    as_request,
    id_in,
    language_asked_for,
    nonsense,
    parsed,
)
from labyrinth.server.room import Room, Rooms

Heard = AsyncIterator[bytes | None]
"""None stands for a message that is not text."""

_TO_JOIN = 10
"""In seconds."""
_MOST_REFUSED = 2000
"""For coming too fast, before the connection is closed."""
_TOO_FAST = say("A connection may send at most 100 messages a second.")


async def converse(heard: Heard, outbox: Outbox, rooms: Rooms, table: str) -> None:
    room = None
    try:
        join = as_join(parsed(_content(await _first_message(heard))))
        outbox.language = await asyncio.to_thread(language_asked_for, join.get("language"))
        if (room := await rooms.find(table)) is None:
            raise Refusal("bad-token", BAD_TOKEN)
        room = await room.room_for(join)
        await room.join(outbox, join)
        await _listen(heard, outbox, room)
    except LabyrinthError as error:
        outbox.send(encoded(refused(None, discreetly(error), outbox.language)))
    finally:
        outbox.close()
        if room:
            await room.leave(outbox)


async def _first_message(heard: Heard) -> bytes | None:
    try:
        async with asyncio.timeout(_TO_JOIN):
            return await anext(heard, None)
    except TimeoutError:
        raise nonsense(f"no `join` came within {_TO_JOIN} seconds") from None


def _content(message: bytes | None) -> bytes:
    if message is None:
        raise nonsense("it is not text")
    return message


async def _listen(heard: Heard, outbox: Outbox, room: Room) -> None:
    """Reading goes on while requests are answered, or their rate could not be told."""
    waiting: asyncio.Queue[Request] = asyncio.Queue(MOST_A_SECOND)
    answering, rate = asyncio.create_task(_answer(waiting, outbox, room)), Rate()
    try:
        async for message in heard:
            id_, in_time = None, rate.allows()
            try:
                id_ = id_in(content := _content(message))
                data = parsed(content)
                if not in_time or waiting.full():
                    raise Refusal("too-fast", _TOO_FAST)
                waiting.put_nowait(as_request(data))
            except Refusal as refusal:
                why = refusal if in_time else Refusal("too-fast", _TOO_FAST)
                outbox.send(encoded(refused(id_, why, outbox.language)))
            if rate.excess > _MOST_REFUSED:
                raise Refusal("too-fast", _TOO_FAST)
            await asyncio.sleep(0)  # what has been buffered is read with no pause for others
    finally:
        answering.cancel()


async def _answer(waiting: asyncio.Queue[Request], outbox: Outbox, room: Room) -> None:
    while True:
        await room.handle(outbox, await waiting.get())
