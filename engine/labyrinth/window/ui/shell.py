"""Painting the screens, and all input, with no display: `app` feeds it and draws what it paints."""

import logging
import math
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path

from labyrinth.canvas.canvas import Canvas, Hotspot
from labyrinth.canvas.geometry import Point, Rect
from labyrinth.colors import BLACK, WHITE
from labyrinth.errors import LabyrinthError, sentence_of
from labyrinth.sentences import say
from labyrinth.settings import TEXT_SIZES
from labyrinth.theme.look import Look, read_look
from labyrinth.window.ui.dialog import ErrorDialog
from labyrinth.window.ui.focus import FOCUS_KEYS, moved_focus
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.tooltips import MESSAGE, TOOLTIP, paint_bubble

_TOOLTIP_DELAY = 0.5
_MESSAGE_SECONDS = 4.0
_DOUBLE_CLICK = 0.4
_SLOP = 6
"""In points. A pointer that has moved less between two clicks, or while held, has not moved."""
_NOT_TAKEN = say("Was that one click too many? If not, move the pointer a little and click.")


class Shell(Services):
    def __init__(self, home_screen: Callable[[Services], Screen], language: str = "") -> None:
        super().__init__(home_screen, language)
        self.stale = True
        """Whether the window needs drawing."""
        self.message = ""
        self._plain_look = read_look({})
        self._pixels, self._density = (1280, 800), 1.0
        self._canvas: Canvas | None = None
        self._pointer: Point | None = None
        self._pointed: Hashable = None
        self._by_keyboard = False
        self._resting = True
        """Whether the focus is where it landed, and no key has moved it."""
        self._pointed_for = 0.0
        self._message_left = 0.0
        self._acted_at: Rect | None = None
        self._told_at: Rect | None = None
        self._clicked: tuple[Point, Hashable] = (0, 0), None
        self._since_click = math.inf
        self._still = False
        """Whether the pointer is where it last clicked, and no key has been pressed since."""
        self._moved_on = False
        """Whether that click, or anything since, has changed what there is to do."""
        self._held: Hotspot | None = None
        self._dragging = False
        self._space_pressed = False
        """Whether the space bar is down to press something, and so types nothing."""

    # Services to screens

    def _restack(self, screens: list[Screen]) -> None:
        super()._restack(screens)
        self.message, self._held, self._dragging = "", None, False

    def repaint(self) -> None:
        self._canvas, self.stale = None, True

    def refocus(self) -> None:
        """What there is to do has changed, so the keyboard's focus starts afresh."""
        self._pointed, self._pointed_for = None, 0.0
        self._moved_on = self._resting = True
        self.repaint()

    def tell(self, message: str) -> None:
        self.message, self._message_left, self.stale = message, _MESSAGE_SECONDS, True
        self._told_at = self._acted_at

    def report(self, error: str) -> None:
        self.open(ErrorDialog(self, error))

    @property
    def focused(self) -> Hashable:
        """The key of what has the keyboard's focus, if that is showing."""
        spot = self.pointed_spot() if self._by_keyboard else None
        return spot and spot.key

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
        canvas = self._new_canvas(still.look)
        self.top.paint_motion(canvas)
        if spot := self.pointed_spot():
            if self._by_keyboard:
                canvas.panel(spot.rect.inset(-4), "", 10, BLACK, 5)
                canvas.panel(spot.rect.inset(-3), "", 9, WHITE, 3)
            quiet = not self.message and not self._dragging
            if spot.tip and quiet and self._pointed_for >= _TOOLTIP_DELAY:
                paint_bubble(canvas, spot.tip, TOOLTIP, spot.rect, still.keep_clear)
        if self.message:
            beside = self._told_at or Rect.around(canvas.area.centre, 0)
            paint_bubble(canvas, self.message, MESSAGE, beside, still.keep_clear)
        return canvas

    def _new_canvas(self, look: Look) -> Canvas:
        canvas = Canvas(self._pixels, look, self._density, TEXT_SIZES[self.settings["text_size"]])
        canvas.pointer = self._pointer and canvas.area.at(*self._pointer)
        canvas.dragged = self._held.key if self._held and self._dragging else None
        return canvas

    def _paint(self) -> Canvas:
        canvas = self._new_canvas(self._plain_look)
        floor = max((n for n, screen in enumerate(self.screens) if not screen.overlay), default=0)
        for screen in self.screens[floor:]:
            canvas.wear(screen.look or canvas.look)
            canvas.pointed = self._pointed if screen is self.top else None
            canvas.hotspots.clear()
            canvas.texts.clear()
            canvas.keep_clear.clear()
            if screen.overlay:
                canvas.fill(canvas.area, BLACK, 0.62)
            else:
                canvas.backdrop()
            screen.paint(canvas)
        return canvas

    def _find_pointed(self, canvas: Canvas) -> Hashable:
        if self._held and self._held.follow:
            return self._held.key
        if self._by_keyboard:
            keys = [spot.key for spot in canvas.hotspots if spot.focusable]
            wanted = (self._pointed, self.top.resting_focus, self.top.first_focus, *keys)
            return next((key for key in wanted if key in keys), None)
        spot = self._under_the_pointer(canvas)
        return None if spot is None or self._came_unasked(spot) else spot.key

    def _under_the_pointer(self, canvas: Canvas) -> Hotspot | None:
        if self._pointer is None:
            return None
        point = canvas.area.at(*self._pointer)
        return next((s for s in reversed(canvas.hotspots) if s.holds(point)), None)

    def _came_unasked(self, spot: Hotspot) -> bool:
        """What a click puts under the pointer stays dead, however long, until the pointer moves."""
        return self._still and (spot.key != self._clicked[1] or (spot.once and self._moved_on))

    def pointed_spot(self) -> Hotspot | None:
        spots = self.canvas().hotspots
        return next((spot for spot in spots if spot.key == self._pointed), None)

    # Input. The pointer is given as shares of the window's width and height, from the top left.

    def resize(self, pixels: tuple[int, int], density: float = 1) -> None:
        size = (max(1, pixels[0]), max(1, pixels[1])), density
        if size != (self._pixels, self._density):  # a window is also told its size when it moves
            self._pixels, self._density = size
            self.repaint()

    def point(self, pointer: Point | None) -> None:
        self.stale = self.stale or self._by_keyboard
        self._pointer, self._by_keyboard = pointer, False
        self._still = self._still and not (pointer and self._has_left_the_click(pointer))
        if self._held and not self._dragging and pointer and self._has_left_the_click(pointer):
            self._dragging = True
            self.repaint()
        self.stale = self.stale or self._dragging
        self._point_at(self._find_pointed(self.canvas()))
        if self._following:
            self._follow(self.pointed_spot())

    @property
    def _following(self) -> bool:
        return bool(self._held and self._held.follow)

    def _follow(self, spot: Hotspot | None) -> None:
        if spot and spot.follow and self._pointer:
            (x, y), box = self.canvas().area.at(*self._pointer), spot.rect
            self._act(partial(spot.follow, ((x - box.x) / box.width, (y - box.y) / box.height)))

    def click(self, pointer: Point) -> None:
        if self._following:  # its release went to another window
            self.release()
        self.point(pointer)
        spot = self.pointed_spot()
        if self._still and spot is None:
            self._click_again()
            return
        self._clicked, self._since_click = (pointer, spot and spot.key), 0.0
        self._still, self._moved_on = True, False
        if spot and spot.follow:
            self._held, self._dragging, self._acted_at, self.message = spot, True, spot.rect, ""
            self._follow(spot)
        elif spot and spot.drop:
            self._held = spot
        else:
            self._press(spot)

    def _click_again(self) -> None:
        """The second half of a double click does nothing. A later one may hurry an animation."""
        if self._since_click < _DOUBLE_CLICK:
            return
        spot = self._under_the_pointer(self.canvas())
        if spot and spot.press and not self.top.moving:
            self._acted_at = spot.rect
            self.tell(_NOT_TAKEN)
        else:
            self._press(None)

    def release(self) -> None:
        """The mouse button came up."""
        held, dragging, self._held, self._dragging = self._held, self._dragging, None, False
        if held and held.follow:
            self._pointed_for = -_MESSAGE_SECONDS
            self.repaint()
        elif held and held.drop and dragging and self._pointed != held.key:
            self._acted_at = Rect.around(self.canvas().pointer or held.rect.centre, 30)
            self._act(partial(held.drop, self._pointed))
        elif held:
            self._press(held)
        self.let_go()

    def let_go(self) -> None:
        self._space_pressed = False
        if not self._following:  # a key that comes up does not end a drag
            self._guarded(self.top.let_go)

    def _has_left_the_click(self, pointer: Point) -> bool:
        area = self.canvas().area
        return math.dist(area.at(*pointer), area.at(*self._clicked[0])) > _SLOP

    def wheel(self, clicks: int) -> None:
        self._act(lambda: self.top.wheel(clicks))

    def typed(self, text: str) -> None:
        if not (self._space_pressed and text == " "):
            self._act(lambda: self.top.typed(text))

    def dropped(self, path: Path) -> None:
        self._acted_at = None
        self._act(lambda: self.top.dropped(path))

    def key(self, name: str) -> None:
        self._still = False
        self._act(lambda: self._route_key(name))

    def tick(self, seconds: float) -> None:
        was_moving = self.top.moving
        self._guarded(lambda: self.top.tick(seconds))
        waited, self._pointed_for = self._pointed_for, self._pointed_for + seconds
        self._message_left -= seconds
        self._since_click += seconds
        if self.message and self._message_left <= 0:
            self.message, self.stale = "", True
        if was_moving or (
            self._pointed is not None and waited < _TOOLTIP_DELAY <= self._pointed_for
        ):
            self.stale = True

    def _route_key(self, name: str) -> None:
        self._acted_at = self._acted_at if self._by_keyboard else None
        if self.top.key(name):
            return
        if name == "f11":
            self.settings.change(fullscreen=not self.settings["fullscreen"])
        elif name in (*FOCUS_KEYS, "enter", "space") and not self._by_keyboard:
            self._by_keyboard = True  # the first key only shows where the focus is
            self.refocus()
            if name in FOCUS_KEYS:
                self._pointed, self._resting = self.top.first_focus, False
        elif name in ("enter", "space"):
            self._space_pressed = name == "space"
            self._press(self.pointed_spot())
        elif name in FOCUS_KEYS and (current := self.pointed_spot()):
            spots = [spot for spot in self.canvas().hotspots if spot.focusable]
            keys = [spot.key for spot in spots]
            start, resting, self._resting = self.top.first_focus, self._resting, False
            if resting and current.key == self.top.resting_focus and start in keys:
                self._point_at(start)
            else:
                self._point_at(moved_focus(spots, current, name).key)

    def _point_at(self, key: Hashable) -> None:
        if key != self._pointed:
            self._pointed, self._pointed_for = key, 0.0
            self.repaint()

    def _press(self, spot: Hotspot | None) -> None:
        if spot and spot.press:
            self.message, self._pointed_for, self._acted_at = "", -_MESSAGE_SECONDS, spot.rect
            self._act(spot.press)
        else:
            self._act(self.top.skip)

    def _act(self, action: Callable[[], object]) -> None:
        self._guarded(action)
        self.repaint()

    def _guarded(self, action: Callable[[], object]) -> None:
        """A bad file or a broken plugin is reported, and the window stays open."""
        try:
            action()
        except LabyrinthError as error:
            logging.getLogger(__name__).debug("A screen failed", exc_info=error)
            self.report(sentence_of(error))
