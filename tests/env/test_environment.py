import copy
from dataclasses import replace

import numpy as np
import pytest
from pettingzoo.test import api_test, parallel_api_test, seed_test

from helpers import THEMES, TOP_B, load_bidding, load_rule_with, on, run_python, write
from labyrinth import (
    Action,
    Cell,
    Game,
    IllegalAction,
    Mark,
    Random,
    Score,
    Step,
    Verb,
    make_bot,
    new_game,
)
from labyrinth.env import make_env, make_parallel_env
from labyrinth.game.redealing import deal_again
from labyrinth.maze.tile import turnings


def random_steps(env, count):
    random = Random(1)
    for _ in range(count):
        if legal := env.legal_actions():
            yield legal
            env.step(random.choice(sorted(legal)))


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")  # advice on any dict of arrays
@pytest.mark.parametrize("theme", THEMES)
def test_every_theme_passes_pettingzoos_own_tests(theme):
    env = make_env(theme, max_turns=30)
    seed_test(lambda: copy.deepcopy(env), num_cycles=30)
    api_test(env, num_cycles=60)
    parallel_api_test(make_parallel_env(theme, max_turns=10), num_cycles=60)


def meaning(game, action):
    """A tile goes by its place in the hand, and its turning by its place among that tile's own."""
    if action.verb not in ("lay", "discard"):
        return action
    tile, *where = action.args
    how = [turnings(sides).index(sides) for sides in where[1:]]
    return action.verb, game.state.pile("hand", game.actor).index(tile), *where[:1], *how


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
def test_every_legal_action_has_a_number_that_never_changes(theme):
    env, meanings = make_env(theme), {}
    for seed in (11, 12):
        env.reset(seed=seed)
        for legal in random_steps(env, 40):
            assert set(legal.values()) == set(env.game.actions())
            masks = {agent: env.observe(agent)["action_mask"] for agent in env.agents}
            assert list(np.flatnonzero(masks.pop(env.agent_selection))) == sorted(legal)
            assert not any(mask.any() for mask in masks.values())
            meant = {n: meaning(env.game, action) for n, action in legal.items()}
            assert all(meanings.setdefault(n, each) == each for n, each in meant.items())
    assert len(set(meanings.values())) == len(meanings)


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["treasures", "master", "night", "rush", "cards"])
def test_an_observation_holds_nothing_that_its_seat_cannot_see(theme):
    env, others_differ = make_env(theme, 2), False
    env.reset(seed=3)
    for number, _ in enumerate(random_steps(env, 12)):
        true, before = env.game, [env.observe(agent)["observation"] for agent in env.agents]
        state = deal_again(true.state, 1, Random(number))
        env.game = Game(replace(true._moment, state=state))
        after = [env.observe(agent)["observation"] for agent in env.agents]
        env.game = true
        assert (before[1] == after[1]).all()
        others_differ |= (before[0] != after[0]).any()
    assert others_differ


def test_an_observation_counts_the_seats_from_its_own():
    env = make_env("treasures", 2)
    env.reset(seed=7)
    assert env.game.view(0) == new_game("treasures", 2, seed=7).view(0)
    parts = env.parts(env.observe("player_1")["observation"])
    assert np.argwhere(parts["pawns"]).tolist() == [[0, 6, 6], [1, 0, 0]]
    assert parts["sides"][:, 0, 0].tolist() == [0, 1, 1, 0]
    assert (parts["sought"].sum(axis=1).tolist(), parts["actor"].tolist()) == ([1, 0], [0, 1])


def test_the_winners_get_1_and_the_rest_minus_1():
    env, rewards = make_env("treasures", 3, {"goal-deck": {"cards": 1}}), {}
    env.reset(seed=1)
    bot = make_bot("easy", 1)
    for agent in env.agent_iter():
        _, rewards[agent], ended, _, _ = env.last(observe=False)
        env.step(None if ended else env.number_of(bot.choose(env.game)))
    winners = env.game.outcome.winners
    assert rewards == {f"player_{seat}": 1 if seat in winners else -1 for seat in range(3)}
    assert set(rewards.values()) == {1, -1}


def test_a_game_that_goes_on_too_long_is_truncated_with_no_reward():
    env = make_env("treasures", max_turns=2)
    assert len(list(random_steps(env, 9))) == 4
    assert env.last()[1:4] == (0, False, True)


def test_a_masked_action_is_refused_and_changes_nothing():
    env = make_env("junior")
    key, masked = env.game.key(), max(env.legal_actions()) + 1
    for action in (masked, -1, None):
        with pytest.raises(IllegalAction, match="mask"):
            env.step(action)
    assert env.game.key() == key


def test_an_array_of_one_number_is_played_and_any_other_is_refused():
    env = make_env("junior")
    for wrap in (np.array, lambda n: np.array([n]), lambda n: np.array([[n]], np.uint32)):
        number, action = max(env.legal_actions().items())
        for wrong in (np.array([number] * 2), np.array([number], float), np.array([], int)):
            with pytest.raises(IllegalAction, match="not a number from the mask"):
                env.step(wrong)
        after = env.game.after(action)
        env.step(wrap(number))
        assert env.game.key() == after.key()


def marking(kind, at=None, **one_or_other):
    ((field, values),) = one_or_other.items()
    return lambda n: {"view": lambda self, state: [Mark(kind, at, **{field: values[n]})]}


def setting_up(change):
    return lambda n: {"setup": lambda self, draft: change(draft, n)}


def with_trait(place, values):
    return setting_up(lambda d, n: d.set_tile(place, d.board[place].with_traits(x=values[n])))


ITEMS = list(new_game("junior").state.items)[:2]
TOLD = {
    "a badge's item": marking("badge", Cell(1, 1), item=ITEMS),
    "a status's item": marking("status", item=ITEMS),
    "a status's text": marking("status", text=["Rain", "Snow"]),
    "a status's seat": marking("status", seat=[0, 1]),
    "a badge on the spare": marking("badge", "spare", text=["1", "2"]),
    "a flag": marking("flag", TOP_B, tile=["NE", "NS"]),
    "a tint": marking("tint", Cell(1, 1), color=["#ff0000", "#0000ff"]),
    "a die in the panel": marking("die", level=[1, 2]),
    "a height": marking("height", Cell(1, 1), level=[0, 1]),
    "a trait of the spare": with_trait("spare", [1, 2]),
    "a trait of 0": with_trait(Cell(1, 1), [0, None]),
    "a pile's order": setting_up(lambda d, n: d.add_pile("row", None, ITEMS[:: 1 - 2 * n])),
    "a secret of 0": setting_up(
        lambda d, n: d.keep_secret("bid", n, 0, among=[0, 1], audience="all")
    ),
    "a prompt": lambda n: {"turn": lambda self, seat: [Step("push", seat, ["Up", "Down"][n])]},
    "a score's label": lambda n: {"score": lambda self: [Score(["Gold", "Wood"][n], 1)]},
}


@pytest.mark.parametrize("what", TOLD)
def test_whatever_a_view_tells_an_observation_tells(what):
    seen = []
    for case in (0, 0, 1):
        env = make_env("junior", rules=load_rule_with(**TOLD[what](case)))
        env.reset(seed=1)
        seen.append(env.observe("player_0")["observation"].tobytes())
    assert seen[0] == seen[1] != seen[2]


def test_an_item_that_a_mark_names_has_a_place_of_its_own():
    marks = [Mark("badge", Cell(1, 2), item=ITEMS[1]), Mark("status", item=ITEMS[0], seat=0)]
    env = make_env("junior", rules=load_rule_with(view=lambda self: marks))
    parts = env.parts(env.observe("player_1")["observation"])
    assert np.argwhere(parts["marked_items"]).tolist() == [[1, 1, 2]]
    assert np.argwhere(parts["named_items"]).tolist() == [[1, 0]]


def test_a_plugins_verbs_are_numbered_even_if_their_arguments_have_no_end():
    assert len(make_env("junior", rules=load_bidding()).legal_actions()) == 6
    rules = load_rule_with(
        "counting",
        verbs={"count": Verb("Count", ("number",))},
        actions=lambda self, state: [Action("count", state.turn)],
        on_event=on("count", lambda self, draft: draft.end_step()),
    )
    env = make_env("junior", rules=rules)
    for _ in range(500):
        env.step(env.number_of(env.game.actions()[-1]))
    assert env.game.state.turn == 250


def test_without_the_extra_the_import_says_what_to_install():
    script = "import sys, labyrinth; sys.modules['pettingzoo'] = None; import labyrinth.env"
    assert "install Labyrinth with its extra `env`" in run_python("-c", script).stderr


def test_a_seat_can_have_rules_of_its_own():
    for make in (make_env, make_parallel_env):
        game = make("treasures", 2, None, {1: {"goal-deck": {"cards": 2}}}).game
        assert [len(game.state.pile("deck", seat)) for seat in (0, 1)] == [11, 1]


def test_the_state_is_every_seats_observation():
    env = make_env("treasures", 3)
    seen = [env.observe(agent)["observation"] for agent in env.agents]
    assert env.state_space.contains(env.state())
    assert (env.state().reshape(3, -1) == seen).all()


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["junior", "cards"])
def test_a_picture_keeps_its_size_and_follows_the_game(theme):
    env = make_env(theme, render_mode="rgb_array")
    env.reset(seed=1)
    first = env.render()
    list(random_steps(env, 6))
    assert (first.shape, first.dtype) == (env.render().shape, np.uint8) == ((512, 512, 3), np.uint8)
    assert (first != env.render()).any()


def test_in_parallel_a_seat_that_may_not_act_passes():
    env = make_parallel_env("junior", 2)
    seen, _ = env.reset(seed=1)
    last = env.action_space("player_1").n - 1
    assert list(np.flatnonzero(seen["player_1"]["action_mask"])) == [last]
    assert list(np.flatnonzero(seen["player_0"]["action_mask"])) == sorted(
        env.legal_actions("player_0")
    )
    push = env.game.actions()[3]
    after = env.game.after(push)
    env.step({"player_0": env.number_of(push, "player_0"), "player_1": last})
    assert env.game.key() == after.key()


def test_in_parallel_a_sealed_step_is_one_step_and_a_wrong_number_changes_nothing():
    env = make_parallel_env("rush", 2)
    env.reset(seed=1)
    game, picks = env.game.copy(), zip(env.agents, (min, max), strict=True)
    numbers = {agent: pick(env.legal_actions(agent)) for agent, pick in picks}
    with pytest.raises(IllegalAction, match="mask"):
        env.step(numbers | {"player_1": env.action_space("player_1").n - 1})
    assert env.game.actors == [0, 1]
    for seat, agent in enumerate(env.agents):
        game.play(env.legal_actions(agent)[numbers[agent]], seat)
    env.step(numbers)
    assert env.game.state.board == game.state.board != new_game("rush", 2, 1).state.board


def test_in_parallel_a_racers_action_is_left_out_once_a_rival_has_ended_the_race():
    rules = load_rule_with(
        "grabbing",
        verbs={"grab": Verb("Grab")},
        turn=lambda self, state: [Step("grab", seat, together="race") for seat in state.seats],
        actions=lambda self: [Action("grab")],
        on_event=on("grab", lambda self, draft: draft.end_step(everyone=True)),
    )
    env = make_parallel_env("junior", 2, rules)
    env.step({agent: env.number_of("grab", agent) for agent in env.agents})
    assert env.game.state.turn == 1


def test_in_parallel_the_end_rewards_everyone_and_takes_no_more_steps():
    env, bot = make_parallel_env("treasures", 2, {"goal-deck": {"cards": 1}}), make_bot("easy", 1)
    env.reset(seed=1)
    while env.agents:
        agent = env.agents[env.game.actor]
        _, rewards, ended, cut_off, _ = env.step(
            {agent: env.number_of(bot.choose(env.game), agent)}
        )
    assert [rewards[f"player_{seat}"] for seat in env.game.outcome.winners] == [1]
    assert (sum(rewards.values()), [*ended.values()], any(cut_off.values())) == (
        0,
        [True] * 2,
        False,
    )
    with pytest.raises(IllegalAction, match="reset"):
        env.step({})


IN_WORKERS = """
import multiprocessing
from labyrinth.env import make_env, make_parallel_env

def played(env):
    for _ in range(20):
        if hasattr(env, "last"):
            env.step(min(env.legal_actions()))
        else:
            env.step({agent: min(env.legal_actions(agent), default=0) for agent in env.agents})
    return env.state().tobytes()

if __name__ == "__main__":
    envs = [make(theme) for make in (make_env, make_parallel_env) for theme in THEMES]
    with multiprocessing.get_context("spawn").Pool(2) as pool:
        theirs = pool.map(played, envs)
    print(len(set(theirs)), theirs == list(map(played, envs)))
"""


@pytest.mark.slow
def test_eight_environments_step_in_worker_processes_as_they_do_here():
    write("workers.py", 'THEMES = ("junior", "master", "rush", "cards")' + IN_WORKERS)
    assert run_python("workers.py").stdout.split() == ["8", "True"]
