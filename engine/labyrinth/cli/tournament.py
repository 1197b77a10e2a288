import json
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from labyrinth.cli.common import (
    Command,
    design_with,
    names_in,
    series_options,
    set_option,
    show,
    text_table,
)
from labyrinth.cli.series import report_on

if TYPE_CHECKING:
    from labyrinth.tournament.results import Results

_MOST_BOTS = 32


@click.command("tournament", cls=Command)
@click.argument("theme")
@click.option("--bots", required=True, help="Two or more, like easy,medium,hard.")
@click.option(
    "--games",
    type=click.IntRange(1, 1_000_000),
    default=20,
    show_default=True,
    help="For each pair.",
)
@click.option(
    "--timeout",
    type=click.FloatRange(0.01, 3600),
    default=10.0,
    show_default=True,
    help="The seconds that a bot may take for one choice.",
)
@series_options
@set_option
def command(
    theme: str,
    bots: str,
    games: int,
    timeout: float,
    saves: Path | None,
    seed: int,
    max_turns: int,
    jobs: int | None,
    as_json: bool,
    settings: tuple[str, ...],
) -> None:
    """Play THEME between every pair of bots, seats swapped, and rate them."""
    from labyrinth.bots.registry import bot_key
    from labyrinth.game.game_folder import GameFolder
    from labyrinth.tournament.results import results_of
    from labyrinth.tournament.schedule import Finished, Schedule
    from labyrinth.tournament.workers import play_all

    keys = tuple(bot_key(name) for name in names_in(bots, "--bots"))
    if not 2 <= len(set(keys)) == len(keys) <= _MOST_BOTS:
        raise click.BadParameter(f"name 2 to {_MOST_BOTS} bots, each once", param_hint="--bots")
    if timeout != timeout:  # NaN is within every range
        raise click.BadParameter("it must be a number", param_hint="--timeout")
    schedule = Schedule(design_with(theme, settings, ()), keys, games, seed, max_turns)
    schedule.start(next(schedule.pairings()))  # so that a bad set-up is reported at once
    folder = saves and GameFolder(saves, games)

    def kept(game: Finished) -> Finished:
        if folder:
            pairing = game.pairing
            folder.keep(schedule.start(pairing), game.actions, pairing.bots, pairing.number)
        return game._replace(actions=[])  # or a long tournament would fill the memory

    def report(played: list[Finished]) -> None:
        results = results_of(schedule, played)
        if as_json:
            click.echo(json.dumps(results))
        else:
            _report(results, max_turns)

    with closing(play_all(schedule, jobs, timeout)) as played:
        report_on(map(kept, played), len(schedule), report)


def _report(results: "Results", max_turns: int) -> None:
    from collections import Counter

    from labyrinth.theme.nodes import plain_text

    ratings = text_table("Bot", "Rating", "95% interval")
    for line in results["ratings"]:
        ratings.add_row(line["bot"], str(line["rating"]), f"{line['low']} to {line['high']}")
    show(ratings)
    click.echo()
    pairs = text_table("Pair", "Score")
    for pair in results["pairs"]:
        pairs.add_row(" against ".join(pair["bots"]), "{:g} to {:g}".format(*pair["scores"]))
    show(pairs)
    click.echo("\nA lead of 200 wins three games in four. More games narrow the intervals.")
    if all(len(set(pair["scores"])) == 1 for pair in results["pairs"]):
        click.echo("Nobody is ahead. If the seats win or lose together, use `labyrinth simulate`.")
    if unfinished := results["unfinished"]:
        click.echo(f"Drawn for not ending in {max_turns} turns: {unfinished}")
    counts = Counter(fault["bot"] for fault in results["faults"])
    for bot, count in counts.items():
        first = next(fault["why"] for fault in results["faults"] if fault["bot"] == bot)
        click.echo(plain_text(f"{bot} lost {count} by a fault. The first: {first}"))
