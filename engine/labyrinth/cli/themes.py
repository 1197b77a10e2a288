import click

from labyrinth.cli.common import Command, show, text_table


@click.command("themes", cls=Command)
def command() -> None:
    """List the themes, and where each comes from."""
    from labyrinth.errors import LabyrinthError
    from labyrinth.game.themes import checked_design
    from labyrinth.hooks.installed import name_for
    from labyrinth.theme.finding import known_themes, user_theme_folder
    from labyrinth.theme.nodes import plain_text

    listing = text_table("Theme", "Name", "Players", "From", "About")
    for theme in (known := known_themes()):
        try:
            design = checked_design(theme.path)
            name, players, about = design.name, design.players_text, design.description
        except LabyrinthError as error:
            name, players, about = "", "", f"broken: {str(error).splitlines()[0]}"
        listing.add_row(plain_text(name_for(theme.key, known)), name, players, theme.package, about)
    show(listing)
    click.echo(f"\nYour own themes go in {user_theme_folder()}")
