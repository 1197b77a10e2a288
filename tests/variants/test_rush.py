import json

import pytest

from helpers import cell_of, legal, pile, play, sought
from labyrinth import make_bot, new_game
from labyrinth.testing import drawn_game

CANCEL = ("seal top a", "seal bottom a")


def snow(board="┼┼┼┼┼\n" * 5, pawns=("a1", "e5"), goal=None, deck=None, **more):
    piles = {
        "goal": goal or [["bell", "star", "tree"], ["pie"]],
        "deck": deck or [["drum"], ["skis"]],
    }
    items = {"bell": "b1", "star": "d1", "tree": "a3", "pie": "d5", "drum": "e1", "skis": "c3"}
    return drawn_game(
        "rush", board, pawns=pawns, spare=["NE", "NS"], items=items, piles=piles, **more
    )


def test_every_line_slides_and_each_has_a_spare_and_three_cards_face_up():
    game = new_game("rush", seed=1)
    view = game.view(1)
    assert (len(view["entries"]), len(legal(game)), len(sought(game, None))) == (28, 28, 6)
    assert (view["spare"], game.view(None)["spare"]) == (view["spares"]["spare 1"], None)


def test_the_second_to_choose_can_tell_nothing_of_the_first_choice():
    seen = set()
    for choice in ("seal top b", "seal left 3", "seal right 5"):
        game = snow()
        assert game.play(choice)[0].args
        log = [event.text for event in game._moment.log_for(1)]
        told = [
            game.view(1),
            game.view(None),
            legal(game),
            log,
            str(make_bot("easy", 1).choose(game)),
        ]
        seen.add(json.dumps(told))
        assert game.view(0)["secrets"][0]["value"] == choice[5:]
    assert len(seen) == 1


def test_the_pushes_are_chosen_in_either_order_and_only_the_chooser_sees_a_flag():
    in_turn, game = snow(), snow()
    play(in_turn, "seal bottom c", "seal left 1")
    assert game.actors == [0, 1]
    game.play("seal left 1", seat=1)
    flags = [[m["at"] for m in game.view(s)["marks"] if m["kind"] == "flag"] for s in (0, 1)]
    assert flags == [[], ["left 1"]]
    game.play("seal bottom c")
    assert game.view(0) == in_turn.view(0)


def test_a_bot_does_not_always_make_the_push_that_looks_best():
    game = new_game("rush", seed=3)
    assert len({make_bot("easy", seed).choose(game) for seed in range(16)}) > 1


def test_a_row_goes_before_a_column_and_each_keeps_the_tile_pushed_out():
    game = snow()
    events = play(game, "seal bottom c", "seal left 1")
    assert [event.seat for event in events if event.kind == "pushed"] == [1, 0]
    view = game.view(0)
    assert (view["board"][0][0], view["board"][4][2], view["pawns"][0]) == ("NS", "NE", "b1")
    assert (cell_of(game, "drum"), cell_of(game, "bell")) == ("spare 1", "spare 0")


@pytest.mark.parametrize("other", ["seal left 1", "seal right 1"])
def test_two_pushes_on_one_line_cancel(other):
    game = snow()
    before = game.view(None)
    play(game, "seal left 1", other)
    assert [game.view(None)[key] == before[key] for key in ("board", "spares", "items")] == [
        True
    ] * 3


def test_a_walk_gathers_on_the_way_and_may_go_on_and_new_cards_wait_for_the_next_round():
    game = snow()
    play(game, *CANCEL, "walk e1")
    assert (pile(game, "collected", 0), sought(game, 0), game.actor) == (
        ["bell", "star"],
        ["tree"],
        0,
    )
    play(game, "stay", "stay")
    assert (sought(game, 0), game.actor) == (["tree", "drum"], 1)


def test_a_round_gathers_only_the_three_that_were_face_up():
    game = snow(goal=[["bell", "star", "drum"], ["pie"]], deck=[["tree"], ["skis"]])
    play(game, *CANCEL, "walk e1")
    assert (len(pile(game, "collected", 0)), game.actor) == (3, 1)


def test_the_steps_of_a_round_are_counted_over_all_its_walks():
    game = snow(rules={"counted-steps": {"steps": 3}})
    play(game, *CANCEL)
    assert game.why_not("walk e1") == "You have 3 steps left."
    game.play("walk b1")
    assert game.why_not("walk a3") == "You have 2 steps left."
    game.play("walk d1")
    assert (pile(game, "collected", 0), game.actor) == (["bell", "star"], 1)


@pytest.mark.parametrize(("reply", "winners"), [("stay", [0]), ("walk d5", [0, 1])])
def test_the_first_to_finish_wins_and_both_do_in_one_round(reply, winners):
    game = snow(goal=[["bell"], ["pie"]], deck=[[], []])
    play(game, *CANCEL, "walk b1")
    assert game.outcome is None
    game.play(reply)
    assert game.outcome.winners == winners


def test_after_75_rounds_whoever_has_gathered_most_wins():
    game = snow()
    play(game, *CANCEL, "stay", "walk d5")
    for _ in range(74):
        play(game, *CANCEL, "stay", "stay")
    assert game.outcome.winners == [1]
