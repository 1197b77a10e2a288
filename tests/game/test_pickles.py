import copy
import json
import pickle
from pathlib import Path

import pytest

from helpers import ROOT, load_rule_with, played_on, run_python, saved, write
from labyrinth import Mark, PluginError, Seat, load_game, load_plugin, make_bot, new_game
from labyrinth.env import make_env
from labyrinth.game.saves import read_save
from labyrinth.hooks import registry


def twin(thing):
    return pickle.loads(pickle.dumps(thing))


def told(game):
    log = [event.text for event in game._moment.log_for(0)]
    return saved(game), game.view(0, "de"), log, game.turns()


@pytest.mark.parametrize("theme", ["master", "duel", "together", ROOT / "tests/saves/1/cove"])
def test_a_pickled_game_is_a_copy_that_plays_on_and_undoes_alike(theme):
    game = played_on(new_game(theme, [Seat("Zoë"), Seat()], seed=1), 9, bot="random")
    game._moment = game._moment.noting([1])
    other = twin(game)
    assert told(other) == told(game)
    assert told(played_on(other, 9)) == told(played_on(game, 9))
    assert (other.undo(), told(other)) == (game.undo(), told(game))


def test_a_gap_is_still_a_gap():
    game = twin(new_game("duel", seed=1))
    game.play(slide := next(action for action in game.actions() if action.verb == "slide"))
    assert game.state.board.gaps == slide.args


def test_a_bots_copy_keeps_its_guess_and_the_turns_that_it_saw_and_has_no_more():
    game = played_on(new_game("treasures", seed=123456789), 6, bot="random")
    guess = played_on(game.guess(5), 2, bot="random")
    assert told(twin(guess)) == told(guess)
    assert (len(twin(guess).turns()), len(twin(guess)._moment.history())) == (4, 3)
    assert twin(make_bot("easy", 1)).choose(game) == make_bot("easy", 1).choose(game)


def test_a_long_game_needs_no_deep_recursion():
    game = new_game("junior", seed=1)
    for _ in range(1200):
        game.play(game.actions()[-1])
    assert twin(game).view(0) == game.view(0)


def test_a_game_that_opened_without_its_history_still_keeps_its_actions():
    played_on(game := new_game("junior", seed=1), 4).save("game.json")
    game._moment = read_save(Path("game.json"), with_history=False)
    twin(played_on(game, 2)).save("again.json")
    assert len(load_game("again.json")._moment.history()) == 7


@pytest.mark.parametrize("clone", [twin, copy.deepcopy])
def test_a_copied_environment_goes_on_and_deals_as_the_first_does(clone):
    env = make_env("master")
    env.step(min(env.legal_actions()))
    seen = []
    for each in (clone(env), env):
        each.step(max(each.legal_actions()))
        seen.append([each.last()[0]["observation"].tobytes()])
        each.reset()
        seen[-1].append(each.game.view(0))
    assert seen[0] == seen[1]


def test_a_rule_that_cannot_be_imported_is_found_by_its_name_or_asked_for(monkeypatch):
    rules = load_rule_with(view=lambda self: [Mark("status", text="Odd")])
    pickled = pickle.dumps(new_game("junior", rules=rules))
    assert pickle.loads(pickled).view(0)["marks"][0]["text"] == "Odd"
    monkeypatch.setattr(registry, "_local", {})
    with pytest.raises(PluginError, match="needs the rule `local:odd`"):
        pickle.loads(pickled)


def test_another_process_loads_the_plugin_file_that_a_game_needs():
    plugin = """
from labyrinth import Rule, Score, hook

class Age(Rule):
    name, help = "age", "A point for each turn."

    @hook
    def score(self, state):
        return [Score("Age", state.turn)]
"""
    load_plugin(write("rules/ages.py", plugin))
    game = played_on(new_game("junior", seed=1, rules={"age": True}), 4)
    write("both.pickle", pickle.dumps((game, make_env("junior", rules={"age": True}))))
    script = (
        "import json, pickle; game, env = pickle.load(open('both.pickle', 'rb')); env.reset(1); "
        "print(json.dumps([game.view(0), env.game.view(0)]))"
    )
    ran = run_python("-c", script)
    start = new_game("junior", seed=1, rules={"age": True})
    assert json.loads(ran.stdout or "0") == [game.view(0), start.view(0)], ran.stderr
