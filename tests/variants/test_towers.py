import pytest

from helpers import WAIT, legal, pile, play
from labyrinth import new_game
from labyrinth.testing import drawn_game, state_of

HEIGHTS = ["12455", "99999", "99399", "99999", "99999"]


def towers(pawn="a1", **position):
    traits = {
        f"{c}{r + 1}": {"height": int(h)}
        for r, row in enumerate(HEIGHTS)
        for c, h in zip("abcde", row, strict=True)
    }
    traits["spare"] = {"height": 9}
    return drawn_game(
        "towers", "┼┼┼┼┼\n" * 5, pawns=[pawn, "e5"], spare="┼", traits=traits, **position
    )


def test_towers_has_no_walls_and_heights_from_1_to_5():
    tiles = state_of(new_game("towers", seed=1)).board.tiles().values()
    assert {tile.sides for tile in tiles} == {"NESW"}
    assert {tile.traits["height"] for tile in tiles} == {1, 2, 3, 4, 5}


def test_a_step_changes_height_by_one_at_most():
    game = towers()
    game.play(WAIT)
    assert legal(game) == ["walk b1", "stay"]
    assert ["b1", "c1"] in game.view(None)["barriers"]


def test_only_a_turn_that_finds_nothing_earns_a_spell():
    game = towers(items={"bell": "b1"}, piles={"goal": [["bell"], ["egg"]]})
    play(game, WAIT, "walk b1", WAIT, "stay")
    assert pile(game, "spells", 0) == []
    assert pile(game, "spells", 1) in (["up"], ["down"], ["either"])


@pytest.mark.parametrize(
    ("spell", "up", "down"), [("up", True, False), ("down", False, True), ("either", True, True)]
)
def test_a_spell_allows_one_steep_step_in_its_direction(spell, up, down):
    game = towers("d1", piles={"spells": [[spell], []]})
    game.play(WAIT)
    assert (game.why_not(f"cast {spell} e5") is None) == up
    assert (game.why_not(f"cast {spell} a1") is None) == down
    assert game.why_not(f"cast {spell} c3") is not None  # that would take two


def test_a_spell_is_spent_and_its_walk_can_find():
    piles = {"spells": [["up", "down"], []], "goal": [["bell"], ["egg"]]}
    game = towers(items={"bell": "e1"}, piles=piles)
    play(game, WAIT, "cast up e1")
    assert (pile(game, "spells", 0), pile(game, "collected", 0)) == (["down"], ["bell"])


def test_the_items_come_first_then_the_rune_then_home():
    piles = {"goal": [["bell"], ["egg"]], "deck": [[], []], "spells": [["either"] * 5, []]}
    game = towers("c2", items={"bell": "c3"}, piles=piles)
    play(game, WAIT, "cast either c3", WAIT, "stay")
    assert game.view(0)["targets"] == [{"cell": "c3", "item": "rune"}]
    play(game, WAIT, "stay", WAIT, "stay")
    assert game.view(0)["targets"] == [{"cell": "a1", "item": None}]
    play(game, WAIT, "cast either a2", WAIT, "stay", WAIT, "cast either a1")
    assert game.outcome.winners == [0]
