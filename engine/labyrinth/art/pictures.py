"""Emoji and authors' picture files, at any size."""

import colorsys
import math
import zlib
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageStat

from labyrinth.art.cache import remembered
from labyrinth.art.fonts import font_with, open_font
from labyrinth.art.panels import panel
from labyrinth.assets.copies import scaled_size
from labyrinth.assets.names import Crop, is_file_name, split_crop, split_stand_in, stand_in
from labyrinth.assets.rendering import render_svg
from labyrinth.theme.emoji import STAND_IN, drawing_file

PORTRAIT = Crop(y=0)
_SPRITE = 64
"""A picture with no more pixels a side than this is enlarged as blocks."""
_GOLDEN = 0.381966
"""Of the way round the colour wheel, which keeps every run of stand-ins far apart."""


@remembered
def _opened(file: str, detail: int, trimmed: bool) -> Image.Image:
    from labyrinth.assets.checked_pictures import scaled_copy

    try:
        copy = scaled_copy(Path(file), detail)
    except (ValueError, OSError):  # it has changed or gone since it was checked
        return _source(stand_in(zlib.crc32(ascii(file).encode()), Path(file).stem), detail)
    return copy.image if trimmed else copy.on_its_page(3 * detail)


def _source(name: str, pixels: float, trimmed: bool = False) -> Image.Image:
    """With at least that much detail, if the picture has it."""
    if is_file_name(name):
        from labyrinth.assets.checked_pictures import detail_for

        return _opened(split_crop(name)[0], detail_for(pixels), trimmed)
    if badge := split_stand_in(name):
        return _badge(*badge, int(pixels))
    drawing = drawing_file(name) or drawing_file(STAND_IN)
    assert drawing is not None
    return render_svg(drawing.read_text(encoding="utf-8"), int(pixels), int(pixels))


def _badge(number: int, letters: str, pixels: int) -> Image.Image:
    light = (0.42, 0.3, 0.36)[number % 3]
    parts = colorsys.hls_to_rgb(number * _GOLDEN % 1, light, 0.8)
    color = "#" + bytes(round(255 * part) for part in parts).hex()
    badge = panel(pixels, pixels, pixels // 4, color, "#ffffff", max(1, pixels // 20)).copy()
    font = open_font(font_with(letters[:1], "", True, system=True) or "", max(1, pixels * 9 // 20))
    ImageDraw.Draw(badge).text((pixels / 2, pixels / 2), letters, "#ffffff", font, "mm")
    return badge


def _resized(
    image: Image.Image, size: tuple[int, int], box: tuple[float, float, float, float]
) -> Image.Image:
    growth = size[0] / (box[2] - box[0])
    if growth > 1 and max(image.size) <= _SPRITE:
        times = math.ceil(growth)
        image = image.resize(scaled_size(image.size, times), Image.Resampling.NEAREST)
        left, top, right, bottom = (edge * times for edge in box)
        return image.resize(size, Image.Resampling.BOX, (left, top, right, bottom))
    return image.resize(size, Image.Resampling.LANCZOS, box)


def _cut(image: Image.Image, size: tuple[int, int], crop: Crop) -> Image.Image:
    ratio = min(image.width / size[0], image.height / size[1]) / crop.zoom
    width, height = min(image.width, size[0] * ratio), min(image.height, size[1] * ratio)
    left = max(0, min(image.width - width, image.width * crop.x / 100 - width / 2))
    top = max(0, min(image.height - height, image.height * crop.y / 100 - height / 2))
    right, bottom = min(image.width, left + width), min(image.height, top + height)
    return _resized(image, size, (left, top, right, bottom))


def is_photograph(name: str) -> bool:
    """Whether it is a file with next to nothing transparent."""
    return (
        is_file_name(name) and ImageStat.Stat(filling(name, 24, 24).getchannel("A")).mean[0] > 240
    )


@remembered
def picture(name: str, pixels: int) -> Image.Image:
    """A square picture. A photograph is cropped to fill it, and a figure is kept whole."""
    if is_photograph(name):
        return portrait(name, pixels, pixels // 5)
    if crop := split_crop(name)[1]:
        return _cut(_source(name, pixels * crop.zoom, trimmed=True), (pixels, pixels), crop)
    image = _source(name, pixels, trimmed=True)
    if image.size == (pixels, pixels):
        return image
    size = scaled_size(image.size, pixels / max(image.size))
    square = Image.new("RGBA", (pixels, pixels))
    corner = (pixels - size[0]) // 2, (pixels - size[1]) // 2
    square.paste(_resized(image, size, (0, 0, *image.size)), corner)
    return square


@remembered
def wide_picture(name: str, width: int) -> Image.Image:
    """One of our drawings that is not square."""
    return _source(name, width)


@remembered
def uncropped(file: str, width: int, height: int) -> Image.Image:
    """All of it, as large as fits."""
    image = _source(file, max(width, height))
    size = scaled_size(image.size, min(width / image.width, height / image.height))
    return _resized(image, size, (0, 0, *image.size))


def portrait(name: str, pixels: int, radius: int = 0) -> Image.Image:
    """A square of a photograph. That of a tall one is at the top, where a head would be."""
    return filling(name, pixels, pixels, radius, PORTRAIT)


@remembered
def filling(
    name: str, width: int, height: int, radius: int = 0, usual: Crop | None = None
) -> Image.Image:
    """The picture cropped to fill a box with rounded corners. Its author's crop comes first."""
    crop = split_crop(name)[1] or usual or Crop()
    image = _cut(_source(name, max(width, height) * crop.zoom), (width, height), crop)
    corners = panel(width, height, radius, "#ffffff").getchannel("A")
    image.putalpha(ImageChops.multiply(image.getchannel("A"), corners))
    return image
