"""The winners, and every line of every score."""

from collections.abc import Callable, Hashable

from labyrinth.art.figures import pawn_figure, token_figure
from labyrinth.window.play.piles_panel import paint_piles
from labyrinth.window.play.session import Session
from labyrinth.window.screens.replay import ReplayScreen
from labyrinth.window.ui.canvas import Canvas
from labyrinth.window.ui.geometry import Rect
from labyrinth.window.ui.screen import Screen
from labyrinth.window.ui.shell import Shell
from labyrinth.window.ui.widgets import Button, button_row, sheet


class EndingScreen(Screen):
    overlay = True

    def __init__(self, shell: Shell, session: Session, rematch: Callable[[], object]) -> None:
        super().__init__(shell)
        self._session, self._rematch = session, rematch
        self._view = view = session.view()
        self._labels: list[str] = list(dict.fromkeys(line["label"] for line in view["scores"]))

    @property
    def first_focus(self) -> Hashable:
        return "See the board"

    def _title(self) -> str:
        names = [self._view["names"][seat] for seat in self._view["outcome"]["winners"]]
        if len(names) == len(self._view["names"]) > 1:
            return "Everyone wins!"
        return (
            f"{' and '.join(names)} win{'s' if len(names) == 1 else ''}!"
            if names
            else "Nobody wins"
        )

    def paint(self, canvas: Canvas) -> None:
        view, shell, moment = self._view, self.shell, self._session.moment
        seats, winners = range(len(view["names"])), view["outcome"]["winners"]
        room = sheet(
            canvas, min(980, 720 + 70 * len(self._labels)), 196 + 66 * len(seats), self._title()
        )
        footer, room = room.cut_bottom(38, 12)
        reason, room = room.cut_top(20, 2)
        canvas.text(view["outcome"]["reason"], reason, 15)
        heading, room = room.cut_top(22, 2)
        for label, box in zip([*self._labels, "Total"], self._columns(heading)[0], strict=True):
            canvas.text(label, box, 13, canvas.colors.faint, align="centre")
            canvas.hotspot(("column", label), box, tip=label, focusable=False)
        ranked = sorted(seats, key=lambda seat: (seat not in winners, -self._points(seat)))
        for seat, row in zip(ranked, room.grid(1, len(seats), 4), strict=True):
            self._paint_seat(canvas, row, seat, seat in winners)
        replay = (
            (lambda: shell.open(ReplayScreen(shell, moment)))
            if moment.match.lost_actions is None
            else None
        )
        buttons = [
            Button("Menu", shell.home, "Choose another game."),
            Button("See the board", self.close, "Close this, and look at the last position."),
            Button("Replay", replay, "Step through the game, and see the finds that were missed."),
            Button("Rematch", self._rematch, "The same players, and the next one starts.", True),
        ]
        button_row(canvas, footer, buttons, 15)

    def _points(self, seat: int, label: str | None = None) -> int:
        return sum(
            s["points"]
            for s in self._view["scores"]
            if s["seat"] == seat and label in (None, s["label"])
        )

    def _columns(self, row: Rect) -> tuple[list[Rect], Rect]:
        count = len(self._labels) + 1
        numbers, rest = row.inset(8, 0).cut_right(
            min(row.width * 0.55, (100 if count < 3 else 84) * count), 8
        )
        return numbers.grid(count), rest

    def _paint_seat(self, canvas: Canvas, row: Rect, seat: int, won: bool) -> None:
        colors, cast = canvas.colors, self._session.cast
        canvas.panel(row, colors.well, 8, colors.accent if won else "", 2)
        columns, rest = self._columns(row)
        icon, rest = rest.cut_left(min(44, row.height - 4), 6)
        canvas.image(pawn_figure(cast.pawns[seat], canvas.px(icon.width)), icon.centre)
        name, rest = rest.cut_left(124, 2)
        canvas.text(self._view["names"][seat], name, 16, bold=True)
        cup, rest = rest.cut_left(34, 6)
        if won:
            canvas.image(token_figure("🏆", colors.accent, canvas.px(34)), cup.centre)
        paint_piles(canvas, rest.inset(0, 4), cast, self._view, seat)
        for label, box in zip(self._labels, columns, strict=False):
            canvas.text(str(self._points(seat, label)), box, 16, align="centre")
        canvas.text(
            str(self._points(seat)), columns[-1], 21, colors.accent, bold=True, align="centre"
        )
