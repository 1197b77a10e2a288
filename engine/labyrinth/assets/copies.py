"""A scaled copy of an author's picture: upright, in sRGB, and with nothing but its pixels."""

import io
import json
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image, PngImagePlugin

LONGEST = 4096
WHOLE = (0.0, 0.0, 1.0, 1.0)

Box = tuple[float, float, float, float]

_FLAT_ART = 2000
"""With no more colours than this, a PNG may be nearly as small as a JPEG, and is exact."""
_SMALL = 128


class Copy(NamedTuple):
    """Only the part that is not transparent is kept, so that all of the detail goes to it."""

    image: Image.Image
    box: Box = WHOLE
    """Where that part lies, in shares of the page's width and height."""

    def on_its_page(self, longest: int = LONGEST) -> Image.Image:
        if self.box == WHOLE:
            return self.image
        left, top, right, bottom = self.box
        size = self.image.width / (right - left), self.image.height / (bottom - top)
        ratio = min(1, longest / max(size))
        page = Image.new("RGBA", scaled_size(size, ratio))
        part = self.image.resize(scaled_size(self.image.size, ratio), Image.Resampling.LANCZOS)
        page.paste(part, (round(left * page.width), round(top * page.height)))
        return page


def scaled_size(size: tuple[float, float], ratio: float) -> tuple[int, int]:
    return max(1, round(size[0] * ratio)), max(1, round(size[1] * ratio))


def ratio_for(size: tuple[float, float], detail: int) -> float:
    """The short side gets the detail, since a crop keeps it, unless the picture is very long."""
    return min(detail / min(size), min(LONGEST, 3 * detail) / max(size))


def shares_of(box: tuple[int, int, int, int], size: tuple[int, int]) -> Box:
    return box[0] / size[0], box[1] / size[1], box[2] / size[0], box[3] / size[1]


def encode(copy: Copy) -> bytes:
    """JPEG for a photograph, and otherwise PNG."""
    image, notes = copy.image.copy(), PngImagePlugin.PngInfo()
    image.info = {}
    if copy.box != WHOLE:
        notes.add_text("box", json.dumps(copy.box))
    elif image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
        image = image.convert("RGB")
    as_png = partial(saved_as, image, "PNG", pnginfo=notes, compress_level=3)
    if image.mode != "RGB" or max(image.size) <= _SMALL:
        return as_png()
    jpeg = saved_as(image, "JPEG", quality=88)
    png = as_png() if image.getcolors(_FLAT_ART) else None
    return png if png and len(png) < 2 * len(jpeg) else jpeg


def saved_as(image: Image.Image, kind: str, **options: Any) -> bytes:
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def suffix_of(encoded: bytes) -> str:
    return ".png" if encoded.startswith(b"\x89PNG") else ".jpg"


def is_whole_jpeg(encoded: bytes) -> bool:
    return encoded.startswith(b"\xff\xd8") and encoded.endswith(b"\xff\xd9")


def decode(path: Path) -> Copy:
    with Image.open(path, formats=("PNG", "JPEG")) as image:
        box = tuple(json.loads(image.info["box"])) if "box" in image.info else WHOLE
        return Copy(image.convert("RGBA"), box)
