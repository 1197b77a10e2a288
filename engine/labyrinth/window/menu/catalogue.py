"""The themes that the menu lists, loaded one at a time so that it opens at once."""

from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from PIL.Image import Image

from labyrinth.assets.paths import safe_name, unused_path
from labyrinth.errors import LabyrinthError, without_folder
from labyrinth.game.themes import checked_design
from labyrinth.host.jobs import Job
from labyrinth.host.summaries import sample_game
from labyrinth.theme.design import Design
from labyrinth.theme.finding import USER, known_themes, user_theme_folder
from labyrinth.theme.folders import may_be_a_theme, stem_of
from labyrinth.theme.loading import is_bundled
from labyrinth.theme.nodes import plain_text
from labyrinth.window.board.appearance import read_appearance
from labyrinth.window.board.thumbnail import thumbnail


@dataclass
class Listing:
    key: str
    path: Path
    design: Design | None = None
    error: str = ""
    picture: Image | None = field(default=None, repr=False)
    job: Job[Design] | None = None
    """Anyone else's theme loads on a thread, since its pictures may take many seconds."""

    @property
    def name(self) -> str:
        return self.design.name if self.design else plain_text(stem_of(self.path).capitalize())

    def load(self, patience: float = 0) -> Design | None:
        """None if it has an error, or is still loading after that many seconds."""
        if self.design or self.error:
            return self.design
        try:
            if is_bundled(self.path):
                self.design = checked_design(self.path)
            else:
                self.job = self.job or Job(partial(checked_design, self.path))
                if self.job.wait(patience):
                    job, self.job = self.job, None
                    self.design = job.result()
        except LabyrinthError as error:
            self.error = without_folder(error, self.path)
        return self.design

    def needs_picture(self, pixels: int) -> bool:
        return not self.error and (self.picture is None or self.picture.width != pixels)

    def draw(self, pixels: int) -> None:
        try:
            if design := self.load():
                game = sample_game(design)
                appearance = read_appearance(game.appearance)
                self.picture = thumbnail(appearance, game.view, pixels, close_up=True)
        except LabyrinthError as error:
            self.design, self.error = None, str(error)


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
