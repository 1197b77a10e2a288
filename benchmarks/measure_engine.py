"""The engine through its public interface, saves, and the command line's start."""

import random
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

from labyrinth import Game, load_game, new_game
from report import heading, row, seconds

ACTIONS = 400
RUNS = 31


def _at_turn(turns: int) -> Game:
    """Nobody walks, so that the game is still going."""
    game, chance = new_game("treasures", 4, seed=1), random.Random(1)
    for _ in range(turns):
        game.play(chance.choice(game.actions()))
        game.play("stay")
    assert game.actor is not None
    return game


def _play_at_random(game: Game, seed: int) -> None:
    game, chance = game.copy(), random.Random(seed)
    for _ in range(ACTIONS):
        game.play(chance.choice(game.actions()))


def main() -> None:
    heading("Engine", "Median")
    games = {turns: _at_turn(turns) for turns in (20, 2000)}
    times: dict[int, list[float]] = {turns: [] for turns in games}
    for seed in range(RUNS):  # by turns, so that a busy machine slows both alike
        for turns, game in games.items():
            times[turns].append(seconds(partial(_play_at_random, game, seed)))
    for turns, taken_each in times.items():
        rate = ACTIONS / median(taken_each)
        row(f"List the actions and play a random one, from turn {turns:,}", f"{rate:,.0f} a second")
    with tempfile.TemporaryDirectory() as folder:
        for turns in (50, 500, 5000):
            path = Path(folder, "game.json")
            _at_turn(turns).save(path)
            taken = median(seconds(partial(load_game, path)) for _ in range(5))
            row(f"Load a save of {turns:,} turns", f"{taken * 1000:.0f} ms")
    command = [Path(sys.executable).with_name("labyrinth"), "--help"]
    run = partial(subprocess.run, command, capture_output=True, check=True)
    row("`labyrinth --help`", f"{median(seconds(run) for _ in range(RUNS)):.2f} s")
