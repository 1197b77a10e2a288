"""Finding a font that has a character: the theme's, then Liberation Sans, then the system's."""

import io
import os
import shutil
import subprocess
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageFont

from labyrinth.assets.fonts import liberation
from labyrinth.assets.names import FONT_SUFFIXES

FONT_FAULTS = (OSError, ValueError, Image.DecompressionBombError)
"""A font that opens may still be damaged in one letter, or at one size."""

_NO_CHARACTER = "\U0010fffd"
_system_hits: list[str] = []


@lru_cache(maxsize=8)
def _content(path: str) -> bytes:
    return Path(path).read_bytes()


@lru_cache(maxsize=48)
def open_font(path: str, size: int) -> ImageFont.FreeTypeFont:
    # From a copy in memory: an author may overwrite the file while the preview is using it.
    return ImageFont.truetype(io.BytesIO(_content(path)), size)


@lru_cache(maxsize=8192)
def font_with(character: str, theme_font: str, bold: bool, *, system: bool) -> str | None:
    if not theme_font and " " <= character <= "~":  # trying each would slow the first screen
        return liberation(bold)
    for path in (theme_font, liberation(bold)):
        if path and _has(path, character):
            return path
    for path in _system_fonts(character) if system else ():
        if _has(path, character):
            if path not in _system_hits:
                _system_hits.append(path)
            return path
    return liberation(bold) if system else None


def forget_fonts() -> None:
    for cached in (_content, open_font, font_with):
        cached.cache_clear()


def _has(path: str, character: str) -> bool:
    try:
        font = open_font(path, 24) if Path(path).is_file() else None
        if font is None or character == " ":
            return font is not None
        drawn, missing = font.getmask(character), font.getmask(_NO_CHARACTER)
    except FONT_FAULTS:
        return False
    return (drawn.size, bytes(drawn)) != (missing.size, bytes(missing))


def _system_fonts(character: str) -> Iterator[str]:
    yield from _system_hits
    if matcher := shutil.which("fc-match"):
        query = [matcher, "--format=%{file}", f"sans:charset={ord(character):x}"]
        yield os.fsdecode(subprocess.run(query, capture_output=True, check=False).stdout)
        return
    windows = Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")
    for folder in (Path("/System/Library/Fonts"), Path("/Library/Fonts"), windows):
        yield from (str(f) for f in sorted(folder.rglob("*")) if f.suffix.lower() in FONT_SUFFIXES)
