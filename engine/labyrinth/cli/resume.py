from pathlib import Path

import click

from labyrinth.cli.common import Command, debugging


@click.command("resume", cls=Command)
@click.argument("file", required=False, type=click.Path(path_type=Path))
def command(file: Path | None) -> None:
    """Go on with a saved game, by default the last."""
    from labyrinth.errors import SaveError
    from labyrinth.game.saves import read_save
    from labyrinth.host.save_folder import latest_save
    from labyrinth.window.launch import open_window
    from labyrinth.window.screens.game import GameScreen

    path = file or latest_save()
    if path is None:
        raise SaveError("there is no saved game to resume; run `labyrinth` to start one")
    moment = read_save(path)
    open_window(lambda shell: GameScreen(shell, moment, path), debug=debugging())
