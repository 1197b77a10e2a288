"""A plugin for the trial's player. It writes down what the window shows, and presses nothing."""

import json
import os
import sys
import threading
import time
from pathlib import Path
from typing import Any

import labyrinth
from labyrinth.files import user_folder, write_whole


class Hasty:
    """A bot of the player's own."""

    def __init__(self, seed: int = 0) -> None:
        pass

    def choose(self, game: labyrinth.Game) -> labyrinth.Action:
        return game.actions()[-1]


def _report(seconds: float, window: Any) -> None:
    shell, (left, top) = window.shell, window.get_location()
    canvas, controller = shell.canvas(), getattr(shell.top, "controller", None)
    spots = {
        str(spot.key): [
            int(corner + part * canvas.scale)
            for corner, part in zip((left, top), spot.rect.centre, strict=True)
        ]
        for spot in canvas.hotspots
        if spot.press
    }
    offers = controller.chooser.offers if controller and controller.ready else {}
    seen = {
        "screen": type(shell.top).__name__,
        "busy": shell.top.moving,
        "spots": spots,
        "text": " ".join(text for text, _ in canvas.texts),
        "offers": {str(spot): gives for spot, gives in offers.items()},
        "link": (getattr(shell.top, "link", None) or {}).get("url"),
    }
    write_whole(user_folder() / "seen.json", json.dumps(seen).encode())
    if (order := user_folder() / "order.txt").exists():
        _obey(order, window)


def _obey(order: Path, window: Any) -> None:
    match order.read_text(encoding="utf-8"):
        case "close":
            window.shell.wants_to_quit = True
        case "raise":
            order.unlink()
            raise RuntimeError("the trial's own error")
        case "crash":
            order.unlink()
            os.abort()
        case name:
            window.on_draw()
            sys.modules["arcade"].get_image().convert("RGB").save(order.with_name(name))
    order.unlink()


def _wait_for_the_window() -> None:
    while not (windows := getattr(sys.modules.get("pyglet.app"), "windows", None)):
        time.sleep(0.02)
    # The clock first ticks once the window is complete, and running.
    sys.modules["pyglet.clock"].schedule_interval(_report, 0.1, next(iter(windows)))


threading.Thread(target=_wait_for_the_window, daemon=True).start()
