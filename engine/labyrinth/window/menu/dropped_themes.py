"""Keeping the themes that are dropped on the menu, wherever their files go afterwards.

A zip is copied into the theme folder. A file or a folder is played from where it lies, since its
author may go on editing it, and a packed copy stands in once it has gone.
"""

import filecmp
import os
from contextlib import suppress
from pathlib import Path

from labyrinth.assets import cache
from labyrinth.assets.paths import safe_name
from labyrinth.errors import LabyrinthError
from labyrinth.files import user_folder, write_whole
from labyrinth.theme.design import Design
from labyrinth.theme.finding import unused_theme_name, user_theme_folder
from labyrinth.theme.folders import listing


def copy_in(archive: Path) -> Path:
    """Returns its entry in the theme folder, which may be from before. Raises OSError."""
    for entry in listing(user_theme_folder()):
        files = listing(entry) or [entry]
        if len(files) == 1 and files[0].is_file() and filecmp.cmp(files[0], archive, shallow=False):
            return entry
    name = unused_theme_name(archive.stem)
    # A zip's own name can say which of its files is the theme, so a folder takes the new one.
    entry = user_theme_folder() / (archive.name if name == archive.stem else name)
    copy = entry if name == archive.stem else entry / archive.name
    copy.parent.mkdir(parents=True, exist_ok=True)
    write_whole(copy, archive.read_bytes())
    return entry


def spare_copy(original: Path) -> Path:
    folder = user_folder() / "dropped" / cache.digest(os.fsencode(original))[:12]
    return folder / f"{safe_name(original.stem)}.zip"


def keep_spare_copy(original: Path, design: Design, last_change: int) -> None:
    """The copy is dated as the theme's latest file, so it is packed only after a change."""
    from labyrinth.authoring.packing import packed

    copy = spare_copy(original)
    with suppress(OSError, LabyrinthError):  # it still plays, and the next load tries again
        if not copy.exists() or copy.stat().st_mtime_ns != last_change:
            copy.parent.mkdir(parents=True, exist_ok=True)
            write_whole(copy, packed(design))
            os.utime(copy, ns=(last_change, last_change))
