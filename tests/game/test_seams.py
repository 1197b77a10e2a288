"""Boards whose rows or columns wrap."""

import pytest

from helpers import legal, load_rule_with, pile, play, played_on, problems, short, write
from labyrinth import Cell, PositionError, Random, load_game, make_bot, new_game, solve
from labyrinth.bots.lookahead import BitLookahead, LinkedLookahead, learn_closures
from labyrinth.env.observations import Encoder
from labyrinth.game.game import moment_of
from labyrinth.maze.fan import fan_for
from labyrinth.practice.hints import find_hint
from labyrinth.solver.search import Goal
from labyrinth.testing import check_conformance, drawn_game, state_of

# Only the seam of row 1 joins a1 to e1, and only that of column a joins a1 to a5.
# The lines that slide are full of dead ends, so no push opens another way.
APART = """
    ┘ ╵ ╵ ╵ ╶
    ╶ ╶ ╶ ╶ ╶
    ╵ ╵ ╵ ╵ ╵
    ╶ ╶ ╶ ╶ ╶
    ╷ ╵ ╵ ╵ ╵
"""
WAIT = "push left 4 E"
WRAPS = ["rows", "columns", "rows, columns"]
HOLED = "|\n    _ . . . .\n    . . . . .\n    . . _ . ?\n    . . . . _\n  homes: [b1, a4]"


def wrapping(wraps, parent="treasures", more=""):
    return write("t.yaml", f"extends: {parent}\nboard:\n  wraps: [{wraps}]\n{more}")


def apart(wraps, owl="e1", **more):
    piles = {"goal": [["owl"], ["ring"]], "deck": [["bat"], []]}
    items = {"owl": owl, "ring": "c5"}
    return drawn_game(
        wrapping(wraps), APART, pawns=["a1", "c3"], spare="╶", items=items, piles=piles, **more
    )


@pytest.mark.parametrize(
    ("wraps", "ends"),
    [("", []), ("rows", ["e1"]), ("columns", ["a5"]), ("columns, rows", ["e1", "a5"])],
)
def test_a_path_that_leaves_one_end_comes_in_at_the_other(wraps, ends):
    game = apart(wraps)
    game.play(WAIT)
    assert legal(game, "walk") == [f"walk {end}" for end in ends]


def test_a_step_over_a_seam_is_no_jump():
    assert play(apart("rows"), WAIT, "walk e1")[1].text == "Red goes to e1."


def test_a_rule_finds_the_neighbour_on_any_side():
    board, corner = state_of(apart("rows")).board, Cell(0, 0)
    assert board.wraps == ("rows",)
    assert [str(board.beside(corner, side)) for side in "NESW"] == ["None", "b1", "a2", "e1"]
    assert sorted(map(str, board.neighbours(corner))) == ["a2", "b1", "e1"]


@pytest.mark.parametrize(
    ("cuts", "key", "walled"),
    [([(0, 4)], "one_ways", [[3, 0, 0]]), ([(0, 4), (4, 0)], "barriers", [[1, 0, 4], [3, 0, 0]])],
)
def test_a_rule_can_bar_a_seam_and_the_environment_sees_on_which_side(cuts, key, walled):
    def links(self, state, links):
        for start, end in cuts:
            links[Cell(0, start)].discard(Cell(0, end))

    view = apart("rows", rules=load_rule_with(links=links)).view(0)
    assert [sorted(pair) for pair in view[key]] == [["a1", "e1"]]
    encoder = Encoder(view, ["owl", "ring", "bat", *state_of(new_game("treasures")).items])
    planes = encoder.parts(encoder.encode(view, 0))["barriers"]
    assert [list(at) for at in zip(*planes.nonzero(), strict=True)] == walled


@pytest.mark.parametrize("wraps", WRAPS)
@pytest.mark.parametrize(
    "board", ["", f"  map: {HOLED}\nitems: {{owl: 🦉, bat: 🦇}}"], ids=["full", "holes"]
)
def test_the_bitboards_agree_with_the_engine(wraps, board):
    for seed in range(2):
        state = state_of(new_game(wrapping(wraps, more=board), 2, seed=seed))
        closed = learn_closures(state)
        bits, plain = BitLookahead.of(state.board, 0, None, closed), LinkedLookahead(state, closed)
        cells = [bits.grid.bit(cell) for cell in state.board.cells]
        assert list(map(bits.region, cells)) == list(map(plain.region, cells))
        for cell in Random(seed).shuffled(cells)[:8]:
            assert bits.within_reach(cell) == plain.within_reach(cell)
            for goals in ((Goal(cell, kind),) for kind in ("printed", "loose", "cell")):
                assert bits.approach(goals) == plain.approach(goals)


@pytest.mark.parametrize("wraps", WRAPS)
def test_the_solver_prunes_by_the_same_neighbours_as_the_engine_has(wraps):
    board = state_of(new_game(wrapping(wraps), 2, seed=1)).board
    bits = BitLookahead.of(board, 0, None, lambda entry: ())
    grid, fan = bits.grid, fan_for(bits.grid, "NESW")
    walls = tuple(plane * fan.ones for plane in bits.walls)
    for cell in board.cells:
        faced = filter(None, (board.beside(cell, side) for side in board[cell].sides))
        fanned = grid.bit(cell) * fan.ones
        assert fan.opened_onto(fanned, walls) == grid.mask([cell, *faced]) * fan.ones
        assert fan.grown(fanned) == grid.mask([cell, *board.neighbours(cell)]) * fan.ones


@pytest.mark.parametrize("bot", ["gentle", "easy", "medium", "hard", "expert"])
@pytest.mark.parametrize(("wraps", "owl"), [("rows", "e1"), ("columns", "a5")])
def test_a_bot_takes_the_seam_when_it_is_the_only_way(bot, wraps, owl):
    assert pile(played_on(apart(wraps, owl), 2, bot=bot), "collected", 0) == ["owl"]


def test_a_bot_that_cannot_get_there_waits_just_over_the_seam():
    board = "╶ ─ ─ ╴ ╵\n╶ ╶ ╶ ╶ ╶\n╵ ╵ ╵ ╵ ╵"
    piles = {"goal": [["owl"], ["ring"]]}
    for wraps, nearest in (("", "walk e1"), ("rows", "walk a1")):
        position = {"pawns": ["c1", "c3"], "items": {"owl": "g1"}, "piles": piles, "slides": [2]}
        wide = board.replace("╶ ─", "╶ ─ ─").replace("\n╶", " ╵\n╶ ╶ ╶").replace("\n╵", "\n╵ ╵ ╵")
        game = drawn_game(wrapping(wraps), wide, spare="╶", **position)
        game.play("push left 2 E")
        assert str(make_bot("easy", 1).choose(game)) == nearest


def test_a_hint_takes_the_seam():
    hint = find_hint(moment_of(apart("rows")))
    assert (hint.turns, list(map(str, hint.path))) == (1, ["a1", "e1"])


def test_the_solver_is_told_of_seams_by_its_position():
    board = ["NW N E", "E E E", "N N N"]
    position = {"board": board, "spare": "E", "pawn": "a1", "target": "c1"}
    assert solve(position, 1) is None
    assert solve(position | {"wraps": ["rows"]}, 1)[1] == "walk c1"
    with pytest.raises(PositionError, match="`wraps`: it must be a list"):
        solve(position | {"wraps": "rows"})


def test_the_dragon_looks_along_a_corridor_over_the_seam():
    def caught(wraps, seed):
        game = drawn_game(
            wrapping(wraps, "dragon"),
            "╶ ╶ ╴ ╶ ╶\n╶ ╶ ╶ ╶ ╶\n╴ ╵ ╵ ╵ ╶\n╶ ╶ ╶ ╶ ╶\n╵ ╵ ╵ ╵ ╵",
            pawns=["b1", "a3"],
            tokens={"dragon": "e3", "guard-1": "b5", "guard-2": "d5", card: "c1", last: "e5"},
            piles={"collected": [[], [other]]},
            spare="╶",
            seed=seed,
        )
        play(game, WAIT, "walk c1")
        turned = any(event.kind == "dragon_turned" for event in game.play("roll"))
        return game.view(0)["step"] == "escape-roll" if turned else None

    card, other, *_, last = state_of(new_game("dragon")).items
    seen = {(caught("", seed), caught("rows", seed)) for seed in range(6)}
    assert seen - {(None, None)} == {(False, True)}


def test_a_saved_game_keeps_its_seams():
    played_on(new_game(wrapping("columns, rows"), 2, seed=1), 6).save("game.json")
    write("t.yaml", "")
    assert load_game("game.json").view(0)["wraps"] == ["rows", "columns"]


@pytest.mark.slow
@pytest.mark.parametrize("parent", ["treasures", "dragon", "duel"])
def test_a_game_on_a_torus_conforms(parent):
    theme = wrapping("rows, columns", parent)
    check_conformance(theme, rules=short(theme), games=1, players=2)


def test_a_tile_that_opens_only_onto_a_seam_is_not_walled_off(cli):
    board = (
        "  map: |\n    ╴ . ┐\n    . . .\n    └ . ┘\nitems: {owl: 🦉, bat: 🦇}\nplayers: {max: 2}"
    )
    board = board.replace("╴ . ┐", "╴ . ┬")
    assert cli("check", wrapping("rows", more=board))[0] == 0
    assert "the corner a1 is a home, but is walled off" in cli("check", wrapping("", more=board))[1]


ROUND = "extends: twist\nboard:\n  shape: round\n"


def test_the_rows_of_a_round_board_wrap_and_its_homes_are_spread_round_the_rim():
    view = new_game(write("t.yaml", ROUND), 4).view(0)
    assert (view["shape"], view["wraps"]) == ("round", ["rows"])
    assert view["homes"] == ["a1", "b1", "c1", "d1"]


@pytest.mark.parametrize(
    ("more", "place", "why"),
    [
        ("  wraps: [columns]", "4:3", "the columns of a round board cannot wrap"),
        ("  wraps: [diagonals]", "4:11", "rows"),
        ("  spares: one", "4:3", "a round board has `spares: none`"),
        ("  slides: [2, b]", "4:15", "on a round board only the rings turn"),
        ("  slides: [2]\n  map: |\n    . . . .\n    _ . . .\n    . . . .", "4:12", "by a hole"),
    ],
)
def test_a_round_board_that_cannot_be_played_is_refused_at_its_line(more, place, why):
    told = problems(ROUND + more)
    assert any(line.startswith(f"t.yaml:{place}: ") and why in line for line in told.splitlines())
