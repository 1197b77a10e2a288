"""What waits to be sent on one socket. A reader that never takes it holds nobody up."""

import asyncio
import contextlib

from aiohttp import WSMsgType, web

from labyrinth.language.languages import ENGLISH

_MOST_UNSENT = 1_000_000
"""In bytes: some hundred updates."""
_TO_SAY_GOODBYE = 5


class Outbox:
    """Use it on the event loop."""

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._socket, self._transport = socket, transport
        self.language = ENGLISH
        self._texts: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._unsent = 0
        self._closing = False
        self._writer = asyncio.create_task(self._write())

    def send(self, text: bytes) -> None:
        if self._unsent > _MOST_UNSENT:
            self._closing = True
            self._transport.abort()
        elif not self._closing:
            self._unsent += len(text)
            self._texts.put_nowait(text)

    def close(self) -> None:
        """Once all before it has gone."""
        if not self._closing:
            self._closing = True
            self._texts.put_nowait(None)
            asyncio.get_running_loop().call_later(_TO_SAY_GOODBYE, self._transport.abort)

    async def closed(self) -> None:
        self.close()
        await self._writer

    async def _write(self) -> None:
        with contextlib.suppress(ConnectionError):
            while (text := await self._texts.get()) is not None:
                await self._socket.send_frame(text, WSMsgType.TEXT)
                self._unsent -= len(text)
            await self._socket.close()
