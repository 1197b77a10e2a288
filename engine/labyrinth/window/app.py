"""The Arcade window. It passes input to the shell, and draws only when something has changed."""

import contextlib
import sys
import time
from importlib import import_module
from pathlib import Path
from typing import Any

import pyglet

# Asking OpenGL for an error after every call costs a tenth of each frame. `python -X dev` asks.
pyglet.options.debug_gl = sys.flags.dev_mode
pyglet.options.win32_disable_xinput = True  # we use no gamepad, and Wine fails to look for one

import arcade

from labyrinth.art.icons import home_icon
from labyrinth.canvas.canvas import SMALLEST
from labyrinth.canvas.geometry import Point
from labyrinth.pacing import free_to_work
from labyrinth.sentences import say
from labyrinth.window.devices import (
    Repeats,
    Typing,
    Wheel,
    add_other_alphabets,
    in_halves,
    key_name,
)
from labyrinth.window.placement import USUAL_SIZE, Placement, placement_on
from labyrinth.window.renderer import Renderer
from labyrinth.window.sound import Speaker
from labyrinth.window.ui.shell import Shell

_BUSY_RATE, _IDLE_RATE, _RESTING_RATE = 1 / 60, 1 / 12, 1 / 8
_IDLE_AFTER, _RESTING_AFTER = 0.2, 3
"""Seconds with nothing to draw. Input ends idling at once, but a bot's move waits for a tick."""
_INPUT = ("on_mouse_motion", "on_mouse_press", "on_mouse_scroll", "on_key_press", "on_resize")
_NEVER = 1e9
"""Seconds between Arcade's fixed updates, which we do not use and which cost time when idle."""
_POLLING_RATE = 1 / 120
_ICON = 64
_X11_KEY_EVENTS = (2, 3)
_XDND_HAS_A_TYPE_LIST = 1


class _TakingDrops(pyglet.window.Window):  # type: ignore[misc]  # chosen for the platform
    """Arcade has no option for dropped files, so this goes between it and pyglet to add one."""

    def __init__(self, **options: Any) -> None:
        super().__init__(file_drops=True, **options)

    def _event_drag_enter(self, event: Any) -> None:
        """On X11, up to three types come in the message itself, and pyglet 2.1 dies of that."""
        source, flags, *types = event.xclient.data.l
        if flags & _XDND_HAS_A_TYPE_LIST:
            super()._event_drag_enter(event)
            return
        files = self._xdnd_atoms["text/uri-list"]
        self._xdnd_source, self._xdnd_version = source, flags >> 24
        self._xdnd_format = files if files in types else None

    def _event_drag_drop(self, event: Any) -> None:
        """It also dies of a drop that holds no files."""
        if self._xdnd_format:
            super()._event_drag_drop(event)


class Window(arcade.Window, _TakingDrops):
    def __init__(self, shell: Shell, size: tuple[int, int] | None = None) -> None:
        self.shell = shell
        self._repeats, self._typing, self._wheel = Repeats(), Typing(), Wheel()
        self._still_for = 0.0
        self._rate = _BUSY_RATE
        placement = _placement()
        width, height = size or placement.size
        super().__init__(
            width,
            height,
            "Labyrinth",
            resizable=True,
            antialiasing=False,
            enable_polling=False,
            fixed_rate=_NEVER,
        )
        self.set_minimum_size(*SMALLEST)
        self.set_icon(
            pyglet.image.ImageData(_ICON, _ICON, "RGBA", home_icon(_ICON).tobytes(), -4 * _ICON)
        )
        if sys.platform == "win32":  # which would put it a little further down each time
            self.set_location(*placement.corner)
        if sys.platform == "darwin":
            add_other_alphabets(import_module("pyglet.libs.darwin.quartzkey").charmap)
        self._renderer = Renderer(self.ctx)
        shell.speaker, shell.clipboard = Speaker().play, self
        self.on_resize(*self.get_size())

    def run(self, view: arcade.View | None = None) -> None:
        if type(pyglet.app.event_loop).__name__ == "CocoaAlternateEventLoop":
            # Apple silicon's loop polls, and with no interval does so 10,000 times a second.
            pyglet.app.run(_POLLING_RATE)
        else:
            super().run(view)

    def on_update(self, delta_time: float) -> None:
        self.step(delta_time)
        self._still_for += delta_time
        slow = _RESTING_RATE if self._still_for > _RESTING_AFTER else _IDLE_RATE
        self._pace(slow if self._still_for > _IDLE_AFTER else _BUSY_RATE)

    def dispatch_event(self, event_type: str, *args: Any) -> Any:
        handled = super().dispatch_event(event_type, *args)
        if self._rate != _BUSY_RATE and event_type in _INPUT:
            self._still_for = 0.0
            self._pace(_BUSY_RATE)
        return handled

    def dispatch_platform_event_view(self, event: Any) -> None:
        """X11 sends keys to the view under the mouse, but composes accents only for its frame."""
        if event.type in _X11_KEY_EVENTS:
            event.xany.window = self._window
        super().dispatch_platform_event_view(event)

    def _pace(self, rate: float) -> None:
        if rate != self._rate and not self.closed:
            self._rate = rate
            self.set_update_rate(rate)

    def draw(self, dt: float) -> None:
        """Arcade calls this on every frame. `step` has drawn already, if there was need."""

    def step(self, seconds: float) -> None:
        """Let time pass, and draw if that or any input has changed the picture."""
        shell = self.shell
        shell.tick(seconds)
        if shell.wants_to_quit:
            self.close()
            return
        if shell.settings["fullscreen"] != self.fullscreen and not self.headless:
            self._fill_the_screen(shell.settings["fullscreen"])
        if shell.stale:
            self._still_for = 0.0
            self.switch_to()
            self.on_draw()
            self.flip()
        elif self._renderer.is_untidy:
            self.switch_to()
            self._renderer.tidy()

    def _fill_the_screen(self, wanted: bool) -> None:
        # Stored only once it has worked, since a driver may take the whole program down with it.
        self.shell.settings.change(fullscreen=False)
        try:
            self.set_fullscreen(wanted)
        except Exception:  # each platform and driver has errors of its own for this
            with contextlib.suppress(Exception):
                self.set_fullscreen(False)
            self.shell.tell(say("Full screen does not work on this computer."))
        self.shell.settings.change(fullscreen=self.fullscreen)
        self.on_resize(*self.get_size())
        self.shell.repaint()

    def on_draw(self) -> None:
        free_to_work.clear()
        try:
            self._renderer.draw(self.shell.canvas(), self.shell.motion)
            self.shell.stale = False
        finally:
            free_to_work.set()

    def on_resize(self, width: int, height: int) -> None:
        # At 125 to 175%, the size in points times the density falls short of the pixels.
        self.shell.resize(self.get_framebuffer_size(), self.get_pixel_ratio())

    def on_scale(self, scale: float, dpi: int) -> None:
        self.on_resize(*self.get_size())

    def on_expose(self) -> None:
        self.shell.stale = True

    def _pointer(self, x: float, y: float) -> Point:
        width, height = self.get_size()
        return (x + 0.5) / width, 1 - (y + 0.5) / height

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.shell.point(self._pointer(x, y))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.shell.point(self._pointer(x, y))

    def on_mouse_leave(self, x: int, y: int) -> None:
        self.shell.point(None)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self.shell.click(self._pointer(x, y))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == arcade.MOUSE_BUTTON_LEFT:
            self.shell.release()

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if clicks := self._wheel.clicks(scroll_y, time.monotonic()):
            self.shell.wheel(clicks)

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        if name := key_name(symbol, modifiers):
            self.shell.key(name)

    def on_text_motion(self, motion: int) -> None:
        if name := self._repeats.key_of(motion):
            self.shell.key(name)

    def on_text_motion_select(self, motion: int) -> None:
        if name := self._repeats.key_of(motion):
            self.shell.key(f"shift+{name}")

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self.on_deactivate()

    def on_deactivate(self) -> None:
        self._repeats.let_go()
        self.shell.let_go()

    def on_text(self, text: str) -> None:
        if text := self._typing.text_of(text):
            self.shell.typed(text)

    def set_clipboard_text(self, text: str) -> None:
        super().set_clipboard_text(in_halves(text) if sys.platform == "win32" else text)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        for path in paths:
            self.shell.dropped(Path(path))


def _placement() -> Placement:
    if arcade.headless:
        return Placement(USUAL_SIZE, (0, 0))
    screen = pyglet.display.get_display().get_default_screen()
    scale = 1 if sys.platform == "darwin" else screen.get_scale()  # macOS measures it in points
    return placement_on((screen.width, screen.height), scale)
