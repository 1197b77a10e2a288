from collections import Counter

import pytest

from helpers import HOOP, WAIT, legal, pile, play, score, sought, write
from labyrinth import Cell, new_game
from labyrinth.testing import drawn_game, state_of

FIXED = {
    "a1": ("ES", None), "c1": ("ESW", "book"), "e1": ("ESW", "purse"), "g1": ("SW", None),
    "a3": ("NES", "map"), "c3": ("NES", "crown"), "e3": ("ESW", "keys"), "g3": ("NSW", "skull"),
    "a5": ("NES", "ring"), "c5": ("NEW", "chest"), "e5": ("NSW", "emerald"), "g5": ("NSW", "sword"),
    "a7": ("NE", None), "c7": ("NEW", "candelabra"), "e7": ("NEW", "helmet"), "g7": ("NW", None),
}  # fmt: skip


def hoop(theme="treasures", goal=("owl",), deck=("bat",), pawn="a1", **more):
    """The owl is on c1 and the bat on e1. Seat 1 has far to go."""
    piles = {"goal": [goal, ["crown"]], "deck": [deck, ["ring"]]}
    position = {"items": {"owl": "c1", "bat": "e1"}, "piles": piles} | more
    return drawn_game(theme, HOOP, pawns=[pawn, "e5"], spare="┼", **position)


def test_the_board_has_its_fixed_tiles_and_sliding_lines():
    board = state_of(new_game("treasures", seed=1)).board
    assert {str(cell): (board[cell].sides, board[cell].item) for cell in board.fixed} == FIXED
    assert {str(entry).split()[1] for entry in board.entries} == set("bdf246")


def test_there_are_34_loose_tiles_and_12_are_printed():
    board = state_of(new_game("treasures", seed=1)).board
    loose = [tile for place, tile in board.tiles().items() if place not in board.fixed]
    assert Counter(tile.shape for tile in loose) == {"straight": 12, "corner": 16, "junction": 6}
    printed = {
        shape: {t.item for t in loose if t.shape == shape and t.item}
        for shape in ("corner", "junction")
    }
    assert printed["corner"] == {"spider", "moth", "owl", "mouse", "lizard", "beetle"}
    assert printed["junction"] == {"ghost", "genie", "dragon", "bat", "fairy", "gnome"}


@pytest.mark.parametrize(("players", "each"), [(2, 12), (3, 8), (4, 6)])
def test_the_cards_are_dealt_out_evenly(players, each):
    state = state_of(new_game("treasures", players, seed=1))
    hands = [state.pile("goal", seat) + state.pile("deck", seat) for seat in state.seats]
    assert [len(hand) for hand in hands] == [each] * players
    assert len({card for hand in hands for card in hand}) == 24


def test_cards_left_over_are_never_sought():
    theme = write("t.yaml", "extends: treasures\nitems: {a: 🍎, b: 🍌, c: 🥕, d: 🍩, e: 🥚}")
    state = state_of(new_game(theme, 2, seed=1))
    assert [len(state.pile("goal", s) + state.pile("deck", s)) for s in state.seats] == [2, 2]


def test_only_its_owner_sees_the_top_card_and_nobody_sees_the_deck():
    game = hoop()
    assert [pile(game, "goal", 0, viewer) for viewer in (0, 1, None)] == [["owl"], None, None]
    assert [pile(game, "deck", 0, viewer) for viewer in (0, 1, None)] == [None, None, None]
    assert (sought(game, 0), sought(game, 1), sought(game, None)) == (["owl"], ["crown"], [])


def test_the_spare_may_not_go_back_where_it_dropped_out():
    game = hoop()
    play(game, WAIT, "stay")
    assert "just dropped out" in game.why_not("push right 4 NESW")
    assert "push right 4 NESW" not in legal(game)


def test_the_same_push_again_is_legal_and_only_the_latest_is_protected():
    game = hoop()
    play(game, WAIT, "stay", WAIT, "stay", "push left 2 NESW", "stay")
    assert game.why_not("push right 4 NS") is None
    assert game.why_not("push right 2 NS") is not None


def test_ending_on_the_tile_sought_collects_it_face_up_for_a_point():
    game = hoop()
    play(game, WAIT, "walk c1")
    assert pile(game, "collected", 0, viewer=1) == ["owl"]
    assert sought(game, 0) == ["bat"]
    assert score(game, 0) == {"Treasures": 1}
    assert state_of(game).board[Cell.parse("c1")].item == "owl"


def test_passing_over_it_does_not_and_nor_does_ending_on_a_later_card():
    game = hoop()
    play(game, WAIT, "walk e1")
    assert pile(game, "collected", 0) == []


def test_staying_on_it_does():
    game = hoop(pawn="c1")
    play(game, WAIT, "stay")
    assert pile(game, "collected", 0) == ["owl"]


def test_the_next_card_counts_from_the_next_walk():
    game = hoop(items={"owl": "c1"}, tokens={"bat": "c1"})
    play(game, WAIT, "walk c1")
    assert pile(game, "collected", 0) == ["owl"]


def test_with_every_card_found_the_first_home_wins():
    game = hoop(deck=[])
    play(game, WAIT, "walk c1")
    assert game.outcome is None
    assert game.view(0)["targets"] == [{"cell": "a1", "item": None}]
    play(game, WAIT, "stay", WAIT, "walk a1")
    assert game.outcome.winners == [0]
    assert (game.actor, game.view(None)["step"], game.actions()) == (None, None, [])
    assert game.why_not(WAIT) == "The game is over."


def test_home_takes_a_later_walk_or_stay_even_if_the_last_card_is_found_there():
    game = hoop(deck=[], pawn="b1", items={"owl": "a1"})
    play(game, WAIT, "walk a1")
    assert game.outcome is None
    play(game, WAIT, "stay", WAIT, "stay")
    assert game.outcome.winners == [0]


def test_being_home_with_cards_left_wins_nothing():
    game = hoop(pawn="b1")
    play(game, WAIT, "walk a1")
    assert game.outcome is None


def test_by_the_childrens_rule_all_cards_are_open_and_found_in_any_order():
    rules = {"goal-deck": {"any-order": True}}
    assert len(pile(new_game("treasures", 3, rules=rules), "goal", 0, viewer=1)) == 8
    game = hoop(goal=["owl", "bat"], deck=[], rules=rules)
    play(game, WAIT, "walk e1")
    assert (pile(game, "collected", 0), sought(game, 0)) == (["bat"], ["owl"])
