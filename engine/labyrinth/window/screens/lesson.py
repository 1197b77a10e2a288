"""The lesson. A hand points at what to click, so that none of its words need be read."""

import math
from collections.abc import Hashable
from pathlib import Path

from labyrinth.art.colors import WHITE
from labyrinth.art.signs import sign
from labyrinth.client.local import start_lesson
from labyrinth.maze.notation import SPARE, Cell, Entry
from labyrinth.sentences import say
from labyrinth.window.board.diagrams import HAND
from labyrinth.window.play.follower import Arrival
from labyrinth.window.screens.board_screen import BoardScreen
from labyrinth.window.screens.joining import join
from labyrinth.window.ui.canvas import Canvas
from labyrinth.window.ui.confetti import paint_burst, paint_shower
from labyrinth.window.ui.geometry import Rect
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import Button, button, sheet

_HAND_SIZE = 92
_FINGERTIP = (0.44, 0.1)
"""Where it is in the hand's picture."""
_PAUSE, _FINALE = 1.3, 4.0


def new_lesson(shell: Services, stage: int = 0) -> Screen:
    return join(shell, start_lesson(stage), LessonScreen)


def paint_hand_at(canvas: Canvas, target: Rect, time: float) -> None:
    """It taps from below, its fingertip just past the middle."""
    x, y = target.at(0.54, 0.6)
    y += 9 * (1 - math.cos(5 * time)) / 2
    centre = x + _HAND_SIZE * (0.5 - _FINGERTIP[0]), y + _HAND_SIZE * (0.5 - _FINGERTIP[1])
    canvas.picture(HAND, centre, _HAND_SIZE)


class LessonScreen(BoardScreen):
    def __init__(self, shell: Services, arrival: Arrival) -> None:
        super().__init__(shell, arrival)
        lesson = self.controller.info["lesson"]
        assert lesson is not None
        self._lesson, self._time, self._since_the_end = lesson, 0.0, 0.0

    @property
    def _won(self) -> bool:
        outcome = self.controller.view["outcome"]
        return bool(outcome and outcome["winners"])

    @property
    def _finished(self) -> bool:
        return self._won and self._lesson["stage"] + 1 == self._lesson["stages"]

    @property
    def first_focus(self) -> Hashable:
        return self._to_point_at() or super().first_focus

    def _to_point_at(self) -> Hashable:
        controller = self.controller
        if not controller.ready:
            return "finish" if self._finished else None
        if controller.view["step"] == "walk":
            return Cell.parse(self._lesson["actions"][-1].split()[1])
        _, side, line, sides = self._lesson["actions"][0].split()
        return Entry.parse(f"{side} {line}") if controller.spare_sides == sides else SPARE

    @property
    def moving(self) -> bool:
        return super().moving or bool(self.shell.tempo and self._since_the_end < _FINALE)

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        self._time += seconds * bool(self.shell.tempo)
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
                canvas.image(sign("tick", canvas.colors.well, canvas.px(30)), box.centre)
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
        target = self.places.get(self._to_point_at())
        if target and not canvas.dragged:
            paint_hand_at(canvas, target, self._time)


class LessonOffer(Screen):
    """Over the menu, the first time that it opens."""

    overlay = True

    def __init__(self, shell: Services, menu: Screen) -> None:
        super().__init__(shell)
        self._menu = menu

    @property
    def first_focus(self) -> Hashable:
        return "learn"

    @property
    def moving(self) -> bool:
        return self._menu.moving

    def tick(self, seconds: float) -> None:
        self._menu.tick(seconds)

    def dropped(self, path: Path) -> None:
        self.close()
        self._menu.dropped(path)

    def paint(self, canvas: Canvas) -> None:
        words, room = sheet(canvas, 520, 280, say("New to Labyrinth?")).cut_top(26, 10)
        canvas.text(say("Learn it in a minute, by playing."), words, 17)
        big, room = room.cut_top(84, 10)
        tip = say("Four tiny games, with a hand to follow.")
        start = Button(
            "learn",
            say("Show me"),
            lambda: self.shell.show(new_lesson(self.shell)),
            tip,
            True,
            "play",
        )
        button(canvas, big, start, 28)
        later = Button(
            "close",
            say("Not now"),
            self.close,
            say("It stays on the menu, under Learn."),
            sign="cross",
        )
        button(canvas, room.cut_bottom(36)[0].cut_left(140)[0], later)
        paint_hand_at(canvas, big.cut_right(190)[0], 0)
