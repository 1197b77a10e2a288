"""Random input on every screen. MONKEY_INPUTS=20000 gives the long run."""

import os
import random

import pytest

from helpers import ROOT, THEMES, played_on
from labyrinth import Seat, load_theme, new_game
from labyrinth.client.local import start_game
from labyrinth.game.themes import checked_design
from labyrinth.host.jobs import Job
from labyrinth.host.seats import GUEST
from labyrinth.window import desktop
from labyrinth.window.screens.game import GameScreen
from labyrinth.window.screens.joining import join
from labyrinth.window.screens.preview import PreviewScreen
from labyrinth.window.ui.dialog import ErrorDialog

INPUTS = int(os.environ.get("MONKEY_INPUTS", "625"))
_ROUNDS, _EACH_ROUND = 25, 25
KEYS = [*"rschuyltnmopg", "up", "down", "left", "right", "tab", "enter", "space", "escape"]
KEYS += ["f1", "f2", "home", "end", "backspace", "pagedown"]


@pytest.mark.slow
@pytest.mark.parametrize("distant", [False, True])
def test_random_clicks_keys_and_resizes_raise_nothing(at_window, distant, request, monkeypatch):
    monkeypatch.setattr(desktop, "choose_pictures", lambda title: Job(list))
    for opening in ("open_folder", "to_the_bin"):
        monkeypatch.setattr(desktop, opening, lambda path: None)
    if distant:
        request.getfixturevalue("slow_wire")
    chance, visited = random.Random(1), set()
    for count in range(INPUTS):
        if count % _EACH_ROUND == 0:
            _start_somewhere(at_window, chance, count // _EACH_ROUND)
        visited.add(type(at_window.shell.top).__name__)  # the first input may leave it
        roll, spots = (
            chance.random(),
            [s for s in at_window.shell.canvas().hotspots if s.press and s.focusable],
        )
        if roll < 0.55 and spots:
            at_window.click(chance.choice([s for s in spots if s.key != "menu"] or spots).key)
        elif roll < 0.65:
            where = (
                chance.randrange(-5, at_window.window.width + 5),
                chance.randrange(-5, at_window.window.height + 5),
            )
            at_window.send("on_mouse_press", *where, chance.choice([1, 1, 4]), 0)
            at_window.drag_to((chance.randrange(900), chance.randrange(600)))
            at_window.release()
        elif roll < 0.93:
            at_window.press(
                chance.choice(KEYS), chance.random() < 0.9, chance.choice([0, 0, 0, 1, 2])
            )
        elif roll < 0.96:
            at_window.send("on_mouse_scroll", 0, 0, 0, chance.choice([-1, 1]))
        elif roll < 0.99:
            at_window.send("on_text", chance.choice(["a", " ", "Ж", "語", "🦉", "{0}"]))
        else:
            at_window.resize(chance.randint(1024, 1900), chance.randint(600, 1150))
        at_window.shell.tick(chance.choice([0.02, 0.1, 0.6]))
        if count % 30 == 0:
            at_window.screenshot()
        at_window.shell.motion()
        top = at_window.shell.top
        visited.add(type(top).__name__)
        assert not isinstance(top, ErrorDialog), top.text
    at_window.restart()
    screens = ["Menu", "Game", "Ending", "Replay", "Puzzle", "Saved", "Settings", "Preview"]
    screens += ["Handicap", "Lesson", "Guests"]
    assert visited >= {"Pages", "JoinForm", "PawnPicker", *(f"{name}Screen" for name in screens)}


def _start_somewhere(at_window, chance, round_):
    theme, pace = THEMES[round_ % len(THEMES)], chance.choice(["none", "none", "fast"])
    others = chance.choice(load_theme(theme).players[:3]) - 1
    seats = [Seat(), *(Seat(bot=chance.choice([None, None, "easy"])) for _ in range(others))]
    match round_ % _ROUNDS:
        case 15:
            at_window.restart(lambda shell: PreviewScreen(shell, ROOT / f"themes/{theme}.yaml"))
        case 16:
            at_window.restart(animation=pace).click("puzzles", ("stop", 0))
        case 17 | 18 as place:
            at_window.restart(animation=pace).click(["saved", "settings"][place - 17])
        case 19:
            at_window.restart(animation=pace).click(("handicap", 0))
        case 21 | 22 as place:
            at_window.restart(animation=pace).click(["learn", ("pawn", 1)][place - 21])
        case 23:
            at_window.restart(animation=pace).click("join")
        case 24:
            design, seats = checked_design("junior"), [Seat(), Seat(bot=GUEST)]
            at_window.restart(
                lambda shell: join(shell, start_game(design, seats, None, 0), GameScreen)
            )
            at_window.settle()
        case 20:
            at_window.start(played_on(new_game(theme, seats, seed=round_))).settle()
            at_window.click("replay")
        case _:
            game = played_on(new_game(theme, seats, seed=round_), [0, 20, 40, 10_000][round_ % 4])
            at_window.start(game, animation=pace, guided=chance.random() < 0.7)
