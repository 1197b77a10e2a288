"""Tokens and the backs of cards."""

from PIL import Image, ImageChops, ImageDraw, ImageOps

from labyrinth.art.cache import remembered
from labyrinth.art.drawing import centred, svg
from labyrinth.art.panels import panel
from labyrinth.art.pictures import filling, is_photograph, picture, portrait
from labyrinth.assets.names import is_file_name
from labyrinth.colors import WHITE, mix, shade
from labyrinth.theme.emoji import emoji_file
from labyrinth.theme.look import Look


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
