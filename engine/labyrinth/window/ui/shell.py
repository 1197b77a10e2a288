"""The stack of screens and all input, with no display: `app` feeds it and draws what it paints."""

import logging
from collections.abc import Callable, Hashable
from pathlib import Path

from labyrinth.art.colors import BLACK, WHITE
from labyrinth.errors import LabyrinthError
from labyrinth.settings import SPEEDS, Settings
from labyrinth.theme.look import read_look
from labyrinth.window.ui.canvas import Canvas, Hotspot
from labyrinth.window.ui.dialog import ErrorDialog
from labyrinth.window.ui.focus import FOCUS_KEYS, moved_focus
from labyrinth.window.ui.geometry import Point
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.tooltips import paint_message, paint_tooltip

_TOOLTIP_DELAY = 0.5
_MESSAGE_SECONDS = 4.0


class Shell:
    def __init__(self, home_screen: Callable[[Services], Screen]) -> None:
        self.settings = Settings()
        self.screens: list[Screen] = []
        self.speaker: Callable[[str, float], object] = lambda name, volume: None
        self.wants_to_quit = False
        self.stale = True
        """Whether the window needs drawing."""
        self.message = ""
        self._home_screen = home_screen
        self._plain_look = read_look({})
        self._pixels, self._density = (1280, 800), 1.0
        self._canvas: Canvas | None = None
        self._pointer: Point | None = None
        self._pointed: Hashable = None
        self._by_keyboard = False
        self._pointed_for = 0.0
        self._message_left = 0.0

    # Screens

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def show(self, screen: Screen) -> None:
        """Replace every screen with this one."""
        self._restack([screen])

    def open(self, screen: Screen) -> None:
        self._restack([*self.screens, screen])

    def replace(self, old: Screen, new: Screen) -> None:
        self._restack([new if screen is old else screen for screen in self.screens])

    def close(self, screen: Screen) -> None:
        self._restack([other for other in self.screens if other is not screen])

    def home(self) -> None:
        self.show(self._home_screen(self))

    def _restack(self, screens: list[Screen]) -> None:
        if self.screens:
            self.top.hidden()
        gone = [screen for screen in self.screens if screen not in screens]
        self.screens, self.message = screens, ""
        for screen in gone:
            screen.removed()
        self.refocus()

    # Services to screens

    def repaint(self) -> None:
        self._canvas, self.stale = None, True

    def refocus(self) -> None:
        """Send the keyboard back to the top screen's `first_focus`."""
        self._pointed, self._pointed_for = None, 0.0
        self.repaint()

    def tell(self, message: str) -> None:
        self.message, self._message_left, self.stale = message, _MESSAGE_SECONDS, True

    def report(self, error: str) -> None:
        self.open(ErrorDialog(self, error))

    def sound(self, name: str) -> None:
        if self.settings["volume"]:
            self.speaker(name, self.settings["volume"] / 10)

    @property
    def tempo(self) -> float:
        return SPEEDS[self.settings["animation"]]

    # Painting

    def canvas(self) -> Canvas:
        """All that stands still. It is the same object until something changes."""
        if self._canvas is None:
            self._canvas = self._paint()
            if (pointed := self._find_pointed(self._canvas)) != self._pointed:
                self._pointed, self._pointed_for = pointed, 0.0
                self._canvas = self._paint()
        return self._canvas

    def motion(self) -> Canvas:
        """What is drawn over that on this frame."""
        still = self.canvas()
        canvas = Canvas(self._pixels, still.look, self._density)
        self.top.paint_motion(canvas)
        if spot := self.pointed_spot():
            if self._by_keyboard:
                canvas.panel(spot.rect.inset(-4), "", 10, BLACK, 5)
                canvas.panel(spot.rect.inset(-3), "", 9, WHITE, 3)
            if spot.tip and self._pointed_for >= _TOOLTIP_DELAY:
                paint_tooltip(canvas, spot.rect, spot.tip)
        if self.message:
            paint_message(canvas, self.message)
        return canvas

    def _paint(self) -> Canvas:
        canvas = Canvas(self._pixels, self._plain_look, self._density)
        floor = max((n for n, screen in enumerate(self.screens) if not screen.overlay), default=0)
        for screen in self.screens[floor:]:
            canvas.wear(screen.look or canvas.look)
            canvas.pointed = self._pointed if screen is self.top else None
            canvas.hotspots.clear()
            canvas.texts.clear()
            if screen.overlay:
                canvas.fill(canvas.area, BLACK, 0.62)
            else:
                canvas.backdrop()
            screen.paint(canvas)
        return canvas

    def _find_pointed(self, canvas: Canvas) -> Hashable:
        if self._by_keyboard:
            keys = [spot.key for spot in canvas.hotspots if spot.focusable]
            return next(
                (key for key in (self._pointed, self.top.first_focus, *keys) if key in keys), None
            )
        if self._pointer is None:
            return None
        point = canvas.area.at(*self._pointer)
        return next((s.key for s in reversed(canvas.hotspots) if s.rect.holds(point)), None)

    def pointed_spot(self) -> Hotspot | None:
        spots = self.canvas().hotspots
        return next((spot for spot in spots if spot.key == self._pointed), None)

    # Input. The pointer is given as shares of the window's width and height, from the top left.

    def resize(self, pixels: tuple[int, int], density: float = 1) -> None:
        self._pixels, self._density = (max(1, pixels[0]), max(1, pixels[1])), density
        self.repaint()

    def point(self, pointer: Point | None) -> None:
        self.stale = self.stale or self._by_keyboard
        self._pointer, self._by_keyboard = pointer, False
        self._point_at(self._find_pointed(self.canvas()))

    def click(self, pointer: Point) -> None:
        self.point(pointer)
        self._press()

    def let_go(self) -> None:
        self._guarded(self.top.let_go)

    def wheel(self, clicks: int) -> None:
        self._act(lambda: self.top.wheel(clicks))

    def typed(self, text: str) -> None:
        self._act(lambda: self.top.typed(text))

    def dropped(self, path: Path) -> None:
        self._act(lambda: self.top.dropped(path))

    def key(self, name: str) -> None:
        self._act(lambda: self._route_key(name))

    def tick(self, seconds: float) -> None:
        was_moving = self.top.moving
        self._guarded(lambda: self.top.tick(seconds))
        waited, self._pointed_for = self._pointed_for, self._pointed_for + seconds
        self._message_left -= seconds
        if self.message and self._message_left <= 0:
            self.message, self.stale = "", True
        if was_moving or (
            self._pointed is not None and waited < _TOOLTIP_DELAY <= self._pointed_for
        ):
            self.stale = True

    def _route_key(self, name: str) -> None:
        if self.top.key(name):
            return
        if name == "f11":
            self.settings.change(fullscreen=not self.settings["fullscreen"])
        elif name in (*FOCUS_KEYS, "enter", "space") and not self._by_keyboard:
            self._by_keyboard = True  # the first key only shows where the focus is
            self.refocus()
        elif name in ("enter", "space"):
            self._press()
        elif name in FOCUS_KEYS and (current := self.pointed_spot()):
            spots = [spot for spot in self.canvas().hotspots if spot.focusable]
            self._point_at(moved_focus(spots, current, name).key)

    def _point_at(self, key: Hashable) -> None:
        if key != self._pointed:
            self._pointed, self._pointed_for = key, 0.0
            self.repaint()

    def _press(self) -> None:
        if (spot := self.pointed_spot()) and spot.press:
            self.message, self._pointed_for = "", -_MESSAGE_SECONDS
            self._act(spot.press)

    def _act(self, action: Callable[[], object]) -> None:
        self._guarded(action)
        self.repaint()

    def _guarded(self, action: Callable[[], object]) -> None:
        """A bad file or a broken plugin is reported, and the window stays open."""
        try:
            action()
        except LabyrinthError as error:
            logging.getLogger(__name__).debug("A screen failed", exc_info=error)
            self.report(str(error))
