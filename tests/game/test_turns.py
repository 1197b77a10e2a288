import pytest

from helpers import HOOP, WAIT, cell_of, legal, pile, play
from labyrinth import Cell, IllegalAction, InvalidAction, new_game
from labyrinth.testing import drawn_game, state_of

SMALL = """
    ┌ ┬ ┐
    ├ ┘ │
    └ ─ ┘
"""


def small(theme="treasures", **position):
    return drawn_game(theme, SMALL, **{"pawns": ["a1", "c3"], "spare": "NE"} | position)


def test_neighbours_connect_only_when_both_are_open_towards_each_other():
    board = """
        ─ ─ │
        ┼ ┼ ┼
        ╵ ╵ ╵
    """
    game = drawn_game("treasures", board, pawns=["a1", "c3"], spare="┼")
    game.play("push left 2 NESW")
    assert legal(game) == ["walk b1", "stay"]


def test_the_edge_is_a_wall():
    board = """
        ─ │ ─
        ─ │ ─
        ─ │ ─
    """
    game = drawn_game("treasures", board, pawns=["c1", "c3"])
    game.play("push top b NS")
    assert legal(game) == ["stay"]


@pytest.mark.parametrize(
    ("spare", "turnings"),
    [("│", 2), ("└", 4), ("├", 4), ("┼", 1), ("╵", 4)],
)
def test_the_spare_goes_in_at_either_end_of_a_sliding_line_turned_any_way(spare, turnings):
    pushes = legal(small(spare=spare))
    assert len(pushes) == len(set(pushes)) == 4 * turnings
    entries = {" ".join(push.split()[1:3]) for push in pushes}
    assert entries == {"top b", "bottom b", "left 2", "right 2"}


@pytest.mark.parametrize(
    ("push", "rows", "spare"),
    [
        ("top b SW", ["ES SW SW", "NES ESW NS", "NE NW NW"], "EW"),
        ("bottom b SW", ["ES NW SW", "NES EW NS", "NE SW NW"], "ESW"),
        ("left 2 SW", ["ES ESW SW", "SW NES NW", "NE EW NW"], "NS"),
        ("right 2 SW", ["ES ESW SW", "NW NS SW", "NE EW NW"], "NES"),
    ],
)
def test_the_tile_that_drops_out_is_the_new_spare(push, rows, spare):
    game = small()
    game.play(f"push {push}")
    assert [" ".join(row) for row in game.view(None)["board"]] == rows
    assert game.view(None)["spare"] == spare


def test_a_turn_is_a_compulsory_push_and_then_an_optional_walk():
    game = small()
    assert game.why_not("stay") == game.why_not("walk b1") == "Push the spare in first."
    game.play("push top b NE")
    assert "walk, or stay" in game.why_not("push top b EW")
    game.play("stay")
    assert (game.actor, game.view(None)["step"], game.view(None)["pawns"][0]) == (1, "push", "a1")


def test_pawns_travel_with_their_tiles():
    game = small(pawns=["b1", "b2"])
    game.play("push top b NE")
    assert game.view(None)["pawns"] == ["b2", "b3"]


def test_two_pawns_and_a_token_on_the_dropped_tile_land_on_the_tile_pushed_in():
    game = small("master", pawns=["b3", "b3"], tokens={"1": "b3"})
    events = game.play("push top b NE")
    assert game.view(None)["pawns"] == ["b1", "b1"]
    assert cell_of(game, "1") == "b1"
    assert [event.kind for event in events] == ["pushed"]  # that is not a walk


def test_a_printed_item_rides_off_on_the_spare_and_a_pawn_wrapped_onto_it_finds_it_by_staying():
    game = small(pawns=["a1", "c2"], items={"owl": "b3"}, piles={"goal": [["bat"], ["owl"]]})
    play(game, "push top b NE", "stay")
    assert cell_of(game, "owl") == "spare"
    assert game.view(1)["targets"] == [{"cell": "spare", "item": "owl"}]
    game.play("push left 2 EW")
    assert cell_of(game, "owl") == game.view(None)["pawns"][1] == "a2"
    game.play("stay")
    assert pile(game, "collected", 1) == ["owl"]


def test_pawns_never_block_each_other_and_may_share_a_tile():
    game = drawn_game("treasures", HOOP, pawns=["a1", "b1"], spare="┼")
    game.play(WAIT)
    assert game.why_not("walk c1") is None
    game.play("walk b1")
    assert game.view(None)["pawns"] == ["b1", "b1"]


@pytest.mark.parametrize(
    ("players", "names", "homes"),
    [
        (2, "Red Blue", "a1 g7"),
        (3, "Red Yellow Blue", "a1 g1 g7"),
        (4, "Red Yellow Blue Green", "a1 g1 g7 a7"),
    ],
)
def test_seats_go_clockwise_from_the_top_left(players, names, homes):
    game = new_game("treasures", players, seed=0)
    assert game.view(None)["names"] == names.split()
    assert game.view(None)["pawns"] == homes.split()
    order = []
    for _ in range(players + 1):
        order.append(game.actor)
        play(game, game.actions()[0], "stay")
    assert order == [*range(players), 0]


def test_a_round_ends_when_play_comes_back_to_the_seat_that_started():
    game = drawn_game("treasures", HOOP, pawns=["a1", "e1", "e5"], spare="┼", first=1)
    turns = [[event.kind for event in play(game, WAIT, "stay")] for _ in range(6)]
    assert ["round_ended" in kinds for kinds in turns] == [False, False, True] * 2
    assert turns[2][-3:] == ["turn_ended", "round_ended", "turn_started"]


def test_players_choose_who_starts():
    assert [new_game("treasures", 3, first=seat).actor for seat in range(3)] == [0, 1, 2]


@pytest.mark.slow
def test_loose_tiles_are_shuffled_and_turned_and_fixed_ones_are_not():
    boards = [state_of(new_game("treasures", seed=seed)).board for seed in range(60)]
    assert len({board[Cell.parse("b1")].sides for board in boards}) == 10
    assert {board[Cell.parse("c1")].sides for board in boards} == {"ESW"}


def test_input_ignores_case_spaces_and_the_order_of_sides():
    one, other = small(), small()
    one.play("  PUSH  Top B  ws ")
    other.play("push top b SW")
    assert one.view(0) == other.view(0)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "dance",
        "push",
        "push top 2 NE",
        "push top b NN",
        "walk",
        "walk 4c",
        "stay a1",
        "hourglass",
        None,
    ],
)
def test_text_that_fits_no_verb_is_invalid(text):
    with pytest.raises(InvalidAction):
        small().play(text)


@pytest.mark.parametrize(
    ("before", "text", "reason"),
    [
        ([], "push top a NE", "Column a does not slide."),
        ([], "push top b NS", "The spare is a corner, so it cannot be turned to NS."),
        (["push top b NE"], "walk z9", "z9 is off the board."),
        (["push top b NE"], "walk b1", "No path leads to b1."),
        (["push top b NE"], "walk a1", "You are on a1 already: walk elsewhere, or stay."),
    ],
)
def test_an_illegal_action_says_why(before, text, reason):
    game = small()
    play(game, *before)
    with pytest.raises(IllegalAction) as refused:
        game.play(text)
    assert str(refused.value) == game.why_not(text) == reason


def test_seat_0_cell_a1_and_a_score_of_0_are_not_taken_for_nothing():
    piles = {"goal": [["owl"], ["bat"]]}
    game = drawn_game(
        "treasures", HOOP, pawns=["b1", "e1"], spare="┼", items={"owl": "a1"}, piles=piles
    )
    assert game.view(0)["targets"] == [{"cell": "a1", "item": "owl"}]
    assert {"seat": 0, "label": "Treasures", "points": 0} in game.view(0)["scores"]
    play(game, WAIT, "walk a1")
    assert pile(game, "collected", 0) == ["owl"]
    assert new_game("treasures", seed=0).view(0) == new_game("treasures", seed=0).view(0)
