"""Tiles: a floor, walls that stand up from it, and rivets if the tile is fixed."""

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from labyrinth.art.cache import remembered
from labyrinth.art.colors import BLACK, WHITE, mix, shade
from labyrinth.art.panels import panel
from labyrinth.art.pictures import filling
from labyrinth.art.textures import texture
from labyrinth.art.towers import tower
from labyrinth.maze.tile import SHAPES, Tile, turn_sides
from labyrinth.theme.look import Look, Surface

_WALL = 0.255
_FACE = 0.075
_LUMPY = ("hedge", "cloud")
_ARMS = {"N": (0, -1, 0, 0), "E": (0, 0, 1, 0), "S": (0, 0, 0, 1), "W": (-1, 0, 0, 0)}


@remembered
def _wall_mask(sides: str, side: int, lumpy: bool) -> Image.Image:
    mask = Image.new("L", (side, side), 255)
    draw = ImageDraw.Draw(mask)
    # The corridor sits a little high, since the face of the wall above hides some of it.
    middle = (_WALL, _WALL - _FACE / 2, 1 - _WALL, 1 - _WALL)
    for arm in (_ARMS[open_side] for open_side in sides):
        draw.rectangle([(edge + reach) * side for edge, reach in zip(middle, arm, strict=True)], 0)
    if lumpy:
        solid = mask.copy()
        for y in range(9):
            for x in range(9):
                point = (int((x + 0.5) * side / 9), int((y + 0.5) * side / 9))
                if solid.getpixel(point):
                    draw.circle(point, side * 0.082, 255)
    return mask.filter(ImageFilter.GaussianBlur(side * (0.012 if lumpy else 0.03))).point(
        lambda level: max(0, min(255, (level - 128) * 12 + 128))
    )


def _lowered(mask: Image.Image, rows: int) -> Image.Image:
    lowered = mask.copy()
    lowered.paste(mask, (0, rows))
    return lowered


def _wash(image: Image.Image, color: str, strength: float, mask: Image.Image | None = None) -> None:
    mask = mask or Image.new("L", image.size, 255)
    image.paste(color, mask=mask.point(lambda level: round(level * strength)))


def _calm(surface: Surface, side: int) -> Image.Image:
    """Faint, so that the shape of the paths is what the eye finds first."""
    return Image.blend(texture(surface, side), Image.new("RGB", (side, side), surface.color), 0.45)


def _walled(look: Look, sides: str, side: int, fixed: bool, dim: bool) -> Image.Image:
    image = _calm(look.floor, side)
    if dim:
        image = ImageOps.colorize(
            image.convert("L"), BLACK, shade(mix(look.accent, "#3fd0b0", 0.45), -0.3)
        )
    if look.walls.style == "none":
        return image
    tops = _wall_mask(sides, side, look.walls.style in _LUMPY)
    faces = ImageChops.lighter(tops, _lowered(tops, round(side * _FACE)))
    shadows = _lowered(faces, round(side * 0.025)).filter(ImageFilter.GaussianBlur(side * 0.035))
    _wash(image, BLACK, 0.55, shadows)
    material = _calm(look.walls, side)
    material = ImageOps.mirror(material) if ("E" in sides) != ("N" in sides) else material
    image.paste(material, mask=faces)
    _wash(image, BLACK, 0.52, faces)
    image.paste(material, mask=tops)
    rims = ImageChops.subtract(tops, tops.filter(ImageFilter.BoxBlur(side * 0.018)))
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
    side, draw = image.width, ImageDraw.Draw(image)
    for x in (0.11 * side, 0.89 * side):
        for y in (0.11 * side, 0.89 * side):
            draw.circle((x, y + side * 0.006), side * 0.034, shade(look.walls.color, -0.6))
            draw.circle((x, y), side * 0.026, shade(look.walls.color, 0.12))


@remembered
def corridor_image(look: Look, sides: str, pixels: int, color: str) -> Image.Image:
    """The tile's floor in one colour, with a stronger edge, to lay over the tile."""
    side = 2 * pixels
    if look.walls.style == "none" or Tile(sides).shape in look.tile_pictures:
        edge = panel(side, side, side // 12, "", WHITE, max(1, side // 22)).getchannel("A")
        mask = edge.point(lambda level: max(level, 45))
    else:
        tops = _wall_mask(sides, side, look.walls.style in _LUMPY)
        floor = ImageOps.invert(ImageChops.lighter(tops, _lowered(tops, round(side * _FACE))))
        inner = floor.filter(ImageFilter.BoxBlur(side * 0.06))
        mask = ImageChops.multiply(
            floor, inner.point(lambda level: min(255, 60 + 2 * (255 - level)))
        )
    image = Image.new("RGBA", (pixels, pixels), color)
    image.putalpha(mask.reduce(2))
    return image


@remembered
def tile_image(
    look: Look, sides: str, pixels: int, fixed: bool = False, dim: bool = False, level: int = 0
) -> Image.Image:
    oversample = 2 if pixels < 160 else 1
    side = pixels * oversample
    if Tile(sides).shape in look.tile_pictures:
        image = _authored(look, sides, side, dim)
    else:
        image = _walled(look, sides, side, fixed, dim)
    if level and look.walls.style == "none":
        return tower(image, look, level, fixed, dim).reduce(oversample)
    if level:
        _wash(image, BLACK, max(0, 5 - level) * 0.11)  # between walls, higher is only lighter
    if fixed and not dim:
        _rivet(image, look)
    tile = image.reduce(oversample).convert("RGBA")
    radius = max(1, pixels // 18)
    seam = panel(pixels, pixels, radius, "", BLACK, max(1, pixels // 90))
    _wash(tile, BLACK, 0.42, seam.getchannel("A"))
    tile.putalpha(panel(pixels, pixels, radius, WHITE).getchannel("A"))
    return tile


@remembered
def turning_image(look: Look, sides: str, pixels: int, dim: bool, degrees: int) -> Image.Image:
    """A tile caught on its way round, clockwise."""
    tile = tile_image(look, sides, pixels, False, dim)
    return tile.rotate(-degrees, Image.Resampling.BILINEAR, expand=True)
