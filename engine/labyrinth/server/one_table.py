"""The server inside a window: one table, on a thread, kept among the saved games."""

import asyncio
import socket
import threading
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple, TypeVar

from labyrinth.game.moment import Moment
from labyrinth.game.saves import read_save, write_save
from labyrinth.host.save_folder import SaveFile, new_save_path, saves_folder
from labyrinth.host.table import Table
from labyrinth.protocol.links import TableLink
from labyrinth.server import event_loop
from labyrinth.server.addresses import USUAL_PORT, Listening, listen, url_at, urls_of
from labyrinth.server.app import Server
from labyrinth.server.door import Site
from labyrinth.server.glances import Glance
from labyrinth.server.keys import server_key
from labyrinth.server.records import Stored, record_of
from labyrinth.server.room import Room

T = TypeVar("T")

_PORTS_TRIED = 20


class _SavedGame:
    def __init__(self, id_: str, port: int, path: Path | None) -> None:
        self._id, self._port, self._file = id_, port, SaveFile(path)

    def save(self, table: Table) -> None:
        self._file.save(table.moment, record_of(self._id, table) | {"port": self._port})

    def keep(self, table: Table) -> str:
        write_save(table.moment, path := new_save_path(), to_send=False, for_good=True)
        if self._file.path and self._file.path.resolve().parent != path.resolve().parent:
            self._file = SaveFile()  # a file that the user has named keeps the game that it had
        return path.name

    def kept(self, file: str) -> Moment:
        return read_save(saves_folder() / file)

    def think(self, table: Table, work: Callable[[Moment], T]) -> T:
        return work(table.moment)

    def think_aside(self, work: Callable[[], T]) -> T:
        return work()


class _OnlyRoom(NamedTuple):
    room: Room

    async def find(self, id_: str) -> Room | None:
        return self.room if id_ == self.room.door.table else None

    async def glance(self, id_: str) -> Glance | None:
        return self.room.glance() if id_ == self.room.door.table else None


class OneTable:
    """It listens from when it is made until `stop`."""

    def __init__(self, stored: Stored, path: Path | None, listening: Listening) -> None:
        key = server_key()
        usual = [*filter(None, [stored.port]), *range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED), 0]
        if listening.port is not None:
            usual = [listening.port] if listening.port else [*usual[: bool(stored.port)], 0]
        listener = listen(listening.host, usual)
        address, port = listener.getsockname()[:2]
        keeper = _SavedGame(stored.id, port, path)
        self._started: Future[tuple[Room, Callable[[], object]]] = Future()
        server = Server(Site(key, urls_of(listening, port)))
        self._thread = threading.Thread(
            target=lambda: event_loop.run(self._run(server, listener, stored, keeper)), daemon=True
        )
        self._thread.start()
        self.room, self._stop = self._started.result()
        address = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
        self.own_link = TableLink(url_at(address, port), stored.id, self.room.door.screen)

    def stop(self) -> None:
        if self._thread.is_alive():
            self._stop()
            self._thread.join(5)

    async def _run(
        self, server: Server, listener: socket.socket, stored: Stored, keeper: _SavedGame
    ) -> None:
        loop, stopping = asyncio.get_running_loop(), asyncio.Event()

        try:
            with listener:
                room = await server.room_for(stored.id, stored.table, keeper)
                keeper.save(stored.table)
                async with server.serving(listener, _OnlyRoom(room)):
                    self._started.set_result(
                        (room, lambda: loop.call_soon_threadsafe(stopping.set))
                    )
                    await stopping.wait()
        except Exception as error:
            if self._started.done():
                raise
            self._started.set_exception(error)
