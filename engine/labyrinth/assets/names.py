"""What a picture is called: an emoji, a file with or without a crop, or a stand-in."""

import re
from typing import NamedTuple

PICTURE_SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".jfif", ".jpe", ".webp", ".gif", ".bmp", ".tif", ".tiff"),
    *(".heic", ".heif", ".hif", ".avif", ".svg"),
)
PICTURE_KINDS = "PNG, JPEG, HEIC, AVIF, WebP, GIF, BMP, TIFF or SVG"
FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
DEVICE_NAME = re.compile(r"(?ai)(con|prn|aux|nul|(com|lpt)[0-9¹²³]|conin\$|conout\$) *(\.|$)")
"""Windows takes a name that starts like this for a device's, in any folder."""

_CROPPED = re.compile(r"(.*)#crop=(\d{1,3}\.\d),(\d{1,3}\.\d),([1-9]\.\d\d)", re.DOTALL)
_STAND_IN = re.compile(r"stand-in:([0-9]{1,10}):(.{0,8})")


class FoundFile(str):
    """The path of a file that a theme names. No other text in a theme is ever opened or sent."""


class MissingFile(str):
    """What a save calls a file that could not be had. It is kept, and never opened."""


class Crop(NamedTuple):
    """The point to keep in the middle, in percent from the top left, and how far to close in."""

    x: float = 50
    y: float = 50
    zoom: float = 1


def with_crop(file: str, crop: Crop | None) -> str:
    return f"{file}#crop={crop.x:.1f},{crop.y:.1f},{crop.zoom:.2f}" if crop else file


def split_crop(picture: str) -> tuple[str, Crop | None]:
    if found := _CROPPED.fullmatch(picture):
        return found[1], Crop(*map(float, found.groups()[1:]))
    return picture, None


def is_file_name(picture: str) -> bool:
    return split_crop(picture)[0].lower().endswith(PICTURE_SUFFIXES)


def stand_in(number: int, name: str) -> str:
    """A badge in the number's colour, with the name's initials."""
    words = re.findall(r"[^\W_]+", name) or ["?"]
    last = words[-1][-2:] if words[-1].isdigit() else words[-1][0]
    letters = words[0][:2].capitalize() if len(words) == 1 else (words[0][0] + last).upper()
    return f"stand-in:{number}:{letters}"


def split_stand_in(picture: str) -> tuple[int, str] | None:
    found = _STAND_IN.fullmatch(picture)
    return (int(found[1]), found[2]) if found else None
