import json
from pathlib import Path

import pytest

from helpers import needs_unix, run_python, write
from labyrinth import Game, load_game
from labyrinth.game.game_folder import GameFolder
from labyrinth.game.themes import checked_design
from labyrinth.tournament.schedule import Fault, Finished, Pairing, Schedule

FAULTY = """
import os, time
class Raises:
    def __init__(self, seed): pass
    def choose(self, game):
        print("thinking aloud")
        return 1 / 0
class Illegal(Raises):
    def choose(self, game): return "walk z9"
class Hangs(Raises):
    def choose(self, game): time.sleep(3600)
class Quits(Raises):
    def choose(self, game): os._exit(3)
class Unmade:
    def choose(self, game): pass
"""


def results(cli, *arguments):
    status, printed = cli("tournament", "junior", "--json", *arguments)
    assert status == 0, printed
    return json.loads(printed.splitlines()[0])


def test_every_pair_plays_each_deal_from_both_seats():
    schedule = Schedule(checked_design("junior"), ("easy", "hard", "random"), 4, 1, 99)
    games = {pairing: schedule.start(pairing) for pairing in schedule.pairings()}
    assert len(games) == len(schedule) == 12
    first, second, third = (games[Pairing(("easy", "hard"), number)] for number in range(3))
    assert [seat.bot for seat in first.seats + second.seats] == ["easy", "hard", "hard", "easy"]
    assert first.key() == second.key() != third.key()


@pytest.mark.parametrize(
    ("winners", "fault", "score"),
    [((1,), None, 1), ((0,), None, 0), ((0, 1), None, 0.5), ((), None, 0.5), (None, None, 0.5),
     (None, Fault(1, ""), 0), (None, Fault(0, ""), 1)],
)  # fmt: skip
def test_a_game_is_scored_for_the_bot_and_not_its_seat(winners, fault, score):
    assert Finished(Pairing(("a", "b"), 1), [], winners, fault).score("a") == score


@pytest.mark.slow
def test_the_ratings_are_in_order_and_the_same_on_any_number_of_cores(cli):
    arguments = "--bots", "random,medium,gentle", "--games", 4
    one, two = (results(cli, *arguments, "--jobs", jobs) for jobs in (1, 2))
    assert one == two
    assert [line["bot"] for line in one["ratings"]] == ["medium", "gentle", "random"]
    assert [sum(pair["scores"]) for pair in one["pairs"]] == [4, 4, 4]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("bot", "why"),
    [
        ("raises", "(faulty.py:7): ZeroDivisionError"),
        ("illegal", "chose `walk z9`"),
        ("hangs", "longer than the limit of 2 seconds"),
        ("quits", "brought its process down"),
        ("unmade", "it needs `__init__(self, seed)`"),
    ],
)
def test_a_faulty_bot_loses_each_such_game_and_is_named(bot, why):
    write("faulty.py", FAULTY)
    options = f"--plugin faulty.py --bots {bot},random --games 2 --jobs 1 --timeout 2 --json"
    done = run_python("-m", "labyrinth", "tournament", "junior", *options.split())
    assert (done.returncode, "Traceback" in done.stderr) == (0, False), done.stderr
    played = json.loads(done.stdout)
    assert played["pairs"] == [{"bots": [f"faulty:{bot}", "random"], "scores": [0, 2]}]
    assert [(f["bot"], f["game"], why in f["why"]) for f in played["faults"]] == [
        (f"faulty:{bot}", game, True) for game in (1, 2)
    ]


@pytest.mark.slow
def test_the_report_names_faults_and_games_that_did_not_end(cli):
    write("faulty.py", FAULTY)
    options = "--plugin faulty.py --bots illegal,random,gentle --games 1 --max-turns 3 --jobs 1"
    status, printed = cli("tournament", "junior", *options.split())
    assert status == 0
    assert "Drawn for not ending in 3 turns: 1" in printed
    assert "faulty:illegal lost 2 by a fault. The first: the bot `faulty:illegal` chose" in printed


@pytest.mark.slow
def test_saved_games_replace_no_file_and_replay_without_the_bot(cli):
    cli("new", "bot", "scout")
    kept = write("games/scout-vs-easy-1.json", "mine")
    played = results(
        cli, "--plugin", "scout.py", "--bots", "scout,easy", "--games", 2, "--saves", "games"
    )
    saves = sorted(set(Path("games").iterdir()) - {kept})
    assert (kept.read_text(), len(saves)) == ("mine", 2)
    won = [[game.seats[s].name for s in game.outcome.winners] for game in map(load_game, saves)]
    assert sum(("scout" in names) / len(names) for names in won) == played["pairs"][0]["scores"][0]
    script = (
        "import sys, labyrinth.cli.main as cli, labyrinth.window.launch as launch\n"
        "launch.open_window = lambda *first: print(type(launch.new_shell(*first).top).__name__)\n"
        "cli.main(['replay', sys.argv[1]])"
    )
    assert "Replay" in run_python("-c", script, saves[0]).stdout


@needs_unix
def test_a_save_goes_through_no_link_and_over_no_other_tournaments(monkeypatch):
    schedule = Schedule(checked_design("junior"), ("easy", "hard"), 1, 1, 99)
    folder, pairing = GameFolder(Path("games"), 1), next(schedule.pairings())
    game = schedule.start(pairing), [], pairing.bots, 0
    Path("games/easy-vs-hard-1.json").symlink_to("../elsewhere.json")
    save = Game.save

    def save_after_another(self, path):
        monkeypatch.setattr(Game, "save", save)
        folder.keep(*game)
        save(self, path)

    monkeypatch.setattr(Game, "save", save_after_another)
    folder.keep(*game)
    assert not Path("elsewhere.json").exists()
    assert len([load_game(path) for path in Path("games").glob("easy-vs-hard-1-*")]) == 2


@pytest.mark.slow
def test_your_own_bot_can_meet_ours_of_the_same_name(cli):
    write("mine.py", FAULTY.replace("Illegal", "Gentle"))
    played = results(cli, "--plugin", "mine.py", "--bots", "gentle,labyrinth:gentle", "--games", 1)
    assert [fault["bot"] for fault in played["faults"]] == ["mine:gentle"]
    assert played["pairs"][0]["scores"] == [0, 1]


@pytest.mark.slow
def test_bots_in_two_folders_each_import_their_own_helper(cli):
    source = (
        "import helper\nclass Mine:\n def __init__(self, seed): helper.fail()\n def choose(self): 0"
    )
    for name in ("one", "two"):
        write(f"{name}/{name}.py", source)
        write(f"{name}/helper.py", f"def fail(): raise OSError('helper of {name}')")
    options = "--plugin one/one.py --plugin two/two.py --bots one:mine,two:mine --games 2 --json"
    done = run_python("-m", "labyrinth", "tournament", "junior", *options.split())
    faults = json.loads(done.stdout)["faults"]
    assert [(fault["bot"], fault["why"][-3:]) for fault in faults] == [
        ("one:mine", "one"),
        ("two:mine", "two"),
    ]


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("--bots easy", 2, "name 2 to 32 bots, each once"),
        ("--bots easy,EASY", 2, "each once"),
        ("--bots easy,smart", 1, "there is no bot called `smart`"),
        ("--bots easy,hard --games 0", 2, "--games"),
        ("--bots easy,hard --timeout nan", 2, "it must be a number"),
        ("--bots easy,hard --saves file/games", 1, "it cannot be written"),
    ],
)
def test_bad_input_gets_a_message_and_an_exit_status(cli, arguments, status, message):
    write("file", "")
    result = cli("tournament", "junior", *arguments.split())
    assert (result[0], message in result[1]) == (status, True), result[1]
