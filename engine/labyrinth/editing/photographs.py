"""Bringing pictures into a theme's folder, in the background."""

from collections.abc import Sequence
from contextlib import closing
from itertools import count
from pathlib import Path

from labyrinth.assets.importing import imported
from labyrinth.authoring.captions import caption_of
from labyrinth.authoring.from_pictures import MOST_PICTURES, pictures_in
from labyrinth.editing.project import Change
from labyrinth.editing.things import add_items, keep_picture
from labyrinth.errors import LabyrinthError
from labyrinth.host.jobs import Job
from labyrinth.pacing import checkpoint
from labyrinth.sentences import say
from labyrinth.theme.unnamed import number_of, numbered_name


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


def add_photographs(change: Change, pictures: Import, *, replacing: bool) -> None:
    """If they replace the other items, as many of those stay as make one for each player."""
    design = change.design
    taken = [number_of(item) or 0 for item in design.items.values()] if design else []
    numbers = count(max(taken, default=0) + 1)
    named = [(name or str(numbered_name(next(numbers))), file) for name, file in pictures.arrived]
    keep = max(0, design.players[-1] - len(named)) if design and replacing else None
    add_items(change, named, keep)
