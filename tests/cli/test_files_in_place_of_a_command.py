from pathlib import Path

import pytest
from PIL import Image

from helpers import write
from labyrinth import new_game
from labyrinth.files import user_folder
from labyrinth.host.save_folder import saved_games
from labyrinth.window import launch
from window.driver import Driver


@pytest.fixture
def double_click(cli, monkeypatch):
    def open_with(*arguments):
        player = Driver()

        def use(shell):
            player.shell = shell
            shell.settings.change(guided=True)
            player.resize(1280, 800)
            player.wait(lambda: not getattr(shell.top, "opening", False))
            player.shown = type(shell.top).__name__, player.text()

        monkeypatch.setattr(launch, "_run", use)
        assert cli(*arguments) == (0, "")
        return player.shown

    return open_with


def test_a_save_opens_and_stays_as_it_was(double_click):
    new_game("junior").save(file := Path("partie d'été.json"))
    before = file.read_bytes()
    assert double_click(file)[0] == "GameScreen"
    assert file.read_bytes() == before


def test_a_pack_is_added_to_the_menu_and_chosen(cli, double_click):
    write("reef/theme.yaml", "extends: junior\nname: Reef\ndescription: Under the sea.")
    assert cli("pack", "reef", "-o", "gift.zip")[0] == 0
    screen, text = double_click("gift.zip")
    assert screen == "MenuScreen" and "Under the sea." in text


def test_a_folder_of_photographs_becomes_a_game(double_click):
    Path("holiday").mkdir()
    for color in ("red", "green", "blue", "gold"):
        Image.new("RGB", (40, 40), color).save(f"holiday/{color}.jpg")
    double_click("holiday")
    assert (user_folder() / "themes/holiday/theme.yaml").exists()


def test_a_damaged_save_is_explained_in_the_window(double_click):
    screen, text = double_click(write("torn.json", "{"))
    assert screen == "ErrorDialog" and "torn.json" in text


def test_a_broken_plugins_message_does_not_get_in_the_way(double_click, monkeypatch):
    monkeypatch.setattr("labyrinth.cli.common.load_plugins", lambda: None)
    monkeypatch.setattr(launch.own_plugins, "faults", ["It is broken."])
    new_game("junior").save("game.json")
    assert double_click("game.json")[0] == "ErrorDialog"
    assert len(saved_games()) == 1


def test_a_missing_file_and_a_mistyped_command_are_told_apart(cli):
    assert cli("gone.json") == (1, "gone.json: there is no such file or folder\n")
    status, printed = cli("paly")
    assert status == 2 and "No such command" in printed


def test_a_command_wins_over_a_folder_of_its_name(cli):
    Path("themes").mkdir()
    assert "treasures" in cli("themes")[1]
