"""Games with seats and colours, but nothing on the board."""

import pytest

from helpers import legal, load_rule_with, on, played_on, problems, write
from labyrinth import Action, Outcome, PluginError, Score, Step, Verb, load_game, make_bot, new_game
from labyrinth.testing import check_conformance, drawn_game

THEME = """
pawns: none
players: {max: 6}
board:
  map: |
    _ . .
    . . .
    . . .
  spares: none
rules: {odd: true}
"""


def turning_game(**more):
    """A point for each way from b2 that is open after your turn."""

    def actions(self, state):
        ways = [(c, state.board[c].turned(n)) for c in state.board.cells for n in range(4)]
        return [Action("spin", cell, tile.sides) for cell, tile in ways]

    def on_event(self, draft, event):
        if event.kind == "spin":
            draft.end_step()
            draft.turn_tile(event.seat, *event.args)
            points = len(draft.board.connected(draft.board.cells[3]))
            self.remember(draft, **{str(event.seat): draft.points(event.seat) + points})

    members = {
        "verbs": {"spin": Verb("Spin", ("cell", "turning"))},
        "turn": lambda self, seat: [Step("spin", seat)],
        "actions": actions,
        "on_event": on_event,
        "score": lambda self, state, seat: [Score("Ways", self.recall(state, str(seat), 0))],
        "outcome": lambda self, state: Outcome([0], "Time.") if state.turn > 6 else None,
    }
    load_rule_with(**members | more)
    return write("t.yaml", THEME)


def test_seats_have_names_and_colours_but_no_pawn_and_no_home():
    game = new_game(turning_game(), 6, seed=1)
    view = game.view(0)
    assert (view["pawns"], view["homes"]) == ([], [])
    assert view["names"] == ["Red", "Yellow", "Blue", "Green", "Purple", "Orange"]
    assert "5 Orange, score 0" in str(game)


def test_it_is_played_saved_and_conforms():
    game = played_on(new_game(theme := turning_game(), 3, seed=1), 4)
    game.save("game.json")
    assert load_game("game.json").view(1) == game.view(1)
    check_conformance(theme, games=1)


@pytest.mark.parametrize("bot", ["medium", "hard", "expert"])
def test_a_bot_goes_by_the_score(bot):
    game = drawn_game(turning_game(), "_ │ │\n│ ─ ─\n│ ─ ─", pawns=[], players=2)
    game.play(make_bot(bot, 1).choose(game))
    assert game.view(0)["scores"][0]["points"] == 2


def test_a_rule_that_needs_pawns_is_refused_at_the_line_to_mend():
    turning_game()
    own = problems(THEME.replace("{odd: true}", "\n  odd: true\n  hourglasses: true"))
    assert "t.yaml:12:3: `hourglasses` needs pawns" in own
    inherited = problems("extends: twist\npawns: none")
    assert "t.yaml:2:1: `twist` needs pawns" in inherited


def test_a_walk_or_a_home_is_refused_where_there_are_no_pawns():
    turning_game(turn=lambda self, seat: [Step("spin", seat), Step("walk", seat)])
    assert "t.yaml:2:1: a turn of this game has a `walk` step" in problems(THEME)
    homes = problems(THEME.replace("  spares", "  homes: [b1]\n  spares"))
    assert "t.yaml:9:3: the game has `pawns: none`, so it has no `homes`" in homes


def test_a_rule_that_moves_a_pawn_is_told_that_there_is_none():
    theme = turning_game(on_event=on("spin", lambda self, d: d.set_pawn(0, d.board.cells[0])))
    game = new_game(theme, 2, seed=1)
    with pytest.raises(PluginError, match="the game has `pawns: none`"):
        game.play(legal(game)[0])


@pytest.mark.parametrize(
    ("theme", "change", "told"),
    [
        ("cards", "rules: {return-home: true}", "2:9: `return-home` needs pawns"),
        ("dash", "pawns: none", "2:1: `tray-race` needs pawns"),
        ("dash", "rules: {collect: true}", "2:9: `collect` and `rim-cards` cannot be played"),
        ("rush", "board: {shape: round}", "2:9: a ring has no end"),
    ],
)
def test_a_mix_that_could_not_even_be_dealt_is_refused_at_the_line_to_mend(theme, change, told):
    assert f"t.yaml:{told}" in problems(f"extends: {theme}\n{change}")
