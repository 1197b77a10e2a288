from functools import partial

import click

from labyrinth.cli.common import (
    Command,
    asked_language,
    design_with,
    language_option,
    listening_options,
    names_in,
    set_options,
)


@click.command("play", cls=Command)
@click.argument("theme")
@click.option("--players", help="For each seat, human, guest or a bot. By default, human,medium.")
@click.option(
    "--first", type=click.IntRange(min=0), default=0, help="The seat that starts, from 0."
)
@click.option("--seed", type=int, help="The same seed deals the same game.")
@set_options
@listening_options
@language_option
def command(
    theme: str,
    players: str | None,
    first: int,
    seed: int | None,
    settings: tuple[str, ...],
    seat_settings: tuple[tuple[int, str], ...],
    host: str | None,
    port: int | None,
    url: str | None,
) -> None:
    """Start a game of THEME in the window."""
    from labyrinth.client.local import start_game
    from labyrinth.host.seats import player_called
    from labyrinth.model.values import Seat
    from labyrinth.server.addresses import listening_for
    from labyrinth.window.launch import open_window
    from labyrinth.window.screens.game import GameScreen
    from labyrinth.window.screens.joining import join

    design = design_with(theme, settings, seat_settings)
    usual = 2 if 2 in design.players else design.players[0]
    names = names_in("human" + ",labyrinth:medium" * (usual - 1) if players is None else players)
    seats = [Seat(bot=None if name.lower() == "human" else player_called(name)) for name in names]
    start = partial(start_game, design, seats, seed, first, listening_for(host, port, url))
    open_window(lambda shell: join(shell, start(), GameScreen), asked_language())
