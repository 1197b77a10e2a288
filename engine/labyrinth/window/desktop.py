"""What the window asks of the system's desktop: its file chooser, its bin and its file manager."""

import contextlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path

import click
import psutil
from platformdirs import user_pictures_path
from send2trash import send2trash

from labyrinth.assets.names import PICTURE_SUFFIXES
from labyrinth.errors import LabyrinthError, cause_of
from labyrinth.host.jobs import Job
from labyrinth.pacing import checkpoint
from labyrinth.processes import Worker
from labyrinth.sentences import say, spoken

_NO_CHOOSER = say("This computer has no file chooser. Drop the pictures on the window instead.")


def choose_pictures(title: str) -> Job[list[Path]]:
    """The list is empty if the player cancels.

    It has a process of its own, since a chooser may need the main thread, and on Windows
    changes the working folder.
    """
    request = spoken(title), spoken(say("Pictures"))

    def ask() -> list[Path]:
        with contextlib.closing(Worker(_choose, quiet=True)) as worker:
            try:
                worker.send(request)
                return [Path(name) for name in worker.receive(watch=lambda waited: checkpoint())]
            except (EOFError, OSError) as error:
                raise LabyrinthError(_NO_CHOOSER) from error

    return Job(ask)


def _choose(requests: Iterator[tuple[str, str]]) -> Iterator[list[str]]:
    import xdialog  # type: ignore[import-untyped]  # it fails here if it finds no chooser

    for start in (Path.home(), user_pictures_path()):  # or it would open in the program's folder
        with contextlib.suppress(OSError):
            os.chdir(start)
    patterns = [f"*{suffix}" for suffix in PICTURE_SUFFIXES]
    if sys.platform == "linux":  # where case counts, and cameras write capitals
        patterns += [pattern.upper() for pattern in patterns]
    for title, kind in requests:
        yield list(xdialog.open_file(title, [(kind, " ".join(patterns))], multiple=True))


def to_the_bin(path: Path) -> None:
    if sys.platform == "win32" and not _on_a_fixed_drive(path):  # Windows would delete it for good
        raise LabyrinthError(say("{name} is on a drive that has no bin.", name=path.name))
    try:
        send2trash(path)
    except OSError as error:
        raise LabyrinthError(
            say("{name} cannot be put in the bin: {cause}", name=path.name, cause=cause_of(error))
        ) from error


def _on_a_fixed_drive(path: Path) -> bool:
    drives = (drive for drive in psutil.disk_partitions() if "fixed" in drive.opts.split(","))
    return any(path.resolve().is_relative_to(drive.mountpoint) for drive in drives)


def open_folder(path: Path) -> None:
    """A file is refused, since the system would run it."""
    if not path.is_dir() or click.launch(str(path.absolute())):
        raise LabyrinthError(say("The folder {path} cannot be opened.", path=str(path)))
