"""Sealed choices and races, in the engine."""

import json
import pickle
from collections import Counter
from itertools import permutations
from pathlib import Path

import pytest

from at_once import BEATS, Taps, Throws, rules_for, tapping, throwing
from helpers import legal, load_rule_with, saved
from labyrinth import (
    Action,
    IllegalAction,
    Mark,
    SaveError,
    Seat,
    Step,
    hook,
    load_game,
    make_bot,
    new_game,
)
from labyrinth.env import make_env
from labyrinth.game.game import Game
from labyrinth.simulation import actors
from labyrinth.testing import check_conformance


def views(game):
    return [game.view(seat) for seat in (None, *range(len(game.seats)))]


def movers(game):
    return [moment.mover for moment in game._moment.history()[1:]]


def test_each_seat_chooses_once_in_any_order_and_is_asked_in_its_own_words():
    game = throwing(3)
    assert (game.actors, game.actor, game.view(2)["prompt"]) == ([0, 1, 2], 0, "Throw, seat 2.")
    events = game.play(game.actions(seat=1)[0], seat=1)
    assert [(event.kind, event.seat) for event in events] == [("throw", 1), ("sealed", 1)]
    assert (game.view(None)["actors"], game.actor, game.actions(seat=1)) == ([0, 2], 0, [])
    assert game.why_not("throw rock", seat=1) == "You have chosen already."
    assert game.after("throw rock", seat=2).actors == [0]
    with pytest.raises(IllegalAction):
        game.play("throw rock", seat=1)
    with pytest.raises(ValueError, match="not a seat"):
        game.actions(seat=3)


def test_outside_a_shared_step_only_the_actor_acts_and_at_the_end_nobody():
    game = new_game("junior", 2, seed=1)
    assert (game.actors, game.actions(seat=1)) == ([0], [])
    assert game.why_not(game.actions()[0], seat=1) == "It is not your turn."
    game = throwing()
    while game.actors:
        game.play("throw rock")
    assert (game.actor, game.why_not("throw rock", seat=0)) == (None, "The game is over.")


def test_the_order_of_choosing_changes_nothing():
    ends = set()
    for order in permutations(enumerate(["rock", "paper", "paper"])):
        game = throwing(3)
        for seat, word in order:
            events = game.play(f"throw {word}", seat=seat)
        ends.add(json.dumps([views(game), [e.text for e in events if e.kind == "thrown"]]))
    assert (len(ends), [game.state.points(seat) for seat in range(3)]) == (1, [0, 1, 1])


def test_not_even_a_careless_rule_can_give_a_sealed_choice_away():
    class Nosy(Throws):
        @hook
        def forbid(self, state, actions):
            loses = state.steps[1:2] == () and state.after(actions[0]).points(0)
            return {actions[0]: "That would lose."} if loses else {}

    told = set()
    for word in BEATS:
        game = new_game("junior", 2, 1, rules=rules_for(Nosy))
        game.play(f"throw {word}")
        guesses = [game.guess(seed).after("throw rock").view(1) for seed in range(4)]
        bots = [str(make_bot(level, 1).choose(game)) for level in ("easy", "expert")]
        log = [event.text for event in game._moment.log_for(1)]
        told.add(
            json.dumps([game.view(1), game.view(None), legal(game), game.key(), guesses, bots, log])
        )
        assert game.view(0)["secrets"] == [{"name": "throw", "owner": 0, "value": word}]
    assert len(told) == 1


def test_two_sealed_steps_in_a_row_stay_apart():
    game = throwing(rounds=2)
    game.play("throw rock", seat=0)
    assert game.actors == [1]
    game.play("throw paper")
    assert (game.actors, game.state.turn, game.state.points(1)) == ([0, 1], 0, 1)


def test_a_sealed_push_whose_spare_has_gone_pushes_the_spare_that_is_there():
    def turn(self, state):
        return [Step(kind, s, together="sealed") for kind in ("push", "walk") for s in state.seats]

    for seed in range(6):
        game = new_game("treasures", 2, seed, rules=load_rule_with(turn=turn))
        shapes = Counter(tile.shape for tile in game.state.board.tiles().values())
        for seat, choice in ((1, -1), (0, 0), (0, 0), (1, 0)):
            game.play(game.actions(seat)[choice], seat)
        assert Counter(tile.shape for tile in game.state.board.tiles().values()) == shapes
        assert game.state.turn == 1


def test_only_the_last_choice_is_a_reveal():
    game = throwing()
    game.play("throw rock", seat=1)
    assert game.copy().undo() == []
    game.play("throw paper")
    assert [(note.kind, note.seat) for note in game.undo()] == [("taken_back", 0)]


def test_in_a_race_the_actor_is_whoever_has_waited_longest():
    game = tapping(3)
    for seat, next_ in ((1, 0), (0, 2), (0, 2), (2, 1)):
        game.play("tap", seat=seat)
        assert (game.actor, game.actors) == (next_, [0, 1, 2])
    game.play("tap", seat=0)
    assert (game.state.turn, game.actor) == (1, 1)
    (turn,) = game.turns()
    assert (len(turn.actions), turn.movers) == (5, (1, 0, 0, 2, 0))


@pytest.mark.parametrize(
    ("start", "moves"),
    [
        (throwing, [(2, "throw rock"), (0, "throw paper"), (1, "throw rock"), (0, "throw rock")]),
        (tapping, [(2, "tap"), (2, "tap"), (0, "rest"), (2, "tap"), (0, "tap"), (1, "tap")]),
    ],
)
def test_each_action_keeps_its_seat_in_a_save_a_pickle_and_a_replay_under_a_new_name(start, moves):
    game = start(3)
    for seat, action in moves:
        game.play(action, seat=seat)
    saved(game)
    renamed = Game(game._moment.reseated(0, Seat("Ada")).reseated(0, Seat()))
    for copy in (load_game("game.json"), pickle.loads(pickle.dumps(game)), renamed):
        assert (views(copy), movers(copy)) == (views(game), [seat for seat, _ in moves])


def test_a_game_played_in_turn_saves_no_seats():
    game = tapping()
    game.play("tap")
    assert "movers" not in saved(game)


def test_a_sealed_choice_outlasts_the_loss_of_its_history_and_a_false_one_is_refused():
    game = throwing()
    game.play("throw paper", seat=1)
    data = saved(game) | {"actions": []}
    Path("game.json").write_text(json.dumps(data))
    with pytest.warns(UserWarning, match="play out differently"):
        assert load_game("game.json").after("throw rock").state.points(1) == 1
    data["state"]["sealed"][0]["action"] = "throw well"
    Path("game.json").write_text(json.dumps(data))
    with pytest.raises(SaveError, match="cannot have chosen"):
        load_game("game.json")


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize(("for_rock", "odds"), [(1, [1, 1, 1]), (4, [1, 4, 1])])
def test_a_bot_throws_by_the_odds_that_cannot_be_exploited(level, for_rock, odds):
    game = throwing(**{"for-rock": for_rock})
    thrown = Counter(make_bot(level, seed).choose(game) for seed in range(60))
    for word, share in zip(BEATS, odds, strict=True):
        assert abs(thrown[Action("throw", word)] / 60 - share / sum(odds)) < 0.14


def test_a_limit_on_turns_ends_a_race_that_never_does_and_the_seats_alternate():
    game, seats = tapping(), []
    for seat in actors(game, max_turns=3):
        seats.append(seat)
        game.play("rest")
    assert seats == [0, 1] * 3
    env, agents = make_env("junior", 2, rules_for(Taps), max_turns=3), []
    while not any(env.truncations.values()):
        agents.append(env.agent_selection)
        env.step(env.number_of("rest"))
    assert agents == ["player_0", "player_1"] * 3


@pytest.mark.parametrize("rule", [Throws, Taps])
def test_the_kit_passes_a_sound_shared_step(rule):
    check_conformance("junior", rules=rules_for(rule), players=3, games=1)


def test_the_kit_finds_a_race_with_no_end_and_choices_that_depend_on_the_order():
    with pytest.raises(AssertionError, match=r"never ends: the race.*everyone=True"):
        check_conformance("junior", rules=rules_for(Taps, needed=0), players=2, max_turns=5)

    class Uneven(Throws):
        name = "uneven"

        @hook
        def forbid(self, state, actions):
            return {actions[0]: "Not now."} if state.steps[1].seat == 2 else {}

    with pytest.raises(AssertionError, match="depend on who has chosen"):
        check_conformance("junior", rules=rules_for(Uneven), players=3, games=1)


def test_the_kit_finds_a_mark_that_tries_out_the_last_choice():
    class Peeping(Throws):
        @hook
        def view(self, state):
            for action in state.actions()[:1]:
                yield Mark("status", text=str(state.after(action).points(0)))

    with pytest.raises(AssertionError, match=r"leaks.*marks"):
        check_conformance("junior", rules=rules_for(Peeping), players=2, games=1)


def test_a_step_is_shared_in_one_of_two_ways():
    with pytest.raises(ValueError, match='"sealed" or "race"'):
        Step("throw", 0, together=True)
