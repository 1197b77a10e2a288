"""Small pictures of the steps of a turn, in a game's own tiles."""

import math
from collections.abc import Iterator

from labyrinth.colors import bright
from labyrinth.protocol.messages import AppearanceInfo, StepKind
from labyrinth.protocol.scenes import DIAGRAM, UNIT, Figure, Sprite
from labyrinth.scene.sprites import Box, covering, sprite

_Part = tuple[str, float, float, float, int, int]
"""A picture, how many tiles from the middle it is and how far down, its size, angle and opacity."""


_RADIUS, _NOTCH = 560, 12
"""Of the piece of a ring that is shown, and of each of its tiles in degrees."""


def diagram(kind: StepKind, appearance: AppearanceInfo, shape: str) -> Figure:
    width, height = DIAGRAM
    if shape == "round" and kind in ("push", "slide", "walk"):
        return list(_on_a_ring(kind == "walk", appearance))
    return [
        (str(n), picture, width / 2 + x * UNIT, height / 2 + y, size, size, angle, n, opacity)
        for n, (picture, x, y, size, angle, opacity) in enumerate(_parts(kind, appearance))
    ]


def _on_a_ring(walking: bool, appearance: AppearanceInfo) -> Iterator[Sprite]:
    def box(notches: float) -> Box:
        x, y = Box(DIAGRAM[0] / 2, _RADIUS + 54, angle=notches * _NOTCH).turned((0, -_RADIUS))
        return Box(x, y, _RADIUS * math.radians(_NOTCH), UNIT, notches * _NOTCH, _RADIUS)

    for n, sides in enumerate(("ES", "EW", "NW") if walking else ("NE", "ESW", "NW")):
        yield covering(str(n), f"tile/{sides}" + "/turning" * (not walking), box(n - 1), 0)
    if not walking:
        for end in (box(-1.75), box(1.75)):
            yield sprite(
                f"arrow {end.angle}", "ring-arrow", end.centre, 72, 1, angle=end.angle - 90
            )
        return
    yield from (covering(f"dots {n}", "dots/ffffff", box(n), 1) for n in (-0.5, 0.5))
    (x, y), start = box(1).centre, box(-1)
    yield sprite("light", "beacon/0", (x, y), UNIT, 2)
    yield from (
        sprite("item", f"print/{id_}", (x, y), UNIT, 3) for id_ in [*appearance["items"]][:1]
    )
    yield sprite("pin", "pin/0", (x + 37, y - 36), 55, 4)
    yield sprite("pawn", "pawn/0", (start.x, start.y - 8), 90, 4)


def _tiles(start: float, *sides: str, opacity: int = 100) -> Iterator[_Part]:
    return ((f"tile/{each}", start + n, 0, UNIT, 0, opacity) for n, each in enumerate(sides))


def _parts(kind: StepKind, appearance: AppearanceInfo) -> Iterator[_Part]:
    match kind:
        case "turn":
            yield from (*_tiles(-0.9, "NE"), *_tiles(0.9, "ES"))
            yield f"badge/turn/{bright(appearance['look']['accent'])[1:]}", 0, 0, 58, 0, 100
        case "push":
            yield from _tiles(-2, "EW")
            yield from _tiles(-0.3, "ESW", "NW")
            yield from _tiles(1.95, "NS", opacity=45)
            yield "arrow", -1.15, 0, 62, 270, 100
        case "slide":
            yield from _tiles(-0.65, "ESW", "NW")
            yield from (("gap", 1.35, 0, UNIT, 0, 100), ("arrow", -1.5, 0, 62, 270, 100))
        case "lay":
            yield from (*_tiles(-1.5, "ES", "NEW"), *_tiles(1.65, "NW"))
            yield "arrow", 0.55, 0, 62, 90, 100
        case "walk":
            yield from _tiles(-1, "ES", "EW", "NW")
            yield from (("dots/ffffff", x, 0, UNIT, 90, 100) for x in (-0.5, 0.5))
            yield "beacon/0", 1, 0, UNIT, 0, 100
            yield from ((f"print/{id_}", 1, 0, UNIT, 0, 100) for id_ in [*appearance["items"]][:1])
            yield from (("pin/0", 1.37, -36, 55, 0, 100), ("pawn/0", -1, -8, 90, 0, 100))
        case "choose":
            yield from (("pawn/0", -0.5, 0, UNIT, 0, 100), ("hand", 0.5, 0, UNIT, 0, 100))
