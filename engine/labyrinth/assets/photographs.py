"""Decoding pictures that are made of pixels. Only the sandbox's process does this."""

import contextlib
import io
import itertools
import math
from collections.abc import Iterator
from pathlib import Path
from typing import IO, cast

import pillow_heif
from PIL import ExifTags, Image, ImageChops, ImageCms

from labyrinth.assets.copies import Copy, ratio_for, scaled_size, shares_of
from labyrinth.assets.jpeg import mended_jpeg
from labyrinth.assets.names import PICTURE_KINDS

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")
_CAMERA_FORMATS = ("JPEG", "MPO", "HEIF")
_CAMERA_MEGAPIXELS, _OTHER_MEGAPIXELS = 250, 110
_BAND_PIXELS = 2_000_000
"""A large picture is converted a band at a time, so that it is never in memory twice."""
_FINE = 1500
"""Pixels on the short side. Past this, a filter that takes less than half the time will do."""
_SWATCHES = bytes(itertools.chain(*itertools.product(range(0, 256, 17), repeat=3)))
_Turn = Image.Transpose
_UPRIGHT = {
    2: _Turn.FLIP_LEFT_RIGHT,
    3: _Turn.ROTATE_180,
    4: _Turn.FLIP_TOP_BOTTOM,
    5: _Turn.TRANSPOSE,
    6: _Turn.ROTATE_270,
    7: _Turn.TRANSVERSE,
    8: _Turn.ROTATE_90,
}

Image.MAX_IMAGE_PIXELS = None  # our own limits are checked before anything is decoded
pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


class NotAPicture(ValueError):
    pass


def read_photograph(file: Path | io.BytesIO, detail: int) -> Copy:
    """Raises ValueError with the cause."""
    # Given a path, Pillow maps an uncompressed TIFF into memory, and garbles one that is turned.
    with file.open("rb") if isinstance(file, Path) else contextlib.nullcontext(file) as opened:
        image = _decoded(opened, detail)
    whole = (0, 0, *image.size)
    box = (_visible_part(image) if image.has_transparency_data else None) or whole
    factor = max(1, int(0.5 / ratio_for((box[2] - box[0], box[3] - box[1]), detail)))
    copy = shrunk(Copy(_reduced(image, box, factor), shares_of(box, image.size)), detail)
    return _upright(copy._replace(image=_in_srgb(copy.image, image)), image)


def shrunk(copy: Copy, detail: int) -> Copy:
    size = scaled_size(copy.image.size, min(1, ratio_for(copy.image.size, detail)))
    method = Image.Resampling.HAMMING if min(size) > _FINE else Image.Resampling.LANCZOS
    return copy._replace(image=copy.image.resize(size, method, reducing_gap=1.5))


def true_size(file: Path | io.BytesIO) -> tuple[int, int]:
    with Image.open(file, formats=_FORMATS) as image:
        width, height = image.size
        sideways = _orientation(image) > 4 and image.format != "TIFF"  # which Pillow turns itself
        return (height, width) if sideways else (width, height)


def _decoded(file: IO[bytes], detail: int) -> Image.Image:
    try:
        image = Image.open(file, formats=_FORMATS)
        most = _CAMERA_MEGAPIXELS if image.format in _CAMERA_FORMATS else _OTHER_MEGAPIXELS
        if image.width * image.height <= most * 1_000_000:
            return _loaded(image, file, detail)
    except MemoryError:
        raise
    except Exception:  # each decoder has errors of its own for a damaged file
        raise NotAPicture(f"it is damaged, or is not a {PICTURE_KINDS} picture") from None
    raise ValueError(f"it is larger than the limit of {most} megapixels; save it smaller")


def _loaded(image: Image.Image, file: IO[bytes], detail: int) -> Image.Image:
    image.draft("RGB", (detail, detail))
    try:
        image.load()
    except OSError:
        if image.format not in ("JPEG", "MPO"):
            raise
        return mended_jpeg(file, detail)
    return image


def _levels(image: Image.Image) -> tuple[float, float] | None:
    """Black and white, for greys of more than a byte. Only 16 bits have an agreed white."""
    if image.mode not in ("I", "F"):
        return (0, 65535) if image.mode.startswith("I;16") else None
    darkest, brightest = cast("tuple[float, float]", image.getextrema())
    if not math.isfinite(brightest - darkest):
        raise ValueError("some of its pixels are not numbers; save it as a PNG")
    return min(0, darkest), max(1, brightest)


def _in_grey(band: Image.Image, black: float, white: float) -> Image.Image:
    scale = 255 / (white - black)
    return band.convert("F").point(lambda level: (level - black) * scale + 0.5).convert("L")


def _plain_mode(image: Image.Image) -> str:
    return "RGBA" if image.has_transparency_data else "RGB"


def _bands(
    image: Image.Image, box: tuple[int, int, int, int], step: int = 1
) -> Iterator[tuple[int, Image.Image]]:
    """Each band's top, and its pixels. Their heights are multiples of `step`."""
    rows = step * max(1, _BAND_PIXELS // ((box[2] - box[0]) * step))
    levels = _levels(image)
    for top in range(box[1], box[3], rows):
        band = image.crop((box[0], top, box[2], min(box[3], top + rows)))
        yield top, (_in_grey(band, *levels) if levels else band).convert(_plain_mode(image))


def _reduced(image: Image.Image, box: tuple[int, int, int, int], factor: int) -> Image.Image:
    if image.mode == _plain_mode(image) == "RGB":
        return image.reduce(factor) if factor > 1 else image
    small = Image.new(
        _plain_mode(image), (-((box[0] - box[2]) // factor), -((box[1] - box[3]) // factor))
    )
    for top, band in _bands(image, box, factor):
        small.paste(band.reduce(factor), (0, (top - box[1]) // factor))
    return small


def _visible_part(image: Image.Image) -> tuple[int, int, int, int] | None:
    bands = _bands(image, (0, 0, *image.size))
    seen = [(b[0], top + b[1], b[2], top + b[3]) for top, band in bands if (b := band.getbbox())]
    if not seen:
        return None
    return min(box[0] for box in seen), seen[0][1], max(box[2] for box in seen), seen[-1][3]


def _in_srgb(small: Image.Image, source: Image.Image) -> Image.Image:
    """Phones write a wider range of colours, which looks dull if it is taken for sRGB."""
    with contextlib.suppress(ImageCms.PyCMSError, OSError, TypeError, ValueError):
        if profile := source.info.get("icc_profile"):
            srgb = ImageCms.createProfile("sRGB")
            change = ImageCms.buildTransform(io.BytesIO(profile), srgb, small.mode, small.mode)
            if _changes_colors(change, small.mode):
                return change.apply(small)
    return small


def _changes_colors(change: ImageCms.ImageCmsTransform, mode: str) -> bool:
    """Most profiles are sRGB under some name, and converting a picture is slow."""
    swatches = Image.frombytes("RGB", (len(_SWATCHES) // 3, 1), _SWATCHES).convert(mode)
    return max(ImageChops.difference(swatches, change.apply(swatches)).tobytes()) > 1


def _orientation(image: Image.Image) -> int:
    """Only this one tag is read, since cameras and editors write all kinds of broken ones."""
    with contextlib.suppress(Exception):
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    return 1


def _upright(copy: Copy, source: Image.Image) -> Copy:
    if (orientation := _orientation(source)) not in _UPRIGHT:
        return copy
    left, top, right, bottom = copy.box
    if orientation > 4:
        left, top, right, bottom = top, left, bottom, right
    if orientation in (2, 3, 6, 7):
        left, right = 1 - right, 1 - left
    if orientation in (3, 4, 7, 8):
        top, bottom = 1 - bottom, 1 - top
    return Copy(copy.image.transpose(_UPRIGHT[orientation]), (left, top, right, bottom))
