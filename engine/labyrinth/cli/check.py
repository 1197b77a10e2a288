import os
from pathlib import Path

import click

from labyrinth.cli.common import Command, debugging


@click.command("check", cls=Command)
@click.argument("themes", metavar="THEME...", nargs=-1, required=True)
@click.option("--resolved", is_flag=True, help="Print each theme with all that it inherits.")
def command(themes: tuple[str, ...], resolved: bool) -> None:
    """Report every problem in each THEME, world of levels, or translation's .po file."""
    from labyrinth.errors import LabyrinthError
    from labyrinth.game.themes import checked_design
    from labyrinth.practice.worlds import is_a_world, proved_world
    from labyrinth.theme.writing import resolved_yaml

    passed = True
    for theme in themes:
        try:
            if theme.lower().endswith(".po"):
                passed &= _check_catalogue(Path(theme))
            elif is_a_world(Path(theme)):
                count = len(proved_world(Path(theme)).levels)
                levels = "1 level" if count == 1 else f"{count} levels"
                click.echo(f"{theme}: no problems ({levels}, and each par is proved)")
            elif resolved:
                text = ("---\n" if len(themes) > 1 else "") + resolved_yaml(checked_design(theme))
                click.echo(text.encode(), nl=False)  # a theme is UTF-8, whatever the console is
            else:
                passed &= _check_theme(theme)
        except LabyrinthError as error:
            if debugging():
                raise
            passed = False
            click.echo(str(error))
    if not passed:
        raise SystemExit(1)


def _check_theme(theme: str) -> bool:
    from labyrinth.cli.legibility import unwritable
    from labyrinth.game.themes import checked_design
    from labyrinth.hooks.catalogues import catalogue_faults
    from labyrinth.theme.loading import is_bundled

    design = checked_design(theme)
    notes = [*design.notes, *unwritable(design)]
    faults = list(catalogue_faults(design.wording.folders))
    for line in (*notes, *faults):
        click.echo(str(line))
    flawed = bool(faults) or any(note.is_flaw for note in notes)
    if flawed:
        click.echo(f"{theme}: it can be played, but will not look as it should")
    else:
        click.echo(f"{theme}: no problems ({design.summary})")
    bundled = is_bundled(design.root.spot.source.path)
    if bundled and os.path.exists(theme) and os.sep not in theme:
        click.echo(f"note: that is the bundled theme; for the one here, write ./{theme}")
    return not flawed


def _check_catalogue(path: Path) -> bool:
    from labyrinth.language.catalogue import read_catalogue
    from labyrinth.language.codes import CODE, tidy_code
    from labyrinth.language.languages import ENGLISH, template

    catalogue, ours, code = read_catalogue(path), template().lines, tidy_code(path.stem)
    faults = list(catalogue.faults)
    if code == ENGLISH or not CODE.fullmatch(code):
        faults.append(f"{path}: name it after a code other than en, like it.po or pt-BR.po")
    for fault in faults:
        click.echo(fault)
    for key in (key for key in catalogue.forms if key not in ours):
        why = "the template has no entry with this msgid and msgctxt"
        click.echo(f"{path}:{catalogue.lines[key]}: note: {key[1]!r}: {why}")
    done = len(catalogue.forms.keys() & ours)
    click.echo(f"{path}: it translates {done} of Labyrinth's {len(ours)} texts")
    return not faults
