"""Bringing pictures into a theme's folder, in the background."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from labyrinth.assets.importing import imported
from labyrinth.authoring.captions import caption_of
from labyrinth.authoring.from_pictures import MOST_PICTURES, pictures_in
from labyrinth.editing.things import keep_picture
from labyrinth.errors import LabyrinthError
from labyrinth.host.jobs import Job
from labyrinth.pacing import checkpoint
from labyrinth.sentences import say


class Import:
    def __init__(self, paths: Sequence[Path], folder: Path) -> None:
        """Each path is a picture, or a folder of them."""
        self.files = [file for p in paths for file in (pictures_in(p) if p.is_dir() else [p])]
        if not self.files:
            raise LabyrinthError(say("There are no pictures in that folder."))
        if len(self.files) > MOST_PICTURES:
            why = say("At most {most} pictures can be added at once.", most=MOST_PICTURES)
            raise LabyrinthError(why)
        self.arrived: list[tuple[str, str]] = []
        """Each one's caption, if its file's name gives one, and its copy."""
        self.left_out: list[str] = []
        self.job = Job(lambda: self._copy_to(folder))

    @property
    def done(self) -> int:
        return len(self.arrived) + len(self.left_out)

    def _copy_to(self, folder: Path) -> None:
        with closing(imported(self.files)) as copies:
            for file, suffix, content, fault in copies:
                checkpoint()
                if fault:
                    self.left_out.append(file.name)
                else:
                    name = caption_of(file)
                    self.arrived.append((name, keep_picture(folder, name, suffix, content)))
