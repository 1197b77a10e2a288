"""A theme's file, with undo. It is written whole at each change, and others may change it."""

import os
import re
from collections.abc import Callable, Hashable
from difflib import SequenceMatcher
from pathlib import Path

from labyrinth.assets.archives import archive_holding
from labyrinth.editing.theme_text import ThemeText
from labyrinth.errors import LabyrinthError, cause_of
from labyrinth.files import read_limited, write_whole
from labyrinth.sentences import say
from labyrinth.theme.finding import USER, known_themes
from labyrinth.theme.nodes import Problems, Source
from labyrinth.theme.saved_text import KEPT_HASH, MAX_BYTES, decoded, encoded_like, tidied


def is_the_users_own(file: Path) -> bool:
    """Whether it may be changed where it lies: it is neither ours, a package's, nor in a zip."""
    real = Path(os.path.realpath(file))
    others = (theme.path.resolve() for theme in known_themes() if theme.package != USER)
    return not (archive_holding(file) or any(map(real.is_relative_to, others)))


class Document:
    def __init__(self, path: Path) -> None:
        if not is_the_users_own(path):
            raise LabyrinthError(f"{path}: it is not yours to change; make a game that extends it")
        self.path = path
        try:
            self._content = read_limited(path, MAX_BYTES)
        except OSError as error:
            raise LabyrinthError(f"{path}: it cannot be read: {cause_of(error)}") from None
        self._earlier: list[bytes] = []
        self._later: list[bytes] = []
        self._series: Hashable = None

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._later)

    def _on_disk(self) -> bytes | None:
        try:
            return read_limited(self.path, MAX_BYTES)
        except OSError:
            return None

    def follow(self) -> bool:
        """Take in a change from outside, as a step that can be undone. False if there is none."""
        content = self._on_disk()
        if content is None or content == self._content or len(content) > MAX_BYTES:
            return False
        self._step(content, None)
        return True

    def edited(self, edit: Callable[[ThemeText], object]) -> bytes:
        """What the file would hold after that edit."""
        old = decoded(self._content)
        tidy = tidied(old, Source(self.path.name), Problems())
        edit(text := ThemeText(tidy))
        if (new := str(text)).rstrip("\n") == tidy.rstrip("\n"):
            return self._content
        return encoded_like(self._content, _untidied(new, tidy, old))

    def change(self, edit: Callable[[ThemeText], object], series: Hashable = None) -> None:
        """Changes of one `series` in a row, such as the letters of a name, are undone together."""
        if (content := self.edited(edit)) != self._content:
            self._write(content)
            self._step(content, series)

    def _step(self, content: bytes, series: Hashable) -> None:
        if series is None or series != self._series:
            self._earlier.append(self._content)
        self._content, self._later, self._series = content, [], series

    def undo(self) -> None:
        self._move(self._earlier, self._later)

    def redo(self) -> None:
        self._move(self._later, self._earlier)

    def _move(self, source: list[bytes], target: list[bytes]) -> None:
        if source:
            self._write(source[-1])
            target.append(self._content)
            self._content, self._series = source.pop(), None

    def _write(self, content: bytes) -> None:
        try:
            write_whole(self.path, content)
        except OSError as error:
            raise unwritten(self.path, error) from None


def _untidied(new: str, tidy: str, old: str) -> str:
    """The new text, with each line that the edit left alone as it was before it was tidied."""
    ending = "\r\n" if "\r\n" in old else "\n"
    if tidy.replace("\n", ending) == old:
        return new.replace("\n", ending)
    written = re.findall(r"[^\r\n]*(?:\r\n?|\n)", old.rstrip("\x1a") + ending)
    after = new.split("\n")[:-1]
    lines = [line.replace(KEPT_HASH, "#") + ending for line in after]
    matcher = SequenceMatcher(None, tidy.split("\n")[: len(written)], after, autojunk=False)
    for was, now, count in matcher.get_matching_blocks():
        lines[now : now + count] = written[was : was + count]
    return "".join(lines)


def unwritten(path: Path, error: OSError) -> LabyrinthError:
    why = say("{file} cannot be written: {cause}.", file=str(path), cause=cause_of(error))
    return LabyrinthError(why)
