import re

import pytest

from helpers import WAIT, cell_of, hoop, legal, load_rule_with, on, play, played_on, problems, write
from labyrinth import Cell, Entry, PluginError, Push, Step, load_game, new_game
from labyrinth.testing import check_conformance, drawn_game

A1, B1, B2, C1, C3 = map(Cell.parse, ("a1", "b1", "b2", "c1", "c3"))
TOP_B = Entry.parse("top b")
DIAMOND = """
extends: pokemon
board:
  map: |
    _ _ . ┬ . _ _
    _ . . . . . _
    . . . . . . .
    ├ . . _ . . ┤
    . . . . . . .
    _ . . . . . _
    _ _ . ┴ . _ _
  homes: [d1, g4, d7, a4]
"""


def after_a_stay(change):
    """A pawn on a1, the owl on b1, a token on b2, and a trait on c1."""
    rules = load_rule_with(on_event=on("walked", lambda self, draft: change(draft)))
    position = {"items": {"owl": "b1"}, "tokens": {"bat": "b2"}, "traits": {"c1": {"wet": True}}}
    game = hoop("treasures", rules=rules, **position)
    return game, play(game, WAIT, "stay")


def test_tiles_move_at_once_with_their_pawns_items_tokens_and_traits():
    game, events = after_a_stay(lambda d: d.move_tiles(0, {A1: B1, B1: C1, C1: B2, B2: A1}))
    view = game.view(0)
    assert (view["pawns"][0], cell_of(game, "owl"), cell_of(game, "bat")) == ("b1", "c1", "a1")
    assert (view["traits"], view["board"][0][:2]) == ({"b2": {"wet": True}}, ["NS", "ES"])
    (moved,) = [event for event in events if event.kind == "tiles_moved"]
    assert (moved.text, moved.moves[0][:2]) == ("Red moves 4 tiles.", (A1, B1))


def test_a_pawn_on_a_tile_that_becomes_the_spare_goes_where_the_old_spare_went():
    game, _ = after_a_stay(lambda draft: draft.move_tiles(0, {"spare": B1, B1: A1, A1: "spare"}))
    assert (game.view(0)["pawns"][0], game.view(0)["spare"], cell_of(game, "owl")) == (
        "b1",
        "ES",
        "a1",
    )


def test_a_rules_push_is_a_push_to_every_other_rule():
    game, _ = after_a_stay(lambda draft: draft.push(0, TOP_B))
    assert (cell_of(game, "owl"), cell_of(game, "bat")) == ("b2", "b3")
    assert "pushing it back" in game.why_not("push bottom b EW")


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda d: d.move_tiles(0, {A1: B1}), "two tiles would lie at `b1`"),
        (lambda d: d.move_tiles(0, {A1: "a2"}), "not a Cell"),
        (lambda d: d.move_tiles(0, {"spare 1": A1}), "no tile at `spare 1`"),
        (lambda d: d.move_tiles(0, {A1: "spare 1"}), "from under a pawn"),
        (lambda d: d.move_tiles(0, []), "give a dict"),
        (lambda d: d.set_tile(B1, None), "column b slides"),
        (lambda d: d.set_tile(A1, None), "from under a pawn"),
        (lambda d: d.turn_tile(0, A1, "NS"), "is a corner, so it cannot lie NS"),
        (lambda d: d.push(0, Push(TOP_B, "NS")), "is a cross"),
        (lambda d: d.push(0, Entry.parse("top a")), "on a line that slides"),
    ],
)
def test_an_impossible_move_is_the_rules_error(change, why):
    with pytest.raises(PluginError, match=f"local:odd.*{why}"):
        after_a_stay(change)


def test_a_rule_can_make_a_gap_which_is_no_cell_to_the_other_rules():
    game, _ = after_a_stay(lambda draft: draft.set_tile(C3, None))
    board = game._moment.state.board
    assert (board.gaps, C3 in board, C3 in board.cells, C3 in board.tiles()) == (
        (C3,),
        *[False] * 3,
    )
    assert game.view(0)["board"][2][2] == ""


def test_with_no_spare_a_pushed_line_goes_round():
    turn = lambda self, seat: [Step("walk", seat)]  # noqa: E731
    rules = load_rule_with(turn=turn, on_event=on("walked", lambda self, d: d.push(0, TOP_B)))
    write("t.yaml", "extends: pokemon\nboard: {spares: none, slides: [b]}\nrules: {odd: true}")
    game = drawn_game("t.yaml", "┌─┐\n│││\n└┴┘", pawns=["b3", "a1"], rules=rules)
    game.play("stay")
    assert ([row[1] for row in game.view(0)["board"]], game.view(0)["pawns"][0]) == (
        ["NEW", "EW", "NS"],
        "b1",
    )


def test_with_a_spare_for_each_seat_each_pushes_its_own_and_keeps_what_drops_out():
    write("t.yaml", "extends: pokemon\nboard: {spares: each}")
    game = drawn_game("t.yaml", "┌─┐\n│││\n└┴┘", pawns=["a1", "c3"], spare=["┼", "│"])
    play(game, "push top b NESW", "stay")
    assert game.view(None)["spares"] == {"spare 0": "NEW", "spare 1": "NS"}
    assert {action.split()[-1] for action in legal(game)} == {"NS", "EW"}


def test_on_a_shaped_board_a_line_slides_between_its_holes_unless_one_breaks_it():
    game = new_game(write("t.yaml", DIAMOND), seed=1)
    before = game.view(0)
    lines = {entry.split()[1] for entry in before["entries"]}
    assert lines == {"b", "c", "e", "f", "2", "3", "5", "6"}
    game.play(f"push top b {before['spare']}")
    column = [row[1] for row in before["board"]]
    assert [row[1] for row in game.view(0)["board"]] == ["", before["spare"], *column[1:5], ""]
    played_on(game, 20, bot="hard").save("game.json")
    assert load_game("game.json").view(0) == game.view(0)


@pytest.mark.slow
@pytest.mark.parametrize(
    "theme", [DIAMOND, "extends: bonus\nboard: {spares: each}"], ids=["holes", "spares"]
)
def test_the_usual_rules_conform_on_such_boards(theme):
    check_conformance(write("t.yaml", theme), rules={"powers": True}, games=1, players=3)


@pytest.mark.parametrize(
    ("theme", "why"),
    [
        (DIAMOND.replace("  homes: [d1, g4, d7, a4]", ""), "t.yaml:4:3: the corner a1 is a hole"),
        (DIAMOND.replace("d1, g4", "d4, g4"), "t.yaml:12:11: d4 is a hole"),
        (DIAMOND + "  slides: [4]", "row 4 cannot slide"),
        (
            "extends: pokemon\nboard: {spares: none}",
            "t.yaml:2:9: with no spare there is nothing to push",
        ),
        ("extends: pokemon\nboard: {slides: []}", "no line slides"),
        ("extends: rush\nboard: {tiles: {cross: 1}}", "needs 51 loose tiles and has 50.*2 spares"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_board_that_cannot_work_is_refused_at_its_line(theme, why):
    assert re.search(why, problems(theme))
