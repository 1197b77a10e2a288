from pathlib import Path

import click

from labyrinth.cli.common import Command


@click.command("preview", cls=Command)
@click.argument("theme")
@click.option(
    "--png",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write a picture, and open no window.",
)
def command(theme: str, png: Path | None) -> None:
    """Show THEME, and show it again each time it is saved."""
    from labyrinth.errors import LabyrinthError, ThemeError
    from labyrinth.files import write_whole
    from labyrinth.game.themes import checked_design
    from labyrinth.theme.finding import find_theme
    from labyrinth.theme.formats import Formats
    from labyrinth.window.launch import open_window
    from labyrinth.window.screens.preview import PreviewScreen, preview_png

    if png is None:
        try:
            path = find_theme(theme)
        except LookupError as error:
            raise ThemeError(str(error)) from None
        open_window(lambda shell: PreviewScreen(shell, path))
        return
    if png.suffix.lower() not in ("", ".png"):
        raise click.BadParameter(
            f"it writes a PNG, so `{png.name}` must end in .png", param_hint="--png"
        )
    formats = Formats()
    picture = preview_png(checked_design(theme, formats))
    if png.resolve() in {file.resolve() for file in formats.files}:
        raise LabyrinthError(f"{png}: the theme uses this file; choose another name")
    try:
        write_whole(png, picture)
    except OSError as error:
        raise LabyrinthError(f"{png}: the picture cannot be written: {error.strerror}") from None
