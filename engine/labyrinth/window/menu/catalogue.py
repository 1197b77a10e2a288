"""The themes that the menu lists, loaded one at a time so that it opens at once."""

from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from PIL.Image import Image

from labyrinth.art.covers import cover_image
from labyrinth.assets.paths import safe_name, unused_path
from labyrinth.errors import LabyrinthError, without_folder
from labyrinth.game.themes import checked_design
from labyrinth.host.jobs import Job
from labyrinth.model.wording import title_of
from labyrinth.sentences import Phrase
from labyrinth.theme.design import Design
from labyrinth.theme.finding import USER, known_themes, user_theme_folder
from labyrinth.theme.folders import may_be_a_theme, stem_of
from labyrinth.theme.loading import is_bundled
from labyrinth.theme.nodes import plain_text


class Cover(NamedTuple):
    """All that the gallery shows of a theme."""

    name: str
    description: str
    ages: int
    minutes: int
    image: Image


_covers: dict[Path, Cover] = {}
"""Kept from one visit to the menu to the next."""


@dataclass
class Listing:
    key: str
    path: Path
    design: Design | None = None
    error: str = ""
    job: Job[Design] | None = None
    """Anyone else's theme loads on a thread, since its pictures may take many seconds."""
    _fresh: bool = False

    @property
    def cover(self) -> Cover | None:
        return None if self.error else _covers.get(self.path)

    @property
    def name(self) -> str:
        if known := self.design or self.cover:
            return known.name
        if self.bundled:
            return Phrase(title_of(stem_of(self.path)), "theme")
        return plain_text(stem_of(self.path).capitalize())

    def load(self, patience: float = 0) -> Design | None:
        """None if it has an error, or is still loading after that many seconds."""
        if self.design or self.error:
            return self.design
        try:
            if self.bundled:
                self.design = checked_design(self.path)
            else:
                self.job = self.job or Job(partial(checked_design, self.path))
                if self.job.wait(patience):
                    job, self.job = self.job, None
                    self.design = job.result()
        except LabyrinthError as error:
            self.error = without_folder(str(error), self.path)
        return self.design

    def needs_cover(self, size: tuple[int, int]) -> bool:
        """An author may have changed a theme since the last visit. Ours do not change."""
        if self.error or not self.cover:
            return not self.error
        return self.cover.image.size != size or not (self._fresh or self.bundled)

    @cached_property
    def bundled(self) -> bool:
        return is_bundled(self.path)

    def draw(self, size: tuple[int, int]) -> None:
        if design := self.load():
            items = [item.picture for item in design.items.values()]
            image = cover_image(design.cover, design.look, items, design.pawns, size)
            cover = Cover(design.name, design.description, design.ages, design.minutes, image)
            _covers[self.path], self._fresh = cover, True


def listings(added: list[str]) -> list[Listing]:
    known = [Listing(theme.key, theme.path) for theme in known_themes()]
    return known + [Listing(path, Path(path)) for path in added if Path(path).exists()]


def dropped_listing(path: Path) -> Listing:
    """A folder of pictures is made into a theme, in the user's theme folder."""
    from labyrinth.authoring.from_pictures import pictures_in, theme_from_pictures

    if may_be_a_theme(path) or not pictures_in(path):
        return Listing(str(path), path)
    folder = unused_path(user_theme_folder(), safe_name(path.name))
    job = Job(lambda: theme_from_pictures(folder, path).design)
    return Listing(f"{USER}:{folder.name.lower()}", folder, job=job)
