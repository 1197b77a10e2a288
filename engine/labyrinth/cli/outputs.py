"""The file that a command makes from a theme, which replaces nobody's work unless told to.

Each output is noted in the user's folder, so the file itself tells nothing of where it was made,
and one that has been changed or swapped since is not taken for ours.
"""

import contextlib
import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from labyrinth.cli.common import F
from labyrinth.errors import LabyrinthError, writing_to
from labyrinth.files import user_folder, write_whole


def output_options(*flags: str, suffix: str, **options: Any) -> Callable[[F], F]:
    """For a file to write. Another kind's suffix would only mislead whoever opens it."""

    def check(_: click.Context, __: click.Parameter, path: Path | None) -> Path | None:
        if path and path.suffix.lower() not in ("", suffix):
            kind = suffix[1:].upper()
            raise click.BadParameter(f"it writes a {kind}, so `{path.name}` must end in {suffix}")
        return path

    path_type = click.Path(dir_okay=False, path_type=Path)
    output = click.option(
        *flags, type=path_type, metavar=f"FILE{suffix}", callback=check, **options
    )
    force = click.option(
        "--force", is_flag=True, help="Replace a file that was not made here from this theme."
    )
    return lambda command: output(force(command))


class Source:
    """A theme that files are made from. `kind` keeps one command's files apart from another's."""

    def __init__(self, theme: str, *, force: bool, kind: str = "") -> None:
        from labyrinth.assets.archives import archive_holding
        from labyrinth.game.themes import checked_design
        from labyrinth.theme.finding import locate_theme
        from labyrinth.theme.formats import FileFormats
        from labyrinth.theme.loading import file_of, is_bundled

        self._formats, self._force = FileFormats(), force
        self.design = checked_design(theme, self._formats)
        file = file_of(self.design.root)
        place = os.path.realpath(locate_theme(theme) if archive_holding(file) else file)
        self._origin = kind + (file.name if is_bundled(file) else place)  # an upgrade moves ours
        """What tells it from others of its name, and stays the same when it is edited."""

    def check(self, path: Path, content: bytes = b"") -> Path:
        """Before long work. It returns where that output is noted."""
        target = os.path.realpath(path)
        if target in map(os.path.realpath, self._formats.files):
            raise LabyrinthError(f"{path}: the theme uses this file; choose another name")
        note = user_folder() / "outputs" / _hash(os.fsencode(f"{self._origin}\0{target}")).hex()
        with writing_to(path):
            os.stat(os.path.dirname(target))
            if not (self._force or _is_expendable(path, content, note)):
                raise LabyrinthError(
                    f"{path} exists already, and is not what was last made there from this theme; "
                    "choose another name, or use --force to replace it"
                )
        return note

    def write(self, path: Path, content: bytes) -> None:
        note = self.check(path, content)
        with writing_to(path):
            write_whole(path, content)
        with contextlib.suppress(OSError):  # the next run will only ask for --force
            note.parent.mkdir(parents=True, exist_ok=True)
            write_whole(note, _hash(content))


def _hash(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()


def _is_expendable(path: Path, content: bytes, note: Path) -> bool:
    if not path.is_file():  # `write_whole` refuses a pipe or a device
        return True
    with path.open("rb") as file:
        there = hashlib.file_digest(file, "sha256").digest()
    return there in (_hash(b""), _hash(content)) or (note.is_file() and there == note.read_bytes())
