import click

from labyrinth.cli.common import Command, asked_language, language_option


@click.command("puzzle", cls=Command)
@language_option
def command() -> None:
    """Open the map of the journey, with its puzzles."""
    from labyrinth.window.launch import open_window
    from labyrinth.window.menu.journey_screen import JourneyScreen

    open_window(JourneyScreen, asked_language())
