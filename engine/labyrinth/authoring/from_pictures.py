"""A theme made from a folder of pictures."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from labyrinth.assets.checked_pictures import LARGE, portable_copy
from labyrinth.assets.importing import imported
from labyrinth.assets.names import PICTURE_KINDS, PICTURE_SUFFIXES
from labyrinth.assets.paths import as_it_looks, safe_name
from labyrinth.authoring.captions import caption_of, name_of
from labyrinth.authoring.item_lists import Entry, things_yaml, ways_to_list
from labyrinth.authoring.starter import THEME_FILE, Starter
from labyrinth.authoring.writing import new_folder, write_files
from labyrinth.errors import ThemeError
from labyrinth.files import unused_path
from labyrinth.game.themes import checked_design
from labyrinth.maze.notation import SPARE
from labyrinth.theme.design import Design
from labyrinth.theme.folders import listing
from labyrinth.theme.nodes import plain_text
from labyrinth.theme.unnamed import numbered_name

MOST_PICTURES = 500


class Made(NamedTuple):
    design: Design
    unused: list[Path]
    """Files that are no pictures, or are named after nothing in the parent."""
    faults: dict[Path, str]
    """A sentence on each picture that was left out because it cannot be read."""


def pictures_in(folder: Path) -> list[Path]:
    """In the order of their names, with 2 before 10."""

    def in_order(path: Path) -> list[str]:
        return [
            p.zfill(20) if p.isdigit() else p for p in re.split(r"(\d+)", as_it_looks(path.name))
        ]

    files = [p for p in listing(folder) if p.suffix.lower() in PICTURE_SUFFIXES and not p.is_dir()]
    return sorted(files, key=in_order)


def theme_from_pictures(folder: Path, pictures: Path, parent: str | None = None) -> Made:
    """Write it in `folder`, with its own scaled copies. If it cannot be played, nothing is left."""
    files = pictures_in(pictures)
    if not files:
        why = f"holds no {PICTURE_KINDS} picture" if pictures.is_dir() else "is not a folder"
        raise ThemeError(plain_text(f"{pictures} {why}"))
    if len(files) > MOST_PICTURES:
        raise ThemeError(f"{pictures} holds {len(files):,} pictures; the limit is {MOST_PICTURES}")
    starter = Starter(folder, parent)
    dressed = _namesakes(files, starter.design) if parent else {}
    wanted = list(dressed) or files
    with new_folder(folder):
        faults = _faults_in(wanted)
        if not (used := [file for file in wanted if file not in faults]):
            raise ThemeError("\n".join(faults.values()))
        if dressed:
            sections: dict[str, list[Entry]] = {}
            for file in used:
                section, id_ = dressed[file]
                copy = _copy(
                    file, folder, f"{section}-{slug(id_)}" if section != "items" else slug(id_)
                )
                sections.setdefault(section, []).append(Entry(id_, picture=copy))
            ways: Iterator[str] = iter([things_yaml(sections)])
        else:
            names = [caption_of(f) or str(numbered_name(n)) for n, f in enumerate(used, 1)]
            named = zip(used, _ids(names, starter.design), names, strict=True)
            items = [Entry(id_, name, _copy(file, folder, id_)) for file, id_, name in named]
            ways = ways_to_list(items, starter.design)
        design = _first_that_plays(starter, ways, len(used))
    unused = [path for path in listing(pictures) if path not in wanted and not path.is_dir()]
    return Made(design, unused, faults)


def _first_that_plays(starter: Starter, ways: Iterator[str], pictures: int) -> Design:
    refusals = []
    for things in ways:
        starter.write(things)
        try:
            return checked_design(starter.folder / THEME_FILE)
        except ThemeError as error:
            refusals.append(error)
    why = f"{starter.design.name} cannot be played with these {pictures} pictures"
    cause = re.sub(r"^.*?:\d+:\d+: ", "", str(refusals[0]).splitlines()[0])  # that file is going
    raise ThemeError(f"{why}: {cause.partition(';')[0]}")


def _faults_in(files: Sequence[Path]) -> dict[Path, str]:
    """The copies wait in the cache, since hundreds would be too much to hold in memory."""
    return {each.file: plain_text(each.fault) for each in imported(files) if each.fault}


def _copy(file: Path, folder: Path, stem: str) -> str:
    suffix, content = portable_copy(file, LARGE)
    path = unused_path(folder / "pictures", safe_name(stem), suffix).relative_to(folder).as_posix()
    write_files(folder, {path: content})
    return path


def slug(name: str) -> str:
    """Marks are kept, since in many scripts they are the vowels."""
    kept = [c if unicodedata.category(c)[0] in "LMN" else " " for c in as_it_looks(name)]
    return "-".join("".join(kept).split())[:34].strip("-")


def _ids(names: Sequence[str], parent: Design) -> list[str]:
    ids: list[str] = []
    for name in names:
        stem = id_ = slug(name) or "picture"
        numbers = count(2)
        while id_ in (SPARE, *parent.pieces, *ids):
            id_ = f"{stem}-{next(numbers)}"
        ids.append(id_)
    return ids


def _namesakes(files: Sequence[Path], parent: Design) -> Mapping[Path, tuple[str, str]]:
    """The section and the id that each file is named after, if most are named after something.

    A family's pictures may include a `dragon.jpg` by chance.
    """
    pawns = dict(zip(parent.root.entries("pawns"), parent.pawns, strict=False))
    known: dict[str, tuple[str, str]] = {}
    items = parent.written_items
    for section, things in (("pieces", parent.pieces), ("pawns", pawns), ("items", items)):
        known |= {_bare(thing.name): (section, id_) for id_, thing in things.items()}
        known |= {_bare(id_): (section, id_) for id_ in things}
    found: dict[Path, tuple[str, str]] = {}
    for file in files:
        name = _bare(name_of(file))
        # Sets of artwork are often numbered, as in "025 Pikachu".
        match = known.get(name) or known.get(name.lstrip("0123456789") or name.lstrip("0"))
        if match and match not in found.values():
            found[file] = match
    return found if 2 * len(found) >= min(len(files), len(parent.items)) else {}


def _bare(name: str) -> str:
    """Without accents, capitals or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))
