"""Tiles: a floor, walls that stand up from it, and rivets if the tile is fixed."""

from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from labyrinth.art.bending import lengthened
from labyrinth.art.cache import remembered
from labyrinth.art.drawing import centred, svg
from labyrinth.art.panels import panel
from labyrinth.art.pictures import filling
from labyrinth.art.textures import texture
from labyrinth.art.towers import tower
from labyrinth.colors import BLACK, WHITE, bright, mix, shade
from labyrinth.maze.tile import SHAPES, Tile, turn_sides
from labyrinth.scene.towers import SIDE_GAP, TOP_DEPTH, top_of
from labyrinth.theme.look import Look, Surface

_WALL = 0.255
_FACE = 0.075
_NOT_ON_TILES = ("background", "background_picture", "card", "card_picture", "arrow", "arrow_trim")
_LUMPY = ("hedge", "cloud")
_ARMS = {"N": (0, -1, 0, 0), "E": (0, 0, 1, 0), "S": (0, 0, 0, 1), "W": (-1, 0, 0, 0)}


@remembered
def _wall_mask(sides: str, side: int, lumpy: bool, width: int) -> Image.Image:
    mask, extra = Image.new("L", (width, side), 255), (width - side) / 2
    draw = ImageDraw.Draw(mask)
    # The corridor sits a little high, since the face of the wall above hides some of it.
    middle = (_WALL, _WALL - _FACE / 2, 1 - _WALL, 1 - _WALL)
    for arm in (_ARMS[open_side] for open_side in sides):
        left, top, right, bottom = (
            edge * side + reach * max(side, width) for edge, reach in zip(middle, arm, strict=True)
        )
        draw.rectangle((left + extra, top, right + extra, bottom), 0)
    if lumpy:
        solid, beyond = mask.copy(), round(9 * extra / side)
        for y in range(9):
            for x in range(-beyond, 9 + beyond):
                point = (int(extra + (x + 0.5) * side / 9), int((y + 0.5) * side / 9))
                if 0 <= point[0] < width and solid.getpixel(point):
                    draw.circle(point, side * 0.082, 255)
    return mask.filter(ImageFilter.GaussianBlur(side * (0.012 if lumpy else 0.03))).point(
        lambda level: max(0, min(255, (level - 128) * 12 + 128))
    )


def _lowered(mask: Image.Image, rows: int) -> Image.Image:
    lowered = mask.copy()
    lowered.paste(mask, (0, rows))
    return lowered


@cache
def _weakened(strength: float) -> list[int]:
    return [round(level * strength) for level in range(256)]


def _wash(image: Image.Image, color: str, strength: float, mask: Image.Image | None = None) -> None:
    mask = mask or Image.new("L", image.size, 255)
    image.paste(color, mask=mask.point(_weakened(strength)))


@remembered
def _calm(surface: Surface, side: int, width: int) -> Image.Image:
    """Faint, so that the shape of the paths is what the eye finds first."""
    image = Image.new("RGB", (width, side), surface.color)
    square = Image.blend(
        texture(surface, side), Image.new("RGB", (side, side), surface.color), 0.45
    )
    for left in range(0, width, side):
        image.paste(ImageOps.mirror(square) if left // side % 2 else square, (left, 0))
    return image


@lru_cache(maxsize=16)  # the editor draws the same walls in one colour after another
def _relief(sides: str, side: int, lumpy: bool, width: int) -> tuple[Image.Image, ...]:
    tops = _wall_mask(sides, side, lumpy, width)
    faces = ImageChops.lighter(tops, _lowered(tops, round(side * _FACE)))
    shadows = _lowered(faces, round(side * 0.025)).filter(ImageFilter.GaussianBlur(side * 0.035))
    rims = ImageChops.subtract(tops, tops.filter(ImageFilter.BoxBlur(side * 0.018)))
    return tops, faces, shadows, rims


def _walled(look: Look, sides: str, side: int, width: int, fixed: bool, dim: bool) -> Image.Image:
    image = _calm(look.floor, side, width).copy()
    if dim:
        image = ImageOps.colorize(
            image.convert("L"), BLACK, shade(mix(look.accent, "#3fd0b0", 0.45), -0.3)
        )
    if look.walls.style == "none":
        return image
    tops, faces, shadows, rims = _relief(sides, side, look.walls.style in _LUMPY, width)
    _wash(image, BLACK, 0.55, shadows)
    material = _calm(look.walls, side, width)
    material = ImageOps.mirror(material) if ("E" in sides) != ("N" in sides) else material
    image.paste(material, mask=faces)
    _wash(image, BLACK, 0.52, faces)
    image.paste(material, mask=tops)
    _wash(image, WHITE, 0.5, rims)
    if dim or fixed:
        _wash(image, "#03040c", 0.84 if dim else 0.3, faces)
    return image


def _authored(look: Look, sides: str, side: int, dim: bool) -> Image.Image:
    shape = Tile(sides).shape
    quarters = next(n for n in range(4) if turn_sides(SHAPES[shape], n) == sides)
    art = filling(look.tile_pictures[shape], side, side).rotate(-90 * quarters)
    image = texture(look.floor, side).copy()
    image.paste(art, mask=art)
    if dim:
        _wash(image, "#03040c", 0.55)
    return image


def _rivet(image: Image.Image, look: Look) -> None:
    side, draw = image.height, ImageDraw.Draw(image)
    for x in (0.11 * side, image.width - 0.11 * side):
        for y in (0.11 * side, 0.89 * side):
            draw.circle((x, y + side * 0.006), side * 0.034, shade(look.walls.color, -0.6))
            draw.circle((x, y), side * 0.026, shade(look.walls.color, 0.12))


def lit_image(
    look: Look, sides: str, pixels: int, color: str, level: int = 0, length: int = 0
) -> Image.Image:
    """To lay over a tile: its floor in one colour, and a dot for those who cannot see that."""
    middle, length = 100 * top_of(level) if level else 50, length or pixels
    edge = f'stroke="{shade(color, -0.6)}" stroke-width="2"'
    dot = f'<circle cx="50" cy="{middle}" r="7.5" fill="#fff" {edge}/>'
    if level or look.walls.style == "none" or Tile(sides).shape in look.tile_pictures:
        width, depth = (100 - 200 * SIDE_GAP, 100 * TOP_DEPTH) if level else (100, 100)
        square = svg(
            f'<rect x="{52 - width / 2}" y="{middle + 2 - depth / 2}" width="{width - 4}" '
            f'height="{depth - 4}" rx="3" fill="{color}" fill-opacity=".25" stroke="{color}" '
            f'stroke-width="4"/>{dot}',
            pixels,
        )
        return lengthened(square, length)
    side = 2 * pixels
    tops = _wall_mask(sides, side, look.walls.style in _LUMPY, 2 * length)
    floor = ImageOps.invert(ImageChops.lighter(tops, _lowered(tops, round(side * _FACE))))
    inner = floor.filter(ImageFilter.BoxBlur(side * 0.06))
    mask = ImageChops.multiply(floor, inner.point(lambda shut: min(255, 60 + 2 * (255 - shut))))
    image = Image.new("RGBA", (length, pixels), color)
    image.putalpha(mask.reduce(2))
    return centred(image, svg(dot, pixels))


def tile_image(
    look: Look,
    sides: str,
    pixels: int,
    fixed: bool = False,
    dim: bool = False,
    level: int = 0,
    length: int = 0,
) -> Image.Image:
    """With a `length`, it is that many pixels wide, to be bent to a ring."""
    # Tiles show none of these, so the editor can change them and draw no tile again.
    unseen: dict[str, Any] = dict.fromkeys(_NOT_ON_TILES, "")
    return _tile_image(replace(look, **unseen), sides, pixels, fixed, dim, level, length)


@remembered
def _tile_image(
    look: Look, sides: str, pixels: int, fixed: bool, dim: bool, level: int, length: int
) -> Image.Image:
    oversample = 2 if pixels < 160 else 1
    length = length or pixels
    side, width = pixels * oversample, length * oversample
    if Tile(sides).shape in look.tile_pictures:
        image = lengthened(_authored(look, sides, side, dim), width)
    else:
        image = _walled(look, sides, side, width, fixed, dim)
    if level and look.walls.style == "none":
        square = tower(image.crop((0, 0, side, side)), look, level, fixed, dim)
        return lengthened(square.reduce(oversample), length)
    if level:
        _wash(image, BLACK, max(0, 5 - level) * 0.11)  # between walls, higher is only lighter
    if fixed and not dim:
        _rivet(image, look)
    tile = image.reduce(oversample).convert("RGBA")
    radius = max(1, pixels // 18)
    seam = panel(length, pixels, radius, "", BLACK, max(1, pixels // 90))
    _wash(tile, BLACK, 0.42, seam.getchannel("A"))
    tile.putalpha(panel(length, pixels, radius, WHITE).getchannel("A"))
    return tile


def gap_image(look: Look, pixels: int, length: float = 100) -> Image.Image:
    """An empty place that a tile can fill: a recess with a dashed edge."""
    return svg(
        f'<rect x="7" y="7" width="{length - 14}" height="86" rx="9" '
        f'fill="{shade(look.frame, -0.8)}" '
        f'stroke="{bright(look.accent)}" stroke-width="3" stroke-dasharray="9 8.1"/>',
        pixels,
        length,
    )
