"""`expert` against `hard`, and against itself.

Name rows to measure only those: `uv run benchmarks/measure_expert.py twist night:4 itself`.
A number after a game's name multiplies the expert's work.
"""

import sys
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from statistics import fmean, median

from labyrinth import Game, make_bot
from labyrinth.bots.players import ExpertBot
from labyrinth.game.game import moment_of
from labyrinth.game.themes import changed_design, checked_design
from labyrinth.host.timing import bot_is_due
from labyrinth.model.random import derive_seed
from labyrinth.presenting.options import lengths_of
from labyrinth.simulation import Series, actors, wilson_interval
from labyrinth.theme.design import Design
from manual_games import GAMES as IN_THE_MANUAL
from manual_games import manual_game
from measure_bots import milliseconds, shared_race
from report import heading, row

GAMES, SEED, MOST_TURNS = 40, 1, 400
GAMES_WITH_ITSELF = 20
ROWS = (
    "master-short", "master-1991", "master-1991-short", "junior", "treasures", "pokemon", "powers",
    "twist", "duel-short", "dragon", "rush-short", "rings", "dash-timed", "dash", "dash:4",
    "cards", "cards:4", "towers", "towers:4", "night", "night:4", "bonus", "bonus:4", "grand",
    "grand:4", "springs", "throws", "throws:4", "wheels", "wheels:4", "paving", "paving:4",
)  # fmt: skip


def design_of(name: str) -> Design:
    theme = name.removesuffix("-short").removesuffix("-timed")
    design = manual_game(theme) if theme in IN_THE_MANUAL else checked_design(theme)
    lengths = lengths_of(design, design) if name.endswith("-short") else ()
    return changed_design(design, {each.rule: {each.name: each.short} for each in lengths})


def with_more_work(times: int) -> type[ExpertBot]:
    class Tireless(ExpertBot):
        _style = replace(ExpertBot._style, effort=times, work=times * ExpertBot._style.work)

    return Tireless


def on_the_clock(game: Game, levels: list[str]) -> Callable[[], int]:
    """Who acts next in a race, at the paces that the host gives its bots."""
    acted, now, news = [0.0] * len(levels), 0.0, 0.0

    def next_seat() -> int:
        nonlocal now, news
        news = now if moment_of(game).found else news
        now, seat = min((bot_is_due(levels[s], acted[s], news), s) for s in game.actors)
        acted[seat] = now
        return seat

    return next_seat


def against_hard(name: str) -> None:
    theme, _, times = name.partition(":")
    timed, expert = theme.endswith("-timed"), with_more_work(int(times or 1))
    series = Series(design_of(theme), ("expert", "hard"), SEED, MOST_TURNS)
    wins, unfinished, turns = 0.0, 0, defaultdict[object, float](float)
    for number in range(GAMES):
        game, levels = series.start(number), series.seated(number)
        bots = [
            make_bot(expert if level == "expert" else level, derive_seed(SEED, number, seat))
            for seat, level in enumerate(levels)
        ]
        ours, next_seat = levels.index("expert"), on_the_clock(game, levels)
        for seat in actors(game, MOST_TURNS):
            seat = next_seat() if timed else seat
            moment, start = moment_of(game).facing(seat), time.process_time()
            game.play(bots[seat].choose(Game(moment)), seat)
            state = moment.state
            if seat == ours and (state.turn_seat == ours or moment.is_racing):
                turn = moment if moment.is_racing else state.turn
                turns[number, turn] += time.process_time() - start
        winners = game.outcome.winners if game.outcome else []
        wins, unfinished = wins + (ours in winners and 1 / len(winners)), unfinished + (not winners)
    low, high = wilson_interval(wins, GAMES)
    rate = f"{wins / GAMES:.1%} ({low:.0%} to {high:.0%})"
    spans = (milliseconds(span(turns.values())) for span in (median, max))
    row(f"`{name}`", rate + f", {unfinished} unfinished" * bool(unfinished), *spans)


def in_a_team() -> None:
    heading("`together`, at its hardest", "Wins")
    design = changed_design(checked_design("together"), {"events": {"difficulty": "hard"}})
    for bot in ("hard", "expert"):
        games = Series(design, (bot, bot), SEED, MOST_TURNS).run(GAMES, workers=1)
        row(f"Two `{bot}` bots", f"{sum(bool(game.winners) for game in games)} of {GAMES}")


def against_itself() -> None:
    heading("Two `expert`s", f"Finish within {MOST_TURNS} turns", "Mean turns", "Most")
    race = shared_race(checked_design("treasures"))
    for label, design in (("`master`", checked_design("master")), ("The shared race", race)):
        games = list(Series(design, ("expert", "expert"), SEED, MOST_TURNS).run(GAMES_WITH_ITSELF))
        finished, turns = sum(g.winners is not None for g in games), [g.turns for g in games]
        row(label, f"{finished} of {len(games)}", f"{fmean(turns):.0f}", max(turns))


def main(*names: str) -> None:
    others = {"together": in_a_team, "itself": against_itself}
    heading("Game", f"`expert` beats `hard`, of {GAMES}", "Its median turn", "Its longest")
    for name in names or (*ROWS, *others):
        others[name]() if name in others else against_hard(name)


if __name__ == "__main__":
    main(*sys.argv[1:])
