"""The folder of saved games, and the file that one hosted game saves to."""

import contextlib
import os
import secrets
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from typing import Any

from labyrinth.assets.paths import safe_name
from labyrinth.errors import SaveError, cause_of
from labyrinth.files import export_folder, patiently, read_limited, unused_path, user_folder
from labyrinth.game.moment import Moment
from labyrinth.game.save_files import SHARED_FOLDER
from labyrinth.game.saves import MAX_BYTES, read_json, read_save, unsaved, write_save
from labyrinth.sentences import say, spoken
from labyrinth.theme.travel import CONTENT_NAME


def saves_folder() -> Path:
    return user_folder() / "saves"


def new_save_path() -> Path:
    return _made(saves_folder()) / f"{datetime.now():%Y-%m-%d-%H%M}-{secrets.token_hex(4)}.json"


def saved_games() -> list[tuple[datetime, Path]]:
    """Each with when it was last played, the latest first."""
    games = []
    for path in saves_folder().glob("*.json"):
        with contextlib.suppress(OSError, ValueError, OverflowError):
            games.append((datetime.fromtimestamp(path.stat().st_mtime), path))
    return sorted(games, reverse=True)


def latest_unfinished() -> Path | None:
    return next((path for _, path in saved_games() if not _finished(path)), None)


def latest_save() -> Path | None:
    return latest_unfinished() or next((path for _, path in saved_games()), None)


def delete_save(path: Path) -> None:
    try:
        patiently(path.unlink, missing_ok=True)
    except OSError as error:
        why = say("{file}: it cannot be deleted: {cause}", file=str(path), cause=cause_of(error))
        raise SaveError(why) from None
    delete_unused_pictures(saves_folder())


def delete_unused_pictures(folder: Path) -> None:
    with contextlib.suppress(OSError):  # a save that cannot be read now may need any of them
        names = os.listdir(folder / SHARED_FOLDER)
        unused = set(filter(CONTENT_NAME.fullmatch, names))
        for path in folder.glob("*.json"):
            if not unused:
                return
            text = read_limited(path, MAX_BYTES).replace(b"\0", b"")  # in UTF-16 too
            unused = {name for name in unused if name.encode() not in text}
        for name in unused:
            (folder / SHARED_FOLDER / name).unlink()


def export_save(path: Path) -> Path:
    """Write a copy that holds its pictures, where the user will find it. Returns its path."""
    moment, folder = read_save(path), _made(export_folder())
    stem = safe_name(f"{spoken(moment.match.design.name)[:30]} {datetime.now():%Y-%m-%d}")
    write_save(moment, copy := unused_path(folder, stem, ".json"), raced=raced_in(path))
    return copy


def raced_in(path: Path) -> float | None:
    """The seconds on the clock of a save that has been read, if it has one."""
    seconds: float | None = read_json(path).get("raced")
    return seconds


def _made(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unsaved(folder, cause_of(error)) from error
    return folder


def _content(path: Path) -> bytes | None:
    try:
        return read_limited(path, MAX_BYTES)
    except OSError:
        return None


def _finished(path: Path) -> bool:
    try:
        return read_json(path)["state"]["outcome"] is not None
    except (SaveError, LookupError, TypeError):
        return False  # so that trying to continue it says what is wrong


class SaveFile:
    """If another host writes to its file, it leaves that file alone and takes a new one."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self._ours = path and _content(path)

    def save(
        self, moment: Moment, table: Mapping[str, Any] | None = None, raced: float | None = None
    ) -> None:
        if self.path is None or _content(self.path) not in (self._ours, None):
            self.path = new_save_path()
        elsewhere = self.path.resolve().parent != saves_folder().resolve()
        self._ours = write_save(moment, self.path, to_send=elsewhere, table=table, raced=raced)
