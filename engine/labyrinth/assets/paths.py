"""From a path as someone typed it to the file that they meant."""

import os
import re
import unicodedata
from itertools import chain, islice
from pathlib import Path

from labyrinth.assets.archives import archive_holding, old_readings
from labyrinth.assets.names import DEVICE_NAME, FONT_SUFFIXES, PICTURE_SUFFIXES
from labyrinth.errors import did_you_mean

_SHARE = re.compile(r"\s*[/\\]([/\\]|\?\?)")


def is_share(written: str) -> bool:
    """Windows connects to another machine as soon as such a path is so much as looked at."""
    return bool(_SHARE.match(written))


def as_it_looks(name: str) -> str:
    """The same for names that a reader could not tell apart, or that differ only in capitals."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(letter for letter in plain if unicodedata.category(letter) != "Cf")


def _any_case(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def entry_like(name: str, folder: Path) -> Path | None:
    """The one file or folder that is nearest to having this name."""
    try:
        names = os.listdir(folder)
    except (OSError, ValueError):
        return None
    for fold in (str, _any_case, as_it_looks):
        wanted = fold(name)
        if alike := [other for other in names if fold(other) == wanted]:
            return folder / alike[0] if len(alike) == 1 else None
    if name.isascii() or not archive_holding(folder / name):
        return None
    alike = [other for other in names if _any_case(name) in map(_any_case, old_readings(other))]
    return folder / alike[0] if len(alike) == 1 else None


def file_inside(written: str, folder: Path) -> Path | None:
    """None if there is no such file. Raises ValueError if the path leads out of the folder."""
    outside = ValueError(f"`{written}` is outside the theme's folder; move it beside the theme")
    home = Path(os.path.realpath(folder))
    wanted = Path(os.path.normpath(home / written.replace("\\", "/")))
    if not wanted.is_relative_to(home) or (os.name != "nt" and re.match(r"[A-Za-z]:", written)):
        raise outside
    path = home
    for part in wanted.relative_to(home).parts:
        if (entry := entry_like(part, path)) is None:
            return None
        path = Path(os.path.realpath(entry))
        if not path.is_relative_to(home):
            raise outside
    return path if os.path.isfile(path) else None


def find_beside(written: str, folder: Path) -> Path:
    """The file that a path means, if it is inside the folder; raises ValueError otherwise."""
    if path := file_inside(written, folder):
        return path
    paths = islice(chain(folder.glob("*.*"), folder.glob("*/*.*")), 500)
    kinds = (*PICTURE_SUFFIXES, *FONT_SUFFIXES)
    nearby = [p.relative_to(folder).as_posix() for p in paths if p.suffix.lower() in kinds]
    raise ValueError(f"`{written}` was not found{did_you_mean(written, nearby)}")


def safe_name(name: str) -> str:
    """A name for a file or a folder that every system accepts."""
    name = re.sub(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]+', " ", unicodedata.normalize("NFC", name))
    name = " ".join(name.split())[:50].strip(". ") or "untitled"
    return f"_{name}" if DEVICE_NAME.match(name) else name
