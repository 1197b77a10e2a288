"""The manual's pictures of a review and of the journey's map."""

import os
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

from labyrinth import Seat, make_bot, new_game
from labyrinth.client.in_process import LocalConnection
from labyrinth.game.game import moment_of
from labyrinth.host.host import Host
from labyrinth.practice.worlds import bundled_worlds
from labyrinth.window.launch import new_shell
from labyrinth.window.menu.journey_screen import JourneyScreen
from labyrinth.window.screens.game import replay_screen
from labyrinth.window.screens.joining import join
from labyrinth.window.screens.progress import Progress


def draw_practice(images: Path) -> None:
    game, bot = new_game("junior", [Seat(), Seat(bot="gentle")], seed=1), make_bot("gentle", 1)
    while game.actor is not None:
        game.play(bot.choose(game))
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, LABYRINTH_HOME=home):
        connection = LocalConnection(Host(moment_of(game)))
        shell = new_shell(lambda shell: join(shell, connection, replay_screen))
        shell.resize((1100, 640))
        while all(spot.key != ("point", 0) for spot in shell.canvas().hotspots):
            shell.tick(0.2)
            time.sleep(0.2)
        shell.top.key("1")
        shell.repaint()
        shell.canvas().flatten().save(images / "review.jpg", quality=85)
        stops = [stop for world in bundled_worlds() for stop in world.stops]
        for number, stop in enumerate(stops[:31]):
            Progress(shell.settings).record_level(stop.id, 3 - number % 5 // 3)
        shell.show(JourneyScreen(shell))
        shell.canvas().flatten().save(images / "journey.jpg", quality=85)
