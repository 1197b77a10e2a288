"""Random input on every screen. MONKEY_INPUTS=20000 gives the long run."""

import os
import random

from helpers import ROOT, THEMES, played_on
from labyrinth import Seat, new_game
from labyrinth.window.screens.preview import PreviewScreen
from labyrinth.window.ui.dialog import Dialog

INPUTS = int(os.environ.get("MONKEY_INPUTS", "1500"))
KEYS = [*"rschuyltnm", "up", "down", "left", "right", "tab", "enter", "space", "escape"]
KEYS += ["f1", "f2", "home", "end", "backspace", "pagedown"]


def test_random_clicks_keys_and_resizes_raise_nothing(player):
    chance, visited = random.Random(1), set()
    for count in range(INPUTS):
        if count % 100 == 0:
            _start_somewhere(player, chance, count // 100)
        roll, spots = (
            chance.random(),
            [s for s in player.shell.canvas().hotspots if s.press and s.focusable],
        )
        if roll < 0.55 and spots:
            player.click(chance.choice([s for s in spots if s.key != "Menu"] or spots).key)
        elif roll < 0.65:
            where = (
                chance.randrange(-5, player.window.width + 5),
                chance.randrange(-5, player.window.height + 5),
            )
            player.send("on_mouse_press", *where, chance.choice([1, 1, 4]), 0)
        elif roll < 0.93:
            player.press(chance.choice(KEYS), chance.choice([0, 0, 0, 1, 2]), chance.random() < 0.9)
        elif roll < 0.96:
            player.send("on_mouse_scroll", 0, 0, 0, chance.choice([-1, 1]))
        elif roll < 0.99:
            player.send("on_text", chance.choice(["a", " ", "Ж", "語", "🦉", "{0}"]))
        else:
            player.resize(chance.randint(1024, 1900), chance.randint(600, 1150))
        player.shell.tick(chance.choice([0.02, 0.1, 0.6]))
        if count % 10 == 0:
            player.screenshot()
        player.shell.motion()
        top = player.shell.top
        visited.add(type(top).__name__)
        assert not (isinstance(top, Dialog) and "wrong" in top.title), top.text
    screens = ["Menu", "Game", "Ending", "Replay", "Puzzle", "Saved", "Settings", "Preview"]
    assert visited >= {"Pages", *(f"{name}Screen" for name in screens)}


def _start_somewhere(player, chance, round_):
    theme, pace = THEMES[round_ % len(THEMES)], chance.choice(["none", "none", "fast"])
    seats = [
        Seat(),
        *(Seat(bot=chance.choice([None, None, "easy"])) for _ in range(chance.randint(1, 3))),
    ]
    match round_ % 15:
        case 11:
            player.restart(lambda shell: PreviewScreen(shell, ROOT / f"themes/{theme}.yaml"))
        case 12 | 13 | 14 as place:
            player.restart(animation=pace).click(["Puzzles", "Saved games", "Settings"][place - 12])
        case _:
            game = played_on(
                new_game(theme, seats, seed=round_), chance.choice([0, 20, 40, 10_000])
            )
            player.start(game, animation=pace, guided=chance.random() < 0.7)
