import click

from labyrinth.cli.common import Command, asked_language, language_option


@click.command("edit", cls=Command)
@click.argument("theme", required=False)
@language_option
def command(theme: str | None) -> None:
    """Change THEME in the window. One that is not yours becomes a new game of your own."""
    from labyrinth.errors import ThemeError
    from labyrinth.theme.finding import bundled_themes, locate_theme
    from labyrinth.theme.folders import theme_file
    from labyrinth.window.editor.start import editor_for
    from labyrinth.window.launch import open_window

    try:
        theme_file(path := locate_theme(theme) if theme else bundled_themes()[0].path)
    except LookupError as error:
        raise ThemeError(str(error)) from None
    open_window(lambda shell: editor_for(shell, path), asked_language())
