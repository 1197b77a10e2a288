import click

from labyrinth.cli.common import Command, debugging


@click.command("puzzle", cls=Command)
def command() -> None:
    """Play fewest-turn puzzles."""
    from labyrinth.window.launch import open_window
    from labyrinth.window.screens.puzzle import PuzzleScreen

    open_window(PuzzleScreen, debug=debugging())
