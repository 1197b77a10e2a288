"""A tile and the five shapes that it can have."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from labyrinth.frozen import EMPTY, freeze, plain_int

SIDES = "NESW"
STEP = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
FACING = {"N": "S", "E": "W", "S": "N", "W": "E"}
SHAPES = {"straight": "NS", "corner": "NE", "junction": "NES", "cross": "NESW", "dead-end": "N"}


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
    """Open sides such as "NE", the item printed on it, and traits that travel with it."""

    sides: str
    item: str | None = None
    traits: Mapping[str, Any] = EMPTY

    @property
    def shape(self) -> str:
        """One of straight, corner, junction, cross and dead-end."""
        return _SHAPE_OF[self.sides]

    def __reduce__(self) -> str | tuple[object, ...]:
        return "GAP" if self is GAP else (Tile, (self.sides, self.item, self.traits))

    def turned(self, quarters: int = 1) -> "Tile":
        """This tile turned clockwise."""
        return replace(self, sides=turn_sides(self.sides, plain_int(quarters) % 4))

    def with_item(self, item: str | None) -> "Tile":
        """This tile with an item printed on it, or none."""
        return replace(self, item=item)

    def with_traits(self, **traits: Any) -> "Tile":
        """This tile with traits set; None removes one."""
        merged = {**self.traits, **traits}
        kept = {name: value for name, value in merged.items() if value is not None}
        return replace(self, traits=freeze(kept))


GAP = Tile("")
"""What stands for a cell with no tile."""
