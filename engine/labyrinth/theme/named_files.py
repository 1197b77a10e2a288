"""The files that a theme names: how each is cropped, and what stands in for one that is missing."""

from collections.abc import Mapping
from pathlib import PureWindowsPath
from typing import Any

from labyrinth.assets.names import (
    Crop,
    FoundFile,
    MissingFile,
    is_file_name,
    stand_in,
    with_crop,
)
from labyrinth.theme.nodes import Node

THINGS = ("items", "pawns", "pieces")
_SIDES = {"top": Crop(y=0), "bottom": Crop(y=100), "left": Crop(x=0), "right": Crop(x=100)}


def files_of(root: Node, kind: type[FoundFile | MissingFile]) -> list[str]:
    """Those that a game needs, which the cover is not among."""
    values = (node.value for node in root.leaves() if node is not root.value.get("cover"))
    return list(dict.fromkeys(str(value) for value in values if isinstance(value, kind)))


def last_part(written: str) -> str:
    """A file's own name, from a path that any system wrote."""
    return PureWindowsPath(written).name


def renaming(data: Any, rename: Mapping[str, str]) -> Any:
    """A copy of a theme's data, with other names for its files."""
    if isinstance(data, dict):
        return {key: renaming(entry, rename) for key, entry in data.items()}
    if isinstance(data, list):
        return [renaming(entry, rename) for entry in data]
    return rename.get(data, data) if isinstance(data, str) else data


def drop_inherited_crops(layer: Node) -> None:
    """A crop is for one picture, so a new picture does not take over its parent's."""
    surfaces = [layer.get("look", part) for part in ("background", "cards")]
    for node in [*surfaces, *(n for part in THINGS for n in layer.entries(part).values())]:
        if node and node.value and "picture" in node.value:
            node.value.setdefault("crop", node.holding(None))


def as_drawn(root: Node) -> Node:
    """With each crop in its picture's name, and without the files that are missing."""
    drawn, count = dict(root.value), 0
    for part in filter(root.entries, THINGS):
        drawn[part] = drawn[part].holding(dict(root.entries(part)))
    for part in THINGS:
        for id_, node in root.entries(part).items():
            picture = node.value.get("picture")
            if picture and isinstance(picture.value, MissingFile):
                name, count = node.data().get("name", id_), count + 1
                node = node.holding(node.value | {"picture": node.holding(stand_in(count, name))})
            drawn[part].value[id_] = _cropped(node)
    if "look" in drawn:
        drawn["look"] = _look(drawn["look"])
    return root.holding(drawn)


def _look(node: Node) -> Node:
    if not isinstance(node.value, dict):
        return node
    kept = {k: _look(v) for k, v in node.value.items() if not isinstance(v.value, MissingFile)}
    return _cropped(node.holding(kept))


def _cropped(node: Node) -> Node:
    if "crop" not in node.value:
        return node
    entries = dict(node.value)
    written, picture = entries.pop("crop").data(), entries.get("picture")
    if picture and is_file_name(picture.value):
        crop = Crop(**written) if isinstance(written, dict) else _SIDES.get(written, Crop())
        entries["picture"] = picture.holding(with_crop(picture.value, crop))
    return node.holding(entries)
