from labyrinth.art.fonts import _liberation, font_with


def test_european_scripts_have_glyphs():
    assert all(font_with(letter, "", False, system=False) for letter in "éßøłřğőșΩάЖїў")
    assert all(font_with(letter, "", False, system=True) != _liberation(False) for letter in "Աა")
