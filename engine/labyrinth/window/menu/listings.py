"""The themes that the menu lists, loaded one at a time so that it opens at once."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from PIL.Image import Image

from labyrinth.art.cache import forget_pictures
from labyrinth.art.covers import cover_image
from labyrinth.art.text import forget_text
from labyrinth.assets.archives import is_archive
from labyrinth.errors import LabyrinthError, without_folder
from labyrinth.game.themes import checked_design
from labyrinth.host.jobs import Job
from labyrinth.model.wording import title_of
from labyrinth.presenting.shelves import OWN, shelves_of
from labyrinth.sentences import Phrase
from labyrinth.theme.design import Design
from labyrinth.theme.finding import USER, known_themes, unused_theme_name, user_theme_folder
from labyrinth.theme.folders import may_be_a_theme, stem_of
from labyrinth.theme.loading import is_bundled
from labyrinth.theme.nodes import plain_text
from labyrinth.theme.watched_files import WatchedFiles
from labyrinth.window.menu.dropped_themes import keep_spare_copy, spare_copy


class Cover(NamedTuple):
    """All that the gallery shows of a theme."""

    name: str
    description: str
    ages: int
    minutes: int
    shelves: Sequence[str]
    image: Image


_covers: dict[Path, Cover] = {}
"""Kept from one visit to the menu to the next."""
_last_changes: dict[Path, int] = {}
"""Of each theme's files, when it was last read."""


@dataclass(eq=False)
class Listing:
    key: str
    path: Path
    design: Design | None = None
    error: str = ""
    job: Job[Design] | None = None
    """Anyone else's theme loads on a thread, since its pictures may take many seconds."""
    spared: bool = False
    """Whether it lies outside the theme folder, so that a spare copy is kept."""
    left_out: Sequence[str] = ()
    """The pictures that could not be read, if it was made from a folder of them."""
    _fresh: bool = False

    def __post_init__(self) -> None:
        self.watched = WatchedFiles(self.path)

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

    def is_on(self, shelf: str) -> bool:
        """Every theme is on the shelf with no name. Most shelves cannot tell until it is drawn."""
        if shelf == OWN:
            return not self.bundled
        return not shelf or (self.cover is not None and shelf in self.cover.shelves)

    def load(self, patience: float = 0) -> Design | None:
        """None if it has an error, or is still loading after that many seconds."""
        if self.design or self.error:
            return self.design
        try:
            if self.bundled:
                self.design = checked_design(self.path)
            else:
                self.job = self.job or Job(self._read)
                if self.job.wait(patience):
                    job, self.job = self.job, None
                    self.design = job.result()
                    self._forget_older_pictures()
        except LabyrinthError as error:
            self.error = without_folder(str(error), self.path)
        return self.design

    def _read(self) -> Design:
        gone = self.spared and not os.path.exists(self.path) and spare_copy(self.path).exists()
        with self.watched.reading() as formats:
            design = checked_design(spare_copy(self.path) if gone else self.path, formats)
        if self.spared and not gone:
            keep_spare_copy(self.path, design, self.watched.last_change)
        return design

    def forget(self) -> None:
        """Its files have changed, so it is to be read and drawn again."""
        self.design, self.error, self._fresh = None, "", False

    def _forget_older_pictures(self) -> None:
        """They are remembered by their files' names, which an edit leaves the same."""
        if _last_changes.get(self.path) not in (None, self.watched.last_change):
            forget_pictures()
            forget_text()
        _last_changes[self.path] = self.watched.last_change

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
            facts = design.ages, design.minutes, shelves_of(design, bundled=self.bundled)
            cover = Cover(design.name, design.description, *facts, image)
            _covers[self.path], self._fresh = cover, True


def listings(added: list[str]) -> list[Listing]:
    known = [Listing(theme.key, theme.path) for theme in known_themes()]
    kept = (key for key in added if os.path.exists(key) or os.path.exists(spare_copy(Path(key))))
    return known + [Listing(key, Path(key), spared=True) for key in kept]


def dropped_listing(path: Path) -> Listing:
    """A folder of pictures is made into a theme, in the user's theme folder."""
    from labyrinth.authoring.from_pictures import pictures_in, theme_from_pictures

    for theme in known_themes():
        if theme.path.resolve() == path:
            return Listing(theme.key, theme.path)
    if may_be_a_theme(path) or not pictures_in(path):
        return Listing(str(path), path, spared=not is_archive(path))
    folder = user_theme_folder() / unused_theme_name(path.name)
    listing = Listing(f"{USER}:{folder.name.lower()}", folder)

    def make() -> Design:
        listing.left_out = [file.name for file in theme_from_pictures(folder, path).faults]
        return listing._read()

    listing.job = Job(make)
    return listing
