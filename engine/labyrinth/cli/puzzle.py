import click

from labyrinth.cli.common import Command, asked_language, language_option


@click.command("puzzle", cls=Command)
@language_option
def command() -> None:
    """Play fewest-turn puzzles."""
    from labyrinth.window.launch import open_window
    from labyrinth.window.screens.puzzle import new_puzzle

    open_window(new_puzzle, asked_language())
