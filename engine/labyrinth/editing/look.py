"""A theme's colours, textures, background and cards."""

from collections.abc import Sequence
from typing import Any

from labyrinth.assets.names import split_crop
from labyrinth.colors import shade
from labyrinth.editing.project import Change, at
from labyrinth.editing.things import as_written
from labyrinth.theme.validation import load_schema


def _schema(path: Sequence[str]) -> Any:
    schema = load_schema("theme")["properties"]["look"]
    for key in path:
        schema = schema["properties"][key]
    return schema


def styles_of(surface: str) -> list[str]:
    return list(_schema((surface, "style"))["enum"])


def set_look(change: Change, path: Sequence[str], value: str) -> None:
    """Pictures of whole tiles would hide walls and floor, so choosing those drops them."""
    change.set(("look", *path), value, _schema(path).get("default"))
    if path[0] in ("walls", "floor") and at(change.now, ("look", "tiles")):
        change.set(("look", "tiles"), None)
    if tuple(path) == ("arrows", "color"):
        theirs = at(change.inherited, ("look", *path)) == value
        trim = at(change.inherited, ("look", "arrows", "trim")) if theirs else shade(value, -0.25)
        change.set(("look", "arrows", "trim"), trim)


def set_picture(change: Change, part: str, picture: str) -> None:
    """Of the background or the cards. With none, it has none."""
    change.text.drop("look", part, "crop")
    picture = split_crop(picture)[0]  # its crop was for a square
    if (picture or None) == at(change.inherited, ("look", part, "picture")):
        change.text.drop("look", part, "picture")
    else:
        change.text.put(("look", part, "picture"), as_written(change, picture) or None)
