import pytest

from helpers import WAIT, about_to_earn, hoop, legal, pile, play
from labyrinth import new_game
from labyrinth.testing import drawn_game


def holding(power, deck=("bat",), pawns=("a1", "e5"), **more):
    piles = {"power": [[power], [power]], "goal": [["owl"], ["ring"]], "deck": [deck, []]}
    game = hoop("powers", pawns, items={"owl": "c5"}, piles=piles, **more)
    game.play(WAIT)
    return game


def test_each_player_holds_one_power_and_two_may_hold_the_same():
    powers = [pile(new_game("powers", 4, seed=1), "power", seat) for seat in range(4)]
    assert all(power in (["fly"], ["jump"], ["twice"]) for power in powers)


def test_flying_reaches_any_tile_once():
    game = holding("fly")
    assert len(legal(game, "fly")) == 24
    play(game, "fly c5", WAIT, "stay", WAIT)
    assert (pile(game, "collected", 0), legal(game, "fly")) == (["owl"], [])


def test_jumping_lands_on_another_pawn():
    game = holding("jump")
    game.play("jump 1")
    assert game.view(None)["pawns"] == ["e5", "e5"]


@pytest.mark.parametrize(
    ("power", "action", "news"),
    [
        ("jump", "jump 1", "jumps to e5."),
        ("fly", "fly c3", "jumps to c3."),
        ("fly", "walk e1", "goes to e1."),
        ("fly", "stay", "stays on a1."),
    ],
)
def test_the_news_tells_a_jump_from_a_walk(power, action, news):
    (walked,) = [event for event in holding(power).play(action) if event.kind == "walked"]
    assert walked.text.endswith(news)


def test_pushing_twice_comes_before_the_walk():
    game = holding("twice")
    play(game, "twice", WAIT, "walk b1")
    assert game.actor == 1


@pytest.mark.parametrize(
    ("power", "pawns", "before", "winning"),
    [
        ("fly", ["a1", "e5"], [], "fly c5"),
        ("jump", ["a1", "c5"], [], "jump 1"),
        ("twice", ["b5", "e5"], ["twice", WAIT], "walk c5"),
    ],
)
def test_a_power_cannot_make_the_winning_move(power, pawns, before, winning):
    game = holding(power, deck=[], pawns=pawns, rules={"return-home": False})
    play(game, *before)
    assert game.why_not(winning) == "A power cannot make the winning move."


def test_a_second_push_may_not_leave_winning_as_the_only_move():
    board = """
        ╵ │ ╵
        ─ ─ ─
        ╵ │ ╵
    """
    piles = {"power": [["twice"], []], "goal": [[], ["ring"]], "deck": [[], []]}
    game = drawn_game("powers", board, pawns=["a1", "c3"], piles=piles)
    game.play("push top b NS")
    assert legal(game) == ["stay"]


def test_after_a_second_push_a_swap_may_not_leave_winning_as_the_only_move():
    board = """
        ╵ │ ╵
        ─ ─ ─
        ╵ │ ╵
    """
    game = drawn_game(
        "powers",
        board,
        pawns=["c3", "a1"],
        traits={"b3": {"bonus": "swap-places"}},
        piles={"power": [["twice"], []], "goal": [[], ["ring"]], "deck": [[], []]},
        rules={"bonus": True},
    )
    play(game, "push top b NS", "twice", "push top b NS")
    assert game.why_not("swap 1") == "A power cannot make the winning move."
    assert legal(game) == ["stay"]


@pytest.mark.parametrize("formula", [["1", "10", "13"], ["2", "8", "17"]])
def test_whether_a_power_may_end_a_game_on_points_never_rests_on_a_secret(formula):
    piles = {"power": [["fly"], []], "collected": [[], ["1", "10"]], "formula": [["7"], formula]}
    game = hoop("master", tokens={"25": "c5"}, piles=piles, rules={"powers": True})
    game.play(WAIT)
    assert game.why_not("fly c5") is not None


def test_powers_mix_with_bonuses():
    game = about_to_earn("swap-places", "powers", {"power": [["fly"], []]}, rules={"bonus": True})
    game.play(WAIT)
    assert legal(game, "swap") and legal(game, "fly")


@pytest.mark.parametrize("formula", [["1", "10", "13"], ["2", "8", "17"]])
def test_nor_when_all_finish_at_once_and_points_break_the_tie(formula):
    piles = {"power": [["fly"], []], "collected": [[], ["1", "10"]], "formula": [["7"], formula]}
    rules = {"powers": True, "first-to-finish": True, "most-points": False}
    game = hoop("master", tokens={"25": "c5"}, piles=piles, rules=rules)
    game.play(WAIT)
    assert game.why_not("fly c5") == "A power cannot make the winning move."


def test_with_no_secret_left_a_power_may_end_a_game_that_another_wins():
    piles = {
        "power": [["fly"], []],
        "goal": ["ball"],
        "deck": [],
        "collected": [[], ["kite", "drum"]],
    }
    rules = {"powers": True, "first-to-finish": True, "most-points": False}
    game = hoop("junior", items={"ball": "c5"}, piles=piles, rules=rules)
    play(game, WAIT, "fly c5")
    assert game.outcome.winners == [1]
