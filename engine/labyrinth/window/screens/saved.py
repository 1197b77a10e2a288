"""The list of saved games."""

from collections.abc import Hashable
from datetime import datetime
from functools import partial
from pathlib import Path

from PIL.Image import Image

from labyrinth.errors import SaveError
from labyrinth.game.moment import NO_HISTORY, Moment
from labyrinth.game.saves import read_save
from labyrinth.host.save_folder import saved_games
from labyrinth.window.board.thumbnail import thumbnail
from labyrinth.window.screens.game import GameScreen
from labyrinth.window.screens.replay import ReplayScreen
from labyrinth.window.ui.canvas import Canvas
from labyrinth.window.ui.dialog import Dialog
from labyrinth.window.ui.geometry import Rect
from labyrinth.window.ui.palette import WARNING
from labyrinth.window.ui.screen import Screen
from labyrinth.window.ui.shell import Shell
from labyrinth.window.ui.widgets import ROW, Button, button, button_row, page_count, pager, sheet

_EACH_PAGE = 6


def resume(shell: Shell, path: Path) -> None:
    shell.show(GameScreen(shell, read_save(path), path))


class SavedScreen(Screen):
    overlay = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._games = saved_games()
        self._page = 0
        self._opened: dict[tuple[Path, int], tuple[Moment, Image] | str] = {}

    @property
    def first_focus(self) -> Hashable:
        return ("open", self._games[0][1]) if self._games else "Close"

    def paint(self, canvas: Canvas) -> None:
        footer, room = sheet(canvas, 960, 600, "Saved games").cut_bottom(ROW, 10)
        pages = page_count(len(self._games), _EACH_PAGE)
        self._page = max(0, min(self._page, pages - 1))
        if not self._games:
            canvas.text(
                "Games are saved here as you play them.",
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
        button(
            canvas,
            footer.cut_right(120)[0],
            Button("Close", self.close, "Back to the menu (Esc).", True),
        )

    def _open(self, path: Path, pixels: int) -> tuple[Moment, Image] | str:
        if (path, pixels) not in self._opened:
            if len(self._opened) > 4 * _EACH_PAGE:
                self._opened.clear()
            try:
                moment = read_save(path, with_history=False)
                self._opened[path, pixels] = moment, thumbnail(moment, pixels)
            except SaveError as error:
                self._opened[path, pixels] = str(error).replace(f"{path.parent}/", "")
        return self._opened[path, pixels]

    def _paint_game(self, canvas: Canvas, box: Rect, when: datetime, path: Path) -> None:
        colors = canvas.colors
        canvas.panel(box, colors.well)
        picture, words = box.inset(8).cut_left(box.height - 16, 12)
        row, words = words.cut_bottom(32, 2)
        delete = Button(
            "Delete",
            partial(self._ask_delete, path),
            "Remove this saved game.",
            key=("delete", path),
        )
        opened = self._open(path, canvas.px(picture.width))
        if isinstance(opened, str):
            canvas.picture("⚠️", picture.centre, 56)
            canvas.paragraph(opened, words, 13, WARNING)
            button(canvas, row.cut_right(84)[0], delete)
            return
        moment, image = opened
        canvas.image(image, picture.centre)
        state = moment.state
        title, names, progress, time = words.grid(1, 4)
        canvas.text(moment.match.design.name, title, 17, bold=True)
        canvas.text(", ".join(state.names), names, 14)
        canvas.text(
            state.outcome.reason if state.outcome else f"Turn {state.turn + 1}",
            progress,
            13,
            colors.accent,
        )
        canvas.text(f"{when.day} {when:%B %Y, %H:%M}", time, 13, colors.faint)
        label = "Results" if state.outcome else "Continue"
        buttons = [
            Button(
                label,
                partial(resume, self.shell, path),
                "Open this game.",
                not state.outcome,
                key=("open", path),
            ),
            Button(
                "Replay",
                partial(self._replay, path),
                "Step through its moves.",
                key=("replay", path),
            ),
        ]
        button_row(canvas, row, [*buttons, delete], 13)

    def _replay(self, path: Path) -> None:
        moment = read_save(path)
        if moment.match.lost_actions is not None:
            raise SaveError(NO_HISTORY)
        self.shell.open(ReplayScreen(self.shell, moment))

    def _ask_delete(self, path: Path) -> None:
        delete = ("Delete", partial(self._delete, path))
        self.shell.open(
            Dialog(self.shell, "Delete this game?", "It cannot be brought back.", delete)
        )

    def _delete(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise SaveError(f"{path}: it cannot be deleted: {error.strerror}") from None
        self._games = saved_games()

    def wheel(self, clicks: int) -> None:
        self._page -= clicks
