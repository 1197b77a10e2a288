"""The Arcade window. It passes input to the shell, and draws only when something has changed."""

import sys
from pathlib import Path
from typing import Any

import pyglet

# Asking OpenGL for an error after every call costs a tenth of each frame. `python -X dev` asks.
pyglet.options.debug_gl = sys.flags.dev_mode

import arcade
from pyglet.window import key as keys

from labyrinth.pacing import free_to_work
from labyrinth.window.renderer import Renderer
from labyrinth.window.sound import Speaker
from labyrinth.window.ui.canvas import SMALLEST
from labyrinth.window.ui.geometry import Point
from labyrinth.window.ui.shell import Shell

_USUAL_SIZE = (1280, 800)
_BUSY_RATE, _IDLE_RATE = 1 / 60, 1 / 12
_IDLE_AFTER = 0.2
"""Seconds with nothing to draw. Input ends idling at once, but a bot's move waits for a tick."""
_INPUT = ("on_mouse_motion", "on_mouse_press", "on_mouse_scroll", "on_key_press", "on_resize")
_NEVER = 1e9
"""Seconds between Arcade's fixed updates, which we do not use and which cost time when idle."""
_KEY_NAMES = {
    keys.RETURN: "enter",
    keys.NUM_ENTER: "enter",
    0xFE20: "tab",
}  # the last is X11's Shift+Tab
_REPEATED = {
    keys.MOTION_BACKSPACE: "backspace",
    keys.MOTION_LEFT: "left",
    keys.MOTION_RIGHT: "right",
}


class _TakingDrops(pyglet.window.Window):  # type: ignore[misc]  # chosen for the platform
    """Arcade has no option for dropped files, so this goes between it and pyglet to add one."""

    def __init__(self, **options: Any) -> None:
        super().__init__(file_drops=True, **options)


class Window(arcade.Window, _TakingDrops):
    def __init__(self, shell: Shell, size: tuple[int, int] | None = None) -> None:
        self.shell = shell
        self._fresh_key = False
        self._scrolled = self._still_for = 0.0
        self._rate = _BUSY_RATE
        width, height = size or _starting_size()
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
        self._renderer = Renderer(self.ctx)
        shell.speaker, shell.clipboard = Speaker().play, self
        self.on_resize(*self.get_size())

    def on_update(self, delta_time: float) -> None:
        self.step(delta_time)
        self._still_for += delta_time
        self._pace(_IDLE_RATE if self._still_for > _IDLE_AFTER else _BUSY_RATE)

    def dispatch_event(self, event_type: str, *args: Any) -> Any:
        handled = super().dispatch_event(event_type, *args)
        if self._rate == _IDLE_RATE and event_type in _INPUT:
            self._still_for = 0.0
            self._pace(_BUSY_RATE)
        return handled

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
            self.set_fullscreen(shell.settings["fullscreen"])
            self.on_resize(*self.get_size())
        if shell.stale:
            self._still_for = 0.0
            self.switch_to()
            self.on_draw()
            self.flip()

    def on_draw(self) -> None:
        free_to_work.clear()
        try:
            self._renderer.draw(self.shell.canvas(), self.shell.motion)
            self.shell.stale = False
        finally:
            free_to_work.set()

    def on_resize(self, width: int, height: int) -> None:
        density = self.get_pixel_ratio()
        self.shell.resize((int(width * density), int(height * density)), density)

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
        self._scrolled += scroll_y  # a touchpad sends small parts of a click
        if clicks := int(self._scrolled):
            self._scrolled = 0.0
            self.shell.wheel(1 if clicks > 0 else -1)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        name = _KEY_NAMES.get(symbol) or keys.symbol_string(symbol).lower()
        shift = "shift+" if modifiers & keys.MOD_SHIFT else ""
        control = "ctrl+" if modifiers & (keys.MOD_CTRL | keys.MOD_COMMAND) else ""
        self._fresh_key = True
        self.shell.key(f"{control}{shift}{name}")

    def on_text_motion(self, motion: int) -> None:
        """Sent with a key's press, and again and again while it is held."""
        if motion in _REPEATED and not self._fresh_key:
            self.shell.key(_REPEATED[motion])
        self._fresh_key = False

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.shell.let_go()

    def on_deactivate(self) -> None:
        self.shell.let_go()

    def on_text(self, text: str) -> None:
        if text.isprintable():
            self.shell.typed(text)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        for path in paths:
            self.shell.dropped(Path(path))


def _starting_size() -> tuple[int, int]:
    if arcade.headless:
        return _USUAL_SIZE
    screen = pyglet.display.get_display().get_default_screen()
    scale = screen.get_scale() if pyglet.compat_platform != "darwin" else 1
    width, height = int(screen.width / scale), int(screen.height / scale) - 70
    return max(SMALLEST[0], min(_USUAL_SIZE[0], width)), max(
        SMALLEST[1], min(_USUAL_SIZE[1], height)
    )
