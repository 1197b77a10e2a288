import pytest

from helpers import WAIT, cell_of, legal, pile, play, score
from labyrinth.testing import drawn_game

# The dragon, on c3, first turns to the east. That corridor leads to e3, e2 and e1.
LAIR = """
    ┌ ─ ─ ╴ ╷
    │ │ │ │ │
    │ ─ ┼ ─ ┘
    ┼ ┼ ┼ ┼ ┼
    ╵ ─ ─ ─ ╵
"""


def lair(pawns=("a1", "e2"), seed=0, guard="b5", **piles):
    tokens = {"1": "b1", "2": "d1", "dragon": "c3", "guard-1": guard, "guard-2": "d5"}
    piles = {"collected": [[], ["7", "9"], ["8"]][: len(pawns)]} | piles
    return drawn_game("dragon", LAIR, pawns=pawns, spare="┼", tokens=tokens, piles=piles, seed=seed)


def marked(game, kind):
    return next(mark for mark in game.view(None)["marks"] if mark["kind"] == kind)


def rolled(*rolls, **position):
    """After a find, with a seed at which each action's die is low or high as asked."""
    for seed in range(1000):
        game = lair(seed=seed, **position)
        play(game, WAIT, "walk b1")
        for action, low in rolls:
            game.play(action)
            if (marked(game, "die")["level"] <= 3) != low:
                break
        else:
            return game
    raise AssertionError("no seed rolls so")


LOW, HIGH = ("roll", True), ("roll", False)


def test_no_pawn_may_enter_a_guards_tile_and_a_guard_rides_and_wraps():
    game = lair(guard="c1")
    game.play(WAIT)
    assert "walk b1" in legal(game) and not {"walk c1", "walk d1"} & set(legal(game))
    play(game, "stay", "push top d NESW")
    assert cell_of(game, "guard-2") == "d1"
    play(game, "stay", "push top d EW")
    assert cell_of(game, "guard-2") == "d2"


def test_only_a_find_rolls_the_die():
    game = lair()
    play(game, WAIT, "stay")
    assert game.actor == 1
    assert (rolled().actor, legal(rolled())) == (0, ["roll"])


def test_a_high_roll_moves_a_guard_to_an_empty_loose_tile():
    game = rolled(HIGH)
    cells = {action.split()[2] for action in legal(game)}
    assert "b2" in cells and not cells & {"a1", "b1", "d1", "e2", "d5"}
    game.play("post guard-2 b2")
    assert (cell_of(game, "guard-2"), game.actor, marked(game, "facing")["side"]) == ("b2", 1, "N")


def test_a_low_roll_turns_the_dragon_and_the_nearest_pawn_that_it_faces_rolls():
    game = rolled(LOW, pawns=("a1", "e1", "e3"))
    assert (marked(game, "facing")["side"], game.actor, legal(game)) == ("E", 2, ["roll"])


@pytest.mark.parametrize("position", [{"pawns": ("a1", "b3")}, {"collected": [[], []]}])
def test_a_pawn_behind_it_or_with_nothing_to_lose_is_safe(position):
    assert rolled(LOW, **position).view(None)["step"] == "push"


def test_a_high_roll_gets_away_and_a_low_one_loses_a_token_from_the_game():
    assert rolled(LOW, HIGH).view(None)["step"] == "push"
    game = rolled(LOW, LOW)
    assert legal(game) == ["lose 7", "lose 9", "reroll"]
    game.play("lose 7")
    assert (score(game, 1), cell_of(game, "7"), game.view(None)["step"]) == (
        {"Tokens": 9},
        None,
        "push",
    )


def test_rerolls_run_out():
    game = rolled(LOW, LOW, ("reroll", False))
    assert (pile(game, "rerolls", 1), pile(game, "collected", 1)) == (["reroll"], ["7", "9"])
    assert legal(rolled(LOW, LOW, ("reroll", True), ("reroll", True))) == ["lose 7", "lose 9"]
