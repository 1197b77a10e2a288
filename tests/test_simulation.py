import json
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image, ImageColor

from helpers import own_terminal, press_ctrl_c, run_python, write
from labyrinth import load_game
from labyrinth.game.themes import checked_design
from labyrinth.simulation import Played, summarise, wilson_interval


def test_the_figures_count_sharers_rotate_seats_and_leave_out_unfinished_games():
    games = [
        Played(0, 10, (0,), (5, 1)),
        Played(1, 20, (0, 1), (3, 3)),
        Played(1, 30, (0,), (2, 0)),
        Played(0, 99, None, (0, 0)),
    ]
    figures = summarise(games, 2)
    assert (figures["games"], figures["unfinished"], figures["mean_turns"]) == (4, 1, 20)
    assert (figures["wins"], figures["seat_wins"], figures["mean_score_spread"]) == (
        [2, 2],
        [3, 1],
        2,
    )
    assert figures["first_player_edge"] == pytest.approx(2 / 3)
    assert wilson_interval(8, 10) == pytest.approx((0.490, 0.943), abs=0.001)


@pytest.mark.slow
def test_the_same_seed_gives_the_same_figures_on_any_number_of_cores():
    arguments = [
        "-m",
        "labyrinth",
        "simulate",
        "junior",
        "--players",
        "easy,medium",
        "--games",
        8,
        "--json",
    ]
    one, two = (
        json.loads(run_python(*arguments, "--jobs", jobs, DISPLAY=None).stdout) for jobs in (1, 2)
    )
    assert one == two
    assert sum(one["wins"]) >= 8


ENDLESS = """
import os, pathlib, sys, time
from labyrinth import Rule, hook
class Endless(Rule):
    name, help = "endless", "A worker's game takes an hour."
    @hook
    def setup(self):
        if "--as-worker" in sys.argv:
            pathlib.Path(f"{os.getpid()}.worker").touch()
            time.sleep(3600)
"""


def interrupted(arguments, workers):
    """What a command prints, and its status, if Ctrl+C comes once so many workers are stuck."""
    process = subprocess.Popen(
        [sys.executable, "-m", "labyrinth", *arguments.split()],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        **own_terminal(),
    )
    try:
        while len(list(Path().glob("*.worker"))) < workers:
            assert process.poll() is None
            time.sleep(0.05)
        press_ctrl_c(process)
        # The workers share the pipe, so this returns only when they have gone too.
        return *process.communicate(timeout=60), process.returncode
    finally:
        process.kill()  # and its workers end with it


@pytest.mark.slow
def test_ctrl_c_does_not_wait_for_the_games_under_way():
    write("endless.py", ENDLESS)
    command = "simulate master --jobs 2 --plugin endless.py --set endless=true"
    assert interrupted(command, workers=2) == ("", "\nAborted!\n", 1)


TIRING = """
import os, pathlib, time
class Tiring:
    games = 0
    def __init__(self, seed): Tiring.games += 1
    def choose(self, game):
        if Tiring.games > 3:
            pathlib.Path(f"{os.getpid()}.worker").touch()
            time.sleep(3600)
        return game.actions()[0]
"""


@pytest.mark.slow
@pytest.mark.parametrize("command", ["simulate --players", "tournament --timeout 3600 --bots"])
def test_ctrl_c_gives_the_figures_of_the_games_so_far(command, cli):
    write("tiring.py", TIRING)
    command += " tiring,random junior --plugin tiring.py --jobs 1 --max-turns 4 --json"
    printed, said, status = interrupted(f"{command} --games 9", workers=1)
    assert (said, status) == ("\nStopped after 3 of 9 games.\n\nAborted!\n", 1)
    assert printed == cli(*command.split(), "--games", 3)[1]


@pytest.mark.slow
def test_what_a_bot_prints_stays_out_of_the_figures():
    write("tiring.py", TIRING.replace("Tiring.games += 1", "print('aloud')"))
    options = "--plugin tiring.py --players tiring,random --games 1 --max-turns 2 --json"
    done = run_python("-m", "labyrinth", "simulate", "junior", *options.split())
    assert (json.loads(done.stdout)["games"], done.stderr) == (1, "aloud\n")


def simulated(cli, *arguments):
    status, printed = cli("simulate", *arguments, "--jobs", 1, "--json")
    assert status == 0, printed
    return json.loads(printed)


SHARED = """
from labyrinth import Outcome, Rule, hook
class Truce(Rule):
    name, help = "truce", "After two turns, all win."
    @hook
    def on_event(self, draft, event):
        if event.kind == "pushed":
            draft.emit("sighed", event.seat)
    @hook
    def outcome(self, state):
        return Outcome(list(state.seats), "A truce.") if state.turn == 2 else None
"""


def test_ties_are_between_sides_and_a_rules_own_events_are_counted(cli):
    truce = "--plugin", write("truce.py", SHARED), "--set", "truce=true"
    figures = simulated(cli, "treasures", "--games", 3, *truce)
    assert (figures["ties"], figures["events"]["sighed"], figures["events"]["pushed"]) == (3, 2, 2)
    assert figures["median_turns"] == figures["mean_turns"]
    teams = "--players", "easy,easy,easy,easy", "--set", "teams=true", "--set", "goal-deck.cards=1"
    figures = simulated(cli, "treasures", "--games", 1, *teams)
    assert (sum(figures["wins"]), figures["ties"]) == (2, 0)


def test_each_value_of_a_sweep_is_the_run_that_set_would_give_and_its_games_are_kept(cli):
    usual = "treasures", "--games", 2, "--set", "return-home=false"
    swept = simulated(cli, *usual, "--sweep", "goal-deck.cards=1,2", "--saves", "kept")["sweep"]
    for value, run in zip((1, 2), swept, strict=True):
        assert run == {
            "value": value,
            **simulated(cli, *usual, "--set", f"goal-deck.cards={value}"),
        }
        games = map(load_game, Path("kept").glob(f"goal-deck-cards-{value}-*.json"))
        assert sorted(game.state.turn + 1 for game in games) == [run["shortest"], run["longest"]]


@pytest.mark.parametrize(
    ("sweep", "words"),
    [
        ("goal-deck.cards", "write it like"),
        ("goal-deck.cards=1,lots", "--sweep"),
        ("x=[", "--sweep"),
    ],
)
def test_a_bad_sweep_is_refused_before_any_game(cli, sweep, words):
    status, printed = cli("simulate", "treasures", "--sweep", sweep, "--saves", "kept")
    assert status and words in printed and not Path("kept").exists()


def test_a_plot_shows_each_seat_and_replaces_only_its_own_picture(cli):
    usual = "simulate", "junior", "--games", 4, "--jobs", 1, "--plot"
    assert cli(*usual, "plot.png")[0] == cli(*usual, "plot.png", "--seed", 2)[0] == 0
    colors = {color for _, color in Image.open("plot.png").getcolors(10**6)}
    pawns = checked_design("junior").pawns_for(2)
    assert any(ImageColor.getrgb(pawn.color) in colors for pawn in pawns)
    assert cli(*usual, "none.png", "--max-turns", 1)[0] == 0
    for path in (write("mine.png", "precious"), "nowhere/plot.png"):
        status, printed = cli(*usual, path)
        assert status == 1 and "Length" not in printed
    assert Path("mine.png").read_text() == "precious"
