import click

from labyrinth.cli.common import Command


@click.command("puzzle", cls=Command)
def command() -> None:
    """Play fewest-turn puzzles."""
    from labyrinth.window.launch import open_window
    from labyrinth.window.screens.puzzle import new_puzzle

    open_window(new_puzzle)
