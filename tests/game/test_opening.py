"""Steps before the first turn: a secret bid for who goes first."""

import pytest

from helpers import WAIT, hoop, load_bidding, play, problems
from labyrinth import load_game, new_game
from labyrinth.testing import check_conformance


def test_an_opening_is_no_turn_and_the_rounds_count_from_the_seat_that_it_chose():
    game = hoop("treasures", ("a1", "e1", "e5"), rules=load_bidding())
    events = play(game, "bid 0", "bid 0", "bid 3")
    assert [(e.kind, e.seat) for e in events if "turn" in e.kind] == [("turn_started", 2)]
    assert game.view(0)["turn"] == 0
    ends = [any(e.kind == "round_ended" for e in play(game, WAIT, "stay")) for _ in range(3)]
    assert ends == [False, False, True]


@pytest.mark.parametrize("theme", ["twist", "rush", "together"])
def test_it_comes_before_any_kind_of_turn_and_can_be_saved_in_the_middle(theme):
    game = new_game(theme, 2, seed=1, rules=load_bidding())
    game.play("bid 1")
    game.save("game.json")
    game = load_game("game.json")
    game.play("bid 2")
    assert (game.actor, game.view(0)["turn_seat"]) == (1, 1)


def test_a_sealed_bid_conforms():
    check_conformance("junior", rules=load_bidding(), players=2, games=1)


@pytest.mark.parametrize("slip", ["open verb", "event", "memory"])
def test_the_conformance_check_finds_a_sealed_choice_that_gets_out(slip):
    with pytest.raises(AssertionError, match="`bid` can be told from the action"):
        check_conformance("junior", rules=load_bidding(slip), players=2, games=1)


def test_a_theme_whose_first_step_offers_nothing_is_refused():
    load_bidding("no actions")
    assert "nothing to do at the first step, `bid`" in problems(
        "extends: junior\nrules: {odd: true}"
    )
