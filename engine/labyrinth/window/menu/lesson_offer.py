"""Offering the lesson to a newcomer."""

from functools import partial
from pathlib import Path

from labyrinth.canvas.canvas import Canvas
from labyrinth.sentences import say
from labyrinth.window.menu import destinations
from labyrinth.window.ui.hand import paint_hand_at
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import Button, button, sheet


class LessonOffer(Screen):
    """Over the menu, the first time that it opens."""

    overlay = True
    first_focus = "learn"

    def __init__(self, shell: Services, menu: Screen) -> None:
        super().__init__(shell)
        self._menu = menu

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
            partial(destinations.lesson, self.shell),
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
