"""Wherever a whole number is taken, so is anything with `__index__`."""

import json

import numpy as np
import pytest

from helpers import hoop, load_rule_with, played_on, position_of, saved
from labyrinth import (
    Action,
    Cell,
    Mark,
    Outcome,
    PositionError,
    Random,
    Score,
    Step,
    ThemeError,
    Verb,
    make_bot,
    new_game,
    solve,
)
from labyrinth.env import make_env
from labyrinth.testing import check_conformance


class Index:
    def __init__(self, number):
        self.number = number

    def __index__(self):
        return self.number


def a_game(whole):
    game = new_game(
        "treasures",
        whole(3),
        whole(7),
        whole(1),
        {"goal-deck": {"cards": whole(4)}},
        {whole(2): {"goal-deck": {"cards": whole(2)}}},
    )
    game.play(make_bot("random", whole(5)).choose(game))
    state, seat = game.guess(whole(9)).state, whole(2)
    read = state.pile("deck", seat), state.targets(seat), state.team(seat), state.points(seat)
    return saved(game), game.view(seat), read


def a_drawn_game(whole):
    return saved(hoop("treasures", first=whole(1), seed=whole(3), slides=[whole(4)]))


def a_check(whole):
    rules = {"goal-deck": {"cards": 1}}
    check_conformance(
        "pokemon", rules=rules, players=whole(2), games=whole(1), max_turns=whole(200)
    )


def a_solution(whole):
    return solve(position_of(new_game("treasures", seed=1)), whole(3))


def an_environment(whole):
    env = make_env("junior", whole(2), max_turns=whole(1))
    env.reset(seed=whole(4))
    for _ in range(2):
        env.step(whole(min(env.legal_actions())))
    return env.truncations, env.game.view(0)


def a_rule(whole):
    def setup(self, draft):
        draft.add_pile("hoard", whole(1), audience=[whole(0)])
        draft.put("hoard", whole(1), next(iter(draft.items)))
        draft.keep_secret("n", whole(0), whole(2), among=[whole(1), whole(2)])
        self.remember(draft, roll=draft.random.below(whole(6)), n=draft.take_secret("n", whole(0)))
        draft.walk(whole(1), [Cell(1, 1)])
        draft.emit("said", whole(1), "Said.", times=whole(3))
        draft.add_steps(Step("pick", whole(1)))

    rules = load_rule_with(
        verbs={"pick": Verb("Pick", ("number",))},
        setup=setup,
        actions=lambda self: [Action("pick", whole(3))],
        on_event=lambda self, draft, event: draft.end_step() if event.kind == "pick" else None,
        score=lambda self: [Score("Luck", whole(2))],
        view=lambda self: [Mark("die", level=whole(4), seat=whole(0))],
        outcome=lambda self, state: Outcome([whole(1)], "Luck.") if state.turn else None,
    )
    game = new_game("junior", seed=1, rules=rules)
    events = [(event.seat, event.data) for event in game._moment.events]
    game.play(Action("pick", whole(3)))
    return json.dumps([saved(played_on(game, bot="random")), game.view(0), events])


def chance(whole):
    return Random(whole(1)).below(whole(100))


@pytest.mark.parametrize("whole", [np.int64, Index])
@pytest.mark.parametrize(
    "make", [a_game, a_drawn_game, a_check, a_solution, an_environment, a_rule, chance]
)
def test_it_is_as_good_as_an_int(make, whole):
    assert make(whole) == make(int)


@pytest.mark.parametrize("wrong", [True, np.True_, 2.0, np.float64(2), np.array([2]), "2"])
def test_what_only_looks_like_a_whole_number_is_refused(wrong):
    for name in ("players", "seed", "first"):
        with pytest.raises(ThemeError):
            new_game("treasures", **{"players": 3, name: wrong})
    game = new_game("treasures", 3)
    with pytest.raises(ValueError, match="not a seat"):
        game.view(wrong)
    with pytest.raises(ValueError, match="max_turns"):
        make_env("junior", max_turns=wrong)
    with pytest.raises(PositionError, match="max_turns"):
        solve(position_of(game), wrong)
