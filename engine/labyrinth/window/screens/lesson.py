"""The lesson. A hand points at what to click, so that none of its words need be read."""

from collections.abc import Hashable

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.client.local import start_lesson
from labyrinth.colors import WHITE
from labyrinth.sentences import say
from labyrinth.window.play.follower import Arrival
from labyrinth.window.screens.board_screen import BoardScreen
from labyrinth.window.screens.joining import join
from labyrinth.window.ui.confetti import paint_burst, paint_shower
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import Button, button

_PAUSE, _FINALE = 1.3, 4.0


def new_lesson(shell: Services, stage: int = 0) -> Screen:
    return join(shell, start_lesson(stage), LessonScreen)


class LessonScreen(BoardScreen):
    def __init__(self, shell: Services, arrival: Arrival) -> None:
        super().__init__(shell, arrival)
        lesson = self.controller.info["lesson"]
        assert lesson is not None
        self._lesson, self._since_the_end = lesson, 0.0

    @property
    def _won(self) -> bool:
        outcome = self.controller.view["outcome"]
        return bool(outcome and outcome["winners"])

    @property
    def _finished(self) -> bool:
        return self._won and self._lesson["stage"] + 1 == self._lesson["stages"]

    @property
    def hand_at(self) -> Hashable:
        controller = self.controller
        if not controller.ready:
            return "finish" if self._finished else None
        ways = map(controller.chooser.way_to, self._lesson["actions"])
        return next(filter(None, ways), None)

    @property
    def moving(self) -> bool:
        return super().moving or bool(self.shell.tempo and self._since_the_end < _FINALE)

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self.controller.view["outcome"]:
            if not self._since_the_end and self._won:
                self.shell.sound("win")
            self._since_the_end += seconds
            if self._since_the_end >= _PAUSE * (1 if self._won else 1.6) and not self._finished:
                self.shell.show(new_lesson(self.shell, self._lesson["stage"] + self._won))

    def tools(self) -> dict[str, Button]:
        return {"escape": self.menu_tool()}

    def paint_buttons(self, canvas: Canvas, room: Rect) -> Rect:
        return room

    def paint_lower(self, canvas: Canvas, room: Rect) -> None:
        stages, done = self._lesson["stages"], self._lesson["stage"] + self._won
        row, room = room.cut_top(70, 10)
        canvas.hotspot(("seat", 0), row, focusable=False)
        for number, box in enumerate(Rect.around(row.centre, 58 * stages, 46).grid(stages, 1, 12)):
            edge = WHITE if number == done else canvas.colors.edge
            canvas.panel(
                box, canvas.colors.accent if number < done else canvas.colors.well, 23, edge, 2
            )
            if number < done:
                canvas.sign("tick", box.centre, 30, canvas.colors.well)
        if self._finished:
            play = Button(
                "finish",
                say("Choose a game"),
                self.shell.home,
                say("Go to the menu."),
                True,
                "play",
            )
            button(canvas, room.cut_top(70)[0], play, 24)

    def paint_motion(self, canvas: Canvas) -> None:
        super().paint_motion(canvas)
        if self._won and self.shell.tempo:
            paint_burst(canvas, canvas.area.at(0.3, 0.45), 260, self._since_the_end / _PAUSE)
            paint_shower(canvas, self._since_the_end / _FINALE * self._finished)
