"""The engine beside python-chess, and the environment beside PettingZoo's Go, in one process."""

import cProfile
import gc
import random
import time
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

import chess  # type: ignore[import-not-found,unused-ignore]
import numpy as np
from pettingzoo.classic import go_v6  # type: ignore[import-untyped]

from labyrinth import new_game
from labyrinth.env import make_env
from report import heading, row, seconds

ACTIONS, STEPS, RUNS = 3000, 1000, 15
_PARTS = {
    "Listing the legal actions": "Game.actions",
    "…of which the rules' `forbid`": "Ruleset.forbid",
    "Moving tiles and pawns": "Referee._perform",
    "Events, the turn's end and the outcome": "Referee._settle",
}


def _treasures(seed: int) -> None:
    chance, game = random.Random(seed), new_game("treasures", 4, seed)
    for _ in range(ACTIONS):
        game.play(chance.choice(game.actions()))
        if game.actor is None:
            game = new_game("treasures", 4, chance.getrandbits(32))


def _chess(seed: int) -> None:
    """It ends only with no move, or at 200 plies. Ours also asks whether anyone has won."""
    chance, board = random.Random(seed), chess.Board()
    for _ in range(ACTIONS):
        if board.ply() >= 200 or not (moves := list(board.legal_moves)):
            moves = list((board := chess.Board()).legal_moves)
        board.push(chance.choice(moves))


def _stepped(env: Any, seed: int) -> None:
    chance = random.Random(seed)
    env.reset(seed=seed)
    for _ in range(STEPS):
        seen, _, ended, cut_off, _ = env.last()
        if ended or cut_off:
            env.reset()
        else:
            env.step(chance.choice(np.flatnonzero(seen["action_mask"])))


def _compare(
    name: str, count: int, ours: Callable[[int], None], peer: Callable[[int], None]
) -> None:
    """By turns, so that a busy machine slows both alike."""
    runs = [(seconds(partial(ours, n)), seconds(partial(peer, n))) for n in range(RUNS)]
    rates = (f"{count / median(times):,.0f} a second" for times in zip(*runs, strict=True))
    row(name, *rates, f"{median(theirs / own for own, theirs in runs):.2f}")


def _collecting(work: Callable[[], object]) -> float:
    """The share of the time that goes to Python's garbage collector."""
    marks: list[float] = []
    gc.callbacks.append(lambda phase, info: marks.append(time.perf_counter()))
    taken = seconds(work)
    gc.callbacks.pop()
    return (sum(marks[1::2]) - sum(marks[::2])) / taken


def _profile() -> None:
    with cProfile.Profile() as profile:
        _treasures(0)
    stats = [entry for entry in profile.getstats() if not isinstance(entry.code, str)]
    times = {entry.code.co_qualname: entry.totaltime for entry in stats}  # type: ignore[union-attr]
    heading("The engine's time", "Share")
    for label, function in _PARTS.items():
        row(label, f"{times[function] / times['_treasures']:.0%}")
    row("Garbage collection, within all these", f"{_collecting(_every_run):.0%}")
    row("Calls of Python functions for an action", sum(s.callcount for s in stats) // ACTIONS)


def _every_run() -> None:
    for seed in range(RUNS):
        _treasures(seed)


def main() -> None:
    heading("Random play", "`treasures`", "The peer", "Ratio")
    _compare("The engine, and python-chess", ACTIONS, _treasures, _chess)
    envs = make_env("treasures"), go_v6.env(board_size=9)
    ours, go = (partial(_stepped, env) for env in envs)
    _compare("The environment, and PettingZoo's 9 by 9 Go", STEPS, ours, go)
    _profile()
