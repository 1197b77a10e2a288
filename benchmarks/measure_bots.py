"""The bots' win rates, and their time for a turn."""

import time
from collections import defaultdict
from itertools import pairwise
from statistics import median

from labyrinth import Game, make_bot
from labyrinth.game.game import begin, moment_of
from labyrinth.game.themes import changed_design, checked_design
from labyrinth.simulation import Series, wilson_interval
from labyrinth.theme.design import Design
from large_board import largest_design, square_design
from report import heading, row

LADDER = ("gentle", "easy", "medium", "hard")
AGAINST_EASY = (
    "master", "junior", "treasures", "pokemon", "master-1991", "night", "bonus", "powers", "grand",
    "towers",
)  # fmt: skip


def shared_race(design: Design) -> Design:
    """One face-up card for everyone, and the most cards win."""
    ended = dict.fromkeys(("goal-deck", "return-home", "first-to-finish"), False)
    return changed_design(design, ended | {"shared-goal": True, "most-points": True})


def win_rate(design: Design, bots: tuple[str, ...], games: int, *, team: bool = False) -> str:
    """The first bot's side's share of the wins. An unfinished game counts as lost."""
    wins = sum(
        1 if team else len(bots) / 2 / len(game.winners)
        for game in Series(design, bots, seed=1, max_turns=2000).run(games)
        if game.winners and game.rotation in game.winners
    )
    low, high = wilson_interval(wins, games)
    return f"{wins / games:.1%} ({low:.0%} to {high:.0%}) of {games}"


def turn_times(design: Design, bot: str, players: int, turns: int) -> list[float]:
    times: dict[tuple[int, int], float] = defaultdict(float)
    seed = 0
    while len(times) < turns:
        seed += 1
        game, chooser = Game(begin(design, players, seed, 0)), make_bot(bot, seed)
        while game.actor is not None and len(times) <= turns:
            turn, start = moment_of(game).state.turn, time.process_time()
            action = chooser.choose(game)
            times[seed, turn] += time.process_time() - start
            game.play(action)
    return list(times.values())[:turns]


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.0f} ms"


def times() -> None:
    heading("Time for a turn in `treasures`", "Median", "Longest")
    for bot in LADDER[:-1]:
        taken = turn_times(checked_design("treasures"), bot, 2, 150)
        row(f"`{bot}`", milliseconds(median(taken)), milliseconds(max(taken)))
    heading("Time for a turn", "Turns", "`hard`: median, longest", "`expert`", "Medians' ratio")
    themes = ("treasures", "pokemon", "master", "master-1991", "bonus", "powers", "grand")
    cases = [(f"`{theme}`", checked_design(theme), 2, 150) for theme in themes]
    cases.append(("The shared race", shared_race(checked_design("treasures")), 2, 150))
    cases += [(f"The same, {n} by {n}", shared_race(square_design(n)), 2, 40) for n in (13, 17)]
    cases.append(("`treasures`, 25 by 25, 8 players", largest_design(), 8, 40))
    for label, design, players, turns in cases:
        hard, expert = (turn_times(design, bot, players, turns) for bot in ("hard", "expert"))
        spans = [f"{milliseconds(median(t))}, {milliseconds(max(t))}" for t in (hard, expert)]
        row(label, turns, *spans, f"{median(expert) / median(hard):.1f}")


def ladder() -> None:
    heading("In `treasures`", "Wins")
    for weaker, stronger in pairwise(LADDER):
        wins = win_rate(checked_design("treasures"), (stronger, weaker), 200)
        row(f"`{stronger}` against `{weaker}`", wins)


def other_games() -> None:
    heading("Game", "`hard` beats `easy`")
    for theme in AGAINST_EASY:
        row(f"`{theme}`", win_rate(checked_design(theme), ("hard", "easy"), 40))
    heading("`together`", "Two `easy` bots win", "Two `hard` bots win")
    for level in ("easy", "normal", "hard"):
        design = changed_design(checked_design("together"), {"events": {"difficulty": level}})
        row(level, *(win_rate(design, (bot, bot), 20, team=True) for bot in ("easy", "hard")))


def main() -> None:
    times()
    ladder()
    other_games()
