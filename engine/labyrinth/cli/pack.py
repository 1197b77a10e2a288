from pathlib import Path

import click

from labyrinth.cli.common import Command
from labyrinth.cli.outputs import Source, output_options


@click.command("pack", cls=Command)
@click.argument("theme")
@output_options("-o", "--output", suffix=".zip", help="By default, the theme's name with .zip.")
def command(theme: str, output: Path | None, force: bool) -> None:
    """Write THEME, with all that it needs, as one file to send."""
    from labyrinth.authoring.needed_plugins import needed_plugins
    from labyrinth.authoring.packing import folder_name, packed

    source = Source(theme, force=force)
    design = source.design
    output = output or Path(f"{folder_name(design)}.zip")
    output = output if output.suffix else output.with_suffix(".zip")
    content = packed(design)
    source.write(output, content)
    for package, rules, file in (needed := needed_plugins(design)):
        how = f"Whoever gets it must first install the package `{package}`."
        if file:
            how = f"Send {file} too: it goes, under that name, in your friend's `plugins` folder."
        click.echo(f"The zip holds no code, and this theme needs `{'`, `'.join(rules)}`. {how}")
    for note in design.notes:
        click.echo(str(note))
    how = "Once that is in place" if needed else "To play it"
    click.echo(f"Wrote {output} ({len(content) / 1000:,.0f} kB). {how}, drop it on the menu.")
