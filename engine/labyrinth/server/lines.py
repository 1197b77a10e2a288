"""A conversation over plain requests, for a browser that cannot open a WebSocket.

A line is as good as a socket, and no better: once a request on it fails, the client joins again.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from aiohttp import web

from labyrinth.errors import TableError
from labyrinth.sentences import say
from labyrinth.server.conversation import converse
from labyrinth.server.keys import hashed, random_text
from labyrinth.server.outbox import MOST_UNSENT, Outbox
from labyrinth.server.requests import MOST_A_SECOND
from labyrinth.server.room import Rooms

_LONGEST_WAIT, _LONGEST_SILENCE = 10, 20
"""In seconds: of a request for messages, and from one such request to the next."""
_HEADER = "Labyrinth-Line"
"""The line's secret is in no address, and so in no proxy's log."""


class _Line(Outbox):
    def __init__(self) -> None:
        self.is_closed = False
        self._said: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._texts: list[bytes] = []
        self._unsent = 0
        self._news = asyncio.Event()
        self._deadline: asyncio.TimerHandle | None = None
        self.is_over = asyncio.Event()
        """Whether nothing is left to tell, or nobody to tell it to."""

    def send(self, text: bytes) -> None:
        if self._unsent > MOST_UNSENT:
            self.drop()
        elif not self.is_closed:
            self._texts.append(text)
            self._unsent += len(text)
            self._news.set()

    def close(self) -> None:
        self.is_closed = True
        self._said.put_nowait(None)
        self._news.set()

    def drop(self) -> None:
        self._texts.clear()
        self.close()
        self.is_over.set()

    def hear(self, messages: list[bytes]) -> None:
        if self._said.qsize() > MOST_A_SECOND:
            self.drop()
        for message in messages:
            self._said.put_nowait(message)

    async def heard(self) -> AsyncIterator[bytes]:
        while (message := await self._said.get()) is not None:
            yield message

    async def taken(self, wait: float) -> bytes:
        """All that is waiting, as the members of a JSON object."""
        if self._deadline:
            self._deadline.cancel()
        self._deadline = asyncio.get_running_loop().call_later(_LONGEST_SILENCE, self.drop)
        if not self._news.is_set():
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), wait)
        texts, self._texts, self._unsent = self._texts, [], 0
        if self.is_closed:
            self.is_over.set()
        else:
            self._news.clear()
        closed = b"true" if self.is_closed else b"false"
        return b'"messages":[%b],"closed":%b' % (b",".join(texts), closed)


class Lines:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._lines: dict[str, _Line] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def routes(self, path: str) -> list[web.RouteDef]:
        return [
            web.post(path, self._open),
            web.get(path, self._read),
            web.put(path, self._write),
            web.delete(path, self._close),
        ]

    def close_all(self) -> None:
        for line in self._lines.values():
            line.drop()

    async def _open(self, request: web.Request) -> web.Response:
        join, secret = await request.read(), random_text()
        line = self._lines[hashed(secret)] = _Line()
        line.hear([join])
        task = asyncio.create_task(self._serve(hashed(secret), request.match_info["table"]))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return _json(b'{"line":"%b",%b}' % (secret.encode(), await line.taken(_LONGEST_WAIT)))

    async def _serve(self, key: str, table: str) -> None:
        line = self._lines[key]
        try:
            await converse(line.heard(), line, self._rooms, table)
            await line.is_over.wait()
        finally:
            del self._lines[key]

    def _line(self, request: web.Request) -> _Line:
        if line := self._lines.get(hashed(request.headers.get(_HEADER, ""))):
            return line
        raise TableError(say("There is nothing at this address."), "not-found")

    async def _read(self, request: web.Request) -> web.Response:
        wait = 0 if request.query.get("wait") == "no" else _LONGEST_WAIT
        return _json(b"{%b}" % await self._line(request).taken(wait))

    async def _write(self, request: web.Request) -> web.Response:
        self._line(request).hear((await request.read()).splitlines())
        return _json(b"{}")

    async def _close(self, request: web.Request) -> web.Response:
        self._line(request).drop()
        return _json(b"{}")


def _json(body: bytes) -> web.Response:
    return web.Response(body=body, content_type="application/json")
