"""Many tables at one real server, on loopback. The clients share the machine with it."""

import asyncio
import gc
import random
import sys
import tempfile
import time
from statistics import median, quantiles
from typing import NamedTuple

import aiohttp
import msgspec

from report import heading, row
from serving import serving

THEME, EVERY, SECONDS = "treasures", 5, 60
BOT_TABLES = 10


class Heard(msgspec.Struct):
    """Only so much is read, to leave the cores to the server."""

    type: str
    revision: int = 0
    actions: list[str] = []
    verdict: str = ""
    awaited: int = 0
    token: str = ""


class Listed(msgspec.Struct):
    tag: str


class Figures(NamedTuple):
    delays: list[float]
    memory: int
    cpu: float
    bot_moves: int
    sizes: list[int]
    list_updates: int


class Guest:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse, table: str) -> None:
        self.socket, self.update = socket, Heard("", awaited=1)
        self.table, self.token = table, ""
        self.sizes: list[int] = []
        """Of its updates, in bytes."""
        self._news = asyncio.Event()
        self._reader = asyncio.create_task(self._read())

    async def _read(self) -> None:
        async for message in self.socket:
            heard = msgspec.json.decode(message.data, type=Heard)
            assert heard.type != "refused", message.data
            self.token = heard.token or self.token
            if heard.type == "update":
                self.update = heard
                self.sizes.append(len(message.data.encode()))
                self._news.set()

    async def reaches(self, revision: int) -> None:
        while self.update.revision < revision or self.update.awaited:
            self._news.clear()
            await self._news.wait()

    async def ask(self, type_: str, **more: object) -> None:
        request = {"type": type_, "id": 1, "revision": self.update.revision, **more}
        await self.socket.send_json(request)


class Load:
    def __init__(self, session: aiohttp.ClientSession, site: dict[str, str]) -> None:
        self._session, self._url, self._key = session, site["url"], site["key"]
        self.delays: list[float] = []
        self.bot_moves = self.list_updates = 0

    async def open(self, players: list[str], tokens: list[str]) -> list[Guest]:
        body, key = {"theme": THEME, "players": players}, {"Authorization": f"Bearer {self._key}"}
        async with self._session.post(f"{self._url}api/tables", json=body, headers=key) as answer:
            table = await answer.json()
        guests = []
        for token in tokens:
            socket = await self._session.ws_connect(
                f"{self._url}api/tables/{table['table']}/socket"
            )
            join = {"type": "join", "protocol": 1, "token": table[token], "key": self._key}
            await socket.send_json(join)
            guests.append(Guest(socket, table["table"]))
        for guest in guests:
            await guest.reaches(0)
        return guests

    async def play(self, guests: list[Guest], chance: random.Random) -> None:
        """At its own moment in every five seconds, as tables that know nothing of each other."""
        start = time.perf_counter()
        for beat in range(SECONDS // EVERY):
            await asyncio.sleep(start + (beat + chance.random()) * EVERY - time.perf_counter())
            actor = next(guest for guest in guests if guest.update.actions)
            revision, sent = actor.update.revision + 1, time.perf_counter()
            await actor.ask("play", action=chance.choice(actor.update.actions))
            for guest in guests:
                await guest.reaches(revision)
            self.delays.append(time.perf_counter() - sent)

    async def keep_a_list_open(self, guest: Guest) -> None:
        """As the page does at the plain address."""
        query: dict[str, object] = {
            "seats": [{"table": guest.table, "token": guest.token, "player": 1}]
        }
        while True:
            async with self._session.post(f"{self._url}api/own/games?language=en", json=query) as a:
                async for line in a.content:
                    tag = msgspec.json.decode(line, type=Listed).tag
                    self.list_updates += query.setdefault("known", tag) != tag
                    query["known"] = tag

    async def keep_bots_playing(self, owner: Guest) -> None:
        while True:
            revision = owner.update.revision
            if owner.update.verdict:
                await owner.ask("rematch")
            await owner.reaches(revision + 1)
            self.bot_moves += owner.update.revision - revision


async def measure(tables: int, bot_tables: int, *, lists: bool = False) -> Figures:
    _allow_many_sockets()
    with tempfile.TemporaryDirectory() as home, serving(home) as (site, server):
        async with aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
        ) as session:
            load = Load(session, site)
            seated = [await load.open(["guest"] * 2, ["invite"] * 2) for _ in range(tables)]
            owners = [await load.open(["hard"] * 2, ["watch"]) for _ in range(bot_tables)]
            tasks = [asyncio.create_task(load.keep_bots_playing(owner)) for (owner,) in owners]
            for guest in (guest for guests in seated for guest in guests if lists):
                tasks.append(asyncio.create_task(load.keep_a_list_open(guest)))
                await asyncio.sleep(0.002)
            gc.collect()
            gc.freeze()  # or the clients' own pauses would be counted as the server's
            before = sum(server.cpu_times()[:2])
            await asyncio.gather(*(load.play(g, random.Random(n)) for n, g in enumerate(seated)))
            cpu = sum(server.cpu_times()[:2]) - before
            memory = sum(p.memory_info().rss for p in (server, *server.children(recursive=True)))
            for task in tasks:
                task.cancel()
            sizes = [size for guests in seated for guest in guests for size in guest.sizes]
            return Figures(load.delays, memory, cpu, load.bot_moves, sizes, load.list_updates)


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (4096, most))


def main() -> None:
    heading("Tables", "Actions", "Median", "99th percentile", "Memory", "The server's time")
    alone = 0.0
    for tables, bot_tables in (1, 0), (50, 0), (500, 0), (500, BOT_TABLES):
        delays, memory, cpu, bot_moves, *_ = asyncio.run(measure(tables, bot_tables))
        alone, slow = alone or median(delays), quantiles(delays, n=100, method="inclusive")[-1]
        bots = f", and {bot_tables} of `hard` bots, which made {bot_moves:,} moves"
        row(
            f"{tables}{bots if bot_tables else ''}",
            f"{len(delays):,}",
            f"{median(delays) * 1000:.1f} ms ({median(delays) / alone:.1f} times one table's)",
            f"{slow * 1000:.0f} ms ({slow / alone:.1f} times)",
            f"{memory / 1e6:.0f} MB",
            f"{cpu:.1f} s",
        )
