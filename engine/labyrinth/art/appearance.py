"""What the ids and the seats of a view look like."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import msgspec

from labyrinth.model.values import Item
from labyrinth.protocol.messages import AppearanceInfo
from labyrinth.theme.look import Look, Pawn

Locate = Callable[[str], str]
"""From what a message calls a picture to an emoji or a path."""


@dataclass(frozen=True, eq=False)
class Appearance:
    items: Mapping[str, Item]
    """With the rules' pieces."""
    pawns: tuple[Pawn, ...]
    look: Look
    about: Mapping[str, str]
    """What to tell of each item."""


def read_appearance(info: AppearanceInfo, locate: Locate = str) -> Appearance:
    items = (info["pieces"] | info["items"]).items()
    return Appearance(
        {
            id_: Item(i["name"], locate(i["picture"]), value=i["value"], color=i["color"])
            for id_, i in items
        },
        tuple(Pawn(p["name"], locate(p["picture"]), p["color"], p["shape"]) for p in info["pawns"]),
        msgspec.convert(info["look"], Look).with_files(locate),
        {id_: item["about"] for id_, item in items},
    )
