"""What the ids and the seats of a view look like."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from labyrinth.frozen import Frozen
from labyrinth.model.values import Item
from labyrinth.protocol.messages import AppearanceInfo, ItemInfo, LookInfo
from labyrinth.theme.look import Look, Pawn, Surface

Locate = Callable[[str], str]
"""From what a message calls a picture to an emoji or a path."""


@dataclass(frozen=True, eq=False)
class Appearance:
    items: Mapping[str, Item]
    pieces: Mapping[str, Item]
    pawns: tuple[Pawn, ...]
    look: Look
    about: Mapping[str, str]
    """What to tell of each item and piece."""

    def item(self, id_: str) -> Item:
        return self.items.get(id_) or self.pieces[id_]


def read_appearance(info: AppearanceInfo, locate: Locate = str) -> Appearance:
    return Appearance(
        items=_items(info["items"], locate),
        pieces=_items(info["pieces"], locate),
        pawns=tuple(
            Pawn(p["name"], locate(p["picture"]), p["color"], p["shape"]) for p in info["pawns"]
        ),
        look=_look(info["look"], locate),
        about={id_: i["about"] for id_, i in (*info["pieces"].items(), *info["items"].items())},
    )


def _items(items: Mapping[str, ItemInfo], locate: Locate) -> dict[str, Item]:
    return {
        id_: Item(
            i["name"], locate(i["picture"]), value=i["value"], color=i["color"], help=i["help"]
        )
        for id_, i in items.items()
    }


def _look(look: LookInfo, locate: Locate) -> Look:
    return Look(
        icon=locate(look["icon"]),
        accent=look["accent"],
        frame=look["frame"],
        font=locate(look["font"]),
        background=look["background"],
        background_picture=locate(look["background_picture"]),
        walls=Surface(look["walls"]["style"], look["walls"]["color"]),
        floor=Surface(look["floor"]["style"], look["floor"]["color"]),
        arrow=look["arrow"],
        arrow_trim=look["arrow_trim"],
        card=look["card"],
        card_picture=locate(look["card_picture"]),
        tile_pictures=Frozen(
            {shape: locate(name) for shape, name in look["tile_pictures"].items()}
        ),
    )
