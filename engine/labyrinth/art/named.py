"""Each picture that a sprite can name, at any size."""

import re
from dataclasses import replace

from PIL.Image import Image

from labyrinth.art import marks, pawns
from labyrinth.art.appearance import Appearance
from labyrinth.art.bending import bent, flat_size
from labyrinth.art.cache import remembered
from labyrinth.art.drawing import svg
from labyrinth.art.items import item_figure, printed_figure
from labyrinth.art.panels import panel
from labyrinth.art.pictures import filling, picture
from labyrinth.art.tiles import gap_image, lit_image, tile_image
from labyrinth.colors import mix
from labyrinth.maze.tile import parse_sides
from labyrinth.scene.bends import Bend
from labyrinth.scene.reactions import REACTIONS
from labyrinth.theme.look import Pawn

HAND = "👆"
_GILDING = 0.8
"""How far the walls of a ring that turns take on the colour of the arrows."""
_LINES = {"brackets": marks.brackets, "rails": marks.rails, "cuts": marks.cuts}
_OF_A_SEAT = {"pawn": pawns.pawn_figure, "home": pawns.home_figure, "pin": pawns.pin_figure}
_OF_A_SEAT |= {"beacon": pawns.beacon, "spotlight": pawns.spotlight, "pointer": pawns.pointer}


@remembered
def draw_named(appearance: Appearance, name: str, pixels: int) -> Image:
    """It is square unless it is bent, and then `pixels` is its longer side.

    It raises LookupError or ValueError for a name that means nothing.
    """
    look, parts = appearance.look, name.split("/")
    if bend := Bend.of(name):
        flat = _flat(appearance, bend.flat(name).split("/"), bend, *flat_size(bend, pixels))
        return bent(flat, bend, pixels)
    match parts:
        case ["tile" | "lit", *_]:
            return _of_a_tile(appearance, parts, pixels, pixels)
        case ["gap"]:
            return gap_image(look, pixels)
        case ["scenery"]:
            return filling(look.tile_pictures["rim"], pixels, pixels, pixels // 36)
        case ["hub"]:
            return svg(marks.hub(look.frame, look.arrow), pixels)
        case ["ring-arrow", *banned]:
            return svg(marks.ring_arrow("#8d8d94" if banned else look.arrow), pixels)
        case ["item" | "token" as kind, id_]:
            return item_figure(appearance.items[id_], pixels, disc=kind == "token")
        case ["picture", id_]:
            return picture(appearance.items[id_].picture, pixels)
        case ["print", id_, *more]:
            return printed_figure(appearance.items[id_], look, pixels, dim="dim" in more)
        case ["reaction", said]:
            return picture(REACTIONS[said].picture, pixels)
        case ["reaction", said, seat]:
            return _bubble(REACTIONS[said].picture, appearance.pawns[_digit(seat)], pixels)
        case ["hand"]:
            return picture(HAND, pixels)
        case ["arrow", *banned]:
            colors = ("#8d8d94", "#66666d") if banned else (look.arrow, look.arrow_trim)
            return svg(marks.push_arrow(*colors), pixels)
        case ["die", face]:
            return svg(marks.die(_digit(face)), pixels)
        case ["badge", sign, color]:
            return svg(marks.badge(sign, _color(color)), pixels)
        case [shape, *colors_] if shape in marks.SHAPES:
            color = _color(colors_[0] if colors_ else "ffffff")
            return svg(marks.SHAPES[shape].replace("COLOR", color), pixels)
        case [kind, seat]:
            return _OF_A_SEAT[kind](appearance.pawns[_digit(seat)], pixels)
    raise LookupError(name)


def _bubble(emoji: str, pawn: Pawn, pixels: int) -> Image:
    """A small pawn says whose it is. A tail could point only one way, and would look like a pin."""
    box = '<rect x="12" y="4" width="84" height="84" rx="26" fill="#fff" stroke-width="6" '
    image = svg(f'{box}stroke="{pawn.color}"/>', pixels).copy()
    inside, figure = (max(1, round(pixels * share)) for share in (0.76, 0.42))
    image.alpha_composite(picture(emoji, inside), (round(pixels * 0.16), round(pixels * 0.08)))
    image.alpha_composite(pawns.pawn_figure(pawn, figure), (0, pixels - figure))
    return image


def _of_a_tile(appearance: Appearance, parts: list[str], width: int, height: int) -> Image:
    look = appearance.look
    match parts:
        case ["tile", sides, *more]:
            level = _digit(more[-1]) if more and more[-1].isdigit() else 0
            fixed, dim = "fixed" in more, "dim" in more
            if "turning" in more:
                gilded = mix(look.walls.color, look.arrow_trim, _GILDING)
                look = replace(look, walls=replace(look.walls, color=gilded))
            return tile_image(look, parse_sides(sides), height, fixed, dim, level, width)
        case ["lit", sides, seat, *more]:
            color, level = appearance.pawns[_digit(seat)].color, _digit(more[0]) if more else 0
            return lit_image(look, parse_sides(sides), height, color, level, width)
    raise LookupError(parts)


def _flat(appearance: Appearance, parts: list[str], bend: Bend, width: int, height: int) -> Image:
    """Only what covers a cell can be bent."""
    length = 100 * width / height
    match parts:
        case ["gap"]:
            return gap_image(appearance.look, height, length)
        case ["box", fill, edge, *lengths] if fill or edge:
            radius, thickness = (
                round(range(100).index(int(n)) * height / bend.depth) for n in lengths
            )
            fill, edge = (color and _color(color) for color in (fill, edge))
            return panel(width, height, radius, fill, edge, max(1, thickness))
        case [shape, color] if shape == "dots" or shape in _LINES:
            body = marks.dots(length, bend.dots) if shape == "dots" else _LINES[shape](length)
            return svg(body.replace("COLOR", _color(color)), height, length)
    return _of_a_tile(appearance, parts, width, height)


def _digit(text: str) -> int:
    return list("0123456789").index(text)


def _color(digits: str) -> str:
    if not re.fullmatch("[0-9a-fA-F]{6}", digits):
        raise ValueError(digits)
    return f"#{digits}"
