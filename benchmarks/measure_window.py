"""The window at 1280 by 800. It needs a display; `xvfb-run` gives software rendering."""

import gc
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

import pyglet

from labyrinth import Seat, make_bot, new_game
from labyrinth.client.in_process import LocalConnection
from labyrinth.client.local import start_game
from labyrinth.game.game import moment_of
from labyrinth.game.themes import checked_design
from labyrinth.host.host import Host
from labyrinth.theme.design import Design
from labyrinth.theme.finding import bundled_themes
from labyrinth.window.app import Window
from labyrinth.window.launch import new_shell
from labyrinth.window.play.controller import Controller
from labyrinth.window.screens.game import GameScreen
from labyrinth.window.screens.joining import join
from large_board import largest_design
from report import heading, row, seconds

SIZE = (1280, 800)
_MENU = """
import os, pyglet, labyrinth.cli.main
def run(interval):
    (window,) = pyglet.app.windows
    window.step(0)
    {more}
    window.ctx.finish(); os._exit(0)
pyglet.app.run = run
labyrinth.cli.main.main([])
"""
STARTS = {
    "An empty Arcade window": """
import arcade, os
window = arcade.Window(1280, 800)
window.clear(); window.flip(); window.ctx.finish(); os._exit(0)
""",
    "The menu, ready for input": _MENU.format(more=""),
    "The menu, with all its pictures": _MENU.format(
        more="while window.shell.top.moving: window.step(0)"
    ),
}


def _start_times() -> None:
    times: dict[str, list[float]] = {label: [] for label in STARTS}
    for _ in range(7):
        for label, script in STARTS.items():
            times[label].append(
                seconds(partial(subprocess.run, [sys.executable, "-c", script], check=True))
            )
    empty = median(next(iter(times.values())))
    for label, taken in times.items():
        row(label, f"{median(taken):.2f} s ({median(taken) / empty:.2f} times the empty window)")


def _frame(window: Window) -> None:
    window.step(1 / 60)
    window.ctx.finish()


def _play(window: Window, design: Design, seats: list[Seat], seed: int) -> Controller:
    screen = join(window.shell, start_game(design, seats, seed, 0), GameScreen)
    assert isinstance(screen, GameScreen)
    window.shell.show(screen)
    return screen.controller


def _slide_frames(window: Window, design: Design, players: int) -> list[float]:
    controller = _play(window, design, [Seat()] * players, 1)
    frames = []
    for turn in range(8):
        controller.follower.play(controller.actions[turn * 3])
        while controller.busy:
            frames.append(seconds(partial(_frame, window)))
        controller.go_on("stay")
    return frames


def _celebration_frames(window: Window) -> list[float]:
    """Of the third core game, which has secret cards to turn over, until all is still."""
    game, bot = new_game(bundled_themes()[2].key, 4, seed=1), make_bot("easy", 1)
    while game.actor is not None:
        game.play(bot.choose(game))
    shell = window.shell
    shell.show(join(shell, LocalConnection(Host(moment_of(game))), GameScreen))
    _frame(window)
    frames = []
    while shell.top.moving:
        frames.append(seconds(partial(_frame, window)))
    return frames


def _idle_share() -> float:
    """Of one core, over five seconds in the real event loop."""
    start = time.process_time()
    pyglet.clock.schedule_once(lambda _: pyglet.app.exit(), 5)
    pyglet.app.run(None)
    return (time.process_time() - start) / 5


def _megabytes() -> float:
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def _memory(window: Window) -> str:
    """Every fifth position is drawn, to keep the run short."""
    shell, sizes = window.shell, []
    shell.settings.change(animation="none")
    designs = [checked_design(theme.key) for theme in bundled_themes()[:3]]
    for number in range(1, 51):
        follower = _play(window, designs[number % 3], [Seat(bot="easy")] * 2, number).follower
        while not shell.top.overlay:
            shell.tick(1 / 60)
            if follower.revision % 5 == 0 or shell.top.overlay:
                _frame(window)
            time.sleep(0.001)
        if number % 10 == 0:
            sizes.append(f"{_megabytes():.0f}")
    return f"{', '.join(sizes)} MB"


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["LABYRINTH_HOME"] = home
        heading("Window", "Measured")
        _start_times()
        window = Window(new_shell(), SIZE)
        for label, design, players in (
            ("25 by 25 with 8 players", largest_design(), 8),
            ("the classic board", checked_design("treasures"), 4),
        ):
            row(
                f"Median frame in mid-slide, {label}",
                f"{median(_slide_frames(window, design, players)) * 1000:.1f} ms",
            )
        _frame(window)
        row("Waiting for a person", f"{_idle_share():.1%} of a core")
        frames = _celebration_frames(window)
        row("Median frame of a win, with confetti", f"{median(frames) * 1000:.1f} ms")
        row("Waiting after it", f"{_idle_share():.1%} of a core")
        if sys.platform == "linux":
            row("Memory after 10, 20, 30, 40 and 50 games", _memory(window))
