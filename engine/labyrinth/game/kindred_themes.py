"""The themes on this machine that a save may have come from, and what they can give back to it."""

import contextlib
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from labyrinth.errors import LabyrinthError
from labyrinth.settings import Settings
from labyrinth.theme.design import Design
from labyrinth.theme.finding import known_themes
from labyrinth.theme.formats import FileFormats, Formats
from labyrinth.theme.loading import read_design
from labyrinth.theme.nodes import Problems
from labyrinth.theme.travel import files_to_send


def theme_paths() -> list[Path]:
    return [*(theme.path for theme in known_themes()), *map(Path, Settings()["added_themes"])]


class _WithoutFiles(FileFormats):
    """Checking every theme's pictures would take long."""

    picture = Formats.picture
    font = Formats.font


class KindredThemes:
    """`theme` is the one in the save. No other is read until something is asked."""

    def __init__(self, theme: Mapping[str, Any]) -> None:
        self._theme = theme

    def orders_of(self, part: str) -> Iterator[list[str]]:
        """The save's "items" or "pawns", as each theme that has just the same ones lists them."""
        for design in self._designs.values():
            if set(ids := list(design.root.entries(part))) == set(self._theme.get(part, ())):
                yield ids

    def file_for(self, name: str) -> tuple[str, bytes] | None:
        """A name and a content: of that very file, or else of what its theme has there today."""
        for files in self._files.values():
            if content := dict(files.values()).get(name):
                return name, content
        for design in (d for d in self._files if self._has_its_name(d) and self._has_items(d)):
            for file in _counterparts(name, self._theme, design.root.data()):
                if file in self._files[design]:
                    return self._files[design][file]
        return None

    @cached_property
    def _designs(self) -> dict[Path, Design]:
        """Those of the same name come first."""
        designs = _read(theme_paths(), _WithoutFiles)
        return dict(sorted(designs.items(), key=lambda pair: not self._has_its_name(pair[1])))

    @cached_property
    def _files(self) -> dict[Design, Mapping[str, tuple[str, bytes]]]:
        near = [p for p, d in self._designs.items() if self._has_its_name(d) or self._has_items(d)]
        return {design: files_to_send(design) for design in _read(near, FileFormats).values()}

    def _has_its_name(self, design: Design) -> bool:
        return design.name == self._theme.get("name")

    def _has_items(self, design: Design) -> bool:
        items = self._theme.get("items")
        return isinstance(items, dict) and design.written_items.keys() == items.keys()


def _read(paths: list[Path], formats: type[FileFormats]) -> dict[Path, Design]:
    designs = {}
    for path in paths:
        with contextlib.suppress(LabyrinthError):
            designs[path] = read_design(path, Problems(), formats())
    return designs


def _counterparts(name: str, saved: Any, installed: Any) -> Iterator[str]:
    """What one theme's data has, wherever the other's has that file."""
    if isinstance(saved, dict) and isinstance(installed, dict):
        for key in filter(installed.__contains__, saved):
            yield from _counterparts(name, saved[key], installed[key])
    elif isinstance(saved, str) and isinstance(installed, str) and saved.endswith(name):
        yield installed
