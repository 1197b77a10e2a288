from pathlib import Path

import click

from labyrinth.cli.common import Command, asked_language, language_option, listening_options


@click.command("resume", cls=Command)
@click.argument("file", required=False, type=click.Path(path_type=Path))
@listening_options
@language_option
def command(file: Path | None, host: str | None, port: int | None, url: str | None) -> None:
    """Go on with a saved game, by default the last."""
    from labyrinth.client.local import resume_game
    from labyrinth.errors import SaveError
    from labyrinth.host.save_folder import latest_save
    from labyrinth.server.addresses import listening_for
    from labyrinth.window.launch import open_window
    from labyrinth.window.screens.game import GameScreen
    from labyrinth.window.screens.joining import join

    path = file or latest_save()
    if path is None:
        raise SaveError("there is no saved game to resume; run `labyrinth` to start one")
    listening = listening_for(host, port, url)
    open_window(
        lambda shell: join(shell, resume_game(path, listening), GameScreen), asked_language()
    )
