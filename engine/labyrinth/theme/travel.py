"""A theme's files, made fit to send: scaled down, and named by their content."""

import contextlib
import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from labyrinth.assets.cache import digest
from labyrinth.assets.checked_pictures import LARGE, MAX_BYTES, SMALL, USUAL, portable_copy
from labyrinth.assets.fonts import MAX_FONT_BYTES
from labyrinth.assets.names import FONT_SUFFIXES, FoundFile, split_crop
from labyrinth.files import read_limited
from labyrinth.theme.design import Design
from labyrinth.theme.named_files import files_of

CONTENT_NAME = re.compile(r"[0-9a-f]{32}\.[a-z]{3}")
MOST_BYTES = 60_000_000

_CLOSE_ZOOM = 1.5


class Portable(NamedTuple):
    suffix: str
    content: bytes

    @property
    def name(self) -> str:
        return digest(self.content) + self.suffix


def detail_of(design: Design, file: str) -> int:
    """A background needs the most, and so does a picture of which only a small part is shown."""
    pictures = [item.picture for item in (*design.items.values(), *design.pieces.values())]
    pictures += [design.look.card_picture, *(pawn.picture for pawn in design.pawns)]
    used = map(split_crop, pictures)
    close = any(other == file and crop and crop.zoom > _CLOSE_ZOOM for other, crop in used)
    return LARGE if close or split_crop(design.look.background_picture)[0] == file else USUAL


def portable(file: str, detail: int) -> Portable:
    """Raises ValueError with the cause, or OSError."""
    path = Path(file)
    if path.suffix.lower() in FONT_SUFFIXES:
        return Portable(path.suffix.lower(), read_limited(path, MAX_FONT_BYTES))
    if CONTENT_NAME.fullmatch(path.name) and detail != SMALL:
        with contextlib.suppress(OSError):
            # It came in a save. Scaling it at each opening would wear it out.
            if (same := Portable(path.suffix, read_limited(path, MAX_BYTES))).name == path.name:
                return same
    return Portable(*portable_copy(path, detail))


@lru_cache(maxsize=2)  # a game is saved after every action
def files_to_send(design: Design) -> Mapping[str, tuple[str, bytes]]:
    """For each path, a name and a content. If they are too many they are made smaller, and
    any that still do not fit, or cannot be read, are left out.
    """
    files = files_of(design.root, FoundFile)
    sent: dict[str, tuple[str, bytes]] = {}
    for smaller in (False, True):
        sent, room = {}, MOST_BYTES
        for file in files:
            with contextlib.suppress(ValueError, OSError):
                copy = portable(file, SMALL if smaller else detail_of(design, file))
                if len(copy.content) <= room:
                    sent[file], room = (copy.name, copy.content), room - len(copy.content)
                elif not smaller and copy.suffix not in FONT_SUFFIXES:
                    break
        else:
            break
    return sent
