"""The `labyrinth` command. Its commands import what they need only when run."""

import errno
import io
import signal
import sys
from collections.abc import Sequence
from typing import Any

import click

from labyrinth.cli import (
    bots,
    check,
    edit,
    join,
    menu,
    new,
    pack,
    play,
    preview,
    puzzle,
    replay,
    resume,
    review,
    rules,
    serve,
    simulate,
    solve,
    themes,
    tournament,
)
from labyrinth.cli import print as print_
from labyrinth.cli.common import language_option, load_plugins, shared_options
from labyrinth.errors import LabyrinthError


class _Commands(click.Group):
    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in self.commands and menu.is_file_name(args[0]):
            return menu.with_files.name, menu.with_files, args
        return super().resolve_command(ctx, args)


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    params=shared_options(),
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="labyrinth")
@language_option
@click.pass_context
def labyrinth(context: click.Context) -> None:
    """Sliding-maze board games. With no command, opens the menu.

    Given a saved game, a theme or a folder of pictures in place of a command, opens that.
    """
    if context.invoked_subcommand is None:
        load_plugins()
        menu.open_menu()


for module in (
    *(play, resume, replay, review, puzzle, serve, join, simulate, tournament, solve),
    *(themes, rules, bots, check, edit, preview, new, pack, print_),
):
    labyrinth.add_command(module.command)


def main(arguments: Sequence[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    noted: dict[str, Any] = {}
    try:
        labyrinth.main(arguments, prog_name="labyrinth", obj=noted)
    except LabyrinthError as error:
        if noted.get("debug"):
            raise
        click.echo(str(error), err=True)
        sys.exit(1)
    except OSError as error:
        if noted.get("debug") or error.errno != errno.ENOSPC:
            raise
        click.echo(f"the output cannot be written: {error.strerror}", err=True)
        sys.stdout = None  # or Python would try to flush it again on its way out
        sys.exit(1)
    except SystemExit as stop:
        if isinstance(stop.__context__, click.Abort):
            # A second Ctrl+C, while Python shuts down, would print a traceback.
            signal.signal(signal.SIGINT, signal.SIG_DFL)
        raise
