"""The manual's pictures of the menu, a turn, an invitation and the tutorial's own board."""

import os
import re
import tempfile
import time
from collections.abc import Callable, Hashable
from pathlib import Path
from unittest.mock import patch

from PIL import Image

from labyrinth import Seat, new_game
from labyrinth.client.in_process import LocalConnection
from labyrinth.game.game import moment_of
from labyrinth.host.host import Host
from labyrinth.host.seats import GUEST
from labyrinth.painting.thumbnail import thumbnail
from labyrinth.presenting.summaries import summary_of
from labyrinth.window.launch import new_shell
from labyrinth.window.menu.menu_screen import MenuScreen
from labyrinth.window.screens.game import GameScreen
from labyrinth.window.screens.guests import GuestsScreen
from labyrinth.window.screens.joining import join
from labyrinth.window.ui.shell import Shell

_ON_LOOPBACK = {
    "LABYRINTH_HOST": "127.0.0.1",
    "LABYRINTH_PORT": "0",
    "LABYRINTH_URL": "http://192.0.2.7:8765/",  # only shown; the range is kept for examples
}
_EXAMPLE = re.compile(r"<!-- file: (cove/\S+) -->\n```\w+\n(.*?)```", re.DOTALL)
_PATIENCE = 120


def _wait(shell: Shell, done: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE
    while shell.canvas() and not done():
        if time.monotonic() > deadline:
            raise TimeoutError(f"{type(shell.top).__name__} never became ready for its picture")
        time.sleep(0.05)
        shell.tick(0.05)
    shell.repaint()


def _click(shell: Shell, key: Hashable) -> None:
    canvas = shell.canvas()
    x, y = next(spot.rect.centre for spot in canvas.hotspots if spot.key == key)
    shell.click((x / canvas.area.width, y / canvas.area.height))
    shell.release()
    shell.point(None)


def _screenshot(shell: Shell) -> Image.Image:
    canvas = shell.motion()
    canvas.stamps[:0] = shell.canvas().stamps
    return canvas.flatten()


def _draw_menu_and_guests(shell: Shell, images: Path) -> None:
    shell.show(menu := MenuScreen(shell))
    _wait(shell, lambda: not menu.moving)
    assert menu.panel is not None
    setup = menu.panel.setup
    setup.resize(3)
    for seat, kind in enumerate((None, GUEST, "easy")):
        setup.seat_kind(seat, kind)
    setup.set_young(1, True)
    shell.repaint()
    _screenshot(shell).save(images / "menu.jpg", quality=76, optimize=True)
    _click(shell, "play")
    _wait(shell, lambda: isinstance(shell.top, GuestsScreen) and shell.top.link)
    _screenshot(shell).save(images / "guests.jpg", quality=82, optimize=True)


def _draw_turn(shell: Shell, images: Path) -> None:
    """The window before a push and, beside it, the board after that push has opened a way."""
    game = new_game("junior", [Seat(), Seat(bot="gentle")], seed=15)
    shell.show(screen := join(shell, LocalConnection(Host(moment_of(game))), GameScreen))
    assert isinstance(screen, GameScreen)
    _wait(shell, lambda: screen.controller.ready)
    _click(shell, "spare")
    shell.tick(1)
    before = _screenshot(shell)
    _click(shell, "left 2")
    _wait(shell, lambda: screen.controller.ready and screen.controller.view["step"] == "walk")
    shell.tick(1)
    side, gap = before.height, 24
    both = Image.new("RGB", (before.width + gap + side, side), "white")
    both.paste(before)
    both.paste(_screenshot(shell).crop((0, 0, side, side)), (before.width + gap, 0))
    both.thumbnail((1400, side), Image.Resampling.LANCZOS)
    both.save(images / "turn.jpg", quality=82, optimize=True)


def _draw_reef(images: Path, folder: Path) -> None:
    tutorial = (images.parent / "theme-tutorial.md").read_text(encoding="utf-8")
    for name, text in _EXAMPLE.findall(tutorial):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    game = summary_of(moment_of(new_game(folder / "cove/reef.yaml", players=4, seed=1)))
    picture = thumbnail(game.appearance, game.view, 520)
    picture.convert("RGB").save(images / "reef.jpg", quality=85, optimize=True)


def draw_manual(images: Path) -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, _ON_LOOPBACK, LABYRINTH_HOME=home),
    ):
        shell = new_shell(language="en")
        shell.settings.change(guided=True, animation="none")
        shell.resize((1100, 640))
        try:
            _draw_menu_and_guests(shell, images)
            _draw_turn(shell, images)
        finally:
            for screen in shell.screens:
                screen.removed()
        _draw_reef(images, Path(home))
