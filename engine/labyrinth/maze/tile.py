"""A tile and the five shapes that it can have."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from typing import Any
from urllib.parse import quote, unquote

from labyrinth.frozen import EMPTY, freeze, plain_int, thaw

SIDES = "NESW"
STEP = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
FACING = {"N": "S", "E": "W", "S": "N", "W": "E"}
SHAPES = {"straight": "NS", "corner": "NE", "junction": "NES", "cross": "NESW", "dead-end": "N"}

_ID = re.compile(r"([NESWnesw]{1,4})\[([^\]]*)\](\{.*\})?")


def parse_sides(text: str) -> str:
    """Open sides in any order and letter case, put in the order N, E, S, W."""
    letters = text.upper()
    ordered = "".join(side for side in SIDES if side in letters)
    if not ordered or len(ordered) != len(letters):
        raise ValueError(f"`{text}` is not a tile; write its open sides once each, like NE or ESW")
    return ordered


@cache
def turn_sides(sides: str, quarters: int) -> str:
    return parse_sides("".join(SIDES[(SIDES.index(side) + quarters) % 4] for side in sides))


@cache
def turnings(sides: str) -> tuple[str, ...]:
    """Each different way to turn a tile, in one order however it lies now."""
    return tuple(sorted({turn_sides(sides, quarters) for quarters in range(4)}))


_SHAPE_OF = {sides: shape for shape, first in SHAPES.items() for sides in turnings(first)}
TURNINGS = tuple(_SHAPE_OF)
_SHAPE_OF[""] = "gap"


@dataclass(frozen=True, slots=True)
class Tile:
    """Open sides such as "NE", what is printed on it, and traits that travel with it."""

    sides: str
    item: str | None = None
    """The first of its `items`."""
    traits: Mapping[str, Any] = EMPTY
    _others: tuple[str, ...] = field(default=(), repr=False)

    @property
    def items(self) -> tuple[str, ...]:
        """All that is printed on it."""
        return self._others if self.item is None else (self.item, *self._others)

    @property
    def id(self) -> str:
        """One word for it in a pile or an action, like "ES[crown,owl]", however it is turned."""
        items = ",".join([re.sub(r"[],%]", lambda sign: quote(sign[0]), i) for i in self.items])
        facts = self.traits and json.dumps(thaw(self.traits), sort_keys=True, separators=(",", ":"))
        return f"{turnings(self.sides)[0]}[{items}]" + (facts or "").replace(" ", r"\u0020")

    @classmethod
    def parse(cls, text: str) -> "Tile":
        """The tile with this `id`; raises ValueError if it is no tile's."""
        if tile := tile_called(text):
            return tile
        raise ValueError(f"`{text[:60]}` is not a tile; write its sides and items, like NE[crown]")

    @property
    def shape(self) -> str:
        """One of straight, corner, junction, cross and dead-end."""
        return _SHAPE_OF[self.sides]

    def __reduce__(self) -> str | tuple[object, ...]:
        return "GAP" if self is GAP else (Tile, (self.sides, self.item, self.traits, self._others))

    def turned(self, quarters: int = 1) -> "Tile":
        """This tile turned clockwise."""
        return replace(self, sides=turn_sides(self.sides, plain_int(quarters) % 4))

    def with_item(self, item: str | None) -> "Tile":
        """This tile with just that item printed on it, or none."""
        return replace(self, item=item, _others=())

    def with_items(self, *items: str) -> "Tile":
        """This tile with just those items printed on it."""
        return replace(self, item=items[0] if items else None, _others=items[1:])

    def with_traits(self, **traits: Any) -> "Tile":
        """This tile with traits set; None removes one."""
        merged = {**self.traits, **traits}
        kept = {name: value for name, value in merged.items() if value is not None}
        return replace(self, traits=freeze(kept))


GAP = Tile("")
"""What stands for a cell with no tile."""


@lru_cache(maxsize=4096)
def tile_called(text: str) -> Tile | None:
    """None if the text is not a tile's id."""
    if not (found := _ID.fullmatch(text)):
        return None
    try:
        tile = Tile(parse_sides(found[1]), traits=freeze(json.loads(found[3] or "{}")))
    except (ValueError, TypeError, RecursionError):
        return None
    return tile.with_items(*map(unquote, filter(None, found[2].split(","))))


def other_items(tile: Tile) -> tuple[str, ...]:
    """All but the first."""
    return tile._others


def lying(tile: Tile, sides: str) -> Tile:
    return tile if sides == tile.sides else Tile(sides, tile.item, tile.traits, tile._others)
