"""Pictures and fonts beside a theme: finding them, and opening them safely."""

import base64
import io
import os
import re
import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote
from xml.etree import ElementTree

from labyrinth.errors import did_you_mean
from labyrinth.files import read_limited

if TYPE_CHECKING:
    from PIL import Image

MAX_PIXELS = 25_000_000
MAX_SVG_BYTES = 5_000_000
RASTER_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
PICTURE_SUFFIXES = (*RASTER_SUFFIXES, ".svg")
FONT_SUFFIXES = (".ttf", ".otf", ".ttc")

_SVG = "http://www.w3.org/2000/svg"
_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g|webp);base64,(.*)", re.DOTALL | re.IGNORECASE)
_OUTWARD_STYLE = re.compile(r"@import|url\(\s*(?![\s'\"]*(#|data:))", re.IGNORECASE)


def is_file_name(picture: str) -> bool:
    return picture.lower().endswith(PICTURE_SUFFIXES)


def find_beside(written: str, folder: Path) -> Path:
    """The file that a path means, if it is inside the folder; raises ValueError otherwise."""
    outside = ValueError(f"`{written}` is outside the theme's folder; move it beside the theme")
    home = Path(os.path.realpath(folder))
    wanted = Path(os.path.normpath(home / written.replace("\\", "/")))
    if not wanted.is_relative_to(home) or (os.name != "nt" and re.match(r"[A-Za-z]:", written)):
        raise outside
    path = home
    for part in wanted.relative_to(home).parts:
        try:
            names = os.listdir(path)
        except OSError:
            names = []
        alike = [part] if part in names else [name for name in names if _fold(name) == _fold(part)]
        if len(alike) != 1:
            raise ValueError(f"`{written}` was not found{did_you_mean(written, _nearby(home))}")
        path = Path(os.path.realpath(path / alike[0]))
        if not path.is_relative_to(home):
            raise outside
    if not path.is_file():
        raise ValueError(f"`{written}` was not found")
    return path


def _nearby(folder: Path) -> list[str]:
    paths = islice(chain(folder.glob("*.*"), folder.glob("*/*.*")), 500)
    kinds = (*PICTURE_SUFFIXES, *FONT_SUFFIXES)
    return [p.relative_to(folder).as_posix() for p in paths if p.suffix.lower() in kinds]


def _fold(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


@contextmanager
def _raster(file: Path | io.BytesIO) -> Iterator["Image.Image"]:
    """Opened but not decoded. Whatever goes wrong with it is a ValueError with the cause."""
    from PIL import Image

    too_large = ValueError("it is larger than the limit of 25 megapixels; save it smaller")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            with Image.open(file, formats=("PNG", "JPEG", "WEBP")) as image:
                if image.width * image.height > MAX_PIXELS:
                    raise too_large
                yield image
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, EOFError):
        raise ValueError("it is damaged, or is not a PNG, JPEG or WebP picture") from None


def _check_raster(file: Path | io.BytesIO) -> None:
    """Without decoding it in full, which for a folder of photographs would take many seconds."""
    with _raster(file) as image:
        if image.draft("RGB", (16, 16)):
            image.load()
        else:
            image.verify()


def sealed_svg(path: Path) -> str:
    """The drawing, rewritten so that it refers to no file. The renderer sees only this."""
    try:
        content = read_limited(path, MAX_SVG_BYTES)
        if len(content) > MAX_SVG_BYTES:
            raise ValueError("it is larger than the limit of 5 MB for an SVG")
        root = ElementTree.fromstring(content)
    except (OSError, ElementTree.ParseError, LookupError) as error:
        raise ValueError(f"it is not a readable SVG drawing ({error})") from None
    if root.tag not in ("svg", f"{{{_SVG}}}svg"):
        raise ValueError("it is not an SVG drawing")
    for element in root.iter():
        if _OUTWARD_STYLE.search(" ".join([element.text or "", *element.attrib.values()])):
            raise ValueError("its styles refer to a file outside it; embed what it needs")
        for name, value in list(element.attrib.items()):
            if name.rpartition("}")[2] == "href" and element.tag.rpartition("}")[2] != "a":
                draws = element.tag.rpartition("}")[2] == "image"
                if draws or not value.startswith("#"):
                    element.set(name, _embed(value.strip(), path.parent))
                elif element.tag.endswith("feImage") and "/" in value:
                    raise ValueError("it refers to a file outside it")
    if root.tag == "svg":
        root.set("xmlns", _SVG)
    try:
        return ElementTree.tostring(root, encoding="unicode")
    except RecursionError:
        raise ValueError("its groups are nested too deeply") from None


def _embed(reference: str, folder: Path) -> str:
    if embedded := _EMBEDDED.fullmatch(reference):
        content = base64.b64decode(embedded[1])
    elif reference.lower().endswith(RASTER_SUFFIXES) and ":" not in reference:
        content = read_limited(find_beside(unquote(reference), folder), 4 * MAX_SVG_BYTES)
    else:
        raise ValueError(
            f"it refers to `{reference[:60]}`; an SVG may use only PNG, JPEG or WebP pictures "
            "embedded in it or in its folder, and nothing outside"
        )
    _check_raster(io.BytesIO(content))
    kind = {b"\x89P": "png", b"\xff\xd8": "jpeg"}.get(content[:2], "webp")
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def render_svg(svg: str, width: int, height: int) -> "Image.Image":
    """The drawing at the largest size that fits the box."""
    import resvg_py
    from PIL import Image

    has_text = bool(re.search(r"<(\w+:)?text\b", svg))
    try:
        png = resvg_py.svg_to_bytes(
            svg_string=svg, width=width, height=height, dpi=96, skip_system_fonts=not has_text
        )
    except BaseException as error:  # the renderer's panics are not Exceptions
        if isinstance(error, KeyboardInterrupt):
            raise
        raise ValueError(f"it cannot be drawn ({error})") from None
    return Image.open(io.BytesIO(png)).convert("RGBA")


def open_picture(path: Path, size: int) -> "Image.Image":
    """A picture file with enough detail for `size` pixels; raises ValueError with the cause."""
    if not path.is_file():
        raise ValueError("it was not found")
    if path.suffix.lower() == ".svg":
        return render_svg(sealed_svg(path), size, size)
    from PIL import ImageOps

    with _raster(path) as image:
        image.draft("RGB", (size, size))
        image.load()
        return ImageOps.exif_transpose(image) or image


def check_picture(path: Path) -> None:
    if path.suffix.lower() == ".svg":
        open_picture(path, 16)
    else:
        _check_raster(path)
