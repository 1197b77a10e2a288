"""What `simulate` says of its games: in words, and as a picture."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import click

from labyrinth.assets.copies import saved_as
from labyrinth.canvas.canvas import Canvas
from labyrinth.cli.common import show, text_table
from labyrinth.editing.trial import playtest_of
from labyrinth.painting.playtest import Playtest, paint_playtests
from labyrinth.simulation import Played, Series, summarise, wilson_interval
from labyrinth.theme.nodes import plain_text

_WIDTH, _LEAST_HEIGHT, _HEIGHT_EACH = 1280, 750, 330


class Run(NamedTuple):
    """The games of one series, which in a sweep is one value's."""

    title: str
    value: Any
    series: Series
    played: list[Played]

    @property
    def figures(self) -> dict[str, Any]:
        return summarise(self.played, len(self.series.bots))


def plot_of(runs: Sequence[Run]) -> bytes:
    size = _WIDTH, max(_LEAST_HEIGHT, _HEIGHT_EACH * len(runs))
    canvas = Canvas(size, runs[0].series.design.look)
    canvas.fill(canvas.area, canvas.colors.well)
    paint_playtests(canvas, canvas.area.inset(12), list(map(_playtest, runs)))
    return saved_as(canvas.flatten(), "PNG")


def _playtest(run: Run) -> Playtest:
    names = ["seat 0 (starts)", *(f"seat {seat}" for seat in range(1, len(run.series.bots)))]
    return playtest_of(run.series, run.played, run.title, names)


def report_sweep(name: str, runs: Sequence[Run]) -> None:
    table = text_table(
        name, "Games", "Unfinished", "Ties", "Median turns", "Wins by seat", "By player"
    )
    for run in runs:
        figures = run.figures
        ended = figures["games"] - figures["unfinished"]
        rates = [
            " / ".join(f"{wins / ended:.0%}" for wins in figures[key]) if ended else ""
            for key in ("seat_wins", "wins")
        ]
        counts = (str(figures[key]) for key in ("games", "unfinished", "ties"))
        median = f"{figures['median_turns']:g}" if ended else ""
        table.add_row(run.title.partition("=")[2], *counts, median, *rates)
    show(table)
    click.echo("\nEach value was played with the same seeds. --json and --plot give the intervals.")


def report(run: Run) -> None:
    name, bots, figures, max_turns = run.title, run.series.bots, run.figures, run.series.max_turns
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
        f"{figures['longest']}; the median is {figures['median_turns']:g}"
    )
    click.echo(f"Ties: {figures['ties']} ({figures['ties'] / ended:.1%})")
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
    click.echo("\nThe true rate very likely lies in the interval, and more games narrow it.\n")
    events = text_table("Event", "In a game")
    for kind, mean in sorted(figures["events"].items(), key=lambda pair: -pair[1]):
        events.add_row(plain_text(kind), f"{mean:.2f}")
    show(events)
