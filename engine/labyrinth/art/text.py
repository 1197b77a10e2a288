"""Measuring, fitting and drawing text at the screen's own resolution."""

import re
from bisect import bisect_right
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageStat

from labyrinth.art.drawing import outlined
from labyrinth.art.fonts import FONT_FAULTS, forget_fonts, open_font
from labyrinth.art.pictures import picture
from labyrinth.art.scripts import Run, letters_of, runs_of
from labyrinth.colors import rgb

_LONGEST_LINE = 400
_BLACK = 80
_WORD = re.compile(r"[\S\xa0\u202f]+")  # French keeps its punctuation on the line with these spaces
_WIDEST = 12
"""In ems. A font that claims a wider letter is damaged."""


class Type(NamedTuple):
    pixels: int
    bold: bool = False
    font: str = ""


def _width(run: Run, type_: Type) -> float:
    if run.font is None:
        return 1.2 * type_.pixels
    return open_font(run.font, type_.pixels).getlength(run.text, direction=run.direction)


@lru_cache(maxsize=4096)
def width_of(text: str, type_: Type) -> float:
    try:
        width = sum(_width(run, type_) for run in runs_of(text, type_.font, type_.bold))
    except FONT_FAULTS:
        width = -1
    if type_.font and not 0 <= width <= _WIDEST * type_.pixels * len(text):
        return width_of(text, type_._replace(font=""))
    return max(0, width)


def _fitting(text: str, type_: Type, width: float, ending: str = "", *, least: int = 0) -> int:
    """How many characters fit, in whole letters and at least so many of those."""
    ends = [0, *accumulate(map(len, letters_of(text)))]
    fit = bisect_right(ends[1:], width, key=lambda end: width_of(text[:end] + ending, type_))
    return ends[max(least, fit)]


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
        for word in _WORD.findall(paragraph):
            if line and width_of(f"{line} {word}", type_) <= width:
                line = f"{line} {word}"
                continue
            lines += [line] if line else []
            while len(word) > 1 and width_of(word[:_LONGEST_LINE], type_) > width:
                cut = _fitting(word[:_LONGEST_LINE], type_, width, least=1)
                if cut == len(word):
                    break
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
    for run in runs_of(text, type_.font, type_.bold):
        if run.font is None:
            side = int(size * 1.2)
            image.alpha_composite(_emoji(run.text, side, color), (int(x), (shape[1] - side) // 2))
        else:
            place, font = (x, shape[1] // 2 + round(size * 0.35)), open_font(run.font, size)
            draw.text(place, run.text, color, font, anchor="ls", direction=run.direction)
        x += _width(run, type_)
    return image


def _emoji(text: str, side: int, color: str) -> Image.Image:
    """One that is all black is a letter like any other. An edge shows one that is mostly so."""
    emoji = picture(text, side)
    if max(high for _, high in ImageStat.Stat(emoji.convert("RGBa")).extrema[:3]) < _BLACK:
        alpha, emoji = emoji.getchannel("A"), Image.new("RGBA", emoji.size, color)
        emoji.putalpha(alpha)
        return emoji
    return outlined(emoji, color, side * 0.06)


def forget_text() -> None:
    forget_fonts()
    for cached in (width_of, shortened, wrapped, text_image):
        cached.cache_clear()
