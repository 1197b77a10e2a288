"""Pawns, arrows, tokens, cards and the signs on buttons."""

import math

from PIL import Image

from labyrinth.art.cache import remembered
from labyrinth.art.colors import WHITE, mix, shade
from labyrinth.art.panels import panel
from labyrinth.art.pictures import filling, is_photograph, picture, portrait
from labyrinth.assets.names import is_file_name
from labyrinth.assets.rendering import render_svg
from labyrinth.theme.look import Look, Pawn


def _polygon(corners: int, radius: float, middle: float = 50, inner: float | None = None) -> str:
    radii = [radius, inner] * corners if inner else [radius] * corners
    angles = [2 * math.pi * n / len(radii) for n in range(len(radii))]
    points = [
        f"{50 + r * math.sin(a):.1f} {middle - r * math.cos(a):.1f}"
        for r, a in zip(radii, angles, strict=True)
    ]
    return "M" + "L".join(points) + "Z"


_OUTLINES = {
    "circle": "M11 49a39 39 0 1 0 78 0a39 39 0 1 0-78 0Z",
    "triangle": "M50 7L94 85H6Z",
    "square": "M14 13H86V85H14Z",
    "diamond": "M50 5L94 49L50 92L6 49Z",
    "hexagon": _polygon(6, 43, 49),
    "star": _polygon(5, 46, 52, 27),
    "pentagon": _polygon(5, 44, 52),
    "shield": "M14 11H86V50Q86 76 50 91Q14 76 14 50Z",
}
_PORTRAITS = {"triangle": (0.5, 0.6), "star": (0.46, 0.52), "diamond": (0.54, 0.48)}
_SIGNS = {
    "left": "M62 22L34 50L62 78",
    "right": "M38 22L66 50L38 78",
    "first": "M72 24L46 50L72 76M28 24V76",
    "last": "M28 24L54 50L28 76M72 24V76",
    "minus": "M26 50H74",
    "plus": "M26 50H74M50 26V74",
    "cross": "M28 28L72 72M72 28L28 72",
    "tick": "M24 52L43 71L77 31",
    "turn": "M76 38A28 28 0 1 0 78 56M80 16V40H56",
    "sliders": "M20 32H80M20 68H80M38 20V44M64 56V80",
    "home": "M18 50L50 20L82 50M28 44V80H72V44",
}
_ARROW_TURNS = {"top": 0, "right": 90, "bottom": 180, "left": 270}


def _svg(body: str, pixels: int) -> Image.Image:
    head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linejoin="round">'
    return render_svg(f"{head}{body}</svg>", pixels, pixels)


def _centred(base: Image.Image, top: Image.Image, height: float = 0.5) -> Image.Image:
    base.alpha_composite(
        top, ((base.width - top.width) // 2, max(0, round(base.height * height - top.height / 2)))
    )
    return base


@remembered
def pawn_figure(pawn: Pawn, pixels: int) -> Image.Image:
    outline = _OUTLINES[pawn.shape]
    figure = _svg(
        f'<linearGradient id="g" x2="0" y2="1"><stop stop-color="{shade(pawn.color, 0.25)}"/>'
        f'<stop offset="1" stop-color="{shade(pawn.color, -0.15)}"/></linearGradient>'
        f'<path d="{outline}" transform="translate(0 4)" stroke="#000" stroke-width="10" '
        'opacity=".45"/>'
        f'<path d="{outline}" stroke="#17151c" stroke-width="10"/>'
        f'<path d="{outline}" fill="url(#g)" stroke="#fff" stroke-width="4.5"/>',
        pixels,
    )
    if is_photograph(pawn.picture):
        inside = _svg(f'<path d="{outline}" transform="translate(15 16) scale(.7)"/>', pixels)
        figure.paste(_inside(pawn.picture, pixels), mask=inside)
        return figure
    size, height = _PORTRAITS.get(pawn.shape, (0.64, 0.48))
    size *= 0.85 if is_file_name(pawn.picture) else 1
    return (
        _centred(figure, picture(pawn.picture, max(1, round(pixels * size))), height)
        if pawn.picture
        else figure
    )


def _inside(photograph: str, pixels: int) -> Image.Image:
    """Only as large as a pawn's window, so that the outline cuts off no more than it must."""
    return _centred(
        Image.new("RGBA", (pixels, pixels)), portrait(photograph, round(pixels * 0.66) or 1)
    )


@remembered
def home_figure(pawn: Pawn, pixels: int) -> Image.Image:
    """Flat and hollow, so that it is never taken for the pawn."""
    ink, top = shade(pawn.color, -0.3), 34 if pawn.shape == "triangle" else 25
    return _svg(
        f'<g stroke="{ink}" stroke-linecap="round">'
        f'<path d="{_OUTLINES[pawn.shape]}" fill="{shade(pawn.color, 0.6)}" stroke-width="8"/>'
        f'<path d="{_SIGNS["home"]}" transform="translate(26 {top}) scale(.48)" '
        'fill="none" stroke-width="14"/></g>',
        pixels,
    )


@remembered
def arrow_figure(
    side: str, color: str, trim: str, pixels: int, banned: bool = False
) -> Image.Image:
    """A triangle that points into the board from a side of it."""
    ban = (
        '<g fill="none" stroke="#ff5a52" stroke-width="9"><circle cx="50" cy="50" r="38"/>'
        '<path d="M23 77L77 23"/></g>'
    )
    return _svg(
        f'<g transform="rotate({_ARROW_TURNS[side]} 50 50)">'
        '<path d="M14 24H86L50 82Z" stroke="#000" stroke-width="11" opacity=".55"/>'
        f'<path d="M14 24H86L50 82Z" fill="{trim}" stroke="{trim}" stroke-width="4"/>'
        f'<path d="M14 24H86L70 50H30Z" fill="{color}" stroke="{color}" stroke-width="4"/></g>'
        f"{ban if banned else ''}",
        pixels,
    )


@remembered
def die_figure(face: int, pixels: int) -> Image.Image:
    pairs = [(-1, 1), (1, 1), (1, 0), (0, 1)][: face // 2]
    pips = [(0, 0)] * (face % 2) + pairs + [(-x, -y) for x, y in pairs]
    return _svg(
        '<rect x="7" y="10" width="86" height="86" rx="18" opacity=".45"/>'
        '<rect x="7" y="6" width="86" height="86" rx="18" fill="#fffdf7" stroke="#17151c" '
        'stroke-width="4"/>'
        + "".join(f'<circle cx="{50 + 23 * x}" cy="{49 + 23 * y}" r="8.5"/>' for x, y in pips),
        pixels,
    )


@remembered
def facing_figure(side: str, color: str, pixels: int) -> Image.Image:
    """An arrowhead at one edge, clear of whatever stands in the middle."""
    return _svg(
        f'<g transform="rotate({90 * "NESW".index(side)} 50 50)">'
        '<path d="M34 28L50 8L66 28L50 24Z" stroke="#17151c" stroke-width="6"/>'
        f'<path d="M34 28L50 8L66 28L50 24Z" fill="{color}" stroke="#fff" stroke-width="2"/></g>',
        pixels,
    )


@remembered
def sign(name: str, color: str, pixels: int) -> Image.Image:
    return _svg(
        f'<path d="{_SIGNS[name]}" fill="none" stroke="{color}" stroke-width="11" '
        'stroke-linecap="round"/>',
        pixels,
    )


@remembered
def token_figure(name: str, rim: str, pixels: int) -> Image.Image:
    """A picture on a disc."""
    disc = _svg(
        '<circle cx="50" cy="53" r="46" opacity=".45"/>'
        f'<circle cx="50" cy="49" r="44" fill="{mix(rim, WHITE, 0.88)}" stroke="{rim}" '
        'stroke-width="7"/>',
        pixels,
    )
    if is_photograph(name):
        side = max(1, round(pixels * 0.82))
        return _centred(disc, portrait(name, side, side // 2), 0.49)
    share = 0.66 if is_file_name(name) else 0.78
    return _centred(disc, picture(name, max(1, round(pixels * share))), 0.48)


@remembered
def card_back(look: Look, width: int, height: int) -> Image.Image:
    radius, rim = width // 8, max(1, width // 24)
    card = panel(width, height, radius, look.card, shade(look.card, 0.55), rim).copy()
    if is_file_name(look.card_picture) and min(width, height) > 2 * rim:
        return _centred(
            card, filling(look.card_picture, width - 2 * rim, height - 2 * rim, radius - rim)
        )
    if look.card_picture:
        side = max(1, round(min(width, height) * 0.7))
        _centred(card, panel(side, side, side, shade(look.card, 0.4)))
        _centred(card, picture(look.card_picture, max(1, round(side * 0.82))))
    return card
