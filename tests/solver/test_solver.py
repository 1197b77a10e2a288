import itertools
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import pile, play, write
from labyrinth import PositionError, solve
from labyrinth.testing import drawn_game, state_of

TILES = ["NS", "EW", "NE", "ES", "SW", "NW", "N", "E", "S", "W", "NES", "ESW", "NESW"]
EXAMPLE = {
    "board": ["ES NS ESW", "NE EW SW", "NE NEW NW"],
    "spare": "NE",
    "pawn": "a1",
    "target": "b2",
}


def random_position(seed):
    chance = random.Random(seed)
    rows, columns = chance.choice([(3, 3), (3, 4), (4, 3), (3, 5), (5, 3), (4, 4)])
    cells = [f"{letter}{row + 1}" for letter in "abcde"[:columns] for row in range(rows)]
    loose = chance.random() < 0.4
    return {
        "board": [" ".join(chance.choices(TILES, k=columns)) for _ in range(rows)],
        "spare": chance.choice(TILES),
        "pawn": chance.choice(cells),
        "target": chance.choice(cells + ([] if loose else ["spare"] * 2)),
        "loose": loose,
        "last_push": chance.choice([None, "top b", "right 2"]),
        "wraps": chance.choice([[], [], ["rows"], ["columns"], ["rows", "columns"]]),
    }


def as_game(position):
    """One player, the engine's own rules, and another card to come so that play never ends."""
    text = f"extends: treasures\nplayers: {{min: 1}}\nboard: {{wraps: {position['wraps']}}}"
    theme = write("alone.yaml", text)
    where = {"tokens" if position["loose"] else "items": {"owl": position["target"]}}
    board, piles = "\n".join(position["board"]), {"goal": [["owl"]]}
    return drawn_game(
        theme, board, pawns=[position["pawn"]], spare=position["spare"], piles=piles, **where
    )


def brute_force(position, most):
    banned = {"top b": "push bottom b", "right 2": "push left 2", None: "?"}[position["last_push"]]
    level = [state_of(as_game(position))]
    for turns in range(1, most + 1):
        deeper = {}
        for state in level:
            for push in state.actions():
                if turns > 1 or not str(push).startswith(banned):
                    pushed = state.after(push)
                    for end in map(pushed.after, pushed.actions()):
                        if end.pile("collected", 0):
                            return turns
                        deeper[end.board, end.pawns, end.tokens, end.last_push.entry] = end
        level = deeper.values()
    return None


@pytest.mark.slow
@settings(max_examples=60)
@given(seed=st.integers(0, 2**32))
def test_the_solver_agrees_with_a_brute_force_search_through_the_engine(seed):
    position = random_position(seed)
    most = 3 if len(" ".join(position["board"]).split()) == 9 else 2
    solution = solve(position, most)
    assert (solution and len(solution) // 2) == brute_force(position, most)


@pytest.mark.slow
@settings(max_examples=150)
@given(seed=st.integers(0, 2**32))
def test_a_solution_plays_in_the_engine_and_finds_on_its_last_action(seed):
    position = random_position(seed)
    if solution := solve(position, 4):
        game = as_game(position)
        play(game, *solution[:-1])
        assert pile(game, "collected", 0) == []
        game.play(solution[-1])
        assert pile(game, "collected", 0) == ["owl"]


def test_standing_on_a_printed_target_takes_one_turn_and_on_a_token_two():
    position = EXAMPLE | {"pawn": "a3", "target": "a3"}
    assert solve(position)[1:] == ["stay"]
    assert len(solve(position | {"loose": True})) == 4


def test_the_largest_board_and_a_target_that_is_walled_off():
    row = " ".join(["NESW"] * 25)
    position = {"board": [row] * 25, "spare": "ns", "pawn": "A1", "target": "y25"}
    assert solve(position)[1] == "walk y25"
    assert solve(position | {"board": [row] * 24 + [row[:-4] + "ES"]}) is None


def test_a_long_search_can_be_stopped():
    position = {"board": [" ".join(["N"] * 25)] * 25, "spare": "N", "pawn": "b2", "target": "x23"}
    calls = itertools.count()
    with pytest.raises(InterruptedError):
        solve(position, 50, stop=lambda: next(calls) > 300)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"board": ["ES NS ESW", "NE XX SW", "NE NEW NW"]}, "`board` row 2: `XX` is not a tile"),
        ({"board": ["ES NS ESW", "NE EW", "NE NEW NW"]}, "`board` row 2: it has 2 tiles"),
        ({"board": ["ES NS"] * 3}, "3 to 25 cells"),
        ({"board": "ES"}, "list of rows"),
        ({"pawn": "d1"}, "`pawn`: d1 is off the board"),
        ({"pawn": "spare"}, "`pawn`: only a printed item"),
        ({"target": "spare", "loose": True}, "`target`: only a printed item"),
        ({"loose": "yes"}, "true or false"),
        ({"spare": 5}, "`spare`: it must be text"),
        ({"last_push": "top a"}, "column a does not slide"),
        ({"lose": True}, "did you mean `loose`"),
    ],
)
def test_a_bad_position_gets_a_located_error(change, message):
    with pytest.raises(PositionError, match=message):
        solve(EXAMPLE | change)


FILE = (
    "Board:\n  - ES NS ESW\n  - NE EW SW\n  - NE NEW NW\nspare: NE\npawn: a1\ntarget: "
    "b2\nloose: no\n"
)


def test_the_command_prints_one_action_a_line(cli):
    assert cli("solve", write("p.yaml", FILE.encode("utf-16"))) == (
        0,
        "\n".join(solve(EXAMPLE)) + "\n",
    )
    assert cli("solve", "p.yaml", "--max-turns", 0) == (
        1,
        "p.yaml: there is no solution in 0 turns or fewer\n",
    )


def test_the_command_gives_the_line_of_a_mistake(cli):
    status, printed = cli("solve", write("p.yaml", FILE.replace("EW SW", "EQ SW")))
    assert (status, printed.startswith("p.yaml:3:5: ")) == (1, True)
