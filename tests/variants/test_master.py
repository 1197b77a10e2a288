from collections import Counter

import pytest

from helpers import HOOP, WAIT, cell_of, legal, pile, play, score, sought
from labyrinth import new_game
from labyrinth.testing import drawn_game, state_of

WHOLE_TURN = {"hourglasses": {"extra": "turn"}}
FORMULAS = [["1", "10", "13"], ["2", "8", "17"], ["7", "6", "25"]]


def hoop(tokens=None, pawns=("a1", "e5"), rules=None, **piles):
    """Tokens 1, 2 and 3 lie along the top row."""
    tokens = tokens or {"1": "b1", "2": "c1", "3": "d1"}
    piles = {"formula": FORMULAS[: len(pawns)]} | piles
    return drawn_game(
        "master", HOOP, pawns=pawns, spare="┼", tokens=tokens, piles=piles, rules=rules
    )


def test_the_corners_open_inwards_and_the_other_fixed_tiles_are_junctions_turned_at_random():
    boards = [state_of(new_game("master", seed=seed)).board for seed in range(20)]
    turnings = {str(cell): {board[cell].sides for board in boards} for cell in boards[0].fixed}
    corners = [turnings.pop(cell) for cell in ("a1", "g1", "g7", "a7")]
    assert corners == [{"ES"}, {"SW"}, {"NW"}, {"NE"}]
    assert len(turnings) == 12
    assert all(
        len(seen) > 1 and {len(sides) for sides in seen} == {3} for seen in turnings.values()
    )


def test_the_loose_tiles():
    board = state_of(new_game("master", seed=1)).board
    loose = Counter(t.shape for place, t in board.tiles().items() if place not in board.fixed)
    assert loose == {"straight": 13, "corner": 15, "junction": 6}


def test_the_tokens_lie_at_random_on_the_ring_and_the_inner_cross():
    views = [new_game("master", 4, seed=seed).view(None) for seed in (1, 2)]
    inner = {f"{column}{row}" for column in "bcdef" for row in range(2, 7)}
    for view in views:
        assert view["pawns"] == ["c3", "e3", "e5", "c5"]
        assert {item["cell"] for item in view["items"]} == inner - set(view["pawns"])
        assert {item["id"] for item in view["items"]} == {*map(str, range(1, 21)), "25"}
        assert all(item["loose"] for item in view["items"])
    assert views[0]["items"] != views[1]["items"]


def test_each_player_gets_three_hourglasses_and_a_different_formula_from_the_deck():
    game = new_game("master", 4, seed=1)
    deck = next(p.drawn_from for p in state_of(game).piles if p.name == "formula")
    assert len(set(deck)) == 21
    assert set(Counter(token for card in deck for token in card).values()) == {3}
    assert len({tuple(pile(game, "formula", seat, seat)) for seat in range(4)} & set(deck)) == 4
    assert all(pile(game, "hourglasses", seat) == ["hourglass"] * 3 for seat in range(4))


def test_pushing_back_is_banned():
    game = hoop()
    play(game, WAIT, "stay", "end")
    assert "just dropped out" in game.why_not("push right 4 NESW")


def test_a_walk_to_the_lowest_token_collects_it_face_up():
    game = hoop()
    play(game, WAIT, "walk b1")
    assert (pile(game, "collected", 0, viewer=1), cell_of(game, "1")) == (["1"], None)
    assert sought(game, 1) == sought(game, None) == ["2"]


def test_no_other_token_can_be_taken_and_lowest_goes_by_number():
    game = hoop({"9": "b1", "10": "c1"})
    play(game, WAIT, "walk c1")
    assert (pile(game, "collected", 0), sought(game, 0)) == ([], ["9"])


def test_another_pawn_does_not_protect_a_token():
    game = hoop(pawns=["a1", "b1"])
    play(game, WAIT, "walk b1")
    assert pile(game, "collected", 0) == ["1"]


def test_staying_on_the_token_collects_nothing_and_a_walk_may_not_end_where_it_began():
    game = hoop(pawns=["b1", "e5"])
    game.play(WAIT)
    assert "walk b1" not in legal(game)
    game.play("stay")
    assert pile(game, "collected", 0) == []


def test_a_pawn_wrapped_with_the_token_collects_nothing_by_staying():
    game = hoop({"1": "e4"}, pawns=["e4", "e5"])
    play(game, WAIT, "stay")
    assert (cell_of(game, "1"), pile(game, "collected", 0)) == ("a4", [])


def test_each_walk_is_measured_by_itself_after_the_push():
    game = hoop({"1": "a4", "2": "c1"}, pawns=["b4", "e5"])
    play(game, WAIT, "walk b4")  # where the pawn stood before the push
    assert pile(game, "collected", 0) == ["1"]
    game = hoop(pawns=["b1", "e5"])
    play(game, WAIT, "walk a1", "hourglass", "walk b1")
    assert pile(game, "collected", 0) == ["1"]


def test_an_hourglass_buys_one_second_walk_which_may_collect_again():
    game = hoop()
    assert game.why_not("hourglass") is not None
    play(game, WAIT, "walk b1")
    assert (game.view(None)["step"], legal(game)) == ("hourglass", ["hourglass", "end"])
    play(game, "hourglass", "walk c1")
    assert pile(game, "collected", 0) == ["1", "2"]
    assert (len(pile(game, "hourglasses", 0)), game.actor) == (2, 1)


def test_an_hourglass_may_follow_a_stay_or_be_kept():
    game = hoop()
    play(game, WAIT, "stay", "end")
    assert (len(pile(game, "hourglasses", 0)), game.actor) == (3, 1)


def test_with_no_hourglass_the_turn_passes_by_itself():
    game = hoop(rules={"hourglasses": {"count": 0}})
    play(game, WAIT, "stay")
    assert game.actor == 1


def test_a_whole_extra_turn_may_not_push_back_the_players_own_push():
    game = hoop(rules=WHOLE_TURN)
    play(game, WAIT, "walk b1", "hourglass")
    assert (game.actor, game.view(None)["step"]) == (0, "push")
    assert game.why_not("push right 4 NESW") is not None
    assert legal(game, "offer") == []
    play(game, WAIT, "walk c1")
    assert (pile(game, "collected", 0), game.actor) == (["1", "2"], 1)


def test_in_treasures_an_hourglass_can_reach_home_but_scores_nothing():
    piles = {"goal": [["owl"], ["bat"]], "deck": [[], []]}
    game = drawn_game(
        "treasures",
        HOOP,
        pawns=["a1", "e5"],
        spare="┼",
        items={"owl": "c1"},
        piles=piles,
        rules={"hourglasses": True},
    )
    play(game, WAIT, "walk c1", "hourglass", "walk a1")
    assert game.outcome.winners == [0]
    assert score(game, 0) == {"Treasures": 1}


def test_the_last_token_ends_the_game_and_every_line_is_scored():
    game = hoop({"13": "b1"}, collected=[["1", "4"], ["25", "8"]])
    play(game, WAIT, "walk b1")
    assert score(game, 0) == {"Tokens": 18, "Formula": 40, "Hourglasses": 9}
    assert score(game, 1) == {"Tokens": 33, "Formula": 20, "Hourglasses": 9}
    assert game.outcome.winners == [0]


def test_a_tie_is_shared():
    game = hoop({"3": "b1"}, collected=[["4"], ["7"]])
    play(game, WAIT, "walk b1")
    assert game.outcome.winners == [0, 1]


def test_until_the_end_only_its_owner_sees_a_formula_or_its_points():
    game = hoop({"3": "b1"}, collected=[["1"], []])
    assert (pile(game, "formula", 0, 0), score(game, 0, 0)["Formula"]) == (FORMULAS[0], 20)
    for viewer in (1, None):
        assert pile(game, "formula", 0, viewer) is None
        assert "Formula" not in score(game, 0, viewer)
    play(game, WAIT, "walk b1")
    assert pile(game, "formula", 0, 1) == pile(game, "formula", 0, None) == FORMULAS[0]


# Advice


def asked(*answers, offer=("offer 7",), **position):
    game = hoop(pawns=["a1", "e5", "a5"], collected=[["7", "9"], [], []], **position)
    play(game, *offer, "ask", *answers)
    return game


TO_B1, TO_C1 = "advise left 4 NESW b1", "advise left 4 NESW c1"


def test_an_offer_is_tokens_and_one_hourglass_at_most_and_is_set_aside():
    game = hoop(collected=[["7", "9"], []])
    assert legal(game, "offer") == ["offer 7", "offer 9", "offer hourglass"]
    assert game.why_not("ask") is not None
    play(game, "offer HOURGLASS", "offer 7")
    assert (game.view(None)["step"], legal(game)) == ("offer", ["offer 9", "ask", "withdraw"])
    assert pile(game, "offer", 0, viewer=1) == ["hourglass", "7"]
    assert (pile(game, "collected", 0), len(pile(game, "hourglasses", 0))) == (["9"], 2)


def test_there_is_one_offer_a_turn_before_the_push_or_just_after_it():
    game = hoop(collected=[["7"], []])
    play(game, "offer 7", "withdraw")
    assert (pile(game, "collected", 0), legal(game, "offer")) == (["7"], [])
    play(game, WAIT, "stay", "end")
    assert legal(game, "offer") == ["offer hourglass"]
    game.play(WAIT)
    assert legal(game)[-2:] == ["stay", "offer hourglass"]
    play(game, "stay", "hourglass")
    assert legal(game, "offer") == []
    game = asked("decline", "decline")
    assert legal(game, "offer") == []
    game.play(WAIT)
    assert legal(game, "offer") == []


def test_advice_after_the_push_names_that_push_and_is_paid_by_the_walk():
    game = hoop(collected=[["7"], []])
    game.play(WAIT)
    cells = [walk[5:] for walk in legal(game, "walk")] + ["a1"]
    play(game, "offer 7", "ask")
    assert sorted(legal(game, "advise")) == sorted(f"advise left 4 NESW {cell}" for cell in cells)
    game.play("advise left 4 NESW b1")
    assert (game.view(0)["step"], legal(game, "offer")) == ("walk", [])
    game.play("walk b1")
    assert pile(game, "collected", 1) == ["7"]


@pytest.mark.parametrize("when", [0, 1])
def test_advice_can_be_to_stay(when):
    game, actions = hoop(collected=[["7"], []]), ["offer 7", "ask", "advise left 4 NESW a1"]
    play(game, *([WAIT, *actions] if when else [*actions, WAIT]), "stay")
    assert pile(game, "collected", 1) == ["7"]


@pytest.mark.parametrize(("tokens", "count"), [("half", 11), (5, 5), (2, 2)])
def test_a_short_game_has_the_lowest_tokens_and_formulas_to_suit(tokens, count):
    state = state_of(new_game("master", seed=1, rules={"lowest-token": {"tokens": tokens}}))
    in_play = set(map(str, range(1, count + 1)))
    assert set(state.tokens) == in_play
    (deck,) = {pile.drawn_from for pile in state.piles if pile.name == "formula"}
    assert len(deck) == 21
    assert all(set(card) <= in_play and len(set(card)) == min(3, count) for card in deck)


def test_each_other_player_in_turn_advises_in_the_open_or_declines():
    game = asked()
    assert (game.actor, game.view(None)["step"]) == (1, "advise")
    assert [event.audience for event in game.play(TO_B1)] == ["all", "all"]
    assert game.actor == 2
    game.play("decline")
    assert (game.actor, game.view(None)["step"]) == (0, "push")
    assert {mark["at"] for mark in game.view(None)["marks"]} == {None, "left 4", "b1"}


def test_advice_is_any_push_that_the_asker_may_make_and_any_cell_they_could_end_on():
    game = hoop()
    play(game, WAIT, "stay", "end")
    expected = []
    for push in legal(game, "push"):
        trial = game.copy()
        trial.play(push)
        expected += [f"advise {push[5:]} {walk[5:]}" for walk in legal(trial, "walk")]
        expected += [f"advise {push[5:]} {trial.view(1)['pawns'][1]}"]
    play(game, "offer hourglass", "ask")
    assert sorted(legal(game, "advise")) == sorted(expected)
    assert not any("right 4" in advice for advice in expected)


@pytest.mark.parametrize(
    ("answers", "paid"), [((TO_B1, TO_B1), 1), ((TO_C1, TO_B1), 2), (("decline", TO_B1), 2)]
)
def test_the_first_who_gave_the_advice_followed_is_paid_at_once(answers, paid):
    game = asked(*answers)
    play(game, WAIT, "walk b1")
    assert game.actor == 0
    assert (pile(game, "collected", paid), pile(game, "offer", 0)) == (["7"], [])


def test_a_payment_says_what_was_paid_which_all_saw_offered():
    game = asked(TO_B1, "decline", offer=("offer 7", "offer hourglass"))
    game.play(WAIT)
    (paid,) = [event.text for event in game.play("walk b1") if event.kind == "paid"]
    assert paid == "Red pays Yellow for the advice: Raven feather and Hourglass."


def test_advice_is_followed_however_the_tile_is_turned():
    game = drawn_game("master", HOOP, pawns=["a1", "e5"], spare="NE", tokens={"1": "d1"})
    play(game, "offer hourglass", "ask", "advise left 4 NE b1", "push left 4 SW", "walk b1")
    assert len(pile(game, "hourglasses", 1)) == 4


def test_an_hourglasss_walk_can_follow_the_advice():
    game = asked(TO_C1, "decline")
    play(game, WAIT, "walk b1", "hourglass", "walk c1")
    assert pile(game, "collected", 1) == ["7"]


@pytest.mark.parametrize("moves", [(WAIT, "walk c1"), ("push right 4 NESW", "walk b1")])
def test_an_offer_that_is_not_earned_scores_for_the_asker_and_returns_when_the_turn_ends(moves):
    game = asked(TO_B1, "decline")
    play(game, *moves)
    assert pile(game, "offer", 0) == ["7"]
    assert score(game, 0)["Tokens"] >= 16
    game.play("end")
    assert "7" in pile(game, "collected", 0)
    assert pile(game, "offer", 0) == pile(game, "collected", 1) == []


def test_the_offer_returns_at_the_next_push():
    game = asked(TO_B1, "decline", rules=WHOLE_TURN)
    play(game, WAIT, "stay", "hourglass", WAIT)
    assert pile(game, "offer", 0) == []
    game.play("walk b1")
    assert pile(game, "collected", 1) == []


def test_an_offered_hourglass_still_scores_but_cannot_be_spent():
    game = asked(
        "decline", "decline", offer=["offer hourglass"], rules={"hourglasses": {"count": 1}}
    )
    assert score(game, 0)["Hourglasses"] == 3
    play(game, WAIT, "stay")
    assert (game.actor, pile(game, "hourglasses", 0)) == (1, ["hourglass"])


def test_payment_comes_before_the_end_and_counts_for_whoever_holds_it():
    game = asked("decline", TO_B1, tokens={"3": "b1"})
    play(game, WAIT, "walk b1")
    assert score(game, 2) == {"Tokens": 7, "Formula": 20, "Hourglasses": 9}
    assert game.outcome.winners == [2]


def test_an_offer_returns_when_the_game_ends():
    game = asked(TO_C1, "decline", tokens={"3": "b1"})
    play(game, WAIT, "walk b1")
    assert (sorted(pile(game, "collected", 0)), pile(game, "offer", 0)) == (["3", "7", "9"], [])
