import os

import click

from labyrinth.cli.common import Command, debugging


@click.command("check", cls=Command)
@click.argument("themes", metavar="THEME...", nargs=-1, required=True)
@click.option("--resolved", is_flag=True, help="Print each theme with all that it inherits.")
def command(themes: tuple[str, ...], resolved: bool) -> None:
    """Report every problem in each THEME."""
    from labyrinth.cli.legibility import unwritable
    from labyrinth.errors import LabyrinthError
    from labyrinth.game.themes import checked_design
    from labyrinth.hooks.catalogues import catalogue_faults
    from labyrinth.theme.loading import is_bundled
    from labyrinth.theme.writing import resolved_yaml

    failed = False
    for theme in themes:
        try:
            design = checked_design(theme)
        except LabyrinthError as error:
            if debugging():
                raise
            failed = True
            click.echo(str(error))
        else:
            if resolved:
                text = ("---\n" if len(themes) > 1 else "") + resolved_yaml(design)
                click.echo(text.encode(), nl=False)  # a theme is UTF-8, whatever the console is
                continue
            notes = [*design.notes, *unwritable(design)]
            faults = list(catalogue_faults(design.wording.folders))
            for line in (*notes, *faults):
                click.echo(str(line))
            if faults or any(note.is_flaw for note in notes):
                failed = True
                click.echo(f"{theme}: it can be played, but will not look as it should")
            else:
                click.echo(f"{theme}: no problems ({design.summary})")
            bundled = is_bundled(design.root.spot.source.path)
            if bundled and os.path.exists(theme) and os.sep not in theme:
                click.echo(f"note: that is the bundled theme; for the one here, write ./{theme}")
    if failed:
        raise SystemExit(1)
