from dataclasses import replace
from itertools import islice

import pytest

from helpers import CORE, HOOP, THEMES, WAIT, fake_package, pile, play, played_on, run_python, short
from labyrinth import Game, PluginError, Random, make_bot, new_game
from labyrinth.bots.beliefs import likely_targets
from labyrinth.game.redealing import deal_again
from labyrinth.game.seen_turns import seen_turns
from labyrinth.game.themes import changed_design, checked_design
from labyrinth.model.internals import with_seed
from labyrinth.simulation import Series, summarise
from labyrinth.testing import drawn_game

PLANNERS = ["easy", "medium", "hard", "expert"]


def take_turn(game, name):
    bot, seat, actions = make_bot(name, 1), game.actor, []
    while game.actor == seat:
        actions.append(bot.choose(game))
        game.play(actions[-1])
    return [str(action) for action in actions]


def short_design(theme):
    return changed_design(checked_design(theme), short(theme))


def wins_up_to(enough, series, games):
    """The first bot's wins in so many games. Play stops once it has enough."""
    played = series.run(games, workers=1)
    won = (game for game in played if summarise([game], 2)["wins"][0])
    return len(list(islice(won, enough)))


@pytest.mark.parametrize("name", PLANNERS)
def test_a_bot_turns_the_spare_and_walks_from_where_its_own_push_wrapped_it(name):
    board = """
        ╶ │ ╵
        ╵ ╵ ╵
        ╵ ╷ ╵
    """
    piles = {"goal": [["owl"], ["bat"]]}
    game = drawn_game(
        "treasures", board, pawns=["b3", "c3"], spare="╵", items={"owl": "a1"}, piles=piles
    )
    assert take_turn(game, name) == ["push top b W", "walk a1"]


def test_easy_gets_as_near_as_it_can():
    board = """
        ─ ─ ─ ─ ╵
        ─ ─ ─ ─ ─
        ╵ ─ ╵ ─ ╵
    """
    piles = {"goal": [["owl"], ["bat"]]}
    game = drawn_game("treasures", board, pawns=["a1", "a3"], items={"owl": "e1"}, piles=piles)
    assert take_turn(game, "easy")[1] == "walk d1"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["random", "gentle", *PLANNERS])
@pytest.mark.parametrize("theme", ["treasures", "master", "bonus", "together"])
def test_changing_what_a_seat_cannot_see_never_changes_its_choice(theme, name):
    game, changed = played_on(new_game(theme, 3, seed=2), 12), 0
    for number in range(8):
        moment = game._moment
        state = with_seed(deal_again(moment.state, game.actor, Random(number)), number)
        changed += state.piles != moment.state.piles
        other = Game(replace(moment, state=state, match=replace(moment.match, seed=number)))
        choice = make_bot(name, 5).choose(game)
        assert make_bot(name, 5).choose(other) == choice
        game.play(choice)
    assert changed


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("theme", CORE)
def test_easy_bots_finish_their_games(theme, players):
    series = Series(checked_design(theme), ("easy",) * players, seed=1, max_turns=2000)
    assert summarise(list(series.run(4, workers=1)), players)["unfinished"] == 0


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
def test_two_hard_bots_do_not_stall(theme):
    series = Series(short_design(theme), ("hard", "hard"), seed=1, max_turns=500)
    assert series.play(0).winners is not None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("stronger", "weaker", "games", "least"),
    [
        ("hard", "easy", 6, 6),
        ("hard", "medium", 6, 5),
        ("medium", "easy", 10, 7),
        ("easy", "gentle", 10, 7),
    ],
)
def test_the_bots_are_in_order_of_strength(stronger, weaker, games, least):
    series = Series(checked_design("pokemon"), (stronger, weaker), seed=1, max_turns=2000)
    assert wins_up_to(least, series, games) == least


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["twist", "duel", "dragon", "rush"])
def test_hard_beats_easy_in_games_that_change_the_turn(theme):
    series = Series(short_design(theme), ("hard", "easy"), seed=1, max_turns=2000)
    assert wins_up_to(2, series, games=3) == 2


def test_hard_spoils_the_turn_of_a_rival_who_is_about_to_win():
    board = """
        ╵ ╷ ─ ─ ╴
        ╵ ╵ ╵ ╵ ╵
        ╵ ╵ ╵ ╵ ╵
    """
    piles = {"goal": [["snivy"], ["eevee"]], "deck": [[], []]}
    items = {"eevee": "c1", "snivy": "a3"}
    game = drawn_game(
        "pokemon",
        board,
        pawns=["a1", "e1"],
        spare="╵",
        items=items,
        piles=piles,
        rules={"no-push-back": True},
    )
    take_turn(game, "hard")
    take_turn(game, "easy")
    assert game.outcome is None


def test_a_card_that_a_rival_passed_up_is_probably_not_theirs():
    piles = {"goal": [["owl"], ["ring"]]}
    items = {"bat": "c1", "owl": "c5"}
    game = drawn_game("treasures", HOOP, pawns=["a1", "e5"], spare="┼", items=items, piles=piles)
    play(game, WAIT, "walk b1")
    weights = likely_targets(["bat", "owl"], 0, seen_turns(game._moment), lambda entry: ())
    assert weights["owl"] > weights["bat"]


def master(tokens, formula=("5", "25", "18"), **piles):
    piles["formula"] = [formula, ["6", "14", "8"]]
    return drawn_game(
        "master", HOOP, pawns=["a1", "e5"], spare="┼", tokens=tokens | {"20": "c5"}, piles=piles
    )


@pytest.mark.parametrize(
    ("second", "formula", "choice"),
    [
        ("3", ["5", "25", "18"], "end"),
        ("4", ["5", "25", "18"], "hourglass"),
        ("3", ["3", "18", "11"], "hourglass"),
    ],
)
def test_hard_spends_an_hourglass_when_that_gains_more_than_3_points(second, formula, choice):
    game = master({"1": "b1", second: "c1"}, formula)
    play(game, WAIT, "walk b1")
    assert take_turn(game, "hard")[0] == choice


@pytest.mark.parametrize(("offer", "verb"), [("19", "advise"), ("1", "decline")])
@pytest.mark.parametrize("pushed", [[], [WAIT]])
def test_hard_sells_advice_only_when_the_price_is_right(offer, verb, pushed):
    game = master({"10": "c1"}, collected=[[offer], []])
    play(game, *pushed, f"offer {offer}", "ask")
    assert str(make_bot("easy", 1).choose(game)) == "decline"
    choice = make_bot("hard", 1).choose(game)
    assert choice.verb == verb
    if verb == "advise":
        play(game, choice, *[f"push {choice.args[0]}"] * (not pushed), f"walk {choice.args[1]}")
        assert pile(game, "collected", 0) == ["10"]


@pytest.mark.parametrize("name", PLANNERS)
@pytest.mark.parametrize("power", ["fly", "jump"])
def test_bots_use_a_power_to_find_but_not_when_a_walk_would_do(name, power):
    board = """
        ┌ ─ ╴
        │ │ │
        ╵ ─ ╷
    """
    for cell, left in (("c3", []), ("a3", [power])):
        piles = {"goal": [["owl"], ["bat"]], "power": [[power], []]}
        game = drawn_game("powers", board, pawns=["a1", cell], items={"owl": cell}, piles=piles)
        take_turn(game, name)
        assert (pile(game, "collected", 0), pile(game, "power", 0)) == (["owl"], left)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("theme", "verbs"), [("towers", {"cast"}), ("bonus", {"swap", "redraw", "breach"})]
)
def test_bots_use_spells_and_bonuses(theme, verbs):
    def used_one(game):
        return game._moment.action.verb in verbs

    games = (played_on(new_game(theme, 4, seed=seed), 1, used_one, "medium") for seed in range(3))
    assert any(map(used_one, games))


@pytest.mark.slow
def test_hard_co_operates():
    series = Series(checked_design("together"), ("hard",) * 2, seed=1, max_turns=99)
    won = (game for game in series.run(3, workers=1) if game.winners == (0, 1))
    assert len(list(islice(won, 2))) == 2


def test_an_unknown_bot_is_a_plugin_error():
    with pytest.raises(PluginError, match="did you mean `hard`"):
        make_bot("hrad")


@pytest.mark.slow
def test_an_outsiders_bot_is_found_by_entry_point_and_sees_no_secret():
    source = """
class Peeker:
    def __init__(self, seed): pass
    def choose(self, game):
        print(game.view(1)["targets"][0]["item"])
        return game.actions()[0]
class Broken(Peeker):
    def choose(self, game): return "walk z9"
"""
    site = fake_package(
        "acme", "[labyrinth.bots]\npeeker = acme:Peeker\nbroken = acme:Broken", {"acme.py": source}
    )
    script = (
        "import labyrinth as l\nfor s in range(8): l.make_bot('acme:peeker', "
        "s).choose(l.new_game('treasures', seed=1))"
    )
    assert len(set(run_python("-c", script, PYTHONPATH=site).stdout.split())) > 3
    result = run_python(
        "-m",
        "labyrinth",
        "simulate",
        "junior",
        "--players",
        "broken,easy",
        "--games",
        1,
        PYTHONPATH=site,
    )
    assert (result.returncode, result.stderr) == (
        1,
        "the bot `acme:broken` chose `walk z9`: Push the spare in first.\n",
    )
