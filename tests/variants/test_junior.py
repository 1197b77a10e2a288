import pytest

from helpers import WAIT, hoop, pile, play, sought
from labyrinth import new_game


def test_junior_is_5_by_5_with_9_fixed_tiles_and_12_items():
    view = new_game("junior").view(None)
    assert (len(view["board"]), len(view["fixed"]), len(view["items"])) == (5, 9, 12)


def test_whoever_ends_on_the_shared_target_takes_it_and_turns_up_the_next():
    piles = {"goal": ["ball"], "deck": ["kite", "drum"]}
    game = hoop("junior", items={"ball": "c1"}, piles=piles)
    assert sought(game, 0) == sought(game, 1) == sought(game, None) == ["ball"]
    play(game, WAIT, "stay", WAIT, "walk c1")
    assert (pile(game, "collected", 1), sought(game, 0)) == (["ball"], ["kite"])


@pytest.mark.parametrize(
    ("theirs", "winners"), [([], [0]), (["kite"], [0, 1]), (["kite", "drum"], [1])]
)
def test_when_the_last_is_taken_most_items_wins(theirs, winners):
    piles = {"goal": ["ball"], "deck": [], "collected": [[], theirs]}
    game = hoop("junior", items={"ball": "c1"}, piles=piles)
    play(game, WAIT, "walk c1")
    assert game.outcome.winners == winners


def test_a_shared_goal_on_the_classic_board_is_won_on_items_too():
    rules = {"shared-goal": True, "goal-deck": False, "return-home": False}
    piles = {"goal": ["owl"], "deck": [], "collected": [[], ["bat", "ring"]]}
    game = hoop("treasures", items={"owl": "c1"}, piles=piles, rules=rules)
    play(game, WAIT, "walk c1")
    assert game.outcome.winners == [1]
