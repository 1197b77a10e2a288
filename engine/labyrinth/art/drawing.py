"""What the figures that are drawn by code share."""

from PIL import Image, ImageFilter

from labyrinth.assets.rendering import render_svg

INK = "#17151c"


def svg(body: str, pixels: int, length: float = 100) -> Image.Image:
    """It is 100 units high, which are that many pixels, and `length` units wide."""
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {length} 100" '
        'stroke-linejoin="round" stroke-linecap="round">'
    )
    return render_svg(f"{head}{body}</svg>", max(1, round(pixels * length / 100)), pixels)


def centred(base: Image.Image, top: Image.Image, height: float = 0.5) -> Image.Image:
    base.alpha_composite(
        top, ((base.width - top.width) // 2, max(0, round(base.height * height - top.height / 2)))
    )
    return base


def outlined(image: Image.Image, color: str, width: float) -> Image.Image:
    """With an edge all round, like a sticker's."""
    spread = image.getchannel("A").filter(ImageFilter.GaussianBlur(width * 0.62))
    edge = Image.new("RGBA", image.size, color)
    edge.putalpha(spread.point(lambda level: max(0, min(255, (level - 6) * 9))))
    edge.alpha_composite(image)
    return edge
