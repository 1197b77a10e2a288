from pathlib import Path

import click

from labyrinth.cli.common import Command, debugging


@click.command("replay", cls=Command)
@click.argument("file", type=click.Path(path_type=Path))
def command(file: Path) -> None:
    """Step through a saved game."""
    from labyrinth.errors import SaveError
    from labyrinth.game.moment import NO_HISTORY
    from labyrinth.game.saves import read_save
    from labyrinth.window.launch import open_window
    from labyrinth.window.screens.replay import ReplayScreen

    moment = read_save(file)
    if moment.match.lost_actions is not None:
        raise SaveError(f"{file}: {NO_HISTORY} `labyrinth resume` still opens it.")
    open_window(lambda shell: ReplayScreen(shell, moment), debug=debugging())
