"""The `labyrinth` command. Its commands import what they need only when run."""

import errno
import gc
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
from labyrinth.cli.common import asked_language, language_option, load_plugins, shared_options
from labyrinth.errors import LabyrinthError


@click.group(
    invoke_without_command=True,
    params=shared_options(),
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="labyrinth")
@language_option
@click.pass_context
def labyrinth(context: click.Context) -> None:
    """Sliding-maze board games. With no command, opens the menu."""
    if context.invoked_subcommand is None:
        gc.disable()  # the imports make many objects that last, and no garbage
        try:
            from labyrinth.window.launch import open_window
        finally:
            gc.freeze()
            gc.enable()
        load_plugins()
        open_window(language=asked_language())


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
