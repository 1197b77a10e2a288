"""A game in play, saved after every action."""

from functools import partial
from pathlib import Path

from labyrinth.errors import SaveError
from labyrinth.game.game import begin
from labyrinth.game.moment import NO_HISTORY, Moment
from labyrinth.host.save_folder import Slot
from labyrinth.window.play import guide
from labyrinth.window.play.turn_panel import GAP
from labyrinth.window.screens.board_screen import TableScreen
from labyrinth.window.screens.ending import EndingScreen
from labyrinth.window.screens.settings import SettingsScreen
from labyrinth.window.ui.canvas import Canvas
from labyrinth.window.ui.dialog import Dialog
from labyrinth.window.ui.geometry import Rect
from labyrinth.window.ui.palette import WARNING
from labyrinth.window.ui.shell import Shell
from labyrinth.window.ui.widgets import ROW, Button, button

_REVEALED = (
    "Something has been revealed since then, such as a card or another player's advice. "
    "If you go back, the log will say so."
)


class GameScreen(TableScreen):
    def __init__(self, shell: Shell, moment: Moment, path: Path | None = None) -> None:
        super().__init__(shell, moment)
        self.slot = Slot(path)
        self._guide = guide.Guide(self.table)
        self._save_trouble = ""
        self._announced = False
        self._notice = NO_HISTORY if moment.match.lost_actions is not None else ""

    def changed(self) -> None:
        self._guide.moved_on()
        self._announced = False
        try:
            self.slot.save(self.table.session.moment)
            self._save_trouble = ""
        except SaveError as error:
            if not self._save_trouble:
                self.shell.say(f"{error}. Play goes on, and saving is tried again after each move.")
            self._save_trouble = str(error)

    def tools(self) -> dict[str, Button]:
        table, session = self.table, self.table.session
        at_rest = (
            table.ready or table.stalled or (session.moment.actor is None and not table.animations)
        )
        point = session.undo_point() if at_rest and session.people else None
        redo = partial(table.change, session.redo) if at_rest and session.can_redo else None
        return {
            "escape": self.menu_tool()._replace(
                tip="Go to the menu (Esc). Continue brings you back."
            ),
            "u": Button(
                "Undo",
                partial(self._undo, point) if point else None,
                "Take back your last move (U).",
            ),
            "y": Button("Redo", redo, "Play again what you took back (Y)."),
            "h": Button(
                "Hint", table.ask_hint if table.ready and session.legal else None, self._hint_tip()
            ),
            **self.reading_tools(),
            "f2": Button(
                "Settings",
                lambda: self.shell.open(SettingsScreen(self.shell)),
                "Settings (F2).",
                sign="sliders",
            ),
        }

    def _hint_tip(self) -> str:
        shared = " Keep it held if your card is secret." if self.table.session.owner is None else ""
        return f"Show a good push and path (H).{shared}"

    def _undo(self, point: Moment) -> None:
        undo = partial(self.table.change, partial(self.table.session.undo, point))
        if self.table.session.undo_reveals(point):
            self.shell.open(Dialog(self.shell, "Take it back?", _REVEALED, ("Take back", undo)))
        else:
            undo()

    def paint_buttons(self, canvas: Canvas, room: Rect) -> Rect:
        if self.table.session.moment.actor is not None:
            return super().paint_buttons(canvas, room)
        row, room = room.cut_top(ROW, GAP)
        button(
            canvas, row, Button("Results", self._show_results, "The winners and the scores.", True)
        )
        return room

    def paint_lower(self, canvas: Canvas, room: Rect) -> None:
        if self._save_trouble:
            line, room = room.cut_top(16, 4)
            canvas.text(
                "This game is not being saved.", line, 13, WARNING, bold=True, align="centre"
            )
            canvas.hotspot("unsaved", line, tip=self._save_trouble)
        tip, rest = room.cut_bottom(guide.HEIGHT, GAP)
        fits = rest.height >= 26 * (len(self.table.session.cast.pawns) + 2)
        super().paint_lower(canvas, rest if self._guide.showing and fits else room)
        if self._guide.showing:
            self._guide.paint(canvas, tip)

    def tick(self, seconds: float) -> None:
        if self._notice:
            notice, self._notice = self._notice, ""
            self.shell.open(Dialog(self.shell, "Opened without its history", notice))
            return
        super().tick(seconds)
        outcome = self.table.session.view()["outcome"]
        if outcome and not self.moving and not self._announced:
            self.shell.sound("win" if outcome["winners"] else "push")
            self._show_results()

    def _show_results(self) -> None:
        self._announced = True
        self.shell.open(EndingScreen(self.shell, self.table.session, self._rematch))

    def _rematch(self) -> None:
        match = self.table.session.moment.match
        moment = begin(match.design, match.seats, None, (match.first + 1) % len(match.seats))
        self.shell.show(GameScreen(self.shell, moment))
