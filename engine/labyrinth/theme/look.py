"""How a theme looks."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from labyrinth.frozen import Frozen
from labyrinth.theme.validation import load_schema


@dataclass(frozen=True)
class Surface:
    style: str
    color: str


@dataclass(frozen=True)
class Look:
    icon: str
    accent: str
    frame: str
    font: str
    background: str
    background_picture: str
    walls: Surface
    floor: Surface
    arrow: str
    arrow_trim: str
    card: str
    card_picture: str
    tile_pictures: Mapping[str, str]

    def with_files(self, rename: Callable[[str], str]) -> "Look":
        files = ("icon", "font", "background_picture", "card_picture")
        renamed: dict[str, Any] = {key: rename(getattr(self, key)) for key in files}
        tiles = Frozen({shape: rename(file) for shape, file in self.tile_pictures.items()})
        return replace(self, **renamed, tile_pictures=tiles)


@dataclass(frozen=True)
class Pawn:
    name: str
    picture: str
    color: str
    shape: str


PLAIN_PAWNS = (
    Pawn("Red", "", "#e0413a", "circle"),
    Pawn("Yellow", "", "#f7c831", "triangle"),
    Pawn("Blue", "", "#3c82e8", "square"),
    Pawn("Green", "", "#3fb354", "diamond"),
    Pawn("Purple", "", "#a55fe0", "hexagon"),
    Pawn("Orange", "", "#f78c2a", "star"),
    Pawn("Teal", "", "#2cc4c0", "pentagon"),
    Pawn("Pink", "", "#f77fbe", "shield"),
)


def read_look(written: Mapping[str, Any]) -> Look:
    look = _with_defaults(written, load_schema("theme")["properties"]["look"])
    return Look(
        icon=look["icon"],
        accent=look["accent"],
        frame=look["frame"],
        font=look["font"],
        background=look["background"]["color"],
        background_picture=look["background"]["picture"],
        walls=Surface(**look["walls"]),
        floor=Surface(**look["floor"]),
        arrow=look["arrows"]["color"],
        arrow_trim=look["arrows"]["trim"],
        card=look["cards"]["color"],
        card_picture=look["cards"]["picture"],
        tile_pictures=Frozen({shape: file for shape, file in look["tiles"].items() if file}),
    )


def _with_defaults(written: Mapping[str, Any], schema: Mapping[str, Any]) -> dict[str, Any]:
    return {
        key: _with_defaults(written.get(key, {}), part)
        if "properties" in part
        else written.get(key, part.get("default", ""))
        for key, part in schema["properties"].items()
    }
