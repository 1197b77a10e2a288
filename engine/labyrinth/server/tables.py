"""A server's tables: each is a file, and is in memory only while it is in use."""

import asyncio
import contextlib
import re
import time
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from labyrinth.errors import SaveError, TableError, cause_of, sentence_of
from labyrinth.game.moment import Moment
from labyrinth.game.saves import read_json, write_save
from labyrinth.host.links import TABLE_ID
from labyrinth.host.refusals import Refusal
from labyrinth.host.save_folder import delete_unused_pictures
from labyrinth.host.table import Table
from labyrinth.sentences import say
from labyrinth.server.api import TableSummary
from labyrinth.server.app import Server
from labyrinth.server.opening import new_table_id
from labyrinth.server.records import read_table, record_of
from labyrinth.server.room import Room
from labyrinth.server.thinkers import Thinkers
from labyrinth.theme.translations import Translations

T = TypeVar("T")

MOST_TABLES = 2000
IDLE_SECONDS, _TO_CLOSE = 300, 3
FINISHED_DAYS = 7
_CLOSED = say("The table's owner has closed it.")


class _File(NamedTuple):
    path: Path
    thinkers: Thinkers

    def save(self, table: Table) -> None:
        write_save(table.moment, self.path, to_send=False, table=record_of(self.path.stem, table))

    def think(self, table: Table, work: Callable[[Moment], T]) -> T:
        return self.thinkers.think(self.path, table.moment, work)


class Tables:
    def __init__(self, server: Server, folder: Path, thinkers: Thinkers) -> None:
        self._server, self._folder, self._thinkers = server, folder, thinkers
        self._ids = {p.stem for p in folder.glob("*.json") if re.fullmatch(TABLE_ID, p.stem)}
        self.in_memory: dict[str, asyncio.Task[Room]] = {}
        self._summaries: dict[str, tuple[int, TableSummary]] = {}
        self._changing = asyncio.Lock()
        """Tables share pictures, so none is cleared while another is being opened."""

    def _file(self, id_: str) -> _File:
        return _File(self._folder / f"{id_}.json", self._thinkers)

    async def open(self, table: Table) -> str:
        file = self._file(id_ := new_table_id())
        room = asyncio.create_task(self._server.room_for(id_, table, file))
        await room
        async with self._changing:
            if len(self._ids) >= MOST_TABLES:
                why = say(
                    "This server has reached its limit of {most} tables. Close one.",
                    most=f"{MOST_TABLES:,}",
                )
                raise TableError(why, "full")
            try:
                await self._server.work(partial(file.save, table))
            except SaveError as error:
                raise TableError(sentence_of(error), "unsaved") from None
            self._ids.add(id_)
            self.in_memory[id_] = room
            return id_

    async def find(self, id_: str) -> Room | None:
        if id_ not in self._ids:
            return None
        if id_ not in self.in_memory:
            self.in_memory[id_] = asyncio.create_task(self._load(id_))
        room = await asyncio.shield(self.in_memory[id_])
        room.used_at = time.monotonic()
        return room

    async def _load(self, id_: str) -> Room:
        file = self._file(id_)
        try:
            stored = await self._server.work(partial(read_table, file.path))
            return await self._server.room_for(id_, stored.table, file)
        except Exception:
            self.in_memory.pop(id_, None)  # it may be mended
            raise

    async def close(self, ids: list[str]) -> int:
        """Returns how many of them there were."""
        ids = [id_ for id_ in ids if id_ in self._ids]
        self._ids.difference_update(ids)
        for id_ in ids:
            self._summaries.pop(id_, None)
            if room := self.in_memory.pop(id_, None):
                # A table whose rule never returns is one that its owner will want to close.
                with contextlib.suppress(SaveError, TimeoutError):
                    async with asyncio.timeout(_TO_CLOSE):
                        await (await asyncio.shield(room)).close(Refusal("bad-token", _CLOSED))
            try:
                self._file(id_).path.unlink(missing_ok=True)
            except OSError as error:
                self._ids.update(ids[ids.index(id_) :])
                why = say("The table cannot be deleted: {cause}.", cause=cause_of(error))
                raise TableError(why, "unsaved") from None
        if ids:
            async with self._changing:
                await self._server.work(partial(delete_unused_pictures, self._folder))
        return len(ids)

    async def summaries(self) -> list[TableSummary]:
        """The latest first."""
        ids = list(self._ids)
        found = await self._server.work(lambda: list(filter(None, map(self._summary, ids))))
        return sorted(found, key=lambda summary: summary["played"], reverse=True)

    def _summary(self, id_: str) -> TableSummary | None:
        try:
            changed = self._file(id_).path.stat().st_mtime_ns
        except OSError:
            return None
        if id_ not in self._summaries or self._summaries[id_][0] != changed:
            self._summaries[id_] = changed, _summary_of(self._file(id_).path, changed / 1e9)
        return self._summaries[id_][1]

    def unload_idle(self) -> None:
        for id_, loading in list(self.in_memory.items()):
            room = loading.result() if loading.done() else None
            if room and room.idle and time.monotonic() - room.used_at >= IDLE_SECONDS:
                del self.in_memory[id_]

    async def clear_finished(self) -> None:
        now = datetime.now(UTC)
        await self.close(
            [
                table["table"]
                for table in await self.summaries()
                if table["state"] == "finished" and table["table"] not in self.in_memory
                if (now - datetime.fromisoformat(table["played"])).days >= FINISHED_DAYS
            ]
        )


def _summary_of(path: Path, changed: float) -> TableSummary:
    """From the file's own words, since playing thousands of games again would take minutes."""
    played = datetime.fromtimestamp(changed, UTC).isoformat(timespec="seconds")
    summary = TableSummary(
        table=path.stem, name="", players=[], empty=[], turn=0, state="damaged", played=played
    )
    with contextlib.suppress(SaveError, LookupError, TypeError, ValueError, AttributeError):
        data = read_json(path)
        texts = Translations(data["theme"].get("translations", {}))
        summary |= {
            "name": texts.of_the_theme("name", str(data["theme"]["name"])),
            "players": [
                texts.of_a_pawn(name, name) for name in (str(s["name"]) for s in data["seats"])
            ],
            "empty": [int(seat) for seat, held in data["table"]["guests"].items() if not held],
            "turn": int(data["state"]["turn"]),
            "state": "playing" if data["state"]["outcome"] is None else "finished",
        }
    return summary
