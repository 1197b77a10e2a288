from helpers import cell_of, legal, play, sought
from labyrinth import new_game
from labyrinth.testing import drawn_game


def station():
    board = """
        ─ ─ ┐
        │ _ ┤
        └ ─ ┘
    """
    piles = {"goal": [["sun"], ["comet"]], "deck": [[], []]}
    items = {"sun": "c2", "comet": "c3"}
    return drawn_game("duel", board, pawns=["b1", "a3"], items=items, piles=piles)


def test_the_board_has_one_gap_and_no_spare_and_each_sees_the_others_card():
    game = new_game("duel", seed=1)
    view = game.view(0)
    assert (sum(row.count("") for row in view["board"]), view["spare"], view["fixed"]) == (
        1,
        None,
        [],
    )
    assert len(sought(game, None)) == 2


def test_a_neighbour_slides_into_the_gap_with_its_pawn_or_its_item():
    game = station()
    assert legal(game) == ["slide b1", "slide a2", "slide c2", "slide b3"]
    play(game, "slide b1", "slide c1", "slide c2")
    view = game.view(0)
    assert view["board"] == [["EW", "SW", "NSW"], ["NS", "EW", ""], ["NE", "EW", "NW"]]
    assert (view["pawns"][0], cell_of(game, "sun")) == ("b2", "c1")


def test_a_turn_has_at_least_one_slide_and_at_most_three():
    game = station()
    assert game.why_not("done")
    play(game, "slide b3", "done")
    assert game.view(0)["step"] == "walk"
    play(game, "stay", "slide a3", "slide a2", "slide a1")
    assert (game.actor, game.view(0)["step"]) == (1, "walk")


def test_only_the_first_slide_may_not_undo_the_last_turns_last():
    game = station()
    play(game, "slide b3", "done", "stay")
    assert "would undo" in game.why_not("slide b2")
    play(game, "slide a3", "slide b3")
    assert game.why_not("slide b2") is None


def test_nobody_walks_into_the_gap_and_the_first_to_finish_wins():
    game = station()
    play(game, "slide b3", "done")
    assert game.why_not("walk b3") == "There is no tile on b3."
    game.play("walk c2")
    assert game.outcome.winners == [0]
