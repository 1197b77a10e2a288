"""The end of a game: the winners, large, then everyone's finds, secrets and score."""

from collections.abc import Callable
from functools import partial

from labyrinth.art.panels import glow
from labyrinth.art.pawns import pawn_figure
from labyrinth.canvas.canvas import Align, Canvas
from labyrinth.canvas.geometry import Rect, eased
from labyrinth.protocol.messages import Answer, Snapshot
from labyrinth.sentences import say
from labyrinth.window.play.best_times import time_sentence
from labyrinth.window.play.controller import Controller
from labyrinth.window.play.follower import Arrival
from labyrinth.window.play.playback import LONGEST_FRAME
from labyrinth.window.screens.joining import MakeScreen
from labyrinth.window.screens.replay import ReplayScreen
from labyrinth.window.screens.results import Results
from labyrinth.window.ui.confetti import paint_shower
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import Button, button, stepper

_ENTRANCE, _CONFETTI = 0.6, 4.5
_BEGUN = say("A rematch has begun.")


def fetch_end(controller: Controller, game: int, then: Callable[[Snapshot], object]) -> None:
    """The last position of the game with that number at this table, counted from 0."""
    follower = controller.follower

    def take(answer: Answer) -> None:
        follower.explain(answer)
        if answer["type"] == "frame":
            then(answer)

    if game == len(follower.update["earlier"]):
        then(follower.update)
    elif follower.can_ask():
        follower.inbox.ask("replay", game=game).then = take
        follower.inbox.deliver()


class EndingScreen(Screen):
    """It stays until its player leaves it, whoever has begun the next game."""

    overlay = True
    resting_focus = "verdict"

    def __init__(
        self,
        shell: Services,
        controller: Controller,
        game: int,
        end: Snapshot,
        game_screen: MakeScreen,
        *,
        celebrate: bool = False,
    ) -> None:
        super().__init__(shell)
        self._controller, self._follower = controller, controller.follower
        self._review = partial(ReplayScreen, game_screen=game_screen)
        self._asked = self._follower.latest["undo_asked"]
        self._show(game, end)
        if celebrate and shell.tempo:
            self._time = 0.0

    def _show(self, game: int, end: Snapshot) -> None:
        self._game, self._end, outcome = game, end, end["view"]["outcome"]
        assert outcome is not None
        self._was_superseded = self._superseded
        self._winners, self._reason = outcome["winners"], outcome["reason"]
        if end is self._follower.update:
            self._reason = time_sentence(self.shell.settings, self._follower.update) or self._reason
        self._results = Results(self._controller, end, self._winners)
        self._length = _ENTRANCE + max(self._results.seconds, _CONFETTI * bool(self._winners))
        self._time = self._length
        self.shell.repaint()

    @property
    def moving(self) -> bool:
        return self._time < self._length

    def tick(self, seconds: float) -> None:
        self._follower.inbox.deliver()
        self._controller.reactions.tick(seconds)
        latest = self._follower.latest
        if not self._superseded:
            self._follower.catch_up()
        asked, self._asked = self._asked, latest["undo_asked"]
        if not self._superseded and ((self._asked and not asked) or not latest["view"]["outcome"]):
            self.close()  # someone asks to take the end back, or has
        if self._superseded and not self._was_superseded:
            self._was_superseded = True
            self.shell.refocus()
        if self.moving:
            self._time += min(seconds, LONGEST_FRAME) / (self.shell.tempo or 1e-9)
            if not self.moving:
                self.shell.repaint()

    @property
    def _superseded(self) -> bool:
        return self._game < len(self._follower.latest["earlier"])

    def skip(self) -> None:
        self._time = self._length

    def hidden(self) -> None:
        self.skip()
        self._controller.reactions.covered()

    def key(self, name: str) -> bool:
        if self.moving and name in ("enter", "space", "escape"):
            self.skip()
            return True
        return super().key(name)

    def _boxes(self, canvas: Canvas) -> tuple[Rect, Rect, Rect, Rect]:
        """The sheet, the winners' stage, the results and the buttons."""
        seats, area = len(self._end["view"]["names"]), canvas.area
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
        if self._superseded and not self._follower.latest["view"]["outcome"]:
            canvas.text(_BEGUN, stage.cut_top(20)[0], 14, canvas.colors.faint, align="right")
        align: Align = "left" if self._winners else "centre"
        verdict = self._end["verdict"]
        size = next((s for s in (48, 36) if canvas.width_of(verdict, s, True) < title.width), 26)
        canvas.text(verdict, title, size, canvas.colors.accent, bold=True, align=align)
        if not (self.moving and self._end["standings"]["on_points"]):  # it may tell the score
            canvas.paragraph(self._reason, reason, 16, align=align)
        self._results.paint(canvas, rows)
        if not self.moving:
            self._paint_changing(canvas)
        self._results.paint_bubbles(canvas, rows)
        self._paint_footer(canvas, footer)

    def _stage(self, canvas: Canvas, stage: Rect) -> tuple[Rect, Rect]:
        """The room for the winners' pawns, and for the words beside them."""
        figures = min(stage.width * 0.45, stage.height * (0.3 + 0.7 * len(self._winners)))
        figures *= bool(self._winners)
        words = max(
            canvas.width_of(self._end["verdict"], 48, True) + 4,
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

    def _paint_footer(self, canvas: Canvas, footer: Rect) -> None:
        update = self._follower.update
        games = max(self._game + 1, len(update["earlier"]) + bool(update["view"]["outcome"]))
        if games > 1:
            box, footer = footer.cut_left(190, 12)
            shown = say("Game {number} of {games}", number=self._game + 1, games=games)
            tip = say("The results of each game at this table.")
            stepper(canvas, "game", box, range(games), self._game, self._turn_to, shown, tip)
        for box, spec in zip(footer.grid(4, 1, 6), self._buttons(), strict=True):
            button(canvas, box, spec, 15)

    def _turn_to(self, game: int) -> None:
        fetch_end(self._controller, game, partial(self._show, game))

    def _buttons(self) -> list[Button]:
        """Each keeps its place and its sense when someone else begins the next game."""
        update, joined = self._follower.update, self._controller.joined
        look = say("Close this, and look at the last position.")
        board = Button("close", say("See the board"), self.close, look, sign="eye")
        review = say("Watch the game again, with its turning points.")
        replay = self._replay if self._superseded or update["can_replay"] else None
        plays = not update["company"] or joined["seats"] or joined["owner"]
        again = say("The same players, and the next one starts.")
        onward = Button(
            "rematch", say("Rematch"), self._again if plays else None, again, True, "turn"
        )
        if self._superseded:
            board = board._replace(key="board", press=partial(self._replay, at_the_end=True))
            onward = Button("close", say("To the new game"), self.close, _BEGUN, True, "right")
        return [
            Button("menu", say("Menu"), self.shell.home, say("Choose another game."), sign="home"),
            board,
            Button("replay", say("Review"), replay, review, sign="play"),
            onward,
        ]

    def _replay(self, *, at_the_end: bool = False) -> None:
        arrival = Arrival(self._follower.inbox, self._controller.joined, self._follower.update)
        self.shell.open(self._review(self.shell, arrival, self._game, at_the_end=at_the_end))

    def _again(self) -> None:
        if self._follower.can_ask():
            self.close()
            self._follower.request("rematch")
