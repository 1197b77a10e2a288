from labyrinth.art.fonts import font_with
from labyrinth.assets.fonts import liberation


def test_european_scripts_have_glyphs():
    assert all(font_with(letter, "", False, system=False) for letter in "éßøłřğőșΩάЖїў")
    assert all(font_with(letter, "", False, system=True) != liberation(False) for letter in "Աა")
