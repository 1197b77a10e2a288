"""A save's pictures and font: putting them in it or beside it, and finding them again."""

import base64
import contextlib
import json
import os
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from labyrinth.assets import cache
from labyrinth.assets.fonts import check_font
from labyrinth.assets.names import FONT_SUFFIXES, FoundFile, MissingFile, is_file_name
from labyrinth.assets.paths import file_inside
from labyrinth.encoding import encoded
from labyrinth.files import stamp_of, user_folder, write_whole
from labyrinth.game.key_order import key_order
from labyrinth.game.kindred_themes import KindredThemes
from labyrinth.game.moved_files import MovedFiles
from labyrinth.theme.design import Design
from labyrinth.theme.formats import Formats, PictureChecks
from labyrinth.theme.named_files import files_of, last_part, renaming
from labyrinth.theme.nodes import Node
from labyrinth.theme.travel import CONTENT_NAME, MOST_BYTES, files_to_send

SHARED_FOLDER = "pictures"
"""Beside the saves that do not hold their own."""


class SavedTheme(NamedTuple):
    text: bytes
    """As JSON."""
    key_order: list[dict[str, Any]]


_themes: WeakKeyDictionary[Design, dict[bool, SavedTheme]] = WeakKeyDictionary()
_stamps: WeakKeyDictionary[Design, dict[str, object]] = WeakKeyDictionary()
"""Both last as long as their game, since a server saves many games by turns."""


def theme_to_save(design: Design, *, to_send: bool) -> SavedTheme:
    known = _themes.setdefault(design, {})
    if to_send not in known:
        data = _with_sent_names(design, to_send)
        known[to_send] = SavedTheme(encoded(data), list(key_order(data, ("theme",))))
    return known[to_send]


def _with_sent_names(design: Design, to_send: bool) -> dict[str, Any]:
    """A save that stays here keeps the old path of a missing file, which may yet come back."""
    theme = design.resolved()
    found, missing = files_of(design.root, FoundFile), files_of(design.root, MissingFile)
    if not found and not missing:
        return theme
    names = {file: last_part(file) for file in (*found, *missing) if to_send}
    names |= {file: name for file, (name, _) in files_to_send(design).items()}
    return dict(renaming(theme, names))


@lru_cache(maxsize=1)  # a program may save after every action
def files_as_json(design: Design) -> bytes:
    files = dict(files_to_send(design).values())
    texts = {name: base64.b64encode(content).decode() for name, content in files.items()}
    return json.dumps(texts).encode() if texts else b""


def put_files_beside(save: Path, design: Design) -> None:
    """Raises OSError."""
    if (stamps := _stamps.get(design)) == {}:
        return
    folder = save.parent / SHARED_FOLDER
    if stamps is None or any(stamp_of(folder / name) != was for name, was in stamps.items()):
        files = dict(files_to_send(design).values())
        for name, content in files.items():
            _keep(folder / name, content)
        _stamps[design] = {name: stamp_of(folder / name) for name in files}


def _holds(path: Path, key: str) -> bool:
    with contextlib.suppress(OSError, ValueError):
        return cache.file_digest(path, MOST_BYTES) == key
    return False


def _keep(path: Path, content: bytes) -> Path:
    if not _holds(path, cache.digest(content)):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, content)
    return path


def _cached(content: bytes, name: str) -> Path:
    key = cache.digest(content)  # not the name, which could claim another file's place
    return _keep(cache.entry("saved", key) / f"{key}{os.path.splitext(name)[1]}", content)


class SavedFormats(Formats):
    """For the theme in a save. A file that is not to be had, or is bad, is marked as missing."""

    def __init__(self, save: Path, data: Mapping[str, Any], themes: KindredThemes) -> None:
        self._folder, self._themes = save.parent, themes
        self._inside: Mapping[str, str] = data.get("files", {})
        self._moved = MovedFiles(save.parent, data["theme"])
        self._checks = PictureChecks()

    def picture(self, text: str, node: Node) -> str:
        if not is_file_name(text) and not text.lower().endswith(FONT_SUFFIXES):
            return text
        with contextlib.suppress(ValueError, OSError):
            if is_file_name(text) and not self._checks.given_up and (path := self._find(text)):
                self._checks.flaws_of(path)
                return FoundFile(path)
        return MissingFile(text)

    def font(self, text: str, node: Node) -> str:
        with contextlib.suppress(ValueError, OSError):
            if text.lower().endswith(FONT_SUFFIXES) and (path := self._find(text)):
                check_font(path)
                return FoundFile(path)
        return text and MissingFile(text)

    def _find(self, text: str) -> Path | None:
        if not CONTENT_NAME.fullmatch(name := last_part(text)):
            return self._moved.find(text)
        path = None
        with contextlib.suppress(ValueError, OSError):
            if name in self._inside:
                path = _cached(base64.b64decode(self._inside[name], validate=True), name)
            else:
                path = file_inside(f"{SHARED_FOLDER}/{name}", self._folder)
        if path and _holds(path, Path(name).stem):
            return path
        return self._restored(name) or path or self._moved.find(text)

    def _restored(self, name: str) -> Path | None:
        """Into our own folders it is put back, so that it outlasts its theme."""
        if not (found := self._themes.file_for(name)):
            return None
        ours = self._folder.resolve().is_relative_to(user_folder().resolve())
        if ours and found[0] == name and name not in self._inside:
            with contextlib.suppress(OSError):
                _keep(self._folder / SHARED_FOLDER / name, found[1])
        return _cached(found[1], found[0])
