from pathlib import Path

import click

from labyrinth.cli.common import (
    Command,
    language_option,
    output_option,
    players_language,
    write_output,
)


@click.command("print", cls=Command)
@click.argument("theme")
@output_option("-o", "--output", suffix=".pdf", required=True, help="The file to write.")
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
    help="The size of the sheets. The pieces are the same size on both.",
)
@language_option
def command(theme: str, output: Path, paper: str) -> None:
    """Write THEME as a PDF to print, cut out and play."""
    from labyrinth.game.themes import checked_design
    from labyrinth.printing.pdf import print_and_play
    from labyrinth.sentences import reading
    from labyrinth.theme.formats import FileFormats

    formats = FileFormats()
    with reading(players_language()):
        content, pages = print_and_play(checked_design(theme, formats), paper)
    write_output(output, content, formats.files)
    click.echo(
        f"Wrote {output} ({pages // 2} sheets). Print it at actual size, on both sides, "
        "flipped on the long edge."
    )
