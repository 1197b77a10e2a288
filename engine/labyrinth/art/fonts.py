"""Finding a font that has a character: the theme's, then Liberation Sans, then the system's."""

import hashlib
import os
import shutil
import subprocess
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from unicodedata import category

from PIL import Image, ImageFont, features

from labyrinth.assets.cache import temporary_folder
from labyrinth.assets.fonts import liberation
from labyrinth.assets.names import FONT_SUFFIXES
from labyrinth.files import write_whole

FONT_FAULTS = (OSError, ValueError, Image.DecompressionBombError)
"""A font that opens may still be damaged in one letter, or at one size."""

_system_hits: list[str] = []


@lru_cache(maxsize=8)
def _own_copy(path: str) -> str:
    """Of a theme's font, which its author may overwrite while the preview is using it."""
    if not Path(path).is_file():
        return ""
    try:
        content = Path(path).read_bytes()
        copy = Path(temporary_folder().name, hashlib.sha256(content).hexdigest())
        if not copy.exists():
            write_whole(copy, content)
    except OSError:
        return path
    return str(copy)


@lru_cache(maxsize=48)
def open_font(path: str, size: int) -> ImageFont.FreeTypeFont:
    """By its path, so that every size shares the memory that the file is mapped to."""
    return ImageFont.truetype(path, size)


@cache
def _characters(path: str) -> str:
    """All that a font has. Kept, since a letter that no font has is looked for in them all."""
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    try:
        ImageFont.truetype(path, 24)  # a font of coloured bitmaps opens only at its own size
        with open(path, "rb") as file:
            font = TTFont(file, fontNumber=0, lazy=True)
            font.setGlyphOrder([])  # reading the glyphs' names is slow, and we need none
            return " " + "".join(map(chr, font.getBestCmap()))
    except Exception:  # fontTools has errors of many kinds for a damaged font
        return ""


@lru_cache(maxsize=8192)
def font_with(character: str, theme_font: str, bold: bool, *, system: bool) -> str | None:
    if not theme_font and " " <= character <= "~":  # trying each would slow the first screen
        return liberation(bold)
    for path in (theme_font and _own_copy(theme_font), liberation(bold)):
        if path and has(path, character):
            return path
    for path in _system_fonts(character) if system else ():
        if has(path, character):
            if path not in _system_hits:
                _system_hits.append(path)
            return path
    return liberation(bold) if system else None


def forget_fonts() -> None:
    for cached in (_own_copy, _characters, open_font, font_with):
        cached.cache_clear()


def has(path: str, character: str) -> bool:
    if category(character) == "Cf" and features.check("raqm"):  # it is obeyed, and not drawn
        character = " "
    return character in _characters(path)


def _system_fonts(character: str) -> Iterator[str]:
    yield from _system_hits
    if matcher := shutil.which("fc-match"):
        query = [matcher, "--format=%{file}", f"sans:charset={ord(character):x}"]
        yield os.fsdecode(subprocess.run(query, capture_output=True, check=False).stdout)
    else:
        yield from _installed_fonts()


@cache
def _installed_fonts() -> list[str]:
    windows = Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")
    folders = Path("/System/Library/Fonts"), Path("/Library/Fonts"), windows
    files = (file for folder in folders for file in sorted(folder.rglob("*")))
    return [str(file) for file in files if file.suffix.lower() in FONT_SUFFIXES]
