"""Rounded boxes, glows and backdrops."""

from PIL import Image, ImageChops, ImageDraw, ImageOps

from labyrinth.art.cache import remembered
from labyrinth.colors import brightness, rgb, shade

_OVERSAMPLE = 4


def _rounded_mask(width: int, height: int, radius: int) -> Image.Image:
    """Only the corners are oversampled, so a large box is as quick as a small one."""
    mask = Image.new("L", (width, height), 255)
    radius = min(radius, width // 2, height // 2)
    if radius > 0:
        side = 2 * radius * _OVERSAMPLE
        circle = Image.new("L", (side, side))
        ImageDraw.Draw(circle).ellipse((0, 0, side - 1, side - 1), 255)
        circle = circle.reduce(_OVERSAMPLE)
        for left, x in ((0, 0), (radius, width - radius)):
            for top, y in ((0, 0), (radius, height - radius)):
                mask.paste(circle.crop((left, top, left + radius, top + radius)), (x, y))
    return mask


@remembered
def panel(
    width: int, height: int, radius: int, fill: str, edge: str = "", thickness: int = 1
) -> Image.Image:
    """A rounded box; with no `fill`, only its edge."""
    outer = _rounded_mask(width, height, radius)
    image = Image.new("RGBA", (width, height), edge or fill)
    if edge and min(width, height) > 2 * thickness:
        inner = Image.new("L", (width, height))
        hollow = _rounded_mask(width - 2 * thickness, height - 2 * thickness, radius - thickness)
        inner.paste(hollow, (thickness, thickness))
        if fill:
            image.paste(fill, mask=inner)
        else:
            outer = ImageChops.subtract(outer, inner)
    image.putalpha(outer)
    return image


@remembered
def panel_part(
    column: int, row: int, corner: int, radius: int, fill: str, edge: str, thickness: int
) -> Image.Image:
    """A ninth of a rounded box. The parts between the corners are one pixel, to be stretched."""
    cuts = (0, corner, corner + 1, 2 * corner + 1)
    whole = panel(cuts[3], cuts[3], radius, fill, edge, thickness)
    return whole.crop((cuts[column], cuts[row], cuts[column + 1], cuts[row + 1]))


@remembered
def solid(color: str) -> Image.Image:
    return Image.new("RGBA", (1, 1), color)


@remembered
def glow(pixels: int, color: str) -> Image.Image:
    image = Image.new("RGBA", (pixels, pixels), (*rgb(color), 0))
    fading = Image.radial_gradient("L").point(lambda level: max(0, min(255, (178 - level) * 4)))
    image.putalpha(fading.resize((pixels, pixels), Image.Resampling.BILINEAR))
    return image


@remembered
def backdrop(color: str) -> Image.Image:
    """Lit in the middle and dark at the edges. It is small, and stretched to the window."""
    middle, edges = shade(color, 0.09), shade(color, -0.4 if brightness(color) < 0.5 else -0.1)
    return ImageOps.colorize(Image.radial_gradient("L"), middle, edges).convert("RGBA")
