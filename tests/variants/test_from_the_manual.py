"""A game that mixes abilities as no bundled one does, and the mistakes made in writing it."""

from pathlib import Path

import pytest

from helpers import play, problems, write
from hosted import Seated
from labyrinth import PluginError, ThemeError, load_plugin, load_theme, new_game
from labyrinth.host.host import Host
from labyrinth.presenting.info import appearance_info
from labyrinth.printing import set_up
from labyrinth.printing.components import components_of
from labyrinth.printing.page import Page
from labyrinth.printing.rules_sheet import rules_sheets
from labyrinth.scene.layouts import arrows_named
from labyrinth.scene.paper import empty_board
from labyrinth.scene.whole import still_life
from labyrinth.testing import check_conformance, drawn_game
from pictured import design_of

RULE = Path(__file__).with_name("supper") / "hedgehog.py"
THEME = RULE.with_name("supper.yaml")
TRACK = {"top c", "bottom c"}


@pytest.fixture
def game():
    load_plugin(RULE)
    return new_game(THEME, 2, seed=1)


def arrows_in(sprites):
    return " ".join(key for key, picture, *_ in sprites if picture.startswith("arrow"))


def test_it_conforms(game):
    check_conformance(THEME, rules={"hedgehog": {"meals": 2}}, players=3, games=1)


@pytest.mark.parametrize(("call", "points"), [("apple", [1, 1]), ("plum", [2, 0])])
def test_the_hedgehog_crosses_the_seam_to_eat_and_a_lone_call_scores_double(game, call, points):
    board = "╴ │ │ │ ╶\n" + "│ │ │ │ │\n" * 4
    items = {"apple": "e1", "pear": "e1", "plum": "a2"}
    game = drawn_game(THEME, board, pawns=[], players=2, items=items, tokens={"hedgehog": "a1"})
    play(game, "spin top c", "call apple", f"call {call}")
    assert str(game.state.tokens["hedgehog"]) == "e1"
    assert [game.state.points(seat) for seat in (0, 1)] == points


def test_a_track_and_a_push_do_not_ban_each_others_arrows(game):
    screen = Seated(Host(game._moment), 0)
    pushing = screen.update["scene"]["choice"]
    spinning = screen.ask("look", chosen="spin ...")["choice"]
    for choice in (pushing, spinning):
        assert "ban" not in [picture for _, picture, *_ in choice["patch"]["sprites"]]
    assert "top b" in arrows_in(pushing["patch"]["sprites"])
    assert spinning["spots"].keys() == TRACK


def test_only_the_last_turn_is_marked_though_nobody_walks(game):
    play(game, "spin top c", "call apple", "call pear")
    game.play(next(action for action in game.actions() if action.verb == "push"))
    (slide,) = Seated(Host(game._moment), 0).update["last_move"]
    assert slide["seat"] == 1


def test_a_track_has_its_arrows_on_paper_and_in_a_picture(game):
    printed = empty_board(components_of(design_of(THEME)).board, 30)
    appearance = appearance_info(game._moment.match, str)
    pictured = still_life(game.view(None), appearance, arrows_named(game.actions()))
    for stage in (printed, pictured):
        assert all(entry in arrows_in(stage["sprites"]) for entry in TRACK)


def test_a_track_is_tinted_on_paper_and_named_since_tiles_will_cover_it(game):
    parts = components_of(design_of(THEME))
    drawn = empty_board(parts.board, 30, parts.beneath)["sprites"]
    tinted = ", ".join(key[:2] for key, picture, *_ in drawn if "ff9900" in picture)
    assert tinted == "b2, c2, d2, b3, d3, b4, c4, d4"
    assert f"Tiles hide what is marked on these squares: {tinted}." in set_up.steps(parts)


def test_a_track_is_turned_by_one_click_on_its_arrow(game, at_window):
    at_window.start(game).click("top c")
    at_window.wait(lambda: not at_window.controller.busy)
    assert str(at_window.moment.action) == "spin top c"


def test_the_printed_rules_have_no_pawn_and_no_empty_heading(game):
    design = design_of(THEME)
    (sheet,) = rules_sheets(components_of(design), lambda: Page("a4", design.look))
    words = " ".join(text for text, _ in sheet[0].texts)
    assert "1. Turn the spare as you like. 2. Push the spare in at an arrow. 3." in " ".join(
        words.split()
    )
    assert "How to win" not in words


def test_a_forgotten_plugin_is_the_only_problem_reported():
    (line,) = problems(THEME.read_text("utf-8")).splitlines()
    assert "there is no rule called `hedgehog`" in line


def test_a_plugin_given_as_a_theme_is_not_read_as_yaml():
    with pytest.raises(ThemeError, match="is Python; name a theme, and add --plugin"):
        load_theme(RULE)


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ('"#ff9900"', '"orange"', "column=1), color='orange'), but a colour is written like"),
        ("*calls]", "calls]", "it returned a list with [Step("),
        ('Cell.parse("c3")', '"c3"', "`Cell.parse` makes one from its name"),
        ("paths[end])", "end)", "a path is a list of Cells"),
    ],
)
def test_a_slip_in_the_rule_is_named(right, wrong, message):
    load_plugin(write("hedgehog.py", RULE.read_text("utf-8").replace(right, wrong)))
    with pytest.raises(PluginError) as refused:
        play(new_game(THEME, 2, seed=1), "spin top c", "call apple", "call pear")
    assert message in str(refused.value)


def test_the_kit_finds_a_misspelt_placeholder():
    load_plugin(
        write("hedgehog.py", RULE.read_text("utf-8").replace("{hedgehog} eat", "{hog} eat"))
    )
    with pytest.raises(AssertionError, match=r"nothing fills in `\{hog\}`"):
        check_conformance(THEME, players=2, games=1)


def test_a_flag_stands_at_a_track_while_its_arrow_is_not_offered():
    flag = 'yield Mark("flag", Entry.parse("top c"), seat=0)\n        left = '
    load_plugin(write("hedgehog.py", RULE.read_text("utf-8").replace("left = ", flag)))
    play(game := new_game(THEME, 2, seed=1), "spin top c")
    sprites = Seated(Host(game._moment), 0).update["scene"]["sprites"]
    assert "flag top c:0" in [key for key, *_ in sprites]
