import json
from contextlib import closing
from typing import Any

import click

from labyrinth.cli.common import (
    Command,
    design_with,
    names_in,
    series_options,
    set_options,
    show,
    text_table,
)
from labyrinth.cli.series import report_on


@click.command("simulate", cls=Command)
@click.argument("theme")
@click.option("--players", help="The bots, like easy,hard. By default, easy in the fewest seats.")
@click.option("--games", type=click.IntRange(min=1), default=100, show_default=True)
@series_options
@set_options
def command(
    theme: str,
    players: str | None,
    games: int,
    seed: int,
    max_turns: int,
    jobs: int | None,
    as_json: bool,
    settings: tuple[str, ...],
    seat_settings: tuple[tuple[int, str], ...],
) -> None:
    """Play THEME between bots, with no window. Seats rotate."""
    from labyrinth.bots.registry import bot_key
    from labyrinth.game.game import begin
    from labyrinth.simulation import Played, Series, summarise

    design = design_with(theme, settings, seat_settings)
    names = names_in(players) if players else ["labyrinth:easy"] * design.players[0]
    bots = list(map(bot_key, names))
    begin(design, len(bots), seed, 0)  # so that a bad set-up is reported before any worker starts

    def report(played: list[Played]) -> None:
        figures = summarise(played, len(bots))
        if as_json:
            click.echo(json.dumps(figures))
        else:
            _report(design.name, bots, figures, max_turns)

    with closing(Series(design, tuple(bots), seed, max_turns).run(games, jobs)) as played:
        report_on(played, games, report)


def _report(name: str, bots: list[str], figures: dict[str, Any], max_turns: int) -> None:
    from labyrinth.simulation import wilson_interval

    ended = figures["games"] - figures["unfinished"]
    click.echo(
        f"{name}: {figures['games']} games, of which {figures['unfinished']} did not end in "
        f"{max_turns} turns"
    )
    if figures["unfinished"]:
        click.echo("Paths may be too hard to open, or no rule ends the game; or raise --max-turns.")
    if not ended:
        return
    click.echo(
        f"Length: {figures['mean_turns']:.1f} turns on average, from {figures['shortest']} to "
        f"{figures['longest']}"
    )
    click.echo(
        f"Score spread: {figures['mean_score_spread']:.1f} points from first to last, on average"
    )
    if figures["first_player_edge"] is not None:
        click.echo(
            f"First player's edge: {figures['first_player_edge']:+.1%} over the other seats' mean "
            "win rate"
        )
    players = [f"{place}. {bot}" for place, bot in enumerate(bots, 1)]
    seats = [f"seat {seat}" + ("" if seat else " (starts)") for seat in range(len(bots))]
    for heading, names, key in (("Player", players, "wins"), ("Seat", seats, "seat_wins")):
        rates = text_table(heading, "Wins", "Rate", "95% interval")
        for who, wins in zip(names, figures[key], strict=True):
            low, high = wilson_interval(wins, ended)
            rates.add_row(who, str(wins), f"{wins / ended:.1%}", f"{low:.1%} to {high:.1%}")
        click.echo()
        show(rates)
    click.echo("\nThe true rate very likely lies in the interval, and more games narrow it.")
