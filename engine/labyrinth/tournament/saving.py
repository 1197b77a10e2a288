"""Keeping a tournament's games for replay."""

import contextlib
import re
from pathlib import Path

from labyrinth.errors import LabyrinthError
from labyrinth.files import unused_path
from labyrinth.tournament.schedule import Finished, Schedule


class GameFolder:
    def __init__(self, path: Path, schedule: Schedule) -> None:
        self._path, self._schedule = path, schedule
        try:
            path.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise self._unwritable(error) from None

    def keep(self, finished: Finished) -> None:
        """It never takes the place of a file that is there already."""
        pairing, game = finished.pairing, self._schedule.start(finished.pairing)
        for action in finished.actions:
            game.play(action)
        pair = "-vs-".join(re.sub(r"\W+", "-", bot.rpartition(":")[2])[:40] for bot in pairing.bots)
        stem = f"{pair}-{pairing.number + 1:0{len(str(self._schedule.games))}}"
        path = self._claim(stem)
        try:
            game.save(path)
        except BaseException:
            path.unlink(missing_ok=True)
            raise

    def _claim(self, stem: str) -> Path:
        """An empty file, made in one step, since another tournament may be saving here too."""
        try:
            while True:
                with contextlib.suppress(FileExistsError):
                    (path := unused_path(self._path, stem, ".json")).touch(exist_ok=False)
                    return path
        except OSError as error:
            raise self._unwritable(error) from None

    def _unwritable(self, error: OSError) -> LabyrinthError:
        return LabyrinthError(f"{self._path}: it cannot be written: {error.strerror}")
