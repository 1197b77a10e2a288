"""Keeping a tournament's games for replay."""

import re
from itertools import count
from pathlib import Path

from labyrinth.errors import LabyrinthError
from labyrinth.tournament.schedule import Finished, Schedule


class GameFolder:
    def __init__(self, path: Path, schedule: Schedule) -> None:
        self._path, self._schedule = path, schedule
        try:
            path.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise LabyrinthError(f"{path}: it cannot be written: {error.strerror}") from None

    def keep(self, finished: Finished) -> Finished:
        """It never takes the place of a file that is there already."""
        pairing, game = finished.pairing, self._schedule.start(finished.pairing)
        for action in finished.actions:
            game.play(action)
        pair = "-vs-".join(re.sub(r"\W+", "-", bot.rpartition(":")[2])[:40] for bot in pairing.bots)
        stem = f"{pair}-{pairing.number + 1:0{len(str(self._schedule.games))}}"
        paths = (self._path / f"{stem}{f'-{n}' if n > 1 else ''}.json" for n in count(1))
        game.save(next(path for path in paths if not path.exists()))
        return finished
