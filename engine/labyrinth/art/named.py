"""Each picture that a sprite can name, at any size."""

import re

from PIL.Image import Image

from labyrinth.art import marks, pawns
from labyrinth.art.appearance import Appearance
from labyrinth.art.cache import remembered
from labyrinth.art.drawing import svg
from labyrinth.art.items import item_figure, printed_figure
from labyrinth.art.pictures import picture
from labyrinth.art.tiles import gap_image, lit_image, tile_image
from labyrinth.maze.tile import parse_sides

HAND = "👆"
_OF_A_SEAT = {"pawn": pawns.pawn_figure, "home": pawns.home_figure, "pin": pawns.pin_figure}
_OF_A_SEAT |= {"beacon": pawns.beacon, "spotlight": pawns.spotlight, "pointer": pawns.pointer}


@remembered
def draw_named(appearance: Appearance, name: str, pixels: int) -> Image:
    """A square one. It raises LookupError or ValueError for a name that means nothing."""
    look = appearance.look
    match name.split("/"):
        case ["tile", sides, *more]:
            level = _digit(more[-1]) if more and more[-1].isdigit() else 0
            fixed, dim = "fixed" in more, "dim" in more
            return tile_image(look, parse_sides(sides), pixels, fixed, dim, level)
        case ["lit", sides, seat, *more]:
            color, level = appearance.pawns[_digit(seat)].color, _digit(more[0]) if more else 0
            return lit_image(look, parse_sides(sides), pixels, color, level)
        case ["gap"]:
            return gap_image(look, pixels)
        case ["item" | "token" as kind, id_]:
            return item_figure(appearance.items[id_], pixels, disc=kind == "token")
        case ["picture", id_]:
            return picture(appearance.items[id_].picture, pixels)
        case ["print", id_, *more]:
            return printed_figure(appearance.items[id_], look, pixels, dim="dim" in more)
        case ["hand"]:
            return picture(HAND, pixels)
        case ["arrow", *banned]:
            colors = ("#8d8d94", "#66666d") if banned else (look.arrow, look.arrow_trim)
            return marks.push_arrow(*colors, pixels)
        case ["die", face]:
            return marks.die(_digit(face), pixels)
        case ["badge", sign, color]:
            return marks.badge(sign, _color(color), pixels)
        case [shape, *colors_] if shape in marks.SHAPES:
            color = _color(colors_[0] if colors_ else "ffffff")
            return svg(marks.SHAPES[shape].replace("COLOR", color), pixels)
        case [kind, seat]:
            return _OF_A_SEAT[kind](appearance.pawns[_digit(seat)], pixels)
    raise LookupError(name)


def _digit(text: str) -> int:
    return list("0123456789").index(text)


def _color(digits: str) -> str:
    if not re.fullmatch("[0-9a-fA-F]{6}", digits):
        raise ValueError(digits)
    return f"#{digits}"
