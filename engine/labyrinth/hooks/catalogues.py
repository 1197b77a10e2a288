"""The catalogues that plugins bring: CODE.po, in a folder `locales` beside a rule's file."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from labyrinth.hooks.rule import Rule
from labyrinth.language.catalogue import FOLDER, CatalogueError, catalogues_in, read_catalogue


def catalogue_folders(rules: Iterable[type[Rule]]) -> tuple[Path, ...]:
    files = [getattr(sys.modules.get(rule.__module__), "__file__", None) for rule in rules]
    folders = dict.fromkeys(Path(file).parent for file in files if file)
    return tuple(folder / FOLDER for folder in folders if (folder / FOLDER).is_dir())


def catalogue_faults(folders: Iterable[Path]) -> Iterator[str]:
    for path in (path for folder in folders for path in catalogues_in(folder).values()):
        try:
            yield from read_catalogue(path).faults
        except CatalogueError as error:
            yield str(error)
