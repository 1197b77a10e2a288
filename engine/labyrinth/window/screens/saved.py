"""The list of saved games."""

from collections.abc import Callable, Hashable
from datetime import datetime
from functools import lru_cache, partial
from pathlib import Path

from PIL.Image import Image

from labyrinth.art.palette import WARNING
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.client.local import replay_game, resume_game
from labyrinth.errors import SaveError, sentence_of, without_folder
from labyrinth.host.save_folder import delete_save, export_save, saved_games
from labyrinth.language.languages import written_date
from labyrinth.painting.thumbnail import thumbnail
from labyrinth.presenting.summaries import Summary, saved_game
from labyrinth.sentences import readers_language, say, spoken
from labyrinth.window.screens.game import GameScreen, replay_screen
from labyrinth.window.screens.joining import join
from labyrinth.window.ui.dialog import Dialog
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import (
    ROW,
    Button,
    button,
    button_row,
    close_button,
    page_count,
    pager,
    sheet,
)

_EACH_PAGE = 6


def _opened(path: Path, pixels: int) -> tuple[Summary, Image] | str:
    """With its picture, or else why it cannot be opened."""
    try:
        game = saved_game(path)
        return game, thumbnail(game.appearance, game.view, pixels)
    except SaveError as error:
        return without_folder(spoken(sentence_of(error)), path)


class SavedScreen(Screen):
    overlay = True

    def __init__(self, shell: Services) -> None:
        super().__init__(shell)
        self._games = saved_games()
        self._page = 0
        self._open = lru_cache(4 * _EACH_PAGE)(_opened)

    @property
    def first_focus(self) -> Hashable:
        return ("open", self._games[0][1]) if self._games else "close"

    def paint(self, canvas: Canvas) -> None:
        footer, room = sheet(canvas, 960, 600, say("Saved games")).cut_bottom(ROW, 10)
        pages = page_count(len(self._games), _EACH_PAGE)
        self._page = max(0, min(self._page, pages - 1))
        if not self._games:
            canvas.text(
                say("Games are saved here as you play them."),
                room,
                17,
                canvas.colors.faint,
                align="centre",
            )
        for (when, path), box in zip(
            self._games[self._page * _EACH_PAGE :], room.grid(2, 3, 8), strict=False
        ):
            self._paint_game(canvas, box, when, path)
        pager(canvas, "page", footer, self._page, pages, partial(setattr, self, "_page"))
        close_button(canvas, footer, self.close, say("Back to the menu (Esc)."))

    def _paint_game(self, canvas: Canvas, box: Rect, when: datetime, path: Path) -> None:
        colors = canvas.colors
        canvas.panel(box, colors.well)
        picture, words = box.inset(8).cut_left(box.height - 16, 12)
        row, words = words.cut_bottom(32, 2)

        def offer(key: str, label: str, act: Callable[[Path], None], tip: str) -> Button:
            return Button((key, path), label, partial(act, path), tip)

        delete = offer("delete", say("Delete"), self._ask_delete, say("Remove this saved game."))
        opened = self._open(path, canvas.px(picture.width))
        if isinstance(opened, str):
            canvas.picture("⚠️", picture.centre, 56)
            canvas.paragraph(opened, words, 13, WARNING)
            button(canvas, row.cut_right(84)[0], delete)
            return
        game, image = opened
        canvas.image(image, picture.centre)
        outcome, turn = game.view["outcome"], say("Turn {turn}", turn=game.view["turn"] + 1)
        title, names, progress, time = words.grid(1, 4)
        canvas.text(game.name, title, 17, bold=True)
        canvas.text(", ".join(game.view["names"]), names, 14)
        canvas.text(outcome["reason"] if outcome else turn, progress, 13, colors.accent)
        canvas.text(
            f"{written_date(when, readers_language())}, {when:%H:%M}", time, 13, colors.faint
        )
        label = say("Results") if outcome else say("Continue")
        resume, *others = [
            offer("open", label, self._resume, say("Open this game.")),
            offer("replay", say("Replay"), self._replay, say("Step through its moves.")),
            offer(
                "export",
                say("Export"),
                self._export,
                say("Write it, with its pictures, as one file to send."),
            ),
        ]
        button_row(canvas, row, [resume._replace(primary=not outcome), *others, delete], 12.5, 4)

    def _resume(self, path: Path) -> None:
        self.shell.show(join(self.shell, resume_game(path), GameScreen))

    def _replay(self, path: Path) -> None:
        self.shell.open(join(self.shell, replay_game(path), replay_screen))

    def _export(self, path: Path) -> None:
        copy = export_save(path)
        where = say(
            "It is called {name}, and is in {folder}. Whoever you send it to can drop it on "
            "their menu.",
            name=copy.name,
            folder=str(copy.parent),
        )
        self.shell.open(Dialog(self.shell, say("Exported"), where))

    def _ask_delete(self, path: Path) -> None:
        delete = (say("Delete"), partial(self._delete, path))
        question, warning = say("Delete this game?"), say("It cannot be brought back.")
        self.shell.open(Dialog(self.shell, question, warning, delete))

    def _delete(self, path: Path) -> None:
        delete_save(path)
        self._games = saved_games()

    def wheel(self, clicks: int) -> None:
        self._page -= clicks
