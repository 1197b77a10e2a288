"""Stepping through a game in both directions."""

from functools import partial

from labyrinth.art.palette import WARNING
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.colors import HINT
from labyrinth.protocol.messages import Answer
from labyrinth.sentences import say
from labyrinth.window.play.follower import Arrival
from labyrinth.window.play.turn_panel import GAP
from labyrinth.window.screens.board_screen import BoardScreen
from labyrinth.window.ui.screen import Services
from labyrinth.window.ui.widgets import ROW, Button, button_row

_MOST_STOPS = 100
_PAUSE = 0.35


class ReplayScreen(BoardScreen):
    first_focus, resting_focus = "next", None

    def __init__(
        self,
        shell: Services,
        arrival: Arrival,
        game: int | None = None,
        *,
        at_the_end: bool = False,
    ) -> None:
        """With `game`, its number at the table, the connection is that of a screen below."""
        super().__init__(shell, arrival)
        self.controller.locked = True
        self.controller.racer.pause(True)
        self._game = game
        self._at = self._wanted = self._length = 0
        self._to_the_end = at_the_end
        self._missed: list[int] | None = None
        self._playing = False
        self.go(0)

    def go(self, at: int) -> None:
        self._wanted = max(0, min(at, self._length))
        game = self.controller.follower.earlier_game(self._game)
        self.inbox.ask("replay", at=self._wanted, game=game).then = self._show
        self.inbox.deliver()

    def _show(self, frame: Answer) -> None:
        self.controller.follower.explain(frame)
        if frame["type"] == "frame" and frame["at"] == self._wanted:
            self.controller.show(frame, frame["hint"], animate=frame["at"] == self._at + 1)
            self._at, self._length, self._missed = frame["at"], frame["length"], frame["missed"]
            if self._to_the_end:  # whose number only a first frame can tell
                self._to_the_end = False
                self.go(self._length)

    def tick(self, seconds: float) -> None:
        """The game's own updates are left to wait, and so are its bots."""
        self.controller.playback.advance(seconds)
        self.inbox.deliver()
        playback, pause = self.controller.playback, _PAUSE * (self.shell.tempo or 2)
        if self._playing and self._at == self._wanted and playback.still_for >= pause:
            self._playing = self._at < self._length
            if self._playing:
                self.go(self._at + 1)
            self.shell.repaint()

    def _play_or_pause(self) -> None:
        self._playing = not self._playing
        if self._playing and self._at == self._length:
            self.go(0)

    def _go_by_hand(self, at: int) -> None:
        self._playing = False
        self.go(at)

    def removed(self) -> None:
        if self._game is None:
            super().removed()

    def tools(self) -> dict[str, Button]:
        tools = {"escape": self.menu_tool()}
        if self in self.shell.screens[1:]:
            tools["escape"] = Button(
                "back", say("Back"), self.close, say("Leave the replay (Esc)."), sign="left"
            )
        if self._missed is not None:
            later = [at for at in self._missed if at > self._at] or self._missed
            tools["m"] = Button(
                "missed",
                say("Missed: {count}", count=len(self._missed)),
                partial(self._go_by_hand, later[0]) if later else None,
                say("Go to the next turn in which a target was within reach, and missed (M)."),
                sign="eye",
            )
        return tools | {"l": self.log_tool(self._at, self._game), "f1": self.rules_tool()}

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
        place = say("Move {number} of {moves}", number=self._at, moves=self._length)
        canvas.text(place, count, 14, align="centre")
        line, room = room.cut_top(18, GAP)
        self._paint_timeline(canvas, line)
        if hint := self.controller.hint:
            note, room = room.cut_top(20, GAP)
            canvas.text(hint["text"], note, 14, HINT, bold=True, align="centre")
        return room

    def _paint_timeline(self, canvas: Canvas, line: Rect) -> None:
        last, track = max(1, self._length), line.inset(7, 6)
        canvas.panel(track, canvas.colors.button, 3)
        for index in self._missed or ():
            canvas.fill(Rect.around(track.at(index / last, 0.5), 2, 14), WARNING)
        canvas.panel(Rect.around(track.at(self._at / last, 0.5), 14), canvas.colors.accent, 7)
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
            return True
        return super().key(name)

    def wheel(self, clicks: int) -> None:
        self._go_by_hand(self._wanted - clicks)
