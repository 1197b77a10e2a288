"""A server's tables: each is a file, and is in memory only while it is in use."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from labyrinth.errors import LabyrinthError, SaveError, TableError, cause_of, sentence_of
from labyrinth.files import unused_path
from labyrinth.game.moment import Moment
from labyrinth.game.saves import read_save, write_save
from labyrinth.host.refusals import Refusal
from labyrinth.host.save_folder import delete_unused_pictures
from labyrinth.host.table import Table
from labyrinth.host.turn_timer import LONGEST_TURN
from labyrinth.sentences import say
from labyrinth.server.api import TableSummary
from labyrinth.server.app import Server
from labyrinth.server.glances import Glance
from labyrinth.server.opening import new_table_id
from labyrinth.server.records import read_table, record_of
from labyrinth.server.room import Room
from labyrinth.server.summaries import Summaries
from labyrinth.server.table_folder import TableFolder
from labyrinth.server.thinkers import Thinkers
from labyrinth.server.uptime import Uptime

T = TypeVar("T")

MOST_TABLES = 2000
"""Unfinished ones."""
FINISHED_A_PAGE = 100
IDLE_SECONDS, _TO_CLOSE = 300, 3
_CLOSED = say("The table's owner has closed it.")


class _Files(NamedTuple):
    folder: TableFolder
    id: str
    thinkers: Thinkers
    uptime: Uptime

    def save(self, table: Table) -> None:
        record = record_of(self.id, table, self.uptime.ahead)
        with self.folder.writing(self.id, finished=table.moment.actor is None) as path:
            write_save(table.moment, path, to_send=False, table=record)
        self.folder.set_alarm(self.id, record.get("due"), "bot_is_next" in record)

    def keep(self, table: Table) -> str:
        path = unused_path(self.folder.path, f"{self.id}.{table.deal + 1}", ".json")
        write_save(table.moment, path, to_send=False, for_good=True)
        return path.name

    def kept(self, file: str) -> Moment:
        return read_save(self.folder.path / file)

    def think(self, table: Table, work: Callable[[Moment], T]) -> T:
        return self.thinkers.think(self.folder.file(self.id), table.moment, work)

    def think_aside(self, work: Callable[[], T]) -> T:
        return self.thinkers.think_aside(self.folder.file(self.id), work)


class Tables:
    def __init__(self, server: Server, folder: TableFolder, thinkers: Thinkers) -> None:
        self._server, self._folder, self._thinkers = server, folder, thinkers
        self._uptime = Uptime(folder.path.parent / "uptime")
        self.in_memory: dict[str, asyncio.Task[Room]] = {}
        self._summaries = Summaries(MOST_TABLES + FINISHED_A_PAGE)
        self._closing: dict[str, asyncio.Task[None]] = {}
        self._changing = asyncio.Lock()
        """Tables share pictures, so none is cleared while another is being opened."""

    def _files(self, id_: str) -> _Files:
        return _Files(self._folder, id_, self._thinkers, self._uptime)

    def _has(self, id_: str) -> bool:
        return id_ not in self._closing and (id_ in self.in_memory or self._folder.has(id_))

    async def open(self, table: Table) -> str:
        files = self._files(id_ := new_table_id())
        room = asyncio.create_task(self._server.room_for(id_, table, files))
        await room
        async with self._changing:
            if len(self._folder.unfinished) >= MOST_TABLES:
                why = say(
                    "This server has reached its limit of {most} unfinished tables. Close one.",
                    most=f"{MOST_TABLES:,}",
                )
                raise TableError(why, "full")
            try:
                await self._server.work(partial(files.save, table))
            except SaveError as error:
                raise TableError(sentence_of(error), "unsaved") from None
            self.in_memory[id_] = room
            return id_

    async def find(self, id_: str) -> Room | None:
        if not self._has(id_):
            return None
        if id_ not in self.in_memory:
            self.in_memory[id_] = asyncio.create_task(self._load(id_))
        room = await asyncio.shield(self.in_memory[id_])
        room.used_at = time.monotonic()
        return room

    async def glance(self, id_: str) -> Glance | None:
        """It opens no table."""
        if not self._has(id_):
            return None
        if room := self._room_of(id_):
            return room.glance()
        return await self._server.work(partial(self._summaries.of, self._folder.file(id_)))

    def _room_of(self, id_: str) -> Room | None:
        loading = self.in_memory.get(id_)
        return loading.result() if loading and loading.done() else None

    async def ring_alarms(self) -> None:
        """Call it every second. A table that is opened sees to what is due by itself."""
        alarms, now = dict(self._folder.alarms), self._uptime.now
        if alarms:
            await self._server.work(self._uptime.note)
        for id_, due in alarms.items():
            # One that is due later than any turn can last has come from another server.
            if id_ not in self.in_memory and not now < due < now + LONGEST_TURN + 60:
                self._folder.alarms.pop(id_, None)
                with contextlib.suppress(LabyrinthError):
                    await self.find(id_)

    async def _load(self, id_: str) -> Room:
        path = self._folder.file(id_)
        try:
            stored = await self._server.work(partial(read_table, path, self._uptime.ahead))
            files, timer = self._files(id_), stored.table.timer
            if timer.due is not None:
                self._folder.set_alarm(id_, timer.due + self._uptime.ahead, at_once=False)
            if (timer.left or 0) > timer.seconds - 1 > 0:  # its turn has had to start again
                with contextlib.suppress(SaveError):
                    await self._server.work(partial(files.save, stored.table))
            room = await self._server.room_for(id_, stored.table, files, played_at=stored.played_at)
            room.wake()
            return room
        except Exception as error:
            self.in_memory.pop(id_, None)  # it may be mended
            if not isinstance(error, SaveError):
                raise
            logging.getLogger(__name__).warning("%s", error)
            why = await self._server.work(partial(self._summaries.failed, path, error))
            raise Refusal("failed", why) from None

    async def close(self, id_: str) -> bool:
        """It is deleted, with its earlier games. Returns whether there was such a table."""
        if not self._has(id_):
            return False
        closing = self._closing[id_] = asyncio.create_task(self._close(id_))
        try:
            # A table whose rule never returns is one that its owner will want to close.
            done, _ = await asyncio.wait([closing], timeout=_TO_CLOSE)
            await (closing if done else self._server.work(partial(self._folder.delete, id_)))
        except OSError as error:
            why = say("The table cannot be deleted: {cause}.", cause=cause_of(error))
            raise TableError(why, "unsaved") from None
        finally:
            self._server.news.tell(id_)
        async with self._changing:
            await self._server.work(partial(delete_unused_pictures, self._folder.path))
        return True

    async def _close(self, id_: str) -> None:
        """However long its work takes, which may write its file again."""
        try:
            if room := self.in_memory.pop(id_, None):
                with contextlib.suppress(Refusal):
                    await (await room).close(Refusal("bad-token", _CLOSED))
            await self._server.work(partial(self._folder.delete, id_))
        finally:
            del self._closing[id_]

    def listed(self, page: int) -> tuple[list[TableSummary], bool]:
        """The latest first, and whether a page follows. All unfinished tables are on the first."""
        self._folder.survey()
        start, finished = page * FINISHED_A_PAGE, self._folder.finished()
        ids = {*finished[start : start + FINISHED_A_PAGE]}
        ids.update(() if page else self._folder.unfinished)
        found = (
            self._summaries.of(self._folder.file(id_), trusted=id_ in self.in_memory) for id_ in ids
        )
        summaries = [glance.summary for glance in found if glance]
        summaries.sort(key=lambda summary: summary["played"], reverse=True)
        return summaries, len(finished) > start + FINISHED_A_PAGE

    def unload_idle(self) -> None:
        for id_ in list(self.in_memory):
            room = self._room_of(id_)
            if room and room.idle and time.monotonic() - room.used_at >= IDLE_SECONDS:
                del self.in_memory[id_]
                room.silence_alarm()
