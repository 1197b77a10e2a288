"""The routes that every server has, and the checks on every request."""

import asyncio
import logging
import socket
import time
from collections.abc import AsyncIterator, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from contextvars import copy_context
from functools import partial
from typing import TypeVar

from aiohttp import web
from aiohttp.typedefs import Handler

from labyrinth.errors import LabyrinthError, TableError, sentence_of
from labyrinth.host.network_host import Keeper, NetworkHost, discreetly
from labyrinth.host.refusals import Refusal
from labyrinth.host.table import Table
from labyrinth.language.languages import ENGLISH
from labyrinth.sentences import read_in, say, spoken
from labyrinth.server.addresses import is_own_name, is_own_origin
from labyrinth.server.api import CodeQuery
from labyrinth.server.codes import Codes
from labyrinth.server.door import Door, Site
from labyrinth.server.lines import Lines
from labyrinth.server.news import News
from labyrinth.server.own_games import GameLists
from labyrinth.server.page import PageFile, page_file, words_file
from labyrinth.server.requests import MAX_BYTES, language_asked_for, parsed, shaped
from labyrinth.server.room import House, Room, Rooms
from labyrinth.server.sockets import serve_socket
from labyrinth.server.turns import Turns

T = TypeVar("T")

_STATUS = {"bad-key": 401, "forbidden": 403, "not-found": 404, "full": 429, "unsaved": 507}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; "
    "connect-src 'self' ws: wss:; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_FOR_GOOD = {"Cache-Control": "private, max-age=2592000, immutable"}
_THREADS = 32
"""A table uses one at most, and mostly to wait for the disk."""

# aiohttp would quote a malformed request, and so perhaps the key in it.
_silent = logging.Logger(__name__, logging.CRITICAL + 1)


def not_found() -> TableError:
    return TableError(say("There is nothing at this address."), "not-found")


class Server:
    def __init__(self, site: Site) -> None:
        self.site = site
        self._threads = ThreadPoolExecutor(_THREADS, "table")
        self.news = News()
        self._house = House(self._threads, Turns(), Codes(), self.news)
        self._painter = ThreadPoolExecutor(1, "art")
        self._languages = {""}
        self._sockets: set[asyncio.BaseTransport] = set()

    async def work(self, work: Callable[[], T]) -> T:
        """In the language of whoever asks."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads, copy_context().run, work)

    async def draw(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._painter, work)

    async def room_for(
        self, id_: str, table: Table, keeper: Keeper, played_at: float | None = None
    ) -> Room:
        host = await self.work(partial(NetworkHost, table, keeper))
        return Room(host, Door(self.site, id_), self._house, played_at or time.time())

    @asynccontextmanager
    async def serving(
        self, listener: socket.socket, rooms: Rooms, more: Iterable[web.RouteDef] = ()
    ) -> AsyncIterator[None]:
        app = web.Application(middlewares=[self._checked], client_max_size=MAX_BYTES + 1)
        app.on_response_prepare.append(_add_headers)
        table, lines = "/api/tables/{table}", Lines(rooms)
        app.add_routes(
            [
                *more,
                web.get(table + "/socket", partial(self._socket, rooms)),
                web.get(table + "/art/{hash}/{name:.+}", partial(self._art, rooms)),
                *lines.routes(table + "/line"),
                web.post("/api/own/games", GameLists(self.site, rooms, self.news).answer),
                web.post("/api/code", self._decode),
                web.get("/words.json", self._words),
                web.get("/{name:(?!api/).*}", self._page),
            ]
        )
        runner = web.AppRunner(
            app, access_log=None, logger=_silent, shutdown_timeout=2, keepalive_timeout=60
        )
        await runner.setup()
        try:
            await web.SockSite(runner, listener, backlog=1024).start()
            yield
        finally:
            for site in runner.sites:
                await site.stop()
            for transport in self._sockets:
                transport.close()
            lines.close_all()
            self.news.end()
            await runner.cleanup()
            self._painter.shutdown(wait=False, cancel_futures=True)
            self._threads.shutdown(wait=False, cancel_futures=True)

    @web.middleware
    async def _checked(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            self._check_sender(request)
            # Requests that follow one another on a connection may share their context.
            read_in(await self._language(request.query.get("language", "")))
            return await handler(request)
        except (TableError, Refusal) as error:
            status = _STATUS.get(error.code, 400)
            code, message = str(error.code), sentence_of(error)
        except web.HTTPRequestEntityTooLarge:
            status, code, message = 413, "bad-message", "A request may have at most 16 KB."
        except web.HTTPException as error:
            code = "not-found" if error.status == 404 else "bad-message"
            status, message = error.status, f"{error.reason}."
        except ConnectionError:
            raise
        except Exception as error:
            status, code, message = 500, "failed", sentence_of(discreetly(error))
        return web.json_response({"code": code, "message": spoken(message)}, status=status)

    async def _language(self, codes: str) -> str:
        """The first time, it has a catalogue to read."""
        if codes in self._languages:
            return codes or ENGLISH
        self._languages.add(language := await self.work(partial(language_asked_for, codes)))
        return language

    def _check_sender(self, request: web.Request) -> None:
        host, origin = request.headers.get("Host", ""), request.headers.get("Origin")
        if not is_own_name(host, self.site.urls):
            why = "This server does not go by that name. Start it with --url if it should."
            raise TableError(why, "forbidden")
        if origin is not None and not is_own_origin(origin, host, self.site.urls):
            raise TableError("A page of another site may not use this server.", "forbidden")

    async def _socket(self, rooms: Rooms, request: web.Request) -> web.StreamResponse:
        if (transport := request.transport) is None:
            raise ConnectionResetError
        self._sockets.add(transport)
        try:
            return await serve_socket(request, rooms)
        finally:
            self._sockets.discard(transport)

    async def _art(self, rooms: Rooms, request: web.Request) -> web.Response:
        room, name = await rooms.find(request.match_info["table"]), request.match_info["name"]
        if not (artwork := room and room.artwork_with(request.match_info["hash"])):
            raise not_found()
        try:
            if name.startswith("file/"):
                content = await self.draw(partial(artwork.file, name.removeprefix("file/")))
                return web.Response(body=content, headers=_FOR_GOOD)
            content = await self.draw(partial(artwork.figure, name))
        except (LookupError, ValueError, OSError, LabyrinthError):
            raise not_found() from None
        return web.Response(body=content, content_type="image/webp", headers=_FOR_GOOD)

    async def _decode(self, request: web.Request) -> web.Response:
        query = shaped(parsed(await request.read()), CodeQuery)
        return web.json_response(self._house.codes.link(query["code"]))

    async def _page(self, request: web.Request) -> web.Response:
        try:
            file = await self.work(partial(page_file, request.match_info["name"] or "index.html"))
        except LookupError:
            raise not_found() from None
        return _unless_known(request, file)

    async def _words(self, request: web.Request) -> web.Response:
        return _unless_known(request, await self.work(words_file))


def _unless_known(request: web.Request, file: PageFile) -> web.Response:
    headers = {"Content-Type": file.type, "ETag": f'"{file.tag}"', "Cache-Control": "no-cache"}
    if file.tag in request.headers.get("If-None-Match", ""):
        return web.Response(status=304, headers=headers)
    return web.Response(body=file.content, headers=headers)


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
