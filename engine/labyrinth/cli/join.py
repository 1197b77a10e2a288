import click

from labyrinth.cli.common import Command, asked_language, language_option


@click.command("join", cls=Command)
@click.argument("link")
@click.option("--name", default="", help="What the others will call you.")
@language_option
def command(link: str, name: str) -> None:
    """Take a seat at someone's table, or watch it, in the window."""
    from labyrinth.protocol.links import TableLink
    from labyrinth.window.launch import open_window
    from labyrinth.window.screens.join_form import joined_screen

    table = TableLink.parse(link)
    open_window(lambda shell: joined_screen(shell, table, name), asked_language())
