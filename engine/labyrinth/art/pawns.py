"""A seat's own figures: its pawn, its home, and the pin on what it seeks."""

import math

from PIL import Image

from labyrinth.art.cache import remembered
from labyrinth.art.drawing import INK, centred, outlined, svg
from labyrinth.art.pictures import is_photograph, picture, portrait
from labyrinth.art.signs import SIGNS
from labyrinth.assets.rendering import render_svg
from labyrinth.colors import WHITE, ink_on, shade
from labyrinth.theme.emoji import drawing_file, emoji_file
from labyrinth.theme.look import Pawn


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
_HOLES = {
    "hexagon": _polygon(6, 22, 49),
    "pentagon": "M41 28H59V76H41Z",
    "shield": "M24 32H76V50H24Z",
}
"""When small, these three would all pass for the circle."""


def _emblem(pawn: Pawn, x: float, y: float, size: float) -> str:
    """What tells seats apart without colour."""
    place = f"translate({x - size / 2} {y - size / 2}) scale({size / 100})"
    shape = _OUTLINES[pawn.shape] + _HOLES.get(pawn.shape, "")
    return (
        f'<path d="{shape}" transform="{place}" fill="{ink_on(pawn.color)}" fill-rule="evenodd"/>'
    )


def _paint(pawn: Pawn) -> str:
    """It opens a group."""
    stops = ((0, -0.12), (0.32, 0.22), (0.6, 0), (1, -0.3))
    colors = "".join(
        f'<stop offset="{at}" stop-color="{shade(pawn.color, by)}"/>' for at, by in stops
    )
    gradient = f'<linearGradient id="g">{colors}</linearGradient>'
    return f'{gradient}<g fill="url(#g)" stroke="{INK}" stroke-width="2.6">'


def _with_a_head(pawn: Pawn, side: int) -> Image.Image:
    body = "M39 42Q38 62 27 76V82Q50 96 73 82V76Q62 62 61 42Z"
    if is_photograph(pawn.picture):  # as large as leaves the emblem in sight
        head = '<circle cx="50" cy="35.5" r="31"/>'
        figure = svg(f'{_paint(pawn)}<path d="{body}"/>{head}</g>{_emblem(pawn, 50, 78, 19)}', side)
        across = max(1, round(side * 0.55))
        return centred(figure, portrait(pawn.picture, across, across // 2), 0.355)
    head = "" if pawn.picture else '<circle cx="50" cy="30" r="18"/>'
    figure = svg(f'{_paint(pawn)}<path d="{body}"/>{head}</g>{_emblem(pawn, 50, 73, 23)}', side)
    return (
        centred(figure, picture(pawn.picture, round(side * 0.62) or 1), 0.32)
        if pawn.picture
        else figure
    )


def _dressed(pawn: Pawn, pixels: int) -> Image.Image:
    """Its whole figure. What our own drawings paint in `currentColor` takes the seat's colour."""
    if drawing := drawing_file(pawn.picture):
        text = drawing.read_text(encoding="utf-8")
        return render_svg(text.replace("currentColor", pawn.color), pixels, pixels)
    return picture(pawn.picture, pixels)


def _on_a_base(pawn: Pawn, side: int) -> Image.Image:
    top = f'<ellipse cx="50" cy="71" rx="31" ry="9" fill="{shade(pawn.color, 0.3)}"/>'
    base = f'{_paint(pawn)}<path d="M19 71V85Q50 104 81 85V71Z"/>{top}</g>'
    figure = svg(base + _emblem(pawn, 50, 87.3, 14), side)
    return centred(figure, _dressed(pawn, round(side * 0.76) or 1), 0.41)


@remembered
def pawn_figure(pawn: Pawn, pixels: int) -> Image.Image:
    """It stands, with a white edge and a shadow, as no item does.

    An emoji or a photograph is its head. Any other picture is taken for a whole figure.
    """
    side = 2 * pixels
    is_whole = pawn.picture and not emoji_file(pawn.picture) and not is_photograph(pawn.picture)
    figure = (_on_a_base if is_whole else _with_a_head)(pawn, side)
    shadow = svg('<ellipse cx="54" cy="88" rx="36" ry="11" opacity=".42"/>', side)
    shadow.alpha_composite(outlined(outlined(figure, WHITE, side * 0.026), INK, side * 0.011))
    return shadow.reduce(2)


@remembered
def home_figure(pawn: Pawn, pixels: int) -> Image.Image:
    """A flat mat, so that it is never taken for the pawn."""
    return svg(
        f'<circle cx="50" cy="50" r="45" fill="{shade(pawn.color, 0.55)}" stroke="{pawn.color}" '
        f'stroke-width="7"/><path d="{SIGNS["home"]}" transform="translate(20 18) scale(.6)" '
        f'fill="none" stroke="{shade(pawn.color, -0.4)}" stroke-width="13"/>',
        pixels,
    )


def pin_figure(pawn: Pawn, pixels: int) -> Image.Image:
    """Its point is at the bottom left."""
    pin = "M10 90L31 31A30 30 0 1 1 69 69Z"
    return svg(
        f'<path d="{pin}" stroke="{INK}" stroke-width="14"/>'
        f'<path d="{pin}" fill="{pawn.color}" stroke="#fff" stroke-width="8"/>'
        + _emblem(pawn, 59, 41, 36),
        pixels,
    )


def spotlight(pawn: Pawn, pixels: int) -> Image.Image:
    """The light on the floor round the pawn that acts."""
    ring = '<ellipse cx="50" cy="50" rx="44" ry="23"'
    return svg(
        f'{ring} fill="#fff" fill-opacity=".75" stroke="{INK}" stroke-width="10"/>'
        f'{ring} fill="none" stroke="#fff" stroke-width="7"/>'
        f'{ring} fill="none" stroke="{pawn.color}" stroke-width="3"/>',
        pixels,
    )


def pointer(pawn: Pawn, pixels: int) -> Image.Image:
    """At the pawn that acts. It points down."""
    path = '<path d="M36 10H64V42H86L50 88L14 42H36Z"'
    edges = f'{path} stroke="{INK}" stroke-width="19"/>'
    return svg(f'{edges}{path} fill="{pawn.color}" stroke="#fff" stroke-width="10"/>', pixels)


def beacon(pawn: Pawn, pixels: int) -> Image.Image:
    """The light under what is sought. It fades before it reaches a tile's edge."""
    stops = (
        (0.5, WHITE, 1),
        (0.62, shade(pawn.color, 0.45), 1),
        (0.7, pawn.color, 0.95),
        (0.74, pawn.color, 1),
        (0.77, shade(pawn.color, -0.6), 0.9),
        (0.82, pawn.color, 0.6),
        (1, pawn.color, 0),
    )
    fading = "".join(
        f'<stop offset="{at}" stop-color="{ink}" stop-opacity="{share}"/>'
        for at, ink, share in stops
    )
    return svg(
        f'<radialGradient id="g">{fading}</radialGradient>'
        '<circle cx="50" cy="50" r="50" fill="url(#g)"/>',
        pixels,
    )
