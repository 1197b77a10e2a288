"""What is slow to work out from a file, kept on disk under the hash of its content.

Any of it may be deleted between runs.
"""

import contextlib
import hashlib
import os
import re
import shutil
import stat
import tempfile
import time
from functools import cache
from pathlib import Path

from labyrinth.files import cache_folder, write_whole

_KEPT_UNUSED = 30 * 24 * 3600
"""In seconds. Longer saves work on a theme that is played rarely, and costs disk."""
_QUICK_TO_HASH = 200_000
"""In bytes. Hashing a smaller file costs no more than looking its hash up."""
_ENTRY = re.compile(r"[a-z0-9]+-[0-9a-f]{32}")


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def file_digest(path: Path, limit: int) -> str:
    """Raises OSError, or ValueError for a file of more than `limit` bytes."""
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise OSError(0, "it is not an ordinary file")
    if status.st_size > limit:
        raise ValueError(f"it is larger than the limit of {limit // 1_000_000} MB")
    if status.st_size < _QUICK_TO_HASH:
        return digest(path.read_bytes())
    stamp = (str(path), status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    note = entry("stamp", digest(ascii(stamp).encode()))
    with contextlib.suppress(OSError, ValueError):
        if re.fullmatch("[0-9a-f]{32}", known := note.read_text(encoding="ascii")):
            return known
    with path.open("rb") as file:
        found = hashlib.file_digest(file, "sha256").hexdigest()[:32]
    with contextlib.suppress(OSError):
        write_whole(note, found.encode())
    return found


def root() -> Path:
    return _usable(cache_folder())


def entry(kind: str, key: str) -> Path:
    """The place for one file or folder, which counts as used today."""
    path = root() / f"{kind}-{key}"
    try:
        os.utime(path)
    except OSError:
        _clear_unused(path.parent)
    return path


@cache
def _usable(folder: Path) -> Path:
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        if os.access(folder, os.W_OK):
            return folder.resolve()
    return Path(temporary_folder().name).resolve()


@cache
def temporary_folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="labyrinth-", ignore_cleanup_errors=True)


@cache  # once a run, and only in one that adds something
def _clear_unused(folder: Path) -> None:
    with contextlib.suppress(OSError):
        for path in folder.iterdir():
            if _ENTRY.fullmatch(path.name) and time.time() - path.stat().st_mtime > _KEPT_UNUSED:
                shutil.rmtree(path) if path.is_dir() else path.unlink()
