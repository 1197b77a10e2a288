"""`expert` against `hard`, and against itself."""

from statistics import fmean

from labyrinth.game.themes import checked_design
from labyrinth.simulation import Series
from measure_bots import SEARCHED, shared_race, win_rate
from report import heading, row

GAMES_WITH_ITSELF, MOST_TURNS = 20, 400


def against_hard() -> None:
    heading("Game", "`expert` beats `hard`")
    for theme in SEARCHED:
        row(f"`{theme}`", win_rate(checked_design(theme), ("expert", "hard"), 60))


def against_itself() -> None:
    heading("Two `expert`s", f"Finish within {MOST_TURNS} turns", "Mean turns", "Most")
    race = shared_race(checked_design("treasures"))
    for label, design in (("`master`", checked_design("master")), ("The shared race", race)):
        games = list(Series(design, ("expert", "expert"), 1, MOST_TURNS).run(GAMES_WITH_ITSELF))
        finished, turns = sum(g.winners is not None for g in games), [g.turns for g in games]
        row(label, f"{finished} of {len(games)}", f"{fmean(turns):.0f}", max(turns))


def main() -> None:
    against_hard()
    against_itself()
