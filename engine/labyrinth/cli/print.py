from pathlib import Path

import click

from labyrinth.cli.common import Command, language_option, players_language
from labyrinth.cli.outputs import Source, output_options


@click.command("print", cls=Command)
@click.argument("theme")
@output_options("-o", "--output", suffix=".pdf", required=True, help="The file to write.")
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
    help="The size of the sheets. The pieces are the same size on both.",
)
@language_option
def command(theme: str, output: Path, paper: str, force: bool) -> None:
    """Write THEME as a PDF to print, cut out and play."""
    from labyrinth.printing.pdf import print_and_play
    from labyrinth.sentences import reading

    with reading(players_language()):
        source = Source(theme, force=force)
        content, pages = print_and_play(source.design, paper)
    source.write(output, content)
    click.echo(
        f"Wrote {output} ({pages // 2} sheets). Print it at actual size, on both sides, "
        "flipped on the long edge."
    )
