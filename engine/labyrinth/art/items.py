"""Items: bare, on a disc, or printed on a tile."""

from PIL.Image import Image

from labyrinth.art.colors import WHITE, brightness
from labyrinth.art.figures import token_figure
from labyrinth.art.panels import glow
from labyrinth.art.pictures import is_photograph, picture
from labyrinth.model.values import Item
from labyrinth.theme.emoji import is_ours
from labyrinth.theme.look import Look

HALO_OPACITY = 0.5
_PLAIN_RIM = "#9c8358"
_DARK_FLOOR = 0.45
"""On a darker floor an item needs a halo, which anywhere else is only noise."""


def item_figure(item: Item, pixels: int, *, disc: bool = False) -> Image:
    if disc or (item.color and not is_ours(item.picture)):  # our own drawings wear their colour
        return token_figure(item.picture, item.color or _PLAIN_RIM, pixels)
    return picture(item.picture, pixels)


def printed_share(item: Item) -> float:
    """Of a tile's width. A photograph is kept small, or it would hide the corridors."""
    if is_photograph(item.picture):
        return 0.46
    return 0.62 if is_ours(item.picture) and item.color else 0.58


def halo(item: Item, look: Look, tile_pixels: int, *, dim: bool) -> Image | None:
    needed = dim or brightness(look.floor.color) < _DARK_FLOOR
    if needed and not is_photograph(item.picture):
        return glow(max(1, round(tile_pixels * 0.74)), WHITE)
    return None
