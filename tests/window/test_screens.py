"""The menu, saved games, settings, replays, puzzles and the preview."""

import json
import os
from pathlib import Path

import pytest
from PIL import Image

from helpers import HOOP, WAIT, play, played_on, run_python, write
from labyrinth import Game, Seat, load_game, new_game
from labyrinth.host.save_folder import saved_games, saves_folder
from labyrinth.testing import drawn_game
from labyrinth.window.launch import NO_WINDOW
from labyrinth.window.screens.game import GameScreen
from labyrinth.window.screens.preview import PreviewScreen
from labyrinth.window.screens.replay import ReplayScreen
from labyrinth.window.settings import Settings
from labyrinth.window.ui.shell import Shell


def saves():
    return [path for _, path in saved_games()]


def test_the_menu_sets_names_bots_who_starts_and_options_and_remembers_them(player):
    player.click(("theme", "master"), "players right", "seat 2 right", "first right", ("name", 0))
    player.send("on_text", "Zoëx")
    player.press("backspace")
    player.click("Options", "advice.enabled", "hourglasses.extra right", "Play")
    for _ in range(2):
        match = player.moment.match
        assert match.seats == (Seat("Zoë"), Seat("Yellow", "easy"), Seat("Blue", "medium"))
        rules = match.design.resolved()["rules"]
        assert (match.first, "advice" in rules, rules["hourglasses"]["extra"]) == (1, False, "turn")
        player.restart().click("Play")


def test_a_dropped_theme_is_listed_and_a_broken_one_shows_its_error(player, tmp_path):
    write(tmp_path / "home/themes/bad.yaml", "extends: treasures\nitmes: {}")
    player.restart().click(("theme", "user:bad"))
    assert "did you mean `items`" in player.text()
    assert not player.has("Play")
    player.send(
        "on_file_drop", 0, 0, [str(write("cove/theme.yaml", "name: Cove\nextends: junior").parent)]
    )
    player.click("Play")
    assert player.moment.match.design.name == "Cove"
    assert "Cove" in player.restart().text()


def test_every_action_is_saved_and_a_new_game_never_overwrites_an_unfinished_one(player):
    for count in (1, 2):
        player.restart().click("Play")
        player.play(player.table.session.legal[0])
        assert len(saves()) == count
        assert load_game(saves()[0]).view(0) == Game(player.moment).view(0)
    latest = Game(player.moment).view(0)
    player.restart().click("Continue")
    assert Game(player.moment).view(0) == latest


def test_two_windows_on_one_save_do_not_overwrite_each_other():
    new_game("treasures", seed=1).save("game.json")
    screens = [
        GameScreen(Shell(), load_game("game.json")._moment, Path("game.json")) for _ in range(2)
    ]
    for number, screen in enumerate(screens):
        screen.table.play(screen.table.session.legal[number])
    for screen in screens:
        screen.table.play(screen.table.session.legal[-1])
    for screen, path in zip(screens, ["game.json", *saves()], strict=True):
        assert load_game(path).view(0) == Game(screen.table.session.moment).view(0)


def test_a_disk_that_cannot_be_written_is_reported_and_play_goes_on(player):
    blocker = write(saves_folder(), "a file where the folder should be")
    player.start(new_game("treasures", seed=1)).play_like_a_bot()
    assert "cannot be saved" in player.shell.message
    assert "not being saved" in player.text()
    blocker.unlink()
    player.play("stay")
    assert "not being saved" not in player.text()
    assert len(load_game(saves()[0])._moment.history()) == 3


def test_the_list_shows_each_game_and_a_damaged_one_is_left_until_deleted(player):
    damaged = write(saves_folder() / "damaged.json", '{"format": 1, "th')
    played_on(new_game("junior", seed=1)).save(saves_folder() / "done.json")
    player.restart().click("Saved games")
    assert all(words in player.text() for words in ("Junior", "most points", "cut short"))
    player.click(("delete", damaged), "Cancel")
    assert damaged.exists()
    player.click(("delete", damaged), "Delete", ("open", saves_folder() / "done.json"))
    player.settle()
    assert (damaged.exists(), player.has("Rematch")) == (False, True)


def test_a_save_that_replays_differently_opens_and_says_so(player):
    played_on(new_game("treasures", seed=1), 4).save("game.json")
    data = json.loads(Path("game.json").read_text(encoding="utf-8")) | {"seed": 2}
    write(saves_folder() / "game.json", json.dumps(data))
    player.restart().click("Continue")
    player.shell.tick(0.1)
    assert "cannot be undone or replayed" in player.text()
    player.click("OK")
    assert not player.has("Undo")


def test_a_replay_steps_both_ways_and_shows_missed_finds(player):
    piles = {"goal": [["eevee"], ["snivy"]], "deck": [[], []]}
    game = drawn_game(
        "pokemon", HOOP, pawns=["a1", "e5"], spare="┼", items={"eevee": "c1"}, piles=piles
    )
    play(game, WAIT, "stay", WAIT, "stay", WAIT, "walk c1")
    player.restart(lambda shell: ReplayScreen(shell, game._moment))
    player.click("Next", "Next", "Next", "Previous")
    assert "Move 2 of 6" in player.text()
    player.press("end")
    assert player.moment.state.outcome
    player.click("Missed")
    assert "Move 0 of 6" in player.text()
    assert "then walk to c1." in player.text()


def test_a_replay_of_an_unfinished_game_keeps_its_secrets(player):
    game = played_on(new_game("treasures", seed=1), 4)
    player.restart(lambda shell: ReplayScreen(shell, game._moment)).press("c", release=False)
    assert (player.table.session.viewer, player.has("Missed")) == (None, False)


def test_a_streak_grows_at_the_first_try_is_remembered_and_ends_with_the_solution(player):
    player.click("Puzzles")
    player.play(*player.shell.top.puzzle.solution)
    player.click("Retry")
    player.play(*player.shell.top.puzzle.solution)
    player.restart().click("Puzzles", "Today’s")
    assert "Streak 1" in player.text()
    player.play(*player.shell.top.puzzle.solution)
    player.click("Hard", "Solution")
    player.wait(lambda: player.moment.actor is None)
    assert player.moment.state.outcome.winners == [0]
    assert "Streak 0 · best 2" in player.text()


def test_settings_persist(player):
    player.click("Settings", "volume left", "animation right")
    assert (Settings()["volume"], Settings()["animation"]) == (4, "fast")


@pytest.mark.parametrize(
    "content",
    [
        "{not json",
        "[]",
        b"\xff\x00\xfe",
        '{"volume": 99, "animation": 3, "seats": [7], "first": -1, "rules": {"a": 1}}',
        '{"theme": "treasures", "rules": {"gone": {"x": 1}}, "first": 7, '
        '"seats": [{"name": "", "bot": "gone"}]}',
    ],
)
def test_damaged_settings_fall_back_on_defaults(player, content, tmp_path):
    write(tmp_path / "home/settings.json", content)
    assert (Settings()["volume"], Settings()["animation"]) == (5, "normal")
    player.restart().click("Play")
    assert (len(player.moment.match.seats), player.moment.actor) == (2, 0)


def test_the_preview_reloads_a_theme_or_a_picture_and_shows_a_mistake_over_the_last_good_one(
    player,
):
    saved = iter(range(1, 99))

    def after_saving(name):
        os.utime(name, (next(saved), next(saved)))
        player.shell.tick(1)
        return {color for _, color in player.screenshot().getcolors(2**24)}

    Image.new("RGB", (9, 9), "#ff00ff").save("owl.png")
    theme = write("t.yaml", "name: Cove\nextends: treasures\nitems: {owl: owl.png}")
    player.restart(lambda shell: PreviewScreen(shell, theme))
    Image.new("RGB", (9, 9), "#00ffff").save("owl.png")
    assert (0, 255, 255) in after_saving("owl.png")
    write(theme, "name: Bay\nextends: treasures\nitems: {owl: new.png}")
    assert (0, 255, 255) in after_saving(theme)
    assert "Cove" in player.text() and "t.yaml:3:14: `new.png` was not found" in player.text()
    Image.new("RGB", (9, 9), "#ff00ff").save("new.png")
    assert (255, 0, 255) in after_saving("new.png")
    assert "Bay" in player.text() and "not found" not in player.text()


def test_with_no_display_it_says_so_in_one_sentence():
    result = run_python("-m", "labyrinth", DISPLAY=None)
    assert (result.returncode, result.stderr) == (1, NO_WINDOW + "\n")


def test_with_opengl_below_3_3_it_says_so_in_one_sentence(display):
    result = run_python("-m", "labyrinth", "play", "master", MESA_GL_VERSION_OVERRIDE="2.1")
    assert (result.returncode, result.stderr) == (1, NO_WINDOW + "\n")
