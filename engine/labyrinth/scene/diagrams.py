"""Small pictures of the steps of a turn, in a game's own tiles."""

from collections.abc import Iterator

from labyrinth.colors import bright
from labyrinth.protocol.messages import AppearanceInfo, StepKind
from labyrinth.protocol.scenes import DIAGRAM, UNIT, Figure

_Part = tuple[str, float, float, float, int, int]
"""A picture, how many tiles from the middle it is and how far down, its size, angle and opacity."""


def diagram(kind: StepKind, appearance: AppearanceInfo) -> Figure:
    width, height = DIAGRAM
    return [
        (str(n), picture, width / 2 + x * UNIT, height / 2 + y, size, size, angle, n, opacity)
        for n, (picture, x, y, size, angle, opacity) in enumerate(_parts(kind, appearance))
    ]


def _tiles(start: float, *sides: str, opacity: int = 100) -> Iterator[_Part]:
    return ((f"tile/{each}", start + n, 0, UNIT, 0, opacity) for n, each in enumerate(sides))


def _parts(kind: StepKind, appearance: AppearanceInfo) -> Iterator[_Part]:
    match kind:
        case "turn":
            yield from (*_tiles(-0.9, "NE"), *_tiles(0.9, "ES"))
            yield f"badge/turn/{bright(appearance['look']['accent'])[1:]}", 0, 0, 58, 0, 100
        case "push":
            yield from (
                *_tiles(-2, "EW"),
                *_tiles(-0.3, "ESW", "NW"),
                *_tiles(1.95, "NS", opacity=45),
            )
            yield "arrow", -1.15, 0, 62, 270, 100
        case "slide":
            yield from _tiles(-0.65, "ESW", "NW")
            yield from (("gap", 1.35, 0, UNIT, 0, 100), ("arrow", -1.5, 0, 62, 270, 100))
        case "walk":
            yield from _tiles(-1, "ES", "EW", "NW")
            yield from (("dots/ffffff", x, 0, UNIT, 90, 100) for x in (-0.5, 0.5))
            yield "beacon/0", 1, 0, UNIT, 0, 100
            yield from ((f"print/{id_}", 1, 0, UNIT, 0, 100) for id_ in [*appearance["items"]][:1])
            yield from (("pin/0", 1.37, -36, 55, 0, 100), ("pawn/0", -1, -8, 90, 0, 100))
        case "choose":
            yield from (("pawn/0", -0.5, 0, UNIT, 0, 100), ("hand", 0.5, 0, UNIT, 0, 100))
