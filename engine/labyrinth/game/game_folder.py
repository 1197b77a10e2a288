"""Keeping a series of games for replay."""

import contextlib
import re
from collections.abc import Iterable
from pathlib import Path

from labyrinth.errors import writing_to
from labyrinth.files import unused_path
from labyrinth.game.game import Game


class GameFolder:
    def __init__(self, path: Path, games: int) -> None:
        self._path, self._digits = path, len(str(games))
        with writing_to(path):
            path.mkdir(parents=True, exist_ok=True)

    def keep(self, game: Game, actions: Iterable[str], names: Iterable[str], number: int) -> None:
        """With those actions played. It never takes the place of a file that is there already."""
        for action in actions:
            game.play(action)
        stem = "-vs-".join(re.sub(r"\W+", "-", name.rpartition(":")[2])[:40] for name in names)
        path = self._claim(f"{stem[:100]}-{number + 1:0{self._digits}}")
        try:
            game.save(path)
        except BaseException:
            path.unlink(missing_ok=True)
            raise

    def _claim(self, stem: str) -> Path:
        """An empty file, made in one step, since another series may be saving here too."""
        with writing_to(self._path):
            while True:
                with contextlib.suppress(FileExistsError):
                    (path := unused_path(self._path, stem, ".json")).touch(exist_ok=False)
                    return path
