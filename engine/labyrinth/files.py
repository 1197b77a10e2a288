"""The user's folders, and writing a file so that it is never half there."""

import os
import tempfile
from pathlib import Path

from platformdirs import user_data_path


def user_folder() -> Path:
    """Where saves, settings and the user's own themes live."""
    chosen = os.environ.get("LABYRINTH_HOME")
    return Path(chosen) if chosen else user_data_path("labyrinth", appauthor=False)


def write_whole(path: Path, content: bytes) -> None:
    """Replace the file in one step; on any failure the old one is untouched."""
    target = Path(os.path.realpath(path))
    handle, temporary = tempfile.mkstemp(dir=target.parent, prefix=".", suffix=".part")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary, target)
    except BaseException:
        Path(temporary).unlink(missing_ok=True)
        raise


def read_limited(path: Path, limit: int) -> bytes:
    """Up to one byte past the limit, so that the caller can tell a file is too large."""
    if path.exists() and not path.is_file():  # a pipe or device could block for ever
        raise OSError(0, "it is not an ordinary file")
    with path.open("rb") as file:
        return file.read(limit + 1)
