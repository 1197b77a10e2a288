"""The small figures on a board, as SVG: arrows, dice, barriers and the traces of a move.

One that can point has no angle of its own, since a sprite turns it.
"""

import math

from labyrinth.art.drawing import INK
from labyrinth.art.signs import SIGNS
from labyrinth.colors import CONFETTI, shade


def push_arrow(color: str, trim: str) -> str:
    return (
        '<path d="M14 24H86L50 82Z" stroke="#000" stroke-width="11" opacity=".55"/>'
        f'<path d="M14 24H86L50 82Z" fill="{trim}" stroke="{trim}" stroke-width="4"/>'
        f'<path d="M14 24H86L70 50H30Z" fill="{color}" stroke="{color}" stroke-width="4"/>'
    )


def ring_arrow(color: str) -> str:
    """It lies on the maze, so it is slim, and has a light edge and a dark one."""
    shape = 'd="M38 10H62V46H84L50 88L16 46H38Z"'
    return (
        f'<path {shape} stroke="#fff" stroke-width="15"/>'
        f'<path {shape} fill="{color}" stroke="{INK}" stroke-width="7"/>'
    )


def hub(color: str, trim: str) -> str:
    """The middle of a round board: a boss with a sun on it."""
    rays = "".join(
        f'<path d="M50 {14 + 8 * (n % 2)}L54 32H46Z" transform="rotate({n * 22.5} 50 50)"/>'
        for n in range(16)
    )
    return (
        f'<circle cx="50" cy="50" r="49" fill="{color}" stroke="{shade(color, 0.22)}"/>'
        f'<g fill="{trim}" opacity=".5">{rays}<circle cx="50" cy="50" r="13"/>'
        f'<circle cx="50" cy="50" r="42" fill="none" stroke="{trim}" stroke-width="1.2"/></g>'
    )


def die(face: int) -> str:
    pairs = [(-1, 1), (1, 1), (1, 0), (0, 1)][: face // 2]
    pips = [(0, 0)] * (face % 2) + pairs + [(-x, -y) for x, y in pairs]
    return (
        '<rect x="7" y="10" width="86" height="86" rx="18" opacity=".45"/>'
        f'<rect x="7" y="6" width="86" height="86" rx="18" fill="#fffdf7" stroke="{INK}" '
        'stroke-width="4"/>'
        + "".join(f'<circle cx="{50 + 23 * x}" cy="{49 + 23 * y}" r="8.5"/>' for x, y in pips)
    )


def badge(sign: str, color: str) -> str:
    return (
        f'<circle cx="50" cy="50" r="45" fill="{color}" stroke="{INK}" stroke-width="8"/>'
        f'<path d="{SIGNS[sign]}" transform="translate(14 14) scale(.72)" fill="none" '
        f'stroke="{INK}" stroke-width="14"/>'
    )


def _edged(path: str, width: float, edge: float = 3) -> str:
    line = f'<path d="{path}" fill="none" stroke="{{}}" stroke-width="{{}}"/>'
    return line.format(INK, width + edge) + line.format("COLOR", width)


def brackets(length: float) -> str:
    near, far = length - 25, length - 6
    return _edged(f"M6 25V6H25M{near} 6H{far}V25M{far} 75V94H{near}M25 94H6V75", 5)


def dots(length: float, count: int) -> str:
    """In a row from left to right."""
    return _edged("".join(f"M{length * (n + 0.5) / count} 50h.1" for n in range(count)), 11)


def rails(length: float) -> str:
    """They stop short of where a path may cross, or they would look like a wall."""
    left, right = (max(8, length / 2 - 32), min(length - 8, length / 2 + 32))
    return _edged("".join(f"M-9 {y}H{left}M{right} {y}H{length + 9}" for y in (7, 93)), 7)


def cuts(length: float) -> str:
    return _edged(f"M-9 4H{length + 9}M-9 96H{length + 9}", 7, 0)


def _confetti() -> str:
    """In a spiral, as a sunflower's seeds are, so that no two pieces meet."""
    return "".join(
        f'<rect x="{50 + 8.4 * math.sqrt(n + 3)}" y="49" width="{2 + n % 3}" '
        f'height="{3.6 - n % 2}" fill="{CONFETTI[n % len(CONFETTI)]}" '
        f'transform="rotate({n * 137.5} 50 50)"/>'
        for n in range(26)
    )


SHAPES = {
    "ban": '<g fill="none" stroke="#ff5a52" stroke-width="9"><circle cx="50" cy="50" r="38"/>'
    '<path d="M23 77L77 23"/></g>',
    "barrier": '<rect x="4" y="39" width="92" height="22" rx="11" fill="#12101a" stroke="#ffb3a8" '
    'stroke-width="5"/>',
    "one-way": f'<circle cx="50" cy="50" r="47" fill="{INK}"/>'
    '<circle cx="50" cy="50" r="40" fill="#1f5fc4" stroke="#fff" stroke-width="7"/>'
    '<path d="M50 20L72 48H58V78H42V48H28Z" fill="#fff"/>',
    "facing": f'<path d="M36 19L50 3L64 19L50 16Z" stroke="{INK}" stroke-width="6"/>'
    '<path d="M36 19L50 3L64 19L50 16Z" fill="COLOR" stroke="#fff" stroke-width="2"/>',
    "dots": _edged("M50 17v.1M50 50v.1M50 83v.1", 11),
    "brackets": brackets(100),
    "onward": _edged("M22 62L50 38L78 62", 14, 11),
    "swirl": _edged(
        "M50 50a6 6 0 0 1 12 0a14 14 0 0 1-28 0a22 22 0 0 1 44 0a30 30 0 0 1-60 0"
        "a38 38 0 0 1 66-26",
        6,
    ),
    "confetti": _confetti(),
}
"""`COLOR` stands for the one that a picture's name ends in."""
