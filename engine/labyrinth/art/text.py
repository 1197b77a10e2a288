"""Measuring, fitting and drawing text at the screen's own resolution."""

from bisect import bisect_right
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from PIL import Image, ImageDraw

from labyrinth.art.colors import rgb
from labyrinth.art.fonts import FONT_FAULTS, font_with, forget_fonts, open_font
from labyrinth.art.pictures import picture
from labyrinth.theme.emoji import emoji_file

_JOINERS = dict.fromkeys(map(ord, "\u200d\ufe0e\ufe0f"))
_LONGEST_LINE = 400
_WIDEST = 12
"""In ems. A font that claims a wider letter is damaged."""


class Type(NamedTuple):
    pixels: int
    bold: bool = False
    font: str = ""


def _runs(text: str, type_: Type) -> list[tuple[str | None, str]]:
    """Stretches of one font each; the font is None for emoji, which are drawn as pictures."""

    def font(character: str) -> str | None:
        ours = font_with(character, type_.font, type_.bold, system=False)
        if ours or emoji_file(character):
            return ours
        return font_with(character, type_.font, type_.bold, system=True)

    return [(path, "".join(run)) for path, run in groupby(text.translate(_JOINERS), font)]


def _run_width(path: str | None, run: str, type_: Type) -> float:
    return open_font(path, type_.pixels).getlength(run) if path else 1.2 * type_.pixels * len(run)


@lru_cache(maxsize=4096)
def width_of(text: str, type_: Type) -> float:
    try:
        width = sum(_run_width(path, run, type_) for path, run in _runs(text, type_))
    except FONT_FAULTS:
        width = -1
    if type_.font and not 0 <= width <= _WIDEST * type_.pixels * len(text):
        return width_of(text, type_._replace(font=""))
    return max(0, width)


def _fitting(text: str, type_: Type, width: float, ending: str = "") -> int:
    return bisect_right(
        range(1, len(text) + 1), width, key=lambda n: width_of(text[:n] + ending, type_)
    )


@lru_cache(maxsize=2048)
def shortened(text: str, type_: Type, width: int) -> str:
    text = " ".join(text[:_LONGEST_LINE].splitlines())
    if width_of(text, type_) <= width:
        return text
    return text[: _fitting(text, type_, width, "…")].rstrip() + "…"


@lru_cache(maxsize=2048)
def wrapped(text: str, type_: Type, width: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.splitlines():
        line = ""
        for word in paragraph.split():
            if line and width_of(f"{line} {word}", type_) <= width:
                line = f"{line} {word}"
                continue
            lines += [line] if line else []
            while len(word) > 1 and width_of(word[:_LONGEST_LINE], type_) > width:
                cut = max(1, _fitting(word[:_LONGEST_LINE], type_, width))
                lines.append(word[:cut])
                word = word[cut:]
            line = word
        lines.append(line)
    return tuple(lines)


@lru_cache(maxsize=300)
def text_image(text: str, type_: Type, color: str) -> Image.Image:
    """The text, with the middle of its capitals at half the picture's height."""
    try:
        return _drawn(text, type_, color)
    except FONT_FAULTS:
        return _drawn(text, type_._replace(font=""), color)


def _drawn(text: str, type_: Type, color: str) -> Image.Image:
    size = type_.pixels
    shape = (int(width_of(text, type_)) + 3, 2 * round(size * 0.75))
    image = Image.new("RGBA", shape, (*rgb(color), 0))
    draw, x = ImageDraw.Draw(image), 1.0
    for path, run in _runs(text, type_):
        if path:
            baseline = shape[1] // 2 + round(size * 0.35)
            draw.text((x, baseline), run, color, open_font(path, size), anchor="ls")
        for count, emoji in enumerate("" if path else run):
            side = int(size * 1.2)
            image.alpha_composite(
                picture(emoji, side), (int(x) + count * side, (shape[1] - side) // 2)
            )
        x += _run_width(path, run, type_)
    return image


def forget_text() -> None:
    forget_fonts()
    for cached in (width_of, shortened, wrapped, text_image):
        cached.cache_clear()
