"""Cutting a line into letters, and into runs of one font each, in the order that they are drawn."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import Literal, NamedTuple
from unicodedata import bidirectional, category, normalize

from PIL import features

from labyrinth.art.fonts import font_with, has
from labyrinth.theme.emoji import emoji_file

_JOINERS = dict.fromkeys(map(ord, "\u200d\ufe0e\ufe0f"))
_LEFTWARD = ("R", "AL")


class Run(NamedTuple):
    font: str | None
    """None for one emoji, which is drawn as a picture."""
    text: str
    direction: Literal["ltr", "rtl"] | None = None


def letters_of(text: str) -> Sequence[str]:
    """As a reader counts them: an accent stays with its letter, and a joined emoji is one."""
    if text.isascii():
        return text
    import regex  # the first screen can do without it

    return regex.findall(r"\X", text)


def runs_leftward(character: str) -> bool:
    return bidirectional(character) in _LEFTWARD


def can_shape() -> bool:
    """Pillow orders and joins letters only if it finds FriBiDi, which not every system has."""
    return bool(features.check("raqm"))


def runs_of(text: str, theme_font: str, bold: bool) -> list[Run]:
    """From left to right."""
    letters = [part for letter in letters_of(normalize("NFC", text)) for part in _parts(letter)]
    fonts = [_font_for(letter, theme_font, bold) for letter in letters]
    direction = _direction(text)
    if direction:
        _join_across_neutrals(letters, fonts)
    runs: list[Run] = []
    for font, group in groupby(zip(fonts, letters, strict=True), lambda pair: pair[0]):
        stretch = [letter for _, letter in group]
        if font is None:
            runs += [Run(None, emoji) for emoji in stretch]
        else:
            runs.append(Run(font, "".join(stretch).translate(_JOINERS), direction))
    return runs[::-1] if direction == "rtl" else runs


def _parts(letter: str) -> list[str]:
    """A joined emoji that we have no picture of is drawn as those that it was made from."""
    if len(letter) == 1 or emoji_file(letter) or not emoji_file(letter[0]):
        return [letter]
    return [character for character in letter if category(character) not in ("Cf", "Mn")]


def _font_for(letter: str, theme_font: str, bold: bool) -> str | None:
    bare = letter.translate(_JOINERS) or " "
    ours = font_with(bare[0], theme_font, bold, system=False)
    if (len(bare) > 1 or not ours) and emoji_file(letter):
        return None
    return ours or font_with(bare[0], theme_font, bold, system=True)


def _direction(text: str) -> Literal["ltr", "rtl"] | None:
    """That of its first letter, if any of it runs from right to left."""
    if text.isascii() or not any(map(runs_leftward, text)) or not can_shape():
        return None
    first = next(c for c in text if runs_leftward(c) or bidirectional(c) == "L")
    return "rtl" if runs_leftward(first) else "ltr"


def _join_across_neutrals(letters: Sequence[str], fonts: list[str | None]) -> None:
    """Words are put in order only within a run, so the spaces between them must not end it."""
    strong = [
        at
        for at, letter in enumerate(letters)
        if fonts[at] is None or bidirectional(letter[0]) in ("L", *_LEFTWARD)
    ]
    for start, end in pairwise(strong):
        if (font := fonts[start]) and font == fonts[end]:
            between = range(start + 1, end)
            if all(has(font, letters[at][0]) for at in between):
                fonts[start:end] = [font] * (end - start)
