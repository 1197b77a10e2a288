"""Which language is read: the system's, the setting's, or the one that is asked for."""

import ctypes
import plistlib
from pathlib import Path
from types import SimpleNamespace

import pypdfium2
import pytest

from helpers import fixture_save, write
from labyrinth import new_game
from labyrinth.files import user_folder
from labyrinth.language import system
from labyrinth.sentences import readers_language
from labyrinth.settings import Settings, language_for


@pytest.fixture
def on_system(monkeypatch):
    def imitate(platform, **variables):
        monkeypatch.setattr(system, "sys", SimpleNamespace(platform=platform))
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.setenv(name, variables.get(name, ""))
        return language_for("")

    return imitate


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({}, "en"),
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE", "LC_MESSAGES": "fr_BE@euro"}, "fr"),
        ({"LANG": "de_DE", "LC_ALL": "C"}, "en"),
        ({"LANG": "de_DE", "LANGUAGE": "ca:es_ES:en"}, "es"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
    ],
)
def test_linux_says_it_in_the_environment(on_system, variables, language):
    assert on_system("linux", **variables) == language


@pytest.mark.parametrize(("number", "language"), [(0x0807, "de"), (0x080A, "es"), (0x1400, "fr")])
def test_windows_says_it_by_a_number(on_system, monkeypatch, number, language):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: number)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert on_system("win32", LANG="fr_FR") == language


def test_macos_says_it_in_its_preferences(on_system, monkeypatch):
    monkeypatch.setattr(Path, "home", Path.cwd)
    wanted = plistlib.dumps({"AppleLanguages": ["gsw-CH", "de-CH"]}, fmt=plistlib.FMT_BINARY)
    file = write("Library/Preferences/.GlobalPreferences.plist", wanted)
    assert on_system("darwin", LANG="en_US.UTF-8") == "de"
    write(file, wanted[:20])
    assert on_system("darwin", LANG="es_MX.UTF-8") == "es"


def test_the_setting_overrides_the_system_and_the_flag_the_setting(cli, opened, monkeypatch):
    def opens_in(*arguments):
        assert cli(*arguments)[0] == 0
        return readers_language()

    monkeypatch.setenv("LANGUAGE", "fr")
    assert opens_in() == "fr"
    Settings().change(language="es")
    assert (opens_in(), opens_in("--language", "DE"), opens_in()) == ("es", "de", "es")
    Settings().change(language="it")  # its file has since been taken away
    assert opens_in() == "fr"


@pytest.mark.parametrize("command", ["play junior", "puzzle", "preview junior", "resume", "replay"])
def test_every_command_that_opens_the_window_takes_the_flag(cli, opened, command):
    save = write("game.json", fixture_save("master", "mid").read_bytes())
    words = command.split() + [save] * command.startswith("re")
    assert (cli(*words, "--language", "de")[0], readers_language()) == (0, "de")
    assert (cli("--language", "fr", *words)[0], readers_language()) == (0, "fr")
    for screen in opened:
        screen.removed()


@pytest.mark.slow
def test_a_set_is_printed_in_the_language_asked_for(cli):
    assert cli("print", "junior", "-o", "set.pdf", "--language", "de")[0] == 0
    assert cli("print", "junior", "-o", "english.pdf")[0] == 0
    german, english = (
        pypdfium2.PdfDocument(name)[0].render(0.5).to_pil() for name in ("set.pdf", "english.pdf")
    )
    assert german.tobytes() != english.tobytes()


def test_an_unknown_language_is_refused_with_those_there_are(cli):
    status, printed = cli("play", "junior", "--language", "../de")
    assert status == 2 and "there is no language '../de'; there are en, de, es, fr" in printed
    for code in ("klingon", "", None):
        with pytest.raises(ValueError, match="there are en, de, es, fr"):
            new_game("junior").view(0, language=code)


def test_python_gets_english_whatever_the_system_and_the_window_read(player, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    assert "Spielen" in player.restart().text()
    game = new_game("pokemon", seed=1)
    assert game.view(0)["names"][0] == "Charmander"
    assert game.play(game.actions()[0])[0].text.startswith("Charmander pushes")


def test_the_setting_changes_a_game_that_is_open_and_its_log(player):
    player.start(new_game("pokemon", seed=1)).settle()
    player.play_like_a_bot()
    player.press("f2")
    player.click(*[("language", "right")] * 2, "close")
    player.settle()
    player.press("l")
    assert "Glumanda schiebt" in player.text() and Settings()["language"] == "de"


def test_a_damaged_language_is_reported_when_it_is_chosen(player):
    write(user_folder() / "locales/af.po", "Hello")
    player.click("settings", *[("language", "right")] * 2)
    assert "af.po:1" in player.text()


@pytest.mark.parametrize(
    ("files", "wanted", "language"),
    [
        ("it_IT", "it", "it-it"),
        ("it_CH it_IT", "it-SM", "it-it"),
        ("pt_BR", "pt-PT", "pt-br"),
        ("pt pt_BR", "pt-PT", "pt"),
        ("nb_NO", "no", "nb-no"),
        ("zh_Hans zh_Hant", "zh-CN", "zh-hans"),
        ("zh_Hans zh_Hant", "zh", "zh-hans"),
        ("zh zh_Hant", "zh_TW.UTF-8", "zh-hant"),
        ("zh_CN zh_TW", "zh-HK", "zh-tw"),
        ("zh_CN zh_HK zh_TW", "zh-Hant-TW", "zh-tw"),
        ("zh_CN zh_TW", "zh-Hans-US", "zh-cn"),
        ("zh", "zh-TW", "zh"),
        ("zh_Hans", "zh-TW", "en"),
        ("de_CH", "de-DE-1996", "de"),
        ("it_IT", "it-x-y-z-%", "it-it"),
    ],
)
def test_a_reader_gets_the_nearest_catalogue_in_their_script(files, wanted, language):
    for name in files.split():
        write(user_folder() / f"locales/{name}.po", "")
    assert language_for(wanted) == language


@pytest.mark.parametrize(
    ("ours", "themes", "name"),
    [("zh_Hans", "zh-CN", "Ours"), ("it", "it-IT", "Ours"), ("it", "it-CH", "Mine")],
)
def test_a_theme_may_spell_a_language_otherwise_than_its_catalogue(ours, themes, name):
    write(user_folder() / f"locales/{ours}.po", "")
    text = "extends: treasures\npawns: {red: {name: Mine}}\n"
    theme = write("t.yaml", f"{text}translations: {{{themes}: {{pawns: {{red: Ours}}}}}}")
    assert new_game(theme).view(0, ours)["names"][0] == name
