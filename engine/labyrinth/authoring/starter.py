"""The theme that `labyrinth new theme` writes."""

import os
import re
from pathlib import Path

from labyrinth.assets.names import is_file_name
from labyrinth.authoring.writing import new_folder, quoted, template, write_files
from labyrinth.game.themes import checked_design
from labyrinth.hooks.installed import in_full
from labyrinth.theme.design import Design
from labyrinth.theme.emoji import is_ours
from labyrinth.theme.finding import bundled_themes, find_theme, locate_theme
from labyrinth.theme.validation import schema_text

THEME_FILE = "theme.yaml"
_EXAMPLES = 3


class Starter:
    """A child of `parent`, by default the classic game."""

    def __init__(self, folder: Path, parent: str | None) -> None:
        self.folder = folder
        self._parent = parent or in_full(bundled_themes()[0].key)
        self.design: Design = checked_design(self._parent)
        self._extends = self._parent_from_here()  # once written, it could take its parent's name

    def write(self, things: str) -> None:
        """`things` is the YAML of its items, and of whatever else differs."""
        look, title = self.design.look, re.sub("[-_]+", " ", self.folder.resolve().name).strip()
        text = template(
            THEME_FILE,
            title=quoted(title[:1].upper() + title[1:200]),
            parent=quoted(self._extends),
            things=things,
            wall_style=look.walls.style,
            wall_color=look.walls.color,
            floor_style=look.floor.style,
            floor_color=look.floor.color,
        )
        write_files(self.folder, {THEME_FILE: text, "theme.schema.json": schema_text("theme")})

    def _parent_from_here(self) -> str:
        parent, place = self._parent, locate_theme(self._parent)
        if place.parent != Path(os.path.expanduser(parent)).parent:
            return parent  # it was found by its name
        file = find_theme(parent)
        target = (file if file.is_relative_to(place) else place).resolve()
        try:
            return Path(os.path.relpath(target, self.folder.resolve())).as_posix()
        except ValueError:  # on another drive
            return target.as_posix()


def write_starter(folder: Path, parent: str | None) -> None:
    starter = Starter(folder, parent)
    items = list(starter.design.written_items.items())[:_EXAMPLES]
    lines = [f"  {quoted(id_)}: {{name: {quoted(i.name)}{_look(i.picture)}}}\n" for id_, i in items]
    with new_folder(folder):
        starter.write("".join(["items:\n", *lines]))


def _look(picture: str) -> str:
    if is_file_name(picture):
        return ""
    key = "picture" if is_ours(picture) else "emoji"
    # The keycaps start with a sign that YAML has its own use for, and our drawings hold one.
    return f", {key}: {quoted(picture) if picture[0].isascii() else picture}"
