"""The bots in the games that change the turn or the sides."""

from statistics import median

from labyrinth.game.themes import changed_design, checked_design
from labyrinth.simulation import Series, summarise
from measure_bots import turn_times, win_rate
from report import heading, row

GAMES = ("twist", "duel", "dragon", "rush", "cards", "rings", "dash")
IN_TEAMS = ("treasures", "master", "twist", "dragon", "cards")


def main() -> None:
    heading("Game", "Two `easy` bots finish", "`hard` beats `easy`", "`hard`'s median turn")
    for theme in GAMES:
        design = checked_design(theme)
        figures = summarise(list(Series(design, ("easy", "easy"), 1, 2000).run(100)), 2)
        finished = f"{100 - figures['unfinished']} of 100, in {figures['mean_turns']:.0f} turns"
        time = f"{median(turn_times(design, 'hard', 2, 60)) * 1000:.0f} ms"
        row(f"`{theme}`", finished, win_rate(design, ("hard", "easy"), 30), time)
    heading("With `teams`", "Two `hard` partners beat two `easy` ones")
    for theme in IN_TEAMS:
        design = changed_design(checked_design(theme), {"teams": True})
        row(f"`{theme}`", win_rate(design, ("hard", "easy") * 2, 30))
