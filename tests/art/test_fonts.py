import shutil
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from PIL import ImageFont

from helpers import UNDER_WINE, write
from labyrinth.art import fonts
from labyrinth.art.fonts import font_with, open_font
from labyrinth.assets.fonts import liberation


def test_european_scripts_have_glyphs():
    assert all(font_with(letter, "", False, system=False) for letter in "éßøłřğőșΩάЖїў")


@pytest.mark.skipif(UNDER_WINE, reason="Wine's folder of fonts is empty")
def test_other_scripts_come_from_the_systems_fonts():
    assert all(font_with(letter, "", False, system=True) != liberation(False) for letter in "Աა")


def test_each_installed_font_is_opened_once_however_many_letters_are_missing(monkeypatch):
    for number in range(60):
        write(f"Fonts/{number}.ttf", Path(liberation(False)).read_bytes()[:99])
    opened, truetype = Counter(), ImageFont.truetype
    monkeypatch.setattr(
        ImageFont, "truetype", lambda f, size: opened.update([f]) or truetype(f, size)
    )
    monkeypatch.setattr(shutil, "which", lambda name: None)
    monkeypatch.setenv("WINDIR", str(Path.cwd()))
    monkeypatch.setattr(fonts, "_installed_fonts", cache(fonts._installed_fonts.__wrapped__))
    for letter in "\U00013000\U00013001\U00013002":
        font_with(letter, "", False, system=True)
    assert [count for file, count in opened.items() if str(Path.cwd()) in file] == [1] * 60


def test_no_font_is_copied_into_memory_and_a_themes_may_be_overwritten_while_in_use():
    file = write("mine.ttf", Path(liberation(True)).read_bytes()).resolve()
    found = [font_with("a", str(file), False, system=False), font_with("Ա", "", False, system=True)]
    opened = [open_font(path, size) for path in found for size in (11, 12)]
    file.write_bytes(b"")
    assert not any(hasattr(font, "font_bytes") for font in opened)
    assert opened[0].getmask("Q").getbbox()


def test_a_letter_is_in_a_font_even_if_it_looks_like_the_sign_for_a_missing_one():
    font = TTFont(liberation(False))
    font["glyf"][".notdef"], font["hmtx"][".notdef"] = font["glyf"]["O"], font["hmtx"]["O"]
    font.save(path := str(Path("ring.ttf").resolve()))
    assert [fonts.has(path, letter) for letter in "OQ猫"] == [True, True, False]
