"""Noticing that a theme's files have changed."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from labyrinth.files import stamp_of
from labyrinth.theme.formats import FileFormats

_WATCH_SECONDS = 0.25


class WatchedFiles:
    def __init__(self, path: Path) -> None:
        self._stamps = {path: stamp_of(path)}
        self._waited = 0.0

    @contextmanager
    def reading(self) -> Iterator[FileFormats]:
        """Watch each file that these formats are asked about, even if the theme is refused."""
        formats, before = FileFormats(), {path: stamp_of(path) for path in self._stamps}
        try:
            yield formats
        finally:
            self._stamps = {path: stamp_of(path) for path in formats.files} | before

    def changed(self) -> bool:
        return any(stamp_of(path) != stamp for path, stamp in self._stamps.items())

    def changed_after(self, seconds: float) -> bool:
        """For calling on every tick: it looks only a few times a second."""
        self._waited += seconds
        if self._waited < _WATCH_SECONDS:
            return False
        self._waited = 0.0
        return self.changed()

    @property
    def last_change(self) -> int:
        """In nanoseconds, as a file's `st_mtime_ns`."""
        return max((stamp[0] for stamp in self._stamps.values() if stamp), default=0)
