import pytest

from helpers import THEMES, load_rule_with, write
from labyrinth import Seat


def test_the_menu_sets_names_bots_who_starts_and_options_and_remembers_them(player):
    player.click(
        ("theme", "master"),
        ("players", "right"),
        (("seat", 2), "right"),
        ("first", "right"),
        ("name", 0),
    )
    player.shell.typed("Zoëx")
    player.press("backspace")
    player.click(
        ("tab", "options"), ("advice", "enabled"), (("hourglasses", "extra"), "right"), "play"
    )
    for _ in range(2):
        match = player.moment.match
        assert match.seats == (Seat("Zoë"), Seat("Yellow", "easy"), Seat("Blue", "medium"))
        rules = match.design.resolved()["rules"]
        assert (match.first, "advice" in rules, rules["hourglasses"]["extra"]) == (1, False, "turn")
        player.restart().click("play")


def test_a_dropped_theme_is_listed_and_a_broken_one_shows_its_error(player, tmp_path):
    write(tmp_path / "home/themes/bad.yaml", "extends: treasures\nitmes: {}")
    player.restart().click(("theme", "user:bad"))
    assert "did you mean `items`" in player.text()
    assert not player.has("play")
    player.drop(write("cove/theme.yaml", "name: Cove\nextends: junior").parent)
    player.click("play")
    assert player.moment.match.design.name == "Cove"
    assert "Cove" in player.restart().text()


def test_the_menu_offers_only_values_that_an_options_schema_allows(player):
    schema = {
        "size": {"type": "integer", "minimum": 1, "maximum": 12, "multipleOf": 5, "default": 5}
    }
    load_rule_with(schema=schema)
    player.drop(write("t.yaml", "extends: junior\nrules: {odd: true}"))
    player.click(("tab", "options"))
    seen = []
    for _ in range(2):
        player.click((("local:odd", "size"), "right"))
        seen += [o.value for o in player.shell.top.panel.setup.options() if o.name == "size"]
    assert seen == [10, 5]


def test_a_handicap_and_a_short_game_reach_the_game_and_its_rules_page_and_are_remembered(player):
    cards = ("goal-deck", "cards")
    player.click(
        ("length", "right"), ("handicap", 1), (cards, "right"), ("return-home", "enabled"), "close"
    )
    assert "Cards to find: 1 · Return home: no" in player.text()
    player.click("play")
    state = player.moment.state
    assert [len(state.pile("deck", seat)) + 1 for seat in (0, 1)] == [6, 1]
    player.press("f1")
    assert "For Blue: this rule does not apply." in player.text()
    assert all(words in player.restart().text() for words in ("Short game", "Cards to find: 1"))
    player.click(("handicap", 1), "reset", "close", ("length", "right"), "play")
    assert [len(player.moment.state.pile("deck", seat)) + 1 for seat in (0, 1)] == [12, 12]


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
def test_every_game_has_a_short_length(player, theme):
    def to_find(*clicks):
        player.restart().click(("theme", theme), *clicks, "play")
        state = player.moment.state
        return len(state.items) - len(state.pile("left-out", None) + state.pile("undealt", None))

    assert to_find() >= 2 * to_find(("length", "right")) - 1


def test_switching_teams_on_seats_four(player):
    player.click(("tab", "options"), ("teams", "enabled"), "play")
    assert player.controller.view["teams"] == [[0, 2], [1, 3]]


def test_a_handicap_for_a_rule_that_is_then_switched_off_is_dropped(player):
    player.click(("theme", "master"), ("handicap", 0), (("hourglasses", "count"), "right"), "close")
    player.click(("tab", "options"), ("hourglasses", "enabled"), "play")
    assert player.moment.state.held(0) == []
