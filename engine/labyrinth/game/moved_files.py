"""Finding the files of a save that names them by their paths, as format 1 does.

A save may come from anyone, so it gets only what lies beside it or belongs to a theme.
"""

import contextlib
import os
import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from labyrinth.assets.names import FONT_SUFFIXES, is_file_name
from labyrinth.assets.paths import as_it_looks, file_inside, is_share
from labyrinth.errors import ThemeError
from labyrinth.game.kindred_themes import theme_paths
from labyrinth.theme.folders import is_yaml, listing, stem_of, theme_file
from labyrinth.theme.loading import is_bundled
from labyrinth.theme.nodes import Problems, Source, Spot, node_from_data
from labyrinth.theme.saved_text import read_text

_DEEPEST = 6
"""How far below its theme's file a picture is looked for."""
_MOST_FOLDERS = 200
_ENOUGH_TO_TELL = 3
"""A folder that has all of this many files' names is taken to be the same theme's."""


class MovedFiles:
    def __init__(self, beside: Path, theme: Mapping[str, Any]) -> None:
        self._beside, self._theme = beside.resolve(), theme
        self._texts: dict[Path, str] = {}

    def find(self, written: str) -> Path | None:
        if found := self._where_it_was(written):
            return found
        places = self._best_places.get(_parts(written)[:-1], ())
        return next(filter(None, (_by_its_ending(written, place) for place in places)), None)

    def _where_it_was(self, written: str) -> Path | None:
        """Only if a theme there still names it."""
        path = Path(written)
        if is_share(written) or not path.is_absolute() or ".." in path.parts:
            return None
        for folder in path.parents[:_DEEPEST]:
            if as_it_looks(path.name) in self._yaml_in(folder):
                return file_inside(path.relative_to(folder).as_posix(), folder)
        return None

    @cached_property
    def _best_places(self) -> dict[tuple[str, ...], list[Path]]:
        """For each folder that the save names, those that it may now be, the likeliest first."""
        groups: dict[tuple[str, ...], list[str]] = {}
        for leaf in node_from_data(self._theme, Spot(Source("its theme"))).leaves():
            if is_file_name(leaf.value) or leaf.value.lower().endswith(FONT_SUFFIXES):
                groups.setdefault(_parts(leaf.value)[:-1], []).append(leaf.value)
        places = [place for place in self._places() if listing(place)]
        return {old: self._ranked(old, files, places) for old, files in islice(groups.items(), 50)}

    def _ranked(self, old: tuple[str, ...], files: list[str], places: list[Path]) -> list[Path]:
        """Another theme may well have a picture of the same name, which must not be taken."""
        title = re.escape(as_it_looks(str(self._theme.get("name"))))
        scores = {}
        for folder in places:
            if not (count := sum(bool(_by_its_ending(file, folder)) for file in files[:10])):
                continue
            titled = re.search(rf"(?m)^name: *\W?{title}\W?\s*$", self._yaml_in(folder))
            named = as_it_looks(stem_of(folder)) in map(as_it_looks, old[-_DEEPEST:])
            beside = folder == self._beside
            if titled or named or beside or count == len(files[:10]) >= _ENOUGH_TO_TELL:
                scores[folder] = (bool(titled), named, count)
        return sorted(scores, key=scores.__getitem__, reverse=True)

    def _places(self) -> Iterator[Path]:
        yield self._beside
        for folder in islice(filter(os.path.isdir, listing(self._beside)), _MOST_FOLDERS):
            if not folder.is_symlink():
                yield folder
        installed = [path for path in theme_paths() if not is_bundled(path)]
        # A whole data folder may have been sent, and not yet be the one in use.
        sent = listing(self._beside.parent / "themes")[:_MOST_FOLDERS]
        for path in (*installed, *sent):
            with contextlib.suppress(LookupError):
                yield theme_file(path).parent

    def _yaml_in(self, folder: Path) -> str:
        if folder not in self._texts:
            self._texts[folder] = ""
            for path in islice(filter(is_yaml, listing(folder)), _MOST_FOLDERS):
                with contextlib.suppress(ThemeError):
                    text = read_text(Source("", path), Problems())
                    self._texts[folder] += as_it_looks(text) + "\n"
        return self._texts[folder]


def _parts(written: str) -> tuple[str, ...]:
    return tuple(
        part for part in re.split(r"[/\\]", written) if part.strip(". ") and ":" not in part
    )


def _by_its_ending(written: str, folder: Path) -> Path | None:
    parts = _parts(written)[-_DEEPEST:]
    for start in range(len(parts)):
        with contextlib.suppress(ValueError):
            if found := file_inside("/".join(parts[start:]), folder):
                return found
    return None
