from helpers import WAIT, about_to_earn, marks, play, score, sought
from labyrinth import new_game
from labyrinth.testing import drawn_game, state_of


def at_nightfall():
    piles = {"goal": [["owl"], ["bat"]], "deck": [[], ["ring"]], "collected": [["map"], ["keys"]]}
    cells = [f"{c}{r}" for r in (1, 2, 3, 5) for c in "abcde"]
    items = list(state_of(new_game("night")).items)
    items.remove("owl")
    board = "┼┼┼┼┼┼┼\n" * 5
    cells += ["f1", "f2", "f3"]
    printed = dict(zip(items, cells, strict=True)) | {"owl": "g1"}
    return drawn_game("night", board, pawns=["a1", "e5"], spare="┼", items=printed, piles=piles)


def test_night_falls_when_someone_finds_their_last_card_and_nobody_goes_home():
    game = at_nightfall()
    assert marks(game, "dim") == []
    play(game, WAIT, "walk g1")
    assert len(marks(game, "dim")) == 36
    assert (len(sought(game, 0)), len(sought(game, 1)), sought(game, None)) == (3, 3, [])
    assert (score(game, 0), score(game, 1)) == ({"Day": 2, "Night": 0}, {"Day": 1, "Night": 0})


def test_night_cards_score_2_in_any_order_and_the_first_to_finish_draws_a_coin():
    game = at_nightfall()
    play(game, WAIT, "walk g1")
    while game.outcome is None:
        play(game, WAIT, "walk a4" if game.view(0)["pawns"][1] != "e4" else "walk b4", WAIT)
        cell = game.view(0)["targets"][-1]["cell"]
        game.play("stay" if cell == game.view(0)["pawns"][0] else f"walk {cell}")
    assert score(game, 0) in [{"Day": 2, "Night": 6, "Coin": coin} for coin in (1, 3, 5)]
    assert game.outcome.winners == [0]


def test_all_night_cards_are_sought_when_night_falls_in_a_two_cards_turn():
    game = about_to_earn(
        "two-cards",
        "night",
        {"goal": [["owl"], ["ring"]], "deck": [["bat"], []]},
        rules={"bonus": True, "hourglasses": True},
    )
    play(game, WAIT, "walk c1", "hourglass", "walk e1")
    assert (game.actor, len(sought(game, 0)), len(sought(game, 1))) == (1, 3, 3)


def test_at_night_a_view_lists_only_the_items_that_its_seat_seeks():
    game = at_nightfall()
    assert len(game.view(None)["items"]) == 24
    play(game, WAIT, "walk g1")
    for seat in (None, 0, 1):
        assert {item["id"] for item in game.view(seat)["items"]} == set(sought(game, seat))
