import click

from labyrinth.cli.common import Command, debugging, show, text_table


@click.command("bots", cls=Command)
def command() -> None:
    """List the bots, where each comes from, and how it plays."""
    import traceback

    from labyrinth.bots.registry import bot_keys, known_bots
    from labyrinth.errors import PluginError
    from labyrinth.theme.nodes import plain_text

    bots = text_table("Bot", "From", "Plays")
    for key, entry in zip(bot_keys(), known_bots(), strict=True):
        try:
            about = str(entry.load().__doc__ or "").strip().partition("\n")[0]
        except PluginError as error:
            about = f"broken: {error}"
            if debugging():
                traceback.print_exception(error)
        bots.add_row(key, entry.package, plain_text(about))
    show(bots)
