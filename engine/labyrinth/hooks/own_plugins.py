"""The `plugins` folder among the user's files. Only the user puts files there."""

import contextlib
import sys
from collections.abc import Collection
from pathlib import Path

from labyrinth.errors import PluginError
from labyrinth.files import user_folder
from labyrinth.hooks.registry import load_plugin

faults: list[str] = []
"""Why each file that is broken was left out, for a window to say when it opens."""


def load_own_plugins(but: Collection[str] = ()) -> None:
    """All `but` those with these stems. One that is broken stops no other."""
    files: list[Path] = []
    with contextlib.suppress(OSError):
        files = sorted((user_folder() / "plugins").iterdir())
    failed = {}
    for file in files:
        if file.suffix.lower() == ".py" and file.stem[0] not in "._" and file.stem not in but:
            try:
                load_plugin(file)
            except PluginError as error:
                failed[file] = str(error)
    faults[:] = [why for file, why in failed.items() if not _is_imported(file)]


def _is_imported(file: Path) -> bool:
    """A module that only serves a plugin beside it needs no rule of its own."""
    return getattr(sys.modules.get(file.stem), "__file__", None) == str(file.resolve())
