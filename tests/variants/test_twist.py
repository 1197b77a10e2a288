import pytest

from helpers import legal, pile, play, sought
from labyrinth import ThemeError, new_game
from labyrinth.testing import drawn_game


def fair():
    board = """
        ┌ │ ┐
        │ ┼ │
        └ ─ ┘
    """
    piles = {"goal": ["tent"], "deck": ["ticket"]}
    items = {"tent": "b1", "ticket": "b2"}
    return drawn_game("twist", board, pawns=["a1", "a3"], items=items, piles=piles)


def test_nothing_slides_and_there_is_no_spare():
    view = new_game("twist", 4, seed=1).view(0)
    assert (view["spare"], view["entries"], view["fixed"], len(view["board"])) == (None, [], [], 5)


def test_any_tile_may_be_given_any_turning_that_is_new():
    offered = [action.split()[1:] for action in legal(fair())]
    assert [sides for cell, sides in offered if cell == "a1"] == ["NE", "NW", "SW"]
    assert [sides for cell, sides in offered if cell == "b1"] == ["EW"]
    assert len({cell for cell, _ in offered}) == 8


def test_a_turn_is_a_twist_and_then_a_walk_to_the_prize_that_all_seek():
    game = fair()
    assert game.why_not("stay") == "That is not possible now; choose “Turn a tile”."
    play(game, "twist b1 EW", "walk b1")
    assert (pile(game, "collected", 0), sought(game, 0), sought(game, 1)) == (
        ["tent"],
        ["ticket"],
        ["ticket"],
    )


def test_only_the_tile_that_was_turned_last_may_not_be_turned():
    game = fair()
    play(game, "twist b1 EW", "stay")
    assert game.why_not("twist b1 NS") == "That tile was the last to be turned."
    play(game, "twist c3 NE", "stay")
    assert game.why_not("twist b1 NS") is None


def test_it_is_refused_on_a_board_with_a_spare():
    with pytest.raises(ThemeError, match="spares` to none"):
        new_game("pokemon", rules={"twist": True})
