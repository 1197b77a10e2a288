import pytest

from helpers import WAIT, hoop, legal, marks, play
from labyrinth import new_game
from labyrinth.testing import drawn_game, state_of


def together(events, pawns=("a1", "e5"), **position):
    piles = {"goal": ["owl", "bat"], "deck": [], "events": events}
    return hoop("together", pawns, items={"owl": "c1", "bat": "e1"}, piles=piles, **position)


def test_the_team_wins_by_finding_everything_even_in_the_last_turn():
    game = together(["calm"] * 2)
    play(game, WAIT, "walk e1", WAIT, "walk c1")
    assert game.outcome.winners == [0, 1]


def test_all_lose_when_the_events_run_out():
    game = together(["calm"] * 2)
    play(game, WAIT, "walk e1", WAIT, "stay")
    assert game.outcome.winners == []


@pytest.mark.slow
@pytest.mark.parametrize("event", ["twist", "rubble"])
def test_an_event_hits_only_a_loose_tile_with_no_pawn(event):
    hit = set()
    for seed in range(40):
        piles = {"events": [event]}
        game = drawn_game("together", "└└└\n" * 3, pawns=["b1", "b2"], piles=piles, seed=seed)
        tiles = state_of(game).board.tiles()
        hit |= {
            str(at)
            for at, tile in tiles.items()
            if at != "spare" and (tile.traits or tile.sides != "NE")
        }
    assert hit == {"a2", "c2", "b3"}


def test_rubble_blocks_a_tile_until_its_line_next_slides():
    game = together(["calm"] * 3, pawns=["a1"], traits={"b1": {"blocked": True}})
    game.play(WAIT)
    assert game.why_not("walk b1") == "No path leads to b1."
    play(game, "stay", "push top b NESW")
    assert marks(game, "picture") == []
    assert not any(tile.traits for tile in state_of(game).board.tiles().values())


def test_no_bonus_power_or_spell_enters_rubble():
    rules = {"events": True, "powers": True, "heights": True, "spells": True}
    cells = ["spare", *(f"{column}{row}" for column in "abc" for row in "123")]
    traits = {cell: {"height": 1} for cell in cells}
    traits |= {"b1": {"height": 5, "blocked": True}, "c2": {"height": 1, "bonus": "through-wall"}}
    piles = {"power": [["fly"], []], "spells": [["up"], []], "events": ["calm"]}
    for corner in ("╶", "╷"):
        board = f"{corner} ─ ╴\n╵ ╵ ╵\n╵ ╵ ╵"
        game = drawn_game(
            "bonus", board, pawns=["a1", "c3"], traits=traits, piles=piles, rules=rules
        )
        game.play("push left 2 EW")
        assert [text for text in legal(game) if text.endswith(("b1", "c1"))] == ["fly c1"]


def test_harder_levels_have_fewer_events():
    levels = [
        new_game("together", 1, rules={"events": {"difficulty": d}})
        for d in ("easy", "normal", "hard")
    ]
    assert [len(state_of(game).pile("events", None)) + 1 for game in levels] == [34, 29, 26]
