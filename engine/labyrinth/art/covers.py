"""A game's cover in the menu."""

from collections.abc import Sequence

from PIL import Image, ImageChops, ImageOps

from labyrinth.art.drawing import INK, outlined
from labyrinth.art.panels import panel
from labyrinth.art.pawns import pawn_figure
from labyrinth.art.pictures import filling, picture
from labyrinth.art.tiles import tile_image
from labyrinth.assets.names import is_file_name
from labyrinth.colors import PAPER, WHITE, mix, shade
from labyrinth.theme.emoji import is_ours
from labyrinth.theme.look import Look, Pawn

_WAY = ("ES", "ESW", "EW", "NEW", "SW")
_FAN = ((-0.2, 14), (0.2, -14), (0, 0))
"""The offset and the tilt of each card, the middle one last."""


def cover_image(
    cover: str, look: Look, items: Sequence[str], pawns: Sequence[Pawn], size: tuple[int, int]
) -> Image.Image:
    """The theme's own picture, or a fan of its items over its tiles, between two of its pawns."""
    width, height = size
    radius = height // 12
    if is_file_name(cover) or is_ours(cover):
        return filling(cover, width, height, radius)
    glow = mix(look.background, look.accent, 0.55)
    light = ImageOps.colorize(Image.radial_gradient("L"), glow, shade(look.background, 0.05))
    image = light.resize(size).convert("RGBA")
    tile = width // len(_WAY) + 1
    for number, sides in enumerate(_WAY):
        image.alpha_composite(tile_image(look, sides, tile), (number * tile, max(0, height - tile)))
    shown = list(dict.fromkeys(filter(None, (cover, look.icon, *items))))[:3]
    for name, (offset, tilt) in zip(reversed(shown), _FAN[3 - len(shown) :], strict=True):
        card = _card(name, max(8, round(height * 0.56))).rotate(
            tilt, Image.Resampling.BICUBIC, True
        )
        _put(image, card, width * (0.5 + offset), height * (0.36 + abs(offset) * 0.3))
    for pawn, across in zip(pawns, (0.14, 0.86), strict=False):
        _put(image, pawn_figure(pawn, max(1, height // 2)), width * across, height * 0.5)
    corners = panel(width, height, radius, WHITE).getchannel("A")
    image.putalpha(ImageChops.multiply(image.getchannel("A"), corners))
    return image


def _card(name: str, side: int) -> Image.Image:
    card = Image.new("RGBA", (side + 6, side + 6))
    card.alpha_composite(panel(side, side, side // 6, PAPER), (3, 3))
    _put(card, picture(name, round(side * 0.88)), card.width / 2, card.height / 2)
    return outlined(card, INK, 1.5)


def _put(image: Image.Image, top: Image.Image, x: float, y: float) -> None:
    layer = Image.new("RGBA", image.size)
    layer.paste(top, (round(x - top.width / 2), round(y - top.height / 2)))
    image.alpha_composite(layer)
