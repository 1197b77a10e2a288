from pathlib import Path

import click

from labyrinth.cli.common import Command, output_option, write_output


@click.command("pack", cls=Command)
@click.argument("theme")
@output_option("-o", "--output", suffix=".zip", help="By default, the theme's name with .zip.")
def command(theme: str, output: Path | None) -> None:
    """Write THEME, with all that it needs, as one file to send."""
    from labyrinth.authoring.packing import packed, usual_output
    from labyrinth.game.themes import checked_design
    from labyrinth.theme.formats import FileFormats

    formats = FileFormats()
    design = checked_design(theme, formats)
    output = output or usual_output(design)
    output = output if output.suffix else output.with_suffix(".zip")
    write_output(output, content := packed(design), formats.files)
    for note in design.notes:
        click.echo(str(note))
    click.echo(f"Wrote {output} ({len(content) / 1000:,.0f} kB). To play it, drop it on the menu.")
