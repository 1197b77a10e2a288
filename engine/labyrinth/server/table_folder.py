"""The folder of a server's tables, and which of them are finished.

Finished tables pile up for years, so they must cost neither memory nor reading. Each has an empty
file in `finished`, named after when it was last written. Any that is missing is made again.
"""

import contextlib
import os
import re
from collections.abc import Iterator
from pathlib import Path

import msgspec

from labyrinth.errors import SaveError
from labyrinth.files import patiently, read_limited
from labyrinth.game.saves import MAX_BYTES, read_data
from labyrinth.protocol.links import TABLE_ID
from labyrinth.server.records import read_record

_TABLE_FILE = re.compile(rf"({TABLE_ID})\.json")


class _State(msgspec.Struct):
    outcome: object


class _Table(msgspec.Struct):
    due: float | None = None
    bot_is_next: bool = False


class _Save(msgspec.Struct):
    """Only so much is decoded, since thousands may be read before the server listens."""

    state: _State
    table: _Table = msgspec.field(default_factory=_Table)


def _read(path: Path) -> _Save:
    try:
        return msgspec.json.decode(read_limited(path, MAX_BYTES), type=_Save)
    except (OSError, ValueError, RecursionError):
        return _Save(_State(None))  # in play, so that the lobby's first page says what is wrong


class TableFolder:
    def __init__(self, path: Path) -> None:
        self.path, self._marks = path, path.parent / "finished"
        self.unfinished: set[str] = set()
        self.alarms: dict[str, float] = {}
        """By the server's uptime: when a table has something to do, even with nobody at it."""
        self.survey()

    def survey(self) -> None:
        """Notice the files that someone has put there or taken away."""
        in_play, marked = set(self.unfinished), set(self.finished())
        ids = {found[1] for found in map(_TABLE_FILE.fullmatch, os.listdir(self.path)) if found}
        for id_ in marked - ids:
            self._unmark(id_)
        self.unfinished -= in_play - ids
        for id_ in ids - marked - in_play - self.unfinished:
            self.unfinished.add(id_)
            if (save := _read(self.file(id_))).state.outcome is not None:
                self._mark(id_)
            self.set_alarm(id_, save.table.due, save.table.bot_is_next)

    def set_alarm(self, id_: str, due: float | None, at_once: bool) -> None:
        if due is None and not at_once:
            self.alarms.pop(id_, None)
        else:
            self.alarms[id_] = 0 if at_once else due or 0

    def file(self, id_: str) -> Path:
        return self.path / f"{id_}.json"

    def has(self, id_: str) -> bool:
        return bool(re.fullmatch(TABLE_ID, id_)) and os.path.exists(self.file(id_))

    def finished(self) -> list[str]:
        """The latest first."""
        return [name.partition(".")[2] for name in sorted(self._mark_names(), reverse=True)]

    @contextlib.contextmanager
    def writing(self, id_: str, *, finished: bool) -> Iterator[Path]:
        """In this order, a kill never leaves a mark on a table that is in play."""
        if id_ not in self.unfinished and self.has(id_):
            self.unfinished.add(id_)
            self._unmark(id_)
        yield self.file(id_)
        self.unfinished.add(id_)
        if finished:
            self._mark(id_)

    def delete(self, id_: str) -> None:
        """With the earlier games that it lists, and no copy of the owner's. Raises OSError."""
        names: list[str] = []
        with contextlib.suppress(SaveError):
            record = read_record(read_data(self.file(id_)), self.file(id_))
            names = [game.file for game in record["earlier"] if game.file.startswith(id_)]
        for path in [*(self.path / name for name in names), self.file(id_)]:
            patiently(path.unlink, missing_ok=True)
        self._unmark(id_)
        self.unfinished.discard(id_)
        self.alarms.pop(id_, None)

    def _mark_names(self) -> list[str]:
        return os.listdir(self._marks) if self._marks.is_dir() else []

    def _mark(self, id_: str) -> None:
        with contextlib.suppress(OSError):  # it is then listed with those in play
            self._marks.mkdir(exist_ok=True)
            (self._marks / f"{self.file(id_).stat().st_mtime_ns:020}.{id_}").touch()
            self.unfinished.discard(id_)

    def _unmark(self, id_: str) -> None:
        with contextlib.suppress(OSError):
            for name in self._mark_names():
                if name.endswith(f".{id_}"):
                    (self._marks / name).unlink()
