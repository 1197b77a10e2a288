"""The end of a game: the winners, large, then everyone's finds, secrets and score."""

from collections.abc import Hashable

from labyrinth.art.panels import glow
from labyrinth.art.pawns import pawn_figure
from labyrinth.sentences import say
from labyrinth.window.play.controller import Controller
from labyrinth.window.play.follower import Arrival
from labyrinth.window.play.playback import LONGEST_FRAME
from labyrinth.window.screens.replay import ReplayScreen
from labyrinth.window.screens.results import Results
from labyrinth.window.ui.canvas import Align, Canvas
from labyrinth.window.ui.confetti import paint_shower
from labyrinth.window.ui.geometry import Rect, eased
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import Button, button_row

_ENTRANCE, _CONFETTI = 0.6, 4.5


class EndingScreen(Screen):
    overlay = True

    def __init__(self, shell: Services, controller: Controller, celebrate: bool) -> None:
        super().__init__(shell)
        self._controller, self._update = controller, controller.follower.update
        outcome = self._update["view"]["outcome"]
        assert outcome is not None
        self._winners, self._reason = outcome["winners"], outcome["reason"]
        self._results = Results(controller, self._update, self._winners)
        self._length = _ENTRANCE + max(self._results.seconds, _CONFETTI * bool(self._winners))
        self._time = 0.0 if celebrate and shell.tempo else self._length

    @property
    def moving(self) -> bool:
        return self._time < self._length

    @property
    def resting_focus(self) -> Hashable:
        return "verdict"

    def tick(self, seconds: float) -> None:
        inbox = self._controller.follower.inbox
        inbox.collect()
        if any(update["revision"] != self._update["revision"] for update in inbox.updates):
            self.close()  # someone at another screen has begun a rematch
        if self.moving:
            self._time += min(seconds, LONGEST_FRAME) / (self.shell.tempo or 1e-9)
            if not self.moving:
                self.shell.repaint()

    def skip(self) -> None:
        self._time = self._length

    hidden = skip

    def key(self, name: str) -> bool:
        if self.moving and name in ("enter", "space", "escape"):
            self.skip()
            return True
        return super().key(name)

    def _boxes(self, canvas: Canvas) -> tuple[Rect, Rect, Rect, Rect]:
        """The sheet, the winners' stage, the results and the buttons."""
        seats, area = len(self._update["view"]["names"]), canvas.area
        height = min(area.height - 20, 300 + 80 * seats)
        whole = Rect.around(area.centre, min(area.width - 24, 1000), height)
        footer, room = whole.inset(20, 14).cut_bottom(42, 10)
        stage, rows = room.cut_top(max(120, min(210, room.height - 76 * seats)), 6)
        return whole, stage, rows, footer

    def paint(self, canvas: Canvas) -> None:
        whole, stage, rows, footer = self._boxes(canvas)
        canvas.panel(whole, canvas.colors.panel, 16, canvas.colors.edge)
        figures, words = self._stage(canvas, stage)
        if self._winners:
            halo = Rect.around(figures.centre, figures.width + 40, figures.height + 10)
            canvas.stretch(glow(128, canvas.colors.accent), halo, 0.3)
        title, reason = Rect.around(words.centre, words.width, 100).cut_top(56)
        canvas.hotspot("verdict", stage)
        align: Align = "left" if self._winners else "centre"
        verdict = self._update["verdict"]
        size = next((s for s in (48, 36) if canvas.width_of(verdict, s, True) < title.width), 26)
        canvas.text(verdict, title, size, canvas.colors.accent, bold=True, align=align)
        if not (self.moving and self._update["standings"]["on_points"]):  # it may tell the score
            canvas.paragraph(self._reason, reason, 16, align=align)
        self._results.paint(canvas, rows)
        if not self.moving:
            self._paint_changing(canvas)
        button_row(canvas, footer, self._buttons(), 15)

    def _stage(self, canvas: Canvas, stage: Rect) -> tuple[Rect, Rect]:
        """The room for the winners' pawns, and for the words beside them."""
        figures = min(stage.width * 0.45, stage.height * (0.3 + 0.7 * len(self._winners)))
        figures *= bool(self._winners)
        words = max(
            canvas.width_of(self._update["verdict"], 48, True) + 4,
            canvas.width_of(self._reason, 16) + 4,
        )
        both = Rect.around(stage.centre, min(stage.width, figures + 16 + words), stage.height)
        return both.cut_left(figures, 16)

    def paint_motion(self, canvas: Canvas) -> None:
        if self.moving:
            self._paint_changing(canvas)
            if self._winners:
                paint_shower(canvas, self._time / (_ENTRANCE + _CONFETTI))

    def _paint_changing(self, canvas: Canvas) -> None:
        _, stage, rows, _ = self._boxes(canvas)
        figures, _ = self._stage(canvas, stage)
        size = min(figures.height, figures.width / (0.3 + 0.7 * len(self._winners)))
        share = self._time / _ENTRANCE
        grown = eased(share) + 0.5 * eased(share) * (1 - eased(share))  # a little too far, and back
        places = figures.inset(size * 0.15, 0).grid(len(self._winners))
        for seat, place in zip(self._winners, places, strict=True):
            figure = pawn_figure(self._controller.appearance.pawns[seat], canvas.px(size))
            canvas.stretch(figure, Rect.around(place.centre, size * grown))
        self._results.paint_changing(canvas, rows, self._time - _ENTRANCE)

    def _buttons(self) -> list[Button]:
        replay = self._replay if self._update["can_replay"] else None
        look = say("Close this, and look at the last position.")
        missed = say("Step through the game, and see the finds that were missed.")
        again = say("The same players, and the next one starts.")
        joined = self._controller.joined
        rematch = (
            None
            if self._update["company"] and not (joined["seats"] or joined["owner"])
            else self._again
        )
        return [
            Button("menu", say("Menu"), self.shell.home, say("Choose another game."), sign="home"),
            Button("close", say("See the board"), self.close, look, sign="eye"),
            Button("replay", say("Replay"), replay, missed, sign="play"),
            Button("rematch", say("Rematch"), rematch, again, True, "turn"),
        ]

    def _replay(self) -> None:
        arrival = Arrival(self._controller.follower.inbox, self._controller.joined, self._update)
        self.shell.open(ReplayScreen(self.shell, arrival, borrowed=True))

    def _again(self) -> None:
        self.close()
        self._controller.follower.request("rematch")
