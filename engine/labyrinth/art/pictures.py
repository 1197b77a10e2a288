"""Emoji and authors' picture files, at any size."""

from pathlib import Path

from PIL import Image, ImageChops, ImageOps, ImageStat

from labyrinth.art.cache import remembered
from labyrinth.art.panels import panel
from labyrinth.theme.assets import is_file_name, open_picture, render_svg
from labyrinth.theme.emoji import STAND_IN, emoji_file

_DETAILS = (256, 768, 2048)


@remembered
def _opened(path: str, detail: int, trimmed: bool) -> Image.Image:
    """Kept at a few sizes, so that a large photograph is not decoded for each new one."""
    image = open_picture(Path(path), detail)
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda level: level / 256).convert("L")
    image = image.convert("RGBA")
    image = image.crop(image.getchannel("A").getbbox()) if trimmed else image
    longest = min(
        4096, detail * max(image.size) // min(image.size)
    )  # cropping keeps the short side
    image.thumbnail((longest, longest), Image.Resampling.LANCZOS)
    return image


def _source(name: str, pixels: int, trimmed: bool = False) -> Image.Image:
    if is_file_name(name):
        try:
            return _opened(
                name, next((d for d in _DETAILS if d >= 1.5 * pixels), _DETAILS[-1]), trimmed
            )
        except (ValueError, OSError):
            name = STAND_IN
    drawing = emoji_file(name) or emoji_file(STAND_IN)
    assert drawing is not None
    return render_svg(drawing.read_text(encoding="utf-8"), pixels, pixels)


def is_photograph(name: str) -> bool:
    """Whether it is a file with next to nothing transparent."""
    return (
        is_file_name(name) and ImageStat.Stat(filling(name, 24, 24).getchannel("A")).mean[0] > 240
    )


@remembered
def picture(name: str, pixels: int) -> Image.Image:
    """A square picture. A photograph is cropped to fill it; a missing one gets a stand-in."""
    if is_photograph(name):
        return filling(name, pixels, pixels, pixels // 5)
    image = _source(name, pixels, trimmed=True)
    if image.size == (pixels, pixels):
        return image
    ratio = pixels / max(image.size)
    size = (max(1, round(image.width * ratio)), max(1, round(image.height * ratio)))
    square = Image.new("RGBA", (pixels, pixels))
    square.paste(
        image.resize(size, Image.Resampling.LANCZOS),
        ((pixels - size[0]) // 2, (pixels - size[1]) // 2),
    )
    return square


@remembered
def filling(name: str, width: int, height: int, radius: int = 0) -> Image.Image:
    """The picture cropped to fill a box with rounded corners."""
    image = ImageOps.fit(
        _source(name, max(width, height)), (width, height), Image.Resampling.LANCZOS
    )
    corners = panel(width, height, radius, "#ffffff").getchannel("A")
    image.putalpha(ImageChops.multiply(image.getchannel("A"), corners))
    return image
