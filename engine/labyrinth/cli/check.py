import click

from labyrinth.cli.common import Command, debugging


@click.command("check", cls=Command)
@click.argument("themes", metavar="THEME...", nargs=-1, required=True)
@click.option("--resolved", is_flag=True, help="Print each theme with all that it inherits.")
def command(themes: tuple[str, ...], resolved: bool) -> None:
    """Report every problem in each THEME."""
    from labyrinth.errors import LabyrinthError
    from labyrinth.game.themes import checked_design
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
            start = "---\n" if len(themes) > 1 else ""
            click.echo(
                start + resolved_yaml(design) if resolved else f"{theme}: no problems",
                nl=not resolved,
            )
    if failed:
        raise SystemExit(1)
