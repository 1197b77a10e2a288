import json
from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from typing import Any

import click

from labyrinth.cli.common import Command, design_with, names_in, series_options, set_options
from labyrinth.cli.outputs import Source, output_options
from labyrinth.cli.series import report_on

_MOST_VALUES = 20


@click.command("simulate", cls=Command)
@click.argument("theme")
@click.option("--players", help="The bots, like easy,hard. By default, easy in the fewest seats.")
@click.option("--games", type=click.IntRange(min=1), default=100, show_default=True)
@click.option(
    "--sweep", metavar="RULE.OPTION=A,B,C", help="Play that many games with each of these values."
)
@output_options("--plot", suffix=".png", help="Draw the games' lengths, and the wins by seat.")
@series_options
@set_options
def command(
    theme: str,
    players: str | None,
    games: int,
    sweep: str | None,
    plot: Path | None,
    force: bool,
    saves: Path | None,
    seed: int,
    max_turns: int,
    jobs: int | None,
    as_json: bool,
    settings: tuple[str, ...],
    seat_settings: tuple[tuple[int, str], ...],
) -> None:
    """Play THEME between bots, with no window. Seats rotate."""
    from labyrinth.bots.registry import bot_key
    from labyrinth.cli.simulation_report import Run, plot_of, report, report_sweep
    from labyrinth.game.game_folder import GameFolder
    from labyrinth.simulation import Played, Series

    runs = []
    for setting, value in _swept(sweep) if sweep is not None else [("", None)]:
        design = design_with(theme, settings, seat_settings, setting)
        names = names_in(players) if players else ["labyrinth:easy"] * design.players[0]
        series = Series(design, tuple(map(bot_key, names)), seed, max_turns)
        series.start(0)  # so that a bad set-up is reported before any worker starts
        runs.append(Run(setting or design.name, value, series, []))
    if plot:
        source = Source(theme, force=force, kind="plot ")
        source.check(plot)
    folder = saves and GameFolder(saves, games)

    def each_game() -> Generator[tuple[Run, Played], None, None]:
        for run in runs:
            with closing(run.series.run(games, jobs)) as played:
                for game in played:
                    if folder:
                        names = [run.title] if sweep else run.series.seated(game.number)
                        folder.keep(run.series.start(game.number), game.actions, names, game.number)
                    yield run, game._replace(actions=())  # or a long run would fill the memory

    def tell(ended: list[tuple[Run, Played]]) -> None:
        for run, game in ended:
            run.played.append(game)
        begun = [run for run in runs if run.played]
        if as_json:
            swept = {"sweep": [{"value": run.value, **run.figures} for run in begun]}
            click.echo(json.dumps(swept if sweep else begun[0].figures))
        elif sweep:
            report_sweep(sweep.partition("=")[0], begun)
        else:
            report(begun[0])
        if plot:
            source.write(plot, plot_of(begun))

    with closing(each_game()) as played:
        report_on(played, games * len(runs), tell)


def _swept(sweep: str) -> list[tuple[str, Any]]:
    """Each value, and the same as `--set` would take it. They are read as a list in YAML."""
    from labyrinth.theme.convert import Converter
    from labyrinth.theme.nodes import Problems, Source
    from labyrinth.theme.reading import parse_yaml

    name, _, text = sweep.partition("=")
    problems, source = Problems(), Source("--sweep", generation=-1)
    listed = parse_yaml(f"[{text}]", source, problems)
    typed = listed and Converter(problems, {}, {}).convert(listed, {}, name)
    problems.raise_any()
    values = typed.data() if typed else []
    if not (name.strip() and 1 <= len(values) <= _MOST_VALUES):
        why = f"write it like goal-deck.cards=3,6,9, with at most {_MOST_VALUES} values"
        raise click.BadParameter(why, param_hint="--sweep")
    texts = (v if isinstance(v, str) and v.isidentifier() else json.dumps(v) for v in values)
    return [(f"{name.strip()}={text}", value) for text, value in zip(texts, values, strict=True)]
