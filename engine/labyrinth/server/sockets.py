"""One WebSocket, from its first message to its last."""

import asyncio
import contextlib
import socket
from collections.abc import Awaitable, Callable

from aiohttp import WSMessage, WSMsgType, web

from labyrinth.encoding import encoded
from labyrinth.errors import LabyrinthError
from labyrinth.host.network_host import discreetly
from labyrinth.host.refusals import Refusal, refused
from labyrinth.protocol.messages import Request
from labyrinth.sentences import say
from labyrinth.server.door import BAD_TOKEN
from labyrinth.server.outbox import Outbox
from labyrinth.server.requests import (
    MAX_BYTES,
    MOST_A_SECOND,
    Rate,
    as_join,
    as_request,
    id_in,
    language_asked_for,
    nonsense,
    parsed,
)
from labyrinth.server.room import Room

FindRoom = Callable[[str], Awaitable[Room | None]]

_TO_JOIN, _HEARTBEAT = 10, 20
"""In seconds."""
_MOST_READ = 16 * MAX_BYTES
"""A longer message is not even read to its end: the socket is closed, with code 1009."""
_MOST_REFUSED = 2000
"""For coming too fast, before the socket is closed."""
_KERNEL_BUFFER = 128 * 1024
_TOO_FAST = say("A connection may send at most 100 messages a second.")


async def serve_socket(request: web.Request, find_room: FindRoom) -> web.WebSocketResponse:
    # Compression costs memory for each socket, and has broken Safari.
    ws = web.WebSocketResponse(heartbeat=_HEARTBEAT, compress=False, max_msg_size=_MOST_READ)
    await ws.prepare(request)
    if (transport := request.transport) is None:
        return ws
    with contextlib.suppress(OSError):
        transport.get_extra_info("socket").setsockopt(
            socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER
        )
    outbox, room = Outbox(ws, transport), None
    try:
        join = as_join(parsed(_content(await _first_message(ws))))
        outbox.language = await asyncio.to_thread(language_asked_for, join.get("language"))
        if (room := await find_room(request.match_info["table"])) is None:
            raise Refusal("bad-token", BAD_TOKEN)
        await room.join(outbox, join)
        await _converse(ws, outbox, room)
    except LabyrinthError as error:
        outbox.send(encoded(refused(None, discreetly(error), outbox.language)))
    finally:
        outbox.close()
        if room:
            await room.leave(outbox)
        await outbox.closed()
    return ws


async def _first_message(ws: web.WebSocketResponse) -> WSMessage:
    try:
        async with asyncio.timeout(_TO_JOIN):
            return await ws.receive()
    except TimeoutError:
        raise nonsense(f"no `join` came within {_TO_JOIN} seconds") from None


def _content(message: WSMessage) -> bytes:
    if message.type != WSMsgType.TEXT:
        raise nonsense("it is not text")
    return str(message.data).encode()


async def _converse(ws: web.WebSocketResponse, outbox: Outbox, room: Room) -> None:
    """Reading goes on while requests are answered, or their rate could not be told."""
    waiting: asyncio.Queue[Request] = asyncio.Queue(MOST_A_SECOND)
    answering, rate = asyncio.create_task(_answer(waiting, outbox, room)), Rate()
    try:
        async for message in ws:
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
