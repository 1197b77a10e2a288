"""The themes that the menu lists, loaded one at a time so that it opens at once."""

from dataclasses import dataclass, field
from pathlib import Path

from PIL.Image import Image

from labyrinth.errors import LabyrinthError, without_folder
from labyrinth.game.themes import checked_design
from labyrinth.host.summaries import sample_game
from labyrinth.theme.design import Design
from labyrinth.theme.finding import known_themes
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

    @property
    def name(self) -> str:
        return self.design.name if self.design else plain_text(self.path.stem.capitalize())

    def load(self) -> Design | None:
        if not self.design and not self.error:
            try:
                self.design = checked_design(self.path)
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
