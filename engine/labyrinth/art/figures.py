"""Arrows, dice, tokens and the backs of cards."""

from PIL import Image, ImageChops, ImageDraw, ImageOps

from labyrinth.art.cache import remembered
from labyrinth.art.colors import WHITE, mix, shade
from labyrinth.art.drawing import INK, centred, svg
from labyrinth.art.panels import panel
from labyrinth.art.pictures import filling, is_photograph, picture, portrait
from labyrinth.assets.names import is_file_name
from labyrinth.theme.emoji import emoji_file
from labyrinth.theme.look import Look

_ARROW_TURNS = {"top": 0, "right": 90, "bottom": 180, "left": 270}


@remembered
def push_arrow(look: Look, side: str, pixels: int, *, banned: bool = False) -> Image.Image:
    """A triangle that points into the board from a side of it."""
    color, trim = ("#8d8d94", "#66666d") if banned else (look.arrow, look.arrow_trim)
    ban = (
        '<g fill="none" stroke="#ff5a52" stroke-width="9"><circle cx="50" cy="50" r="38"/>'
        '<path d="M23 77L77 23"/></g>'
    )
    return svg(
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
    return svg(
        '<rect x="7" y="10" width="86" height="86" rx="18" opacity=".45"/>'
        f'<rect x="7" y="6" width="86" height="86" rx="18" fill="#fffdf7" stroke="{INK}" '
        'stroke-width="4"/>'
        + "".join(f'<circle cx="{50 + 23 * x}" cy="{49 + 23 * y}" r="8.5"/>' for x, y in pips),
        pixels,
    )


@remembered
def facing_figure(side: str, color: str, pixels: int) -> Image.Image:
    """An arrowhead at one edge, clear of whatever stands in the middle."""
    return svg(
        f'<g transform="rotate({90 * "NESW".index(side)} 50 50)">'
        f'<path d="M34 28L50 8L66 28L50 24Z" stroke="{INK}" stroke-width="6"/>'
        f'<path d="M34 28L50 8L66 28L50 24Z" fill="{color}" stroke="#fff" stroke-width="2"/></g>',
        pixels,
    )


@remembered
def one_way_figure(side: str, pixels: int) -> Image.Image:
    """A road sign, whose arrow points to that side."""
    return svg(
        f'<g transform="rotate({90 * "NESW".index(side)} 50 50)">'
        f'<circle cx="50" cy="50" r="47" fill="{INK}"/>'
        '<circle cx="50" cy="50" r="40" fill="#1f5fc4" stroke="#fff" stroke-width="7"/>'
        '<path d="M50 20L72 48H58V78H42V48H28Z" fill="#fff"/></g>',
        pixels,
    )


@remembered
def token_figure(name: str, rim: str, pixels: int) -> Image.Image:
    """A picture on a disc."""
    disc = svg(
        '<circle cx="50" cy="53" r="46" opacity=".45"/>'
        f'<circle cx="50" cy="49" r="44" fill="{mix(rim, WHITE, 0.88)}" stroke="{rim}" '
        'stroke-width="7"/>',
        pixels,
    )
    if is_photograph(name):
        side = max(1, round(pixels * 0.82))
        return centred(disc, portrait(name, side, side // 2), 0.49)
    share = 0.66 if is_file_name(name) else 0.8
    return centred(disc, picture(name, max(1, round(pixels * share))), 0.48)


@remembered
def card_back(look: Look, width: int, height: int) -> Image.Image:
    radius, rim = width // 8, max(1, width // 24)
    card = panel(width, height, radius, look.card, shade(look.card, 0.55), rim).copy()
    if is_file_name(look.card_picture) and min(width, height) > 2 * rim:
        return centred(
            card, filling(look.card_picture, width - 2 * rim, height - 2 * rim, radius - rim)
        )
    _lattice(card, look.card, 3 * rim)
    if look.card_picture:
        side = max(1, round(min(width, height) * 0.62))
        emblem = picture(look.card_picture, side)
        if emoji_file(look.card_picture):  # embossed, or it would look like something to seek
            tones = ImageOps.colorize(
                emblem.convert("L"), shade(look.card, -0.4), shade(look.card, 0.3)
            )
            emblem = Image.merge("RGBA", (*tones.split(), emblem.getchannel("A")))
        centred(card, panel(side, side, side, look.card))
        centred(card, emblem)
    return card


def _lattice(card: Image.Image, color: str, margin: int) -> None:
    width, height = (3 * (side - 2 * margin) for side in card.size)
    if min(width, height) > 0:
        lines, step = Image.new("L", (width, height)), max(12, width // 5)
        for x in range(-(height // step + 1) * step, width, step):
            ImageDraw.Draw(lines).line((x, 0, x + height, height), 255, max(2, step // 10))
        lines = ImageChops.lighter(lines, ImageOps.mirror(lines)).reduce(3)
        card.paste(shade(color, 0.16), (margin, margin), lines)
