"""A save's pictures and font: putting them in it or beside it, and finding them again."""

import base64
import contextlib
import json
import os
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from labyrinth.assets import cache
from labyrinth.assets.fonts import check_font
from labyrinth.assets.names import FONT_SUFFIXES, FoundFile, MissingFile, is_file_name
from labyrinth.assets.paths import file_inside
from labyrinth.files import write_whole
from labyrinth.game.moved_files import MovedFiles
from labyrinth.theme.design import Design
from labyrinth.theme.formats import Formats, PictureChecks
from labyrinth.theme.nodes import Node
from labyrinth.theme.pictures import files_of, last_part, renaming
from labyrinth.theme.travel import CONTENT_NAME, files_to_send

SHARED_FOLDER = "pictures"
"""Beside the saves that do not hold their own."""

_themes: WeakKeyDictionary[Design, dict[bool, dict[str, Any]]] = WeakKeyDictionary()
_sizes: WeakKeyDictionary[Design, dict[str, int]] = WeakKeyDictionary()
"""Both last as long as their game, since a server saves many games by turns."""


def theme_to_save(design: Design, *, to_send: bool) -> dict[str, Any]:
    known = _themes.setdefault(design, {})
    if to_send not in known:
        known[to_send] = _with_sent_names(design, to_send)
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
    folder, sizes = save.parent / SHARED_FOLDER, _sizes.get(design)
    if sizes is None or not all(_is_kept(folder / name, size) for name, size in sizes.items()):
        files = dict(files_to_send(design).values())
        for name, content in files.items():
            _keep(folder / name, content)
        _sizes[design] = {name: len(content) for name, content in files.items()}


def _is_kept(path: Path, size: int) -> bool:
    return path.is_file() and path.stat().st_size == size


def _keep(path: Path, content: bytes) -> None:
    if not _is_kept(path, len(content)):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, content)


class SavedFormats(Formats):
    """For the theme in a save. A file that is not to be had, or is bad, is marked as missing."""

    def __init__(self, save: Path, data: Mapping[str, Any]) -> None:
        self._folder = save.parent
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
        if not CONTENT_NAME.fullmatch(text):
            return self._moved.find(text)
        if text in self._inside:
            content = base64.b64decode(self._inside[text], validate=True)
            key = cache.digest(content)  # not the name, which could claim another file's place
            path = cache.entry("saved", key) / f"{key}{os.path.splitext(text)[1]}"
            _keep(path, content)
            return path
        return file_inside(f"{SHARED_FOLDER}/{text}", self._folder) or self._moved.find(text)
