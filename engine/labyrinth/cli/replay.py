from pathlib import Path

import click

from labyrinth.cli.common import Command, asked_language, language_option


@click.command("replay", cls=Command)
@click.argument("file", type=click.Path(path_type=Path))
@language_option
def command(file: Path) -> None:
    """Step through a saved game."""
    from labyrinth.client.local import replay_game
    from labyrinth.window.launch import open_window
    from labyrinth.window.screens.game import replay_screen
    from labyrinth.window.screens.joining import join

    open_window(lambda shell: join(shell, replay_game(file), replay_screen), asked_language())
