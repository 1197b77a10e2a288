"""The folder of saved games, and the file that one hosted game saves to."""

import contextlib
import json
import secrets
from datetime import datetime
from pathlib import Path

from labyrinth.errors import SaveError
from labyrinth.files import read_limited, user_folder
from labyrinth.game.moment import Moment
from labyrinth.game.saves import MAX_BYTES, write_save


def saves_folder() -> Path:
    return user_folder() / "saves"


def saved_games() -> list[tuple[datetime, Path]]:
    """Each with when it was last played, the latest first."""
    games = []
    for path in saves_folder().glob("*.json"):
        with contextlib.suppress(OSError):
            games.append((datetime.fromtimestamp(path.stat().st_mtime), path))
    return sorted(games, reverse=True)


def latest_unfinished() -> Path | None:
    return next((path for _, path in saved_games() if not _finished(path)), None)


def latest_save() -> Path | None:
    return latest_unfinished() or next((path for _, path in saved_games()), None)


def delete_save(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise SaveError(f"{path}: it cannot be deleted: {error.strerror}") from None


def _content(path: Path) -> bytes | None:
    try:
        return read_limited(path, MAX_BYTES)
    except OSError:
        return None


def _finished(path: Path) -> bool:
    try:
        return json.loads(_content(path) or b"")["state"]["outcome"] is not None
    except (ValueError, LookupError, TypeError, RecursionError):
        return False  # so that trying to continue it says what is wrong


class SaveFile:
    """If another host writes to its file, it leaves that file alone and takes a new one."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self._ours = path and _content(path)

    def save(self, moment: Moment) -> None:
        if self.path is None or _content(self.path) not in (self._ours, None):
            try:
                saves_folder().mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise SaveError(
                    f"{saves_folder()}: the game cannot be saved: {error.strerror}"
                ) from None
            self.path = (
                saves_folder() / f"{datetime.now():%Y-%m-%d-%H%M}-{secrets.token_hex(4)}.json"
            )
        self._ours = write_save(moment, self.path)
