import re

import pytest

from helpers import THEMES, load_rule_with, write
from labyrinth import new_game
from labyrinth.presenting.info import game_info


def page_of(theme, **options):
    return game_info(new_game(theme, **options)._moment, str)["rules_page"]


def all_of(page):
    return " ".join([page["aim"], *(passage["text"] for passage in page["passages"])])


@pytest.mark.parametrize("theme", THEMES)
def test_it_says_how_to_win_and_never_reads_like_a_settings_file(theme):
    page = page_of(theme)
    assert "win" in page["aim"]
    assert not any(ending in all_of(page) for ending in (": no.", ": yes.", ": all.", "{"))


@pytest.mark.parametrize(
    ("theme", "kinds"),
    [
        ("treasures", ["turn", "push", "walk"]),
        ("towers", ["push", "walk"]),
        ("twist", ["turn", "walk"]),
        ("duel", ["slide", "walk"]),
        ("rush", ["push", "walk"]),
    ],
)
def test_each_step_of_a_turn_says_what_to_draw(theme, kinds):
    assert [step["kind"] for step in page_of(theme)["turn"]] == kinds


@pytest.mark.parametrize("theme", THEMES)
def test_no_sentence_is_told_twice(theme):
    sentences = re.split(r"(?<=\.) ", all_of(page_of(theme)))
    assert len(sentences) == len(set(sentences))


@pytest.mark.parametrize(
    ("theme", "rules"), [*((t, {}) for t in THEMES), ("junior", {"centre-rune": True})]
)
def test_each_piece_on_the_board_explains_itself(theme, rules):
    game = new_game(theme, rules=rules)
    view, state = game.view(0), game.state
    shown = {item["id"] for item in view["items"]} | {m["item"] for m in view["marks"] if m["at"]}
    assert [id_ for id_ in shown - {"", *state.items} if not state.item(id_).help] == []


def test_it_tells_only_what_is_in_force():
    assert "may not see" in all_of(page_of("treasures"))
    assert "may not see" not in all_of(page_of("pokemon"))
    assert "scores 3" in all_of(page_of("master"))
    assert "scores" not in all_of(page_of("treasures", rules={"hourglasses": True}))


def test_a_rule_that_does_not_explain_itself_has_its_help_and_the_options_that_are_on():
    schema = {
        "fog": {"type": "boolean", "default": True, "description": "It is foggy."},
        "rain": {"type": "boolean", "default": False, "description": "It rains."},
        "size": {"type": "integer", "default": 3},
    }
    told = all_of(page_of("junior", rules=load_rule_with(schema=schema)))
    assert ("Something odd. It is foggy. Size: 3." in told, "rain" in told.lower()) == (True, False)


def test_what_a_rule_explains_is_of_another_deal_and_so_gives_no_secret_away():
    rules = load_rule_with(explain=lambda self, state, seat: state.pile("goal", seat)[0])
    assert page_of("treasures", rules=rules, seed=1) == page_of("treasures", rules=rules, seed=2)


def test_it_tells_of_seams_only_where_there_are_some():
    page = page_of(write("t.yaml", "extends: treasures\nboard: {wraps: [columns]}"))
    assert "leaves the board at the top or bottom" in all_of(page)
    assert "leaves the board" not in all_of(page_of("treasures"))
