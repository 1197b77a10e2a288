import os
import unicodedata

import pytest

from helpers import paths_looked_at, problems, write
from labyrinth import ThemeError, load_theme, new_game
from pictured import LOOPING, SLOW, design_of, zipped

PLAIN = "extends: treasures\n"


def loaded(text):
    return design_of(write("t.yaml", PLAIN + text))


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("“The #1 maze in town”", "The #1 maze in town"),
        ("‘The #best maze’  # so they say", "The #best maze"),
        ("The #1 maze in town", "The #1 maze in town"),
        ("#1 maze", "#1 maze"),
        ("The #1 maze # for now", "The #1 maze"),
        ("A maze  #1 on my list to mend", "A maze"),
        ("'He said: “go #1”, and went'", "He said: “go #1”, and went"),
    ],
)
def test_a_hash_that_is_part_of_a_text_is_kept(written, meant):
    assert loaded(f"description: {written}").description == meant


def test_in_a_name_too():
    assert loaded("items:\n  owl: {name: Owl #2, emoji: 🦉}").items["owl"].name == "Owl #2"


@pytest.mark.parametrize(
    ("written", "place"),
    [("The #best maze", "2:18"), ("#best maze", "2:14"), ("A\n  maze #1", "3:8")],
)
def test_one_that_may_be_a_comment_is_pointed_out(written, place):
    (note,) = loaded(f"description: {written}").notes
    assert f"t.yaml:{place}: note: `#` starts a comment" in str(note)


@pytest.mark.parametrize(
    "text",
    [
        "look:\n\u2003accent: teal",
        "look:\n\u3000\u3000accent:\u3000teal",
        "\u200blook:\n  accent\u200b: te\u2060al\u200e",
        "look:\n\ufeff  ac\xadcent: teal",
    ],
)
def test_odd_and_invisible_spaces_do_no_harm(text):
    assert loaded(text).look.accent == "#008080"


def test_an_emoji_may_come_with_invisible_marks():
    assert loaded("items: {owl: \u200b🧙‍♂️\u200e}").items["owl"].picture.startswith("🧙‍♂️")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            PLAIN + "look:\n  frame: red\n\u2003accent: teal",
            "4:1: this line is indented with U+2003",
        ),
        (PLAIN + "items:\n  owl: :parrot:", "3:8: `:parrot:` is a chat program's shortcode"),
        (PLAIN + "items: {owl: ':parrot:'}", "paste the emoji itself, 🦜"),
        (PLAIN + "items: {owl: :parrot:}", "paste the emoji itself, 🦜"),
        (PLAIN + "name：Cove\nlook: {}", "write a colon and then a space"),
        ("{\\rtf1\\ansi\n\\f0 extends: treasures\\\n}", "1:1: this file is rich text (RTF)"),
        (zipped({"word/document.xml": "é"}), "1:1: this is a zip or a document"),
        ("<!DOCTYPE html>\n<html>", "this is a web page"),
    ],
    ids=range(8),
)
def test_what_cannot_be_read_is_named_for_what_it_is(text, cause):
    assert cause in problems(text)


@pytest.mark.parametrize("on_disk", ["NFC", "NFD"])
@pytest.mark.parametrize("typed", ["NFC", "NFD"])
def test_a_parent_is_found_however_its_accents_are_stored(on_disk, typed):
    write(unicodedata.normalize(on_disk, "été/forêt.yaml"), "extends: junior")
    child = write("t.yaml", unicodedata.normalize(typed, "extends: été/forêt.yaml"))
    assert len(design_of(child).items) == 12


@pytest.mark.parametrize(
    "file", ["cove/cove/theme.yaml", "cove/theme.yaml.txt", "cove.yaml.txt", "cove/Theme.txt"]
)
def test_a_theme_that_was_unzipped_twice_over_or_saved_by_notepad_is_found(file, cli, tmp_path):
    themes = tmp_path / "home/themes"
    write(themes / file, PLAIN)
    write(themes / "cove/__MACOSX/cove/._theme.yaml", b"\0\5\26\7")
    write(themes / "art/owl.png", "")
    assert load_theme("cove").name == "cove"
    assert [line.split()[0] for line in cli("themes")[1].splitlines() if "user:" in line] == [
        "user:cove"
    ]


def test_one_that_cannot_be_read_is_listed_with_the_cause(cli, tmp_path):
    write(tmp_path / "home/themes/cove/theme.yaml.rtf", "{\\rtf1 extends: treasures}")
    write(tmp_path / "home/themes/bay.zip", b"\x80 half a download")
    assert all(cause in cli("themes")[1] for cause in ("rich text", "not a zip file"))


@pytest.mark.parametrize(
    "share",
    ["//localhost/themes/a.yaml", r"\\localhost\a", r"\\?\UNC\localhost\a", "/\\localhost/a"],
)
def test_a_parent_on_a_network_share_is_refused_unopened(share, monkeypatch):
    looked_at = paths_looked_at(monkeypatch)
    with pytest.raises(ThemeError, match=r"t.yaml:1:10: .* is on a network share"):
        load_theme(write("t.yaml", f"extends: '{share}'"))
    assert looked_at
    assert not [path for path in looked_at if "host" in path.replace(os.getcwd(), "")]


@pytest.mark.parametrize(
    ("players", "names"),
    [(2, ["Fox", "Owl"]), (3, ["Fox", "Owl", "Blue"]), (4, ["Fox", "Owl", "Blue", "Green"])],
)
def test_a_themes_own_pawns_play_before_any_plain_one(players, names):
    game = new_game(write("t.yaml", PLAIN + "pawns: {fox: 🦊, owl: 🦉}"), players)
    assert [seat.name for seat in game.seats] == names


@pytest.mark.slow
def test_the_menu_opens_and_plays_beside_themes_that_crash_and_hang(player, tmp_path):
    for name, drawing in (("crash", LOOPING), ("hang", SLOW + "<!-- in the menu -->")):
        write(tmp_path / f"home/themes/{name}/a.svg", drawing)
        write(tmp_path / f"home/themes/{name}/theme.yaml", PLAIN + "items: {owl: a.svg}")
    player.restart().click(("theme", "user:crash"))
    assert "`a.svg` cannot be used" in player.text()
    player.shell.wheel(-1)
    player.hold(("theme", "user:hang"))
    assert "Getting its pictures ready" in player.text()
    player.shell.wheel(1)
    player.click(("theme", "junior"), "play")
    assert player.moment.match.design.name == "Junior"
