"""Naming a theme's files by their content, so that no message holds a path."""

import hashlib
from functools import lru_cache
from pathlib import Path

from labyrinth.theme.assets import FONT_SUFFIXES, is_file_name
from labyrinth.theme.emoji import STAND_IN

_MAX_BYTES = 200_000_000
"""Above any picture or font that a theme may have. A save can name any file at all."""


class PictureFiles:
    def __init__(self) -> None:
        self._paths: dict[str, str] = {}

    def name(self, picture: str) -> str:
        """An emoji is its own name. A picture that has gone gets a stand-in, and a font none."""
        is_font = picture.lower().endswith(FONT_SUFFIXES)
        if not is_font and not is_file_name(picture):
            return picture
        path = Path(picture)
        try:
            status = path.stat()
            if path.is_file() and status.st_size <= _MAX_BYTES:
                name = _digest(path, status.st_mtime_ns, status.st_size) + path.suffix.lower()
                self._paths[name] = picture
                return name
        except (OSError, ValueError):
            pass
        return "" if is_font else STAND_IN

    def path(self, name: str) -> str | None:
        return self._paths.get(name)


@lru_cache(maxsize=1024)
def _digest(path: Path, modified: int, size: int) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:32]
