from helpers import load_rule_with, write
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
    player.shell.dropped(write("cove/theme.yaml", "name: Cove\nextends: junior").parent)
    player.click("play")
    assert player.moment.match.design.name == "Cove"
    assert "Cove" in player.restart().text()


def test_the_menu_offers_only_values_that_an_options_schema_allows(player):
    schema = {
        "size": {"type": "integer", "minimum": 1, "maximum": 12, "multipleOf": 5, "default": 5}
    }
    load_rule_with(schema=schema)
    player.shell.dropped(write("t.yaml", "extends: junior\nrules: {odd: true}"))
    player.click(("tab", "options"))
    seen = []
    for _ in range(2):
        player.click((("local:odd", "size"), "right"))
        seen += [o.value for o in player.shell.top.panel.setup.options() if o.name == "size"]
    assert seen == [10, 5]
