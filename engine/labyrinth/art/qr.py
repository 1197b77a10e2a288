"""A QR code, with the quiet margin that a camera needs."""

from PIL import Image, ImageOps

from labyrinth.art.cache import remembered

_MARGIN = 4


@remembered
def qr_image(rows: tuple[str, ...], pixels: int) -> Image.Image:
    """At most that wide. Each square is a whole number of pixels, so that all are alike."""
    levels = bytes(0 if square == "1" else 255 for row in rows for square in row)
    code = ImageOps.expand(Image.frombytes("L", (len(rows), len(rows)), levels), _MARGIN, 255)
    side = code.width * max(1, pixels // code.width)
    return code.resize((side, side), Image.Resampling.NEAREST).convert("RGBA")
