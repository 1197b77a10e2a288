"""Items: bare, on a disc, or printed on a tile."""

from PIL import Image

from labyrinth.art.drawing import centred
from labyrinth.art.figures import token_figure
from labyrinth.art.panels import glow
from labyrinth.art.pictures import is_photograph, picture
from labyrinth.colors import WHITE, brightness
from labyrinth.model.values import Item
from labyrinth.theme.emoji import is_ours
from labyrinth.theme.look import Look

_PLAIN_RIM = "#9c8358"
_DARK_FLOOR = 0.45
"""On a darker floor an item needs a halo, which anywhere else is only noise."""


def item_figure(item: Item, pixels: int, *, disc: bool = False) -> Image.Image:
    if disc or (item.color and not is_ours(item.picture)):  # our own drawings wear their colour
        return token_figure(item.picture, item.color or _PLAIN_RIM, pixels)
    return picture(item.picture, pixels)


def printed_figure(item: Item, look: Look, pixels: int, *, dim: bool) -> Image.Image:
    """As it lies on a tile of that size. A photograph is small, or it would hide the corridors."""
    sheet, photograph = Image.new("RGBA", (pixels, pixels)), is_photograph(item.picture)
    if (dim or brightness(look.floor.color) < _DARK_FLOOR) and not photograph:
        sheet = centred(sheet, glow(max(1, round(pixels * 0.74)), WHITE))
        sheet.putalpha(sheet.getchannel("A").point(lambda level: level // 2))
    share = 0.46 if photograph else 0.62 if is_ours(item.picture) and item.color else 0.58
    return centred(sheet, item_figure(item, max(1, round(pixels * share))))
