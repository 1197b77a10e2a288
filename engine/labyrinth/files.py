"""The user's folders, and writing a file so that it is never half there."""

import contextlib
import os
import stat
import sys
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import ParamSpec, TypeVar

from platformdirs import user_cache_path, user_data_path, user_downloads_path

P = ParamSpec("P")
T = TypeVar("T")

_LONGEST_WRITE = 60
"""In seconds."""


def user_folder() -> Path:
    """Where saves, settings and the user's own themes live."""
    return _chosen_folder("") or user_data_path("labyrinth", appauthor=False)


def cache_folder() -> Path:
    return _chosen_folder("cache") or user_cache_path("labyrinth", appauthor=False)


def export_folder() -> Path:
    """Where to put a file that the user will send to someone."""
    return _chosen_folder("exports") or user_downloads_path()


def _chosen_folder(name: str) -> Path | None:
    chosen = os.environ.get("LABYRINTH_HOME")
    return Path(chosen, name).absolute() if chosen else None


def _check_name(path: Path) -> None:
    if "\0" in str(path):
        raise OSError(0, "no file can have that name")


@cache  # once a run is enough, and keeps saving cheap in a full folder
def _clear_litter(folder: str) -> None:
    """The temporary files of writes that were killed. A young one may still be in use."""
    with contextlib.suppress(OSError):
        for path in Path(folder).glob(f".{'[0-9a-f]' * 12}.part"):
            if time.time() - path.stat().st_mtime > _LONGEST_WRITE:
                path.unlink()


def patiently(step: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
    """Windows will not move or delete a file while anyone, such as a virus scanner, reads it.

    Nor will it open one that is just being replaced.
    """
    for _ in range(20 if sys.platform == "win32" else 0):
        with contextlib.suppress(PermissionError):
            return step(*arguments, **options)
        time.sleep(0.02)
    return step(*arguments, **options)


def _mode_of(path: Path | str) -> int:
    try:
        return os.lstat(path).st_mode
    except FileNotFoundError:
        return 0


def write_whole(path: Path, content: bytes, *, for_good: bool = False) -> None:
    """Replace the file in one step; on any failure the old one is untouched.

    With `for_good`, not even a power cut brings the old one back.
    """
    _check_name(path)
    target, mode = os.fspath(path), _mode_of(path)  # as text, since a server writes at every move
    if stat.S_ISLNK(mode):
        mode = _mode_of(target := os.path.realpath(path))
    if mode and not (stat.S_ISREG(mode) and os.access(target, os.W_OK)):
        raise OSError(0, "it is read-only, or not an ordinary file")
    _clear_litter(beside := os.path.dirname(target) or os.getcwd())
    temporary = os.path.join(beside, f".{os.urandom(6).hex()}.part")
    try:
        with open(temporary, "xb", buffering=4096) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if mode:
            os.chmod(temporary, stat.S_IMODE(mode))
        patiently(os.replace, temporary, target)
    except BaseException:
        with contextlib.suppress(OSError):
            os.unlink(temporary)
        raise
    if for_good:
        with contextlib.suppress(OSError):  # Windows cannot open a folder
            folder = os.open(beside, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)


def read_limited(path: Path, limit: int) -> bytes:
    """Up to one byte past the limit, so that the caller can tell a file is too large."""
    _check_name(path)
    if path.exists() and not path.is_file():  # a pipe or device could block for ever
        raise OSError(0, "it is not an ordinary file")
    with patiently(lambda: path.open("rb")) as file:
        # Python sets aside all the memory that it is asked to read into.
        return file.read(min(limit, os.fstat(file.fileno()).st_size) + 1)


def stamp_of(path: Path) -> tuple[int, ...] | None:
    """It changes whenever the file does, and costs less than reading that. Its time comes first."""
    with contextlib.suppress(OSError, ValueError):
        status = path.stat()
        return status.st_mtime_ns, status.st_ino, status.st_size, status.st_ctime_ns
    return None


def unused_path(folder: Path, stem: str, suffix: str = "") -> Path:
    path, number = folder / f"{stem}{suffix}", 1
    while os.path.lexists(path):
        number += 1
        path = folder / f"{stem}-{number}{suffix}"
    return path
