"""Stepping through a game in both directions. One that is over comes with its review."""

from functools import partial

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.colors import HINT
from labyrinth.protocol.messages import Answer, TurningPoint
from labyrinth.sentences import say
from labyrinth.window.play.follower import Arrival
from labyrinth.window.play.seats_panel import LEAST_ROW
from labyrinth.window.play.turn_panel import GAP
from labyrinth.window.screens.board_screen import BoardScreen
from labyrinth.window.screens.joining import MakeScreen, join
from labyrinth.window.screens.review import ReviewPanel
from labyrinth.window.ui.screen import Services
from labyrinth.window.ui.widgets import ROW, Button, button_row

_MOST_STOPS = 100
_PAUSE, _TO_TAKE_IN = 0.35, 1.2


class ReplayScreen(BoardScreen):
    first_focus, resting_focus = "next", None

    def __init__(
        self,
        shell: Services,
        arrival: Arrival,
        game: int | None = None,
        *,
        game_screen: MakeScreen,
        at_the_end: bool = False,
    ) -> None:
        """With `game`, its number at the table, the connection is that of a screen below.

        `game_screen` is for a game that is tried again. It is given, since it leads here itself.
        """
        super().__init__(shell, arrival)
        self._game_screen = game_screen
        self.controller.locked = True
        self.controller.racer.pause(True)
        self._game = game
        self._at = self._wanted = self._length = 0
        self._to_the_end = at_the_end
        self._review: ReviewPanel | None = None
        self._better: int | None = None
        """The turning point whose better turn is on the board."""
        self._playing_to = 0
        self.go(0)

    @property
    def _playing(self) -> bool:
        return self._wanted < self._playing_to

    def go(self, at: int) -> None:
        self._wanted = max(0, at if self._better is not None else min(at, self._length))
        game = self.controller.follower.earlier_game(self._game)
        self.inbox.ask("replay", at=self._wanted, game=game, better=self._better).then = self._show
        self.inbox.deliver()

    def _show(self, frame: Answer) -> None:
        self.controller.follower.explain(frame)
        if frame["type"] == "frame" and frame["at"] == self._wanted:
            hint = None if self._playing else frame["hint"]
            self.controller.show(frame, hint, animate=frame["at"] == self._at + 1)
            self._at, self._length = frame["at"], frame["length"]
            if frame["missed"] is not None and not self._review:
                self._review = ReviewPanel(self.controller, self._game, self._watch)
            if self._to_the_end:  # whose number only a first frame can tell
                self._to_the_end = False
                self.go(self._length)

    def tick(self, seconds: float) -> None:
        """The game's own updates are left to wait, and so are its bots."""
        self.controller.playback.advance(seconds)
        if self._review:
            self._review.tick(seconds)
        self.inbox.deliver()
        just_picked = (
            self._review and self._review.point and self._review.point["start"] == self._at
        )
        pause = _TO_TAKE_IN if just_picked else _PAUSE * (self.shell.tempo or 2)
        if (
            self._playing
            and self._at == self._wanted
            and self.controller.playback.still_for >= pause
        ):
            self.go(self._at + 1)
            self.shell.repaint()

    def _watch(self, point: TurningPoint, better: bool) -> None:
        end = point["better_end"] if better else None
        self._better, self._playing_to = point["number"] if end else None, end or point["end"]
        self._at = point["start"]  # so that going there is never taken for a move
        self.go(point["start"])

    def _play_or_pause(self) -> None:
        playing = self._playing
        self._go_by_hand(self._wanted if playing or self._wanted < self._length else 0)
        self._playing_to = 0 if playing else self._length

    def _go_by_hand(self, at: int) -> None:
        """It is the true game that one steps through."""
        if self._better is not None:
            self._at = at
        self._playing_to, self._better = 0, None
        self.go(at)

    def _try_from(self, at: int, seat: int) -> None:
        """The table stays open below it, for any guests."""
        present = len(self.controller.follower.latest["earlier"])
        self._go_by_hand(at)
        trial = self.inbox.connection.try_from(
            present if self._game is None else self._game, at, seat
        )
        self.shell.open(join(self.shell, trial, self._game_screen))

    def removed(self) -> None:
        if self._game is None:
            super().removed()

    def tools(self) -> dict[str, Button]:
        tools = {"escape": self.menu_tool()}
        if self in self.shell.screens[1:]:
            tools["escape"] = Button(
                "back", say("Back"), self.close, say("Leave the replay (Esc)."), sign="left"
            )
        tools |= {"l": self.log_tool(self._at, self._game), "f1": self.rules_tool()}
        if self._review and self.inbox.connection.can_try:
            at = self._review.start_of(self._at)
            press = partial(self._try_from, at, self._review.seat) if at < self._length else None
            tip = say("Play on from here against bots, as a new game (T).")
            tools["t"] = Button("try", say("Try from here"), press, tip, sign="flag")
        return tools

    def _steps(self) -> dict[str, Button]:
        steps = (
            ("home", "first", "first", 0, say("The start (Home).")),
            ("left", "previous", "left", self._wanted - 1, say("One move back (Left).")),
            ("right", "next", "right", self._wanted + 1, say("One move on (Right).")),
            ("end", "last", "last", self._length, say("The end (End).")),
        )
        buttons = [
            (pressed, Button(key, "", partial(self._go_by_hand, to), tip, sign=sign))
            for pressed, key, sign, to, tip in steps
        ]
        tip, sign = say("Play by itself, or pause (P)."), "pause" if self._playing else "play"
        buttons.insert(2, ("p", Button("autoplay", "", self._play_or_pause, tip, True, sign)))
        return dict(buttons)

    def paint_buttons(self, canvas: Canvas, room: Rect) -> Rect:
        row, room = room.cut_top(ROW, GAP)
        count, row = row.cut_right(130, GAP)
        button_row(canvas, row, list(self._steps().values()))
        if self._better is None:
            place = say("Move {number} of {moves}", number=self._at, moves=self._length)
            canvas.text(place, count, 14, align="centre")
        else:
            canvas.text(say("The better turn"), count, 14, HINT, bold=True, align="centre")
        share = min(1, self._at / max(1, self._length))
        if self._review:
            box, room = room.cut_top(min(150, max(70, room.height - 190)), GAP)
            plot = self._review.paint_graph(canvas, box, share)
            self._place_stops(canvas, box._replace(x=plot.x, width=plot.width))
            return self._review.paint(canvas, room)
        line, room = room.cut_top(18, GAP)
        canvas.panel(track := line.inset(7, 6), canvas.colors.button, 3)
        canvas.panel(Rect.around(track.at(share, 0.5), 14), canvas.colors.accent, 7)
        self._place_stops(canvas, line)
        return room

    def paint_lower(self, canvas: Canvas, room: Rect) -> None:
        """A review leaves the players' rows out, if there is no room for both."""
        if not self._review or room.height >= LEAST_ROW * len(self.controller.appearance.pawns):
            super().paint_lower(canvas, room)

    def _place_stops(self, canvas: Canvas, line: Rect) -> None:
        last = max(1, self._length)
        stops = min(_MOST_STOPS, last + 1)
        for stop, box in enumerate(line.grid(stops)):
            canvas.hotspot(
                ("stop", stop),
                box,
                partial(self._go_by_hand, round(stop * last / (stops - 1))),
                focusable=False,
            )

    def key(self, name: str) -> bool:
        if (step := self._steps().get(name)) and step.press:
            step.press()
        elif self._review and name in ("1", "2", "3"):
            self._review.pick(int(name) - 1)
        elif self._review and self._review.point and name == "b":
            self._watch(self._review.point, better=True)
        else:
            return super().key(name)
        return True

    def wheel(self, clicks: int) -> None:
        self._go_by_hand(self._wanted - clicks)
