"""The bots' win rates, and their time for a turn."""

import time
from collections import defaultdict
from statistics import median

from labyrinth import Game, make_bot
from labyrinth.game.game import begin, moment_of
from labyrinth.game.themes import changed_design, checked_design
from labyrinth.simulation import Series, wilson_interval
from labyrinth.theme.design import Design
from large_board import largest_design
from report import heading, row

CORE = ("treasures", "pokemon", "master")
OTHERS = ("master-1991", "junior", "towers", "night", "bonus", "powers", "grand")
SHARED = {"shared-goal": True, "goal-deck": False, "return-home": False}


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
            turn, start = moment_of(game).state.turn, time.perf_counter()
            action = chooser.choose(game)
            times[seed, turn] += time.perf_counter() - start
            game.play(action)
    return list(times.values())[:turns]


def main() -> None:
    heading("Time for a turn", "Turns", "Median", "Longest")
    timed = [(bot, "treasures") for bot in ("easy", "medium")]
    timed += [("hard", theme) for theme in (*CORE, "master-1991", "bonus", "powers", "together")]
    cases = [(f"`{bot}` in `{theme}`", checked_design(theme), bot, 2, 150) for bot, theme in timed]
    for label, *case in [
        *cases,
        ("`hard` on 25 by 25, 8 players", largest_design(), "hard", 8, 40),
    ]:
        times = turn_times(*case)  # type: ignore[arg-type]
        row(label, len(times), f"{median(times) * 1000:.0f} ms", f"{max(times) * 1000:.0f} ms")
    heading("Game", "`hard` beats `easy`", "`medium` beats `easy`", "`hard` beats `medium`")
    for theme in CORE:
        design = checked_design(theme)
        pairs = ((("hard", "easy"), 200), (("medium", "easy"), 100), (("hard", "medium"), 40))
        row(f"`{theme}`", *(win_rate(design, bots, games) for bots, games in pairs))
    shared = changed_design(checked_design("treasures"), SHARED)
    row("`shared-goal` on the classic board", win_rate(shared, ("hard", "easy"), 100), "", "")
    for theme in OTHERS:
        row(f"`{theme}`", win_rate(checked_design(theme), ("hard", "easy"), 60), "", "")
    heading("`together`", "Two `easy` bots win", "Two `hard` bots win")
    for level in ("easy", "normal", "hard"):
        design = changed_design(checked_design("together"), {"events": {"difficulty": level}})
        row(level, *(win_rate(design, (bot, bot), 20, team=True) for bot in ("easy", "hard")))
