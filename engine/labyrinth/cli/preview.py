from pathlib import Path

import click

from labyrinth.cli.common import Command, asked_language, language_option, players_language
from labyrinth.cli.outputs import Source, output_options


@click.command("preview", cls=Command)
@click.argument("theme")
@output_options("--png", suffix=".png", help="Write a picture, and open no window.")
@language_option
def command(theme: str, png: Path | None, force: bool) -> None:
    """Show THEME, and show it again each time it is saved."""
    from labyrinth.errors import ThemeError
    from labyrinth.sentences import reading
    from labyrinth.theme.finding import locate_theme
    from labyrinth.window.launch import open_window
    from labyrinth.window.screens.preview import PreviewScreen, preview_png

    if png is None:
        try:
            path = locate_theme(theme)
        except LookupError as error:
            raise ThemeError(str(error)) from None
        open_window(lambda shell: PreviewScreen(shell, path), asked_language())
        return
    with reading(players_language()):
        source = Source(theme, force=force)
        content = preview_png(source.design)
    source.write(png, content)
