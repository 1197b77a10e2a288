import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from helpers import THEMES, UNDER_WINE, played_on, run_python, write
from labyrinth import Seat, load_theme, new_game
from labyrinth.cli.common import design_with
from labyrinth.host.save_folder import saves_folder
from window.driver import host_behind


def test_play_passes_on_its_options(cli, opened):
    settings = [
        "--set",
        "return-home=false",
        "--set",
        "goal-deck.secret=No",
        "--set",
        "goal-deck=true",
    ]
    assert (
        cli("play", "treasures", "--players", "human, Hard", "--first", 1, "--seed", 7, *settings)[
            0
        ]
        == 0
    )
    match = host_behind(opened[0]).table.moment.match
    assert (match.seats, match.first, match.seed) == ((Seat("Red"), Seat("Blue", "hard")), 1, 7)
    rules = match.design.resolved()["rules"]
    assert ("return-home" in rules, rules["goal-deck"]["secret"]) == (False, False)


def test_resume_opens_the_last_unfinished_game_and_replay_its_start(cli, opened):
    assert cli("resume") == (1, "there is no saved game to resume; run `labyrinth` to start one\n")
    saves_folder().mkdir(parents=True)
    unfinished = played_on(new_game("master", seed=1), 5)
    unfinished.save(saves_folder() / "a.json")
    played_on(new_game("junior", seed=1)).save(saves_folder() / "b.json")
    assert cli("resume")[0] == cli("replay", saves_folder() / "b.json")[0] == cli("puzzle")[0] == 0
    views = [screen.controller.view for screen in opened[:2]]
    assert views == [unfinished.view(None), new_game("junior", seed=1).view(0)]
    assert opened[2].world.levels


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("play nowhere", 1, "there is no theme called `nowhere`"),
        ("play missing.yaml", 1, "`missing.yaml` was not found"),
        ("play master --players human", 1, "Master is for 2 to 4 players, not 1"),
        ("play master --players human,smart", 1, "there is no bot called `smart`"),
        ("play master --first 2", 1, "the first seat must be from 0 to 1"),
        ("play master --set hourglasses.count=x", 1, "`count` must be a whole number"),
        ("play master --set advice", 2, "RULE=true"),
        ("simulate master --players human,easy", 1, "there is no bot called `human`"),
        ("simulate master --games 0", 2, "--games"),
        ("resume missing.json", 1, "missing.json: the file cannot be read"),
        ("solve .", 1, "the file cannot be read"),
        ("preview master --png missing/x.png", 1, "cannot be written"),
        ("new plugin 3d", 2, "starting with a letter"),
        ("dance", 2, "No such command"),
    ],
)
def test_bad_input_gets_a_message_and_an_exit_status(cli, arguments, status, message):
    result = cli(*arguments.split())
    assert (result[0], message in result[1]) == (status, True), result[1]


def test_check_reports_every_theme_and_play_gives_the_same_messages(cli):
    write("t.yaml", "extends: treasures\nitmes: {}\nrules: {advise: true}")
    status, printed = cli("check", "t.yaml", "master")
    assert (status, printed) == (
        1,
        cli("play", "t.yaml")[1] + "master: no problems (7 by 7, 2 to 4 players, 21 items)\n",
    )


def test_themes_and_rules_are_listed_with_their_options(cli):
    assert [
        line.split()[0] for line in cli("themes")[1].splitlines()[1 : 1 + len(THEMES)]
    ] == THEMES
    assert "extra: walk or turn, by default walk" in cli("rules")[1]


def test_simulate_reports_the_playtest_and_games_that_did_not_end(cli):
    printed = cli("simulate", "junior", "--games", 3)[1]
    assert all(
        words in printed
        for words in ("Length", "Score spread", "First player's edge", "95% interval")
    )
    figures = json.loads(cli("simulate", "master", "--games", 2, "--max-turns", 3, "--json")[1])
    assert (figures["unfinished"], figures["wins"], figures["mean_turns"]) == (2, [0, 0], None)


@pytest.mark.slow
@pytest.mark.parametrize("parent", THEMES)
def test_a_new_theme_plays_at_once_and_links_its_schema(cli, parent):
    assert cli("new", "theme", "null: [x] #1", "--from", parent)[0] == 0
    assert load_theme("null: [x] #1").name == "Null: [x] #1"
    assert new_game("null: [x] #1", seed=1).view(0) == new_game(parent, seed=1).view(0)
    link = Path("null: [x] #1/theme.yaml").read_text(encoding="utf-8").splitlines()[0]
    assert Path("null: [x] #1", link.partition("$schema=")[2]).is_file()


def test_a_new_theme_can_start_from_a_file_and_overwrites_nothing(cli):
    write("old/theme.yaml", "extends: junior")
    assert cli("new", "theme", "young", "--from", "old")[0] == 0
    assert 'extends: "../old/theme.yaml"' in Path("young/theme.yaml").read_text(encoding="utf-8")
    assert cli("new", "theme", "old")[0] == 1
    assert Path("old/theme.yaml").read_text() == "extends: junior"


@pytest.mark.slow
@pytest.mark.skipif(UNDER_WINE, reason="it needs uv, and there is only Linux's")
def test_a_new_plugin_installs_and_passes_its_own_tests(cli):
    assert cli("new", "plugin", "My_Rules")[0] == 0
    install = [
        "uv",
        "pip",
        "install",
        "-q",
        "--python",
        sys.executable,
        "--target",
        "site",
        "./My_Rules",
    ]
    subprocess.run(install, check=True)
    result = run_python("-m", "pytest", "-q", "My_Rules")
    assert "4 passed" in result.stdout, result.stdout
    arguments = ["-m", "labyrinth", "simulate", "my-rules:my-rules", "--games", 1]
    assert "0 did not end" in run_python(*arguments, PYTHONPATH=Path("site").resolve()).stdout


def test_help_and_the_engine_import_nothing_heavy():
    script = """
import sys, labyrinth.cli.main
print(sorted({"arcade", "jsonschema", "yaml", "rich", "PIL", "pluggy"} & set(sys.modules)))
game = labyrinth.new_game("master")
game.play(labyrinth.make_bot("easy").choose(game))
print(sorted({"arcade", "pyglet"} & set(sys.modules)))
"""
    assert run_python("-c", script).stdout == "[]\n[]\n"


@pytest.mark.parametrize(
    ("settings", "written"),
    [
        (["return-home=null"], "return-home: null"),
        (["return-home=~"], "return-home: ~"),
        (["goal-deck.secret=null"], "goal-deck: {secret: null}"),
        (["return-home=null", "return-home=true"], "return-home: true"),
    ],
)
def test_null_after_set_acts_as_it_does_in_a_theme(settings, written):
    write("base.yaml", "extends: treasures\nrules: {goal-deck: {secret: false}}")
    child = write("child.yaml", f"extends: base.yaml\nrules:\n  {written}")
    rules = design_with("base.yaml", settings, ()).resolved()["rules"]
    assert rules == design_with(str(child), (), ()).resolved()["rules"]
    assert ("return-home" in rules) == (len(settings) == 2 or "goal-deck" in written)


FRAGILE = """
from labyrinth.cli.common import design_with
from labyrinth import Rule, hook
class Odd(Rule):
    name, help = "odd", "It breaks."
    @hook
    def on_event(self, event):
        assert event.kind != "pushed"
"""


@pytest.mark.slow
def test_debug_shows_the_traceback_of_an_error_that_the_window_outlives():
    write("odd.py", FRAGILE)
    script = """
import labyrinth.cli.main, labyrinth.window.launch as launch
def push(first_screen, *_, **__):
    controller = launch.new_shell(first_screen).top.controller
    controller.follower.play(controller.actions[0])
launch.open_window = push
labyrinth.cli.main.main()
"""
    arguments = ["-c", script, "play", "junior", "--plugin", "odd.py", "--set", "odd=true"]
    assert run_python(*arguments).stderr == ""
    assert 'odd.py", line 8' in run_python(*arguments, "--debug").stderr


@pytest.mark.slow
def test_a_resolved_theme_is_utf_8_whatever_the_console_is():
    command = [sys.executable, "-m", "labyrinth", "check", "junior", "--resolved"]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "🧸".encode() in printed and load_theme(write("t.yaml", printed)).name == "Junior"


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")
def test_a_full_disk_under_the_output_is_one_line():
    with open("/dev/full", "w") as full:
        command = [sys.executable, "-m", "labyrinth", "rules"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (
        1,
        "the output cannot be written: No space left on device\n",
    )


def test_a_preview_is_not_written_under_the_name_of_another_format(cli):
    status, printed = cli("preview", "junior", "--png", "f.pdf")
    assert (status, "must end in .png" in printed, os.listdir()) == (2, True, [])


def test_one_player_and_one_item_are_singular(cli):
    write("t.yaml", "extends: junior\nplayers: {min: 1, max: 1}\nitems: {owl: 🦉}")
    assert "1 player, 1 item)" in cli("check", "t.yaml")[1]
