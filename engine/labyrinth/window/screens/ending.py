"""The winners, and every line of every score."""

from labyrinth.art.figures import pawn_figure, token_figure
from labyrinth.sentences import say
from labyrinth.window.play.controller import Controller
from labyrinth.window.play.follower import Arrival
from labyrinth.window.play.piles_panel import paint_piles, teams_of
from labyrinth.window.screens.replay import ReplayScreen
from labyrinth.window.ui.canvas import Canvas
from labyrinth.window.ui.geometry import Rect
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import Button, button_row, sheet


class EndingScreen(Screen):
    overlay = True

    def __init__(self, shell: Services, controller: Controller) -> None:
        super().__init__(shell)
        self._controller, self._update = controller, controller.follower.update
        self._view = view = self._update["view"]
        self._labels = list(dict.fromkeys(line["label"] for line in view["scores"]))

    def paint(self, canvas: Canvas) -> None:
        outcome, seats = self._view["outcome"], range(len(self._view["names"]))
        assert outcome is not None
        width = min(980, 720 + 70 * len(self._labels))
        room = sheet(canvas, width, 196 + 66 * len(seats), self._update["verdict"])
        footer, room = room.cut_bottom(38, 12)
        reason, room = room.cut_top(20, 2)
        canvas.text(outcome["reason"], reason, 15)
        heading, room = room.cut_top(22, 2)
        columns = zip([*self._labels, say("Total")], self._columns(heading)[0], strict=True)
        for number, (label, box) in enumerate(columns):
            canvas.text(label, box, 13, canvas.colors.faint, align="centre")
            canvas.hotspot(("column", number), box, tip=label, focusable=False)
        winners = outcome["winners"]
        teams = teams_of(self._view)
        teams = sorted(teams, key=lambda t: (t[0] not in winners, -sum(map(self._points, t))))
        ranked = [seat for team in teams for seat in team]
        for seat, row in zip(ranked, room.grid(1, len(seats), 4), strict=True):
            self._paint_seat(canvas, row, seat, seat in winners)
        button_row(canvas, footer, self._buttons(), 15)

    def _buttons(self) -> list[Button]:
        replay = self._replay if self._update["can_replay"] else None
        return [
            Button("menu", say("Menu"), self.shell.home, say("Choose another game.")),
            Button(
                "close",
                say("See the board"),
                self.close,
                say("Close this, and look at the last position."),
            ),
            Button(
                "replay",
                say("Replay"),
                replay,
                say("Step through the game, and see the finds that were missed."),
            ),
            Button(
                "rematch",
                say("Rematch"),
                self._rematch,
                say("The same players, and the next one starts."),
                True,
            ),
        ]

    def _replay(self) -> None:
        arrival = Arrival(self._controller.follower.inbox, self._controller.joined, self._update)
        self.shell.open(ReplayScreen(self.shell, arrival, borrowed=True))

    def _rematch(self) -> None:
        self.close()
        self._controller.follower.request("rematch")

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
        colors, appearance = canvas.colors, self._controller.appearance
        canvas.panel(row, colors.well, 8, colors.accent if won else "", 2)
        columns, rest = self._columns(row)
        icon, rest = rest.cut_left(min(44, row.height - 4), 6)
        canvas.image(pawn_figure(appearance.pawns[seat], canvas.px(icon.width)), icon.centre)
        name, rest = rest.cut_left(124, 2)
        canvas.text(self._view["names"][seat], name, 16, bold=True)
        cup, rest = rest.cut_left(34, 6)
        if won:
            canvas.image(token_figure("🏆", colors.accent, canvas.px(34)), cup.centre)
        paint_piles(canvas, rest.inset(0, 4), appearance, self._view, seat)
        for label, box in zip(self._labels, columns, strict=False):
            canvas.text(str(self._points(seat, label)), box, 16, align="centre")
        canvas.text(
            str(self._points(seat)), columns[-1], 21, colors.accent, bold=True, align="centre"
        )
