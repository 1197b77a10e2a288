"""The real window, fed the events that pyglet 2.1 makes on other systems and keyboards."""

import subprocess
import sys
from types import SimpleNamespace

import pytest

from helpers import HOOP, run_python
from labyrinth.settings import Settings
from labyrinth.testing import drawn_game
from labyrinth.window.placement import placement_on

BACKSPACE = 0xFF08
ON_X11 = """
import ctypes, sys
from labyrinth.window.launch import new_shell
from labyrinth.window.app import Window
from pyglet.libs.x11 import xlib

shell, heard = new_shell(), []
window = Window(shell)
shell.typed, shell.key = heard.append, lambda name: heard.append(f"<{name}>")
display = window._x_display
xlib.XSetICFocus(window._x_ic)
for code, held in eval(sys.argv[1]):
    for kind in (xlib.KeyPress, xlib.KeyRelease):
        event = xlib.XEvent()
        key = event.xkey
        key.type, key.display, key.window = kind, display, window._view
        key.keycode, key.state = code, held
        xlib.XPutBackEvent(display, ctypes.byref(event))
        window.display.select()
        window.dispatch_pending_events()
print(*heard)
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it changes the keyboard of X11")
@pytest.mark.parametrize(
    ("layout", "keys", "heard"),
    [
        ("de", [(21, 0), (26, 0), (26, 0)], "<e> é <e> e"),
        ("fr", [(34, 0), (26, 0), (25, 4)], "<e> ê <ctrl+z>"),
        ("ru", [(27, 0), (39, 0), (52, 4)], "<r> к <s> ы <ctrl+z>"),
        ("gr", [(27, 1), (39, 0), (52, 4)], "<shift+r> Ρ <s> σ <ctrl+z>"),
    ],
)
def test_shortcuts_and_dead_keys_work_under_other_layouts(display, layout, keys, heard):
    subprocess.run(["setxkbmap", layout], check=True)
    try:
        result = run_python("-c", ON_X11, keys, LC_ALL="C.UTF-8")
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)
    assert result.stdout.strip().endswith(heard), result.stdout + result.stderr


def test_macos_is_told_which_keys_other_alphabets_are_on(window):
    from pyglet.window import key

    from labyrinth.window.devices import add_other_alphabets

    symbols = {"R": key.R}
    add_other_alphabets(symbols)
    assert [symbols[letter] for letter in "КΡЫΣІЯΖ"] == [*[key.R] * 2, *[key.S] * 3, *[key.Z] * 2]


def naming(at_window, text):
    at_window.click(("name", 0))
    at_window.send("on_text", text)
    return lambda: at_window.shell.top.panel.setup.seats[0].name


def test_a_key_with_no_symbol_is_ignored_and_its_text_is_not(at_window):
    name = naming(at_window, "Zo")
    for event in (("on_text", "é"), ("on_key_press", None, 0), ("on_key_release", None, 0)):
        at_window.send(*event)
    assert name() == "Zoé"


def test_on_windows_a_letter_typed_with_alt_gr_is_no_shortcut(at_window, monkeypatch):
    from pyglet.window import key

    from labyrinth.window import devices

    monkeypatch.setattr(devices, "sys", SimpleNamespace(platform="win32"))
    name = naming(at_window, "D")
    at_window.send("on_key_press", key.A, key.MOD_CTRL | key.MOD_ALT)
    at_window.send("on_text", "ą")
    assert name() == "Dą"


def test_text_with_emoji_comes_back_whole_from_the_clipboard(window):
    window.set_clipboard_text("🦉🦉 Zoë")
    assert window.get_clipboard_text() == "🦉🦉 Zoë"


@pytest.mark.parametrize("order", [1, -1], ids=["Windows and X11", "macOS"])
def test_backspace_acts_once_and_repeats_while_it_is_held(at_window, order):
    name = naming(at_window, "Annabel")
    motion = "on_text_motion", BACKSPACE
    for repeats, left in ((0, "Annabe"), (0, "Annab"), (2, "An")):
        for event in [*[("on_key_press", BACKSPACE, 0), motion][::order], *[motion] * repeats]:
            at_window.send(*event)
        at_window.send("on_key_release", BACKSPACE, 0)
        assert name() == left


def test_an_emoji_typed_in_halves_is_joined_and_a_lone_half_is_dropped(at_window):
    name = naming(at_window, "A")
    for piece in ("\ud83c", "\udff4", "\u200d", "☠", "\udc4d", "\r", "\ud83d", "b"):
        at_window.send("on_text", piece)
    assert name() == "A🏴\u200d☠b"


@pytest.mark.parametrize(
    ("system", "scrolls", "gap", "turns"),
    [
        ("darwin", [-0.1] * 2, 0.2, 2),
        ("darwin", [0, -0.1, -1, -3, -2.5, *[-1] * 30], 0.016, 1),
        ("win32", [-0.1, -1, -0.4, -0.1], 0.016, 1),
        ("linux", [-1] * 3, 0.02, 3),
    ],
)
def test_a_notch_or_a_flick_turns_the_spare_once(
    at_window, monkeypatch, system, scrolls, gap, turns
):
    from labyrinth.window import app, devices

    clock = (gap * n for n in range(99))
    monkeypatch.setattr(app, "time", SimpleNamespace(monotonic=lambda: next(clock)))
    monkeypatch.setattr(devices, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(at_window.window, "_wheel", devices.Wheel())
    at_window.start(drawn_game("treasures", HOOP, pawns=["a1", "e5"], spare="NE"))
    for scrolled in scrolls:
        at_window.send("on_mouse_scroll", 0, 0, 0, scrolled)
    assert at_window.spare_sides == ["NE", "ES", "SW", "NW"][turns]


@pytest.mark.slow
@pytest.mark.parametrize("scale", [1.25, 1.5, 1.75, 2])
def test_at_another_density_every_pixel_is_painted(at_window, monkeypatch, scale):
    from pyglet import gl

    window, (width, height) = at_window.window, (1283, 803)
    at_window.resize(width, height)
    with monkeypatch.context() as moved:
        moved.setattr(window, "_dpi", 96 * scale)
        at_window.send("_on_internal_scale", scale, 96 * scale)
        canvas = at_window.shell.canvas()
        assert (canvas.pixels, at_window.shell._density) == ((width, height), scale)
        at_window.send("_on_internal_resize", width, height)
        red = at_window.shell._new_canvas(canvas.look)
        red.fill(red.area.inset(-9), "#ff0000")
        window._renderer.draw(canvas, lambda: red)
        corner = (gl.GLubyte * 4)()
        gl.glReadPixels(width - 1, height - 1, 1, 1, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, corner)
    at_window.send("_on_internal_resize", width, height)
    assert list(corner)[:3] == [255, 0, 0]


@pytest.mark.parametrize(
    ("loop", "interval"), [("CocoaAlternateEventLoop", 1 / 120), ("Any", None)]
)
def test_the_loop_that_polls_is_given_an_interval(window, monkeypatch, loop, interval):
    import arcade
    import pyglet

    given = []
    monkeypatch.setattr(pyglet.app, "event_loop", type(loop, (), {})())
    monkeypatch.setattr(pyglet.app, "run", given.append)
    arcade.set_window(window)
    window.run()
    assert given == [interval]


@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 1.75])
@pytest.mark.parametrize("screen", [(1920, 1080), (2560, 1440), (3840, 2160)])
def test_the_window_opens_between_the_top_of_the_screen_and_the_task_bar(screen, scale):
    (width, height), (left, top) = placement_on(screen, scale)
    assert 0 <= left <= screen[0] - width * scale
    assert 31 * scale <= top <= screen[1] - (height + 48) * scale
    assert (width * scale >= 1024, height * scale >= 600) == (True, True)


def test_full_screen_that_fails_is_not_tried_at_the_next_start(at_window, monkeypatch):
    stored = []

    def refuse(wanted):
        stored.append(Settings()["fullscreen"])
        raise OSError("no such mode")

    monkeypatch.setattr(at_window.window, "set_fullscreen", refuse)
    at_window.press("f11")
    at_window.window.step(0.01)
    assert (stored[0], Settings()["fullscreen"]) == (False, False)
    assert at_window.shell.message == "Full screen does not work on this computer."
