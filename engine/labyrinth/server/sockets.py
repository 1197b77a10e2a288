"""A conversation on a WebSocket."""

import asyncio
import contextlib
import socket

from aiohttp import WSMsgType, web

from labyrinth.server.conversation import converse
from labyrinth.server.outbox import MOST_UNSENT, Outbox
from labyrinth.server.requests import MAX_BYTES
from labyrinth.server.room import Rooms

_HEARTBEAT, _TO_SAY_GOODBYE = 20, 5
"""In seconds."""
_MOST_READ = 16 * MAX_BYTES
"""A longer message is not even read to its end: the socket is closed, with code 1009."""
_KERNEL_BUFFER = 128 * 1024


async def serve_socket(request: web.Request, rooms: Rooms) -> web.WebSocketResponse:
    # Compression costs memory for each socket, and has broken Safari.
    ws = web.WebSocketResponse(heartbeat=_HEARTBEAT, compress=False, max_msg_size=_MOST_READ)
    await ws.prepare(request)
    if (transport := request.transport) is None:
        return ws
    with contextlib.suppress(OSError):
        transport.get_extra_info("socket").setsockopt(
            socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER
        )
    outbox = _SocketOutbox(ws, transport)
    heard = (str(m.data).encode() if m.type == WSMsgType.TEXT else None async for m in ws)
    try:
        await converse(heard, outbox, rooms, request.match_info["table"])
    finally:
        await outbox.writer
    return ws


class _SocketOutbox(Outbox):
    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket, self._transport = socket, transport
        self._texts: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._unsent = 0
        self._closing = False
        self.writer = asyncio.create_task(self._write())

    def send(self, text: bytes) -> None:
        if self._unsent > MOST_UNSENT:
            self._closing = True
            self._transport.abort()
        elif not self._closing:
            self._unsent += len(text)
            self._texts.put_nowait(text)

    def close(self) -> None:
        if not self._closing:
            self._closing = True
            self._texts.put_nowait(None)
            asyncio.get_running_loop().call_later(_TO_SAY_GOODBYE, self._transport.abort)

    async def _write(self) -> None:
        with contextlib.suppress(ConnectionError):
            while (text := await self._texts.get()) is not None:
                await self._socket.send_frame(text, WSMsgType.TEXT)
                self._unsent -= len(text)
            await self._socket.close()
