import io
from pathlib import Path

import pytest
from PIL import Image

from helpers import THEMES, WAIT, facing_the_owl, hoop, load_bidding, load_rule_with, play, write
from labyrinth import Cell, IllegalAction, PluginError, load_plugin, make_bot, new_game


class Spy:
    """Keeps the copies that it is handed."""

    handed = []

    def __init__(self, seed):
        self.handed.clear()

    def choose(self, game):
        self.handed.append(game)
        return game.actions()[0]


def copy_for_a_bot(game, seed=1):
    make_bot(Spy, seed).choose(game)
    return Spy.handed[0]


def test_a_bot_sees_the_turns_so_far_and_those_that_it_tries():
    game = facing_the_owl()
    board = game.state.board
    play(game, WAIT, "walk c1", WAIT, "stay")
    copy = copy_for_a_bot(game)
    first, second = copy.turns()
    assert (first.seat, first.start, first.end, first.found) == (0, Cell(0, 0), Cell(0, 2), True)
    assert ([str(a) for a in first.actions], first.board.tiles()) == (
        [WAIT, "walk c1"],
        board.tiles(),
    )
    assert (second.seat, second.found, str(second.last_push)) == (1, False, "left 4 NESW")
    assert len(copy.after(WAIT).turns()) == 2
    assert [turn.seat for turn in copy.after(WAIT).after("stay").turns()] == [0, 1, 0]


def test_the_turns_hold_no_secret_action_of_another_seat():
    game = new_game("rush", 2, seed=1)
    while game.state.turn == 0:
        game.play(game.actions()[0])
    assert [action.verb for action in copy_for_a_bot(game).turns()[0].actions].count("seal") == 1


def test_trying_an_action_leaves_the_game_alone_and_refuses_an_illegal_one():
    game = facing_the_owl()
    assert (game.after(WAIT).state.step.kind, game.state.step.kind) == ("walk", "push")
    with pytest.raises(IllegalAction):
        game.after("walk c1")


def test_a_guess_keeps_what_the_actor_sees_and_deals_the_rest_again():
    game = new_game("treasures", 2, seed=1)
    guesses = [game.guess(seed) for seed in range(6)]
    assert {guess.key() for guess in guesses} == {game.key()}
    assert {guess.state.pile("goal", 0) for guess in guesses} == {game.state.pile("goal", 0)}
    assert len({guess.state.pile("goal", 1) for guess in guesses}) > 2


def test_a_key_names_the_position_and_not_the_way_to_it():
    one, other = facing_the_owl(), facing_the_owl()
    play(one, WAIT, "walk b1", WAIT, "stay")
    play(other, WAIT, "walk e1", WAIT, "stay")
    assert one.key() != other.key()
    play(other, WAIT, "walk b1", WAIT, "stay")
    assert one.key() == other.key() != one.after(WAIT).key()


def test_a_key_tells_nothing_of_another_seats_secret_choice():
    game = new_game("junior", 2, seed=1, rules=load_bidding())
    assert game.after("bid 1").key() == game.after("bid 5").key() != game.key()


@pytest.mark.parametrize("theme", THEMES)
def test_every_game_prints_and_each_action_has_its_own_key(theme):
    game = new_game(theme, seed=1)
    assert str(game).splitlines()[-1].startswith("turn 1: seat ")
    assert game.after(game.actions()[0]).key() != game.key()


def test_a_bot_can_read_the_rules_ranks():
    rules = load_rule_with(rank=lambda self, actions: {actions[0]: 2})
    game = new_game("junior", seed=1, rules=rules)
    assert copy_for_a_bot(game).ranks() == {game.actions()[0]: 2}


def test_a_printed_game_is_an_onlookers():
    piles = {"goal": [["snivy"], ["eevee"]]}
    game = hoop("pokemon", items={"snivy": "c1", "eevee": "c5"}, piles=piles)
    assert str(game).splitlines() == [
        "    a   b   c   d   e",
        " 1  ┌0───────*──────┐",
        " 2  │   │   │   │   │",
        " 3  │  ──────────── │",
        " 4 ─┼───┼───┼───┼───┼──",
        " 5  ╵  ──────*───── ╵1",
        "spare: ┼ (NESW)",
        "0 Charmander on a1, score 0, seeks snivy on c1",
        "1 Squirtle on e5, score 0, seeks eevee on c5",
        "turn 1: seat 0 to push",
    ]
    assert "owl" not in str(facing_the_owl())


def test_a_printed_game_lists_the_traits_that_all_can_see():
    game = hoop("bonus", traits={"d4": {"bonus": "extra-turn"}, "b2": {"bonus": "new-card"}})
    assert "bonus: b2=new-card d4=extra-turn" in str(game).splitlines()
    assert " dragon=d4 " in str(new_game("dragon", seed=1))


@pytest.mark.slow
def test_a_notebook_gets_a_picture_that_follows_the_game():
    game = new_game("junior", seed=1)
    before = game._repr_png_()
    assert Image.open(io.BytesIO(before)).size == (384, 384)
    assert game.after(game.actions()[0])._repr_png_() != before


@pytest.mark.slow
def test_a_new_bot_is_listed_and_plays_every_game(cli):
    assert cli("new", "bot", "My-Scout")[0] == 0
    assert "my-scout:my-scout" in cli("bots", "--plugin", "My-Scout.py")[1]
    for theme in THEMES:
        game, bot = new_game(theme, seed=1), make_bot("my-scout", 1)
        for _ in range(10):
            game.play(bot.choose(game))
        assert game.state.turn > 0 or game.state.step.together == "race"


@pytest.mark.parametrize(
    ("name", "status", "message"),
    [
        ("hard", 2, "is taken"),
        ("3d", 2, "starting with a letter"),
        ("mine", 1, "exists already"),
        ("missing/bot", 1, "cannot be written"),
    ],
)
def test_a_new_bot_needs_a_free_name_and_overwrites_nothing(cli, name, status, message):
    write("mine.py", "mine")
    result = cli("new", "bot", name)
    assert (result[0], message in result[1], Path("mine.py").read_text()) == (status, True, "mine")


def test_a_files_bots_are_named_by_their_classes_unless_they_say_otherwise():
    source = """
class _Base:
    def __init__(self, seed): pass
    def choose(self, game): return game.actions()[-1]
class Last(_Base): pass
class Named(_Base): name = "Zoë's bot"
class Heir(Named): pass
"""
    load_plugin(write("Bots.PY", "\ufeff" + source.replace("\n", "\r\n")))
    game = facing_the_owl().after(WAIT)
    for name in ("last", "bots:LAST", "zoë's-bot", "heir"):
        assert make_bot(name, 1).choose(game) == game.actions()[-1]
    with pytest.raises(PluginError, match="there is no bot called `_base`"):
        make_bot("_base")


def test_gentle_overlooks_a_find_that_easy_always_takes():
    def finds(name):
        games = [new_game("junior", 2, seed=seed) for seed in range(25)]
        for game in games:
            for _ in range(2):
                game.play(make_bot(name, 1).choose(game))
        return {n for n, game in enumerate(games) if game.turns()[0].found}

    assert set() < finds("gentle") < finds("easy")


def test_a_bot_never_takes_the_place_of_its_namesake_in_another_file():
    one, other = (write(f"{name}/bot.py", "class Mine:\n choose = print") for name in "ab")
    load_plugin(one)
    load_plugin(one)
    with pytest.raises(PluginError, match="both have the bot `bot:mine`; rename a file"):
        load_plugin(other)


def test_a_mistake_in_a_bots_file_is_placed_and_a_wild_answer_is_cut_short():
    with pytest.raises(PluginError, match=r"failed to import \(top.py:2\): NameError"):
        load_plugin(write("top.py", "import math\ngme"))
    wild = type("Wild", (Spy,), {"choose": lambda self, game: game.actions()})
    with pytest.raises(PluginError, match="the bot `local:wild` chose") as refused:
        make_bot(wild).choose(new_game("treasures"))
    assert len(str(refused.value)) < 400
