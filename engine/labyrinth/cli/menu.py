"""`labyrinth` with no command: alone, or with the files that were dropped on its icon."""

import gc
import os
from collections.abc import Sequence
from pathlib import Path

import click

from labyrinth.cli.common import Command, asked_language, language_option
from labyrinth.errors import LabyrinthError


def is_file_name(word: str) -> bool:
    return os.path.exists(word) or not {".", "/", os.sep}.isdisjoint(word)


def open_menu(files: Sequence[Path] = ()) -> None:
    gc.disable()  # the imports make many objects that last, and no garbage
    try:
        from labyrinth.window.launch import open_window
    finally:
        gc.freeze()
        gc.enable()
    open_window(language=asked_language(), dropped=files)


@click.command("FILE", cls=Command)
@click.argument("files", nargs=-1, type=click.Path(path_type=Path))
@language_option
def with_files(files: tuple[Path, ...]) -> None:
    """Open a saved game, a theme, its zip, or a folder of pictures."""
    for file in files:
        if not os.path.exists(file):
            raise LabyrinthError(f"{file}: there is no such file or folder")
    open_menu(files)
