"""A graph of lines."""

from PIL import Image, ImageDraw

from labyrinth.art.cache import remembered

Line = tuple[str, tuple[tuple[float, float], ...]]
"""A colour, and places in pixels."""

_OVERSAMPLE = 3


@remembered
def graph(width: int, height: int, lines: tuple[Line, ...], thickness: int) -> Image.Image:
    """Each line has a pale edge, so that a dark one shows on a dark ground."""
    image = Image.new("RGBA", (width * _OVERSAMPLE, height * _OVERSAMPLE))
    draw = ImageDraw.Draw(image)
    for color, places in lines:
        path = [(x * _OVERSAMPLE, y * _OVERSAMPLE) for x, y in places]
        draw.line(path, "#ffffff70", (thickness + 2) * _OVERSAMPLE, "curve")
        draw.line(path, color, thickness * _OVERSAMPLE, "curve")
    return image.reduce(_OVERSAMPLE)
