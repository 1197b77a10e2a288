import pytest
from PIL import ImageChops

from helpers import write
from labyrinth.art import fonts
from labyrinth.art.scripts import can_shape, runs_of
from labyrinth.art.text import Type, forget_text, shortened, text_image, width_of, wrapped
from labyrinth.cli import legibility

PIRATES, THUMB, FAMILY = "🏴\u200d☠\ufe0f", "👍🏽", "👨\u200d👩\u200d👧"
TYPE = Type(20)


def runs(text):
    return [run.text for run in runs_of(text, "", False)]


@pytest.mark.parametrize("emoji", [PIRATES, THUMB, FAMILY, "🇩🇪", "1\ufe0f\u20e3", "🦉"])
def test_a_joined_emoji_is_one_picture_and_is_never_cut(emoji):
    assert runs(f"a {emoji}{emoji}") == ["a ", emoji, emoji]
    assert width_of(emoji, TYPE) == 24
    assert wrapped(emoji * 3, TYPE, 50) == (emoji * 2, emoji)
    assert wrapped(emoji, TYPE, 5) == (emoji,)
    assert shortened(emoji * 3, TYPE, 60) == f"{emoji}…"


def test_an_unknown_joining_is_drawn_as_its_parts():
    assert runs("🦉\u200d🔑") == ["🦉", "🔑"]


def test_an_accent_typed_apart_from_its_letter_is_drawn_on_it():
    apart, whole = (text_image(text, TYPE, "#ffffff") for text in ("Zoe\u0308", "Zoë"))
    assert apart.tobytes() == whole.tobytes()


def ink(text):
    image = text_image(text, Type(40), "#ffffff").getchannel("A").point(lambda a: 255 * (a > 127))
    return image.crop((image.getbbox()[0], 0, image.getbbox()[2], image.height))


@pytest.mark.skipif(not can_shape(), reason="it needs FriBiDi")
@pytest.mark.parametrize(("first", "last"), [("مصباح", "سحري"), ("מנורת", "קסם")])
def test_the_first_word_of_a_leftward_line_is_on_the_right(first, last):
    line = ink(f"{first} {last}")

    def misfit(word):
        alone = ink(word)
        end = line.crop((line.width - alone.width, 0, line.width, line.height))
        return ImageChops.difference(end, alone).histogram()[255]

    assert 3 * misfit(first) < misfit(last)
    assert runs(f"{first} 🦉 {last}")[0].strip() == last


def test_leftward_words_stay_together_in_a_rightward_line():
    assert runs("Hello مصباح 2 سحري wins") == ["Hello ", "مصباح 2 سحري", " wins"] or not can_shape()


def test_check_says_when_this_machine_cannot_write_from_right_to_left(cli, monkeypatch):
    write("t.yaml", "extends: junior\nname: מנורת קסם")
    monkeypatch.setattr(legibility, "can_shape", lambda: True)
    assert cli("check", "t.yaml")[0] == 0
    monkeypatch.setattr(legibility, "can_shape", lambda: False)
    status, printed = cli("check", "t.yaml")
    assert (status, "t.yaml:2:7: this machine cannot write from right" in printed) == (1, True)


@pytest.mark.parametrize(
    ("line", "place"),
    [("name: 보물 🦉", "2:7"), ("words: {item: 보물}", "2:15"), ("items: {보물: 🦉}", "2:9")],
)
def test_check_names_the_letters_that_no_font_has(cli, monkeypatch, line, place):
    monkeypatch.setattr(fonts, "_system_fonts", lambda character: ())
    forget_text()
    write("t.yaml", f"extends: junior\n{line}")
    status, printed = cli("check", "t.yaml")
    forget_text()
    assert (status, f"t.yaml:{place}: no font on this machine has `보물`" in printed) == (
        1,
        True,
    ), printed
