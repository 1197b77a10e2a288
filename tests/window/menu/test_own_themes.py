"""Themes and games that are dropped on the menu, and themes that are edited while it is open."""

import shutil
import zipfile
from pathlib import Path

import pytest

from helpers import played_on, saves, write
from labyrinth import load_theme, new_game
from labyrinth.art.pictures import picture
from labyrinth.theme.finding import user_theme_folder
from pictured import middle, raster


def theme(name):
    return f"name: {name}\nextends: labyrinth:junior\n"


def zipped(file, name):
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("theme.yaml", theme(name))
    return Path(file)


def played(player):
    player.click("play")
    player.wait(lambda: hasattr(player.shell.top, "controller"))
    return player.moment.match.design.name


def test_a_dropped_zip_is_copied_in_once(player):
    player.drop(sent := zipped("cove.zip", "Cove"))
    player.drop(sent)
    assert played(player) == "Cove"
    content = sent.read_bytes()
    sent.unlink()
    assert played(player.restart()) == "Cove"
    assert [path.read_bytes() for path in user_theme_folder().iterdir()] == [content]


@pytest.mark.parametrize("name", ["cove", "junior"])
def test_a_dropped_zip_takes_the_place_and_the_name_of_no_other_theme(player, name):
    user_theme_folder().mkdir()
    own = zipped(user_theme_folder() / "cove.zip", "Cove").read_bytes()
    player.restart().drop(sent := zipped(f"{name}.zip", "Sent"))
    player.drop(sent)
    sent.unlink()
    assert played(player) == load_theme(f"{name}-2").name == "Sent"
    assert load_theme(name).name == name.title()
    assert (user_theme_folder() / "cove.zip").read_bytes() == own
    assert len(list(user_theme_folder().iterdir())) == 2


def test_a_zip_that_is_no_theme_is_not_copied(player):
    player.drop(write("cove.zip", "not a zip"))
    assert ("damaged" in player.text(), user_theme_folder().exists()) == (True, False)


@pytest.mark.parametrize("dropped", ["cove", "cove/theme.yaml"])
def test_a_dropped_folder_or_file_follows_its_edits_and_outlives_its_original(player, dropped):
    write("cove/theme.yaml", theme("Cove"))
    player.drop(Path(dropped))
    write("cove/theme.yaml", theme("Smugglers"))
    assert played(player) == "Smugglers"
    shutil.rmtree("cove")
    assert played(player.restart()) == "Smugglers"


def test_a_dropped_game_is_kept_before_any_move_is_made(player):
    played_on(new_game("junior", seed=1), 4).save(sent := Path("sent.json"))
    player.drop(sent)
    sent.unlink()
    player.restart().click("continue")
    assert player.moment.state.turn == 2
    player.restart().drop(saves()[0])
    assert len(saves()) == 1


def test_play_starts_the_edit_with_the_options_that_were_chosen(player):
    write(user_theme_folder() / "cove/theme.yaml", "name: Cove\nextends: base.yaml")
    base = write(user_theme_folder() / "cove/base.yaml", "extends: treasures")
    player.restart().click(("theme", "user:cove"), ("length", "right"))
    write(base, "extends: treasures\nrules: {return-home: false}")
    assert played(player) == "Cove"
    assert "return-home" not in player.moment.match.design.resolved()["rules"]
    assert player.controller.standings["seats"][0]["total"] == 6


def test_play_shows_an_edits_error_and_the_menu_notices_when_it_is_mended(player):
    file = write(user_theme_folder() / "cove.yaml", theme("Cove"))
    player.restart().click(("theme", "user:cove"))
    write(file, theme("Cove") + "itmes: {}")
    player.click("play")
    assert "did you mean `items`" in player.text()
    write(file, theme("Mended"))
    player.wait(lambda: player.has("play"))
    assert "Mended" in player.text()


def test_a_picture_that_is_changed_between_games_is_drawn_anew(player):
    write(
        user_theme_folder() / "cove/theme.yaml",
        "extends: treasures\nitems: {owl: {picture: o.png}}",
    )
    for color, channel in (("red", 0), ("blue", 2)):
        write(user_theme_folder() / "cove/o.png", raster(color))
        player.restart().click(("theme", "user:cove"), "play")
        owl = player.controller.appearance.items["owl"].picture
        assert middle(picture(owl, 32))[channel] > 250
