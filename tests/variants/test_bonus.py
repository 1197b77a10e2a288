from collections import Counter

import pytest

from helpers import WAIT, about_to_earn, legal, play, sought
from labyrinth import new_game
from labyrinth.testing import state_of


def test_twelve_plain_loose_tiles_are_marked_two_for_each_bonus():
    board = state_of(new_game("bonus", seed=1)).board
    marked = {place: tile for place, tile in board.tiles().items() if tile.traits}
    assert sorted(Counter(tile.traits["bonus"] for tile in marked.values()).values()) == [2] * 6
    assert not any(tile.item or place in board.fixed for place, tile in marked.items())


def test_a_push_that_a_bonus_granted_earns_no_bonus():
    game = about_to_earn("push-again")
    play(game, WAIT, WAIT)
    assert (game.actor, game.view(None)["step"]) == (0, "walk")


def test_a_push_in_a_bonus_turn_earns_no_bonus():
    game = about_to_earn("extra-turn")
    play(game, WAIT, "stay")
    assert game.actor == 0
    play(game, WAIT, "stay")
    assert game.actor == 1


def test_swapping_places_comes_before_the_walk_and_only_once():
    game = about_to_earn("swap-places")
    play(game, WAIT, "swap 1")
    assert game.view(None)["pawns"] == ["e5", "a1"]
    assert (game.view(None)["step"], legal(game, "swap")) == ("walk", [])


@pytest.mark.parametrize(
    ("move", "then"), [("walk e1", "owl"), ("walk c1", "bat"), ("stay", "owl")]
)
def test_two_cards_are_sought_for_that_turn_only(move, then):
    game = about_to_earn("two-cards")
    game.play(WAIT)
    assert sought(game, 0) == ["owl", "bat"]
    game.play(move)
    assert sought(game, 0) == [then]
    state = state_of(game)
    assert sorted(state.pile("goal", 0) + state.pile("deck", 0) + state.pile("collected", 0)) == [
        "bat",
        "map",
        "owl",
    ]


def test_a_changed_card_goes_under_the_deck():
    game = about_to_earn("new-card")
    play(game, WAIT, "redraw")
    assert (sought(game, 0), state_of(game).pile("deck", 0)) == (["bat"], ("map", "owl"))


def test_a_walk_may_go_through_one_wall_in_that_turn_only():
    game = about_to_earn("through-wall")
    game.play(WAIT)
    assert {"breach c3", "breach c5"} <= set(legal(game))
    other = game.copy()
    game.play("breach c3")
    assert (game.view(None)["pawns"][0], game.actor) == ("c3", 1)
    play(other, "stay", WAIT, WAIT)
    assert legal(other, "breach") == []
