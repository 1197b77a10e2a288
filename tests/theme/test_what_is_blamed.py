import pytest

from helpers import load_rule_with, write
from labyrinth import Mark, PluginError, ThemeError, load_theme


def theme(text):
    return write("t.yaml", f"extends: treasures\n{text}")


def refusal(text):
    with pytest.raises(ThemeError) as caught:
        load_theme(theme(text))
    return str(caught.value)


def naming(item):
    load_rule_with(view=lambda self, state: [Mark("status", text=state.item(item).name)])
    return "rules: {odd: true}\nboard: {places: [c3, c5, e3, e5]}\n"


def test_too_many_items_are_the_themes_fault_though_a_rule_names_one():
    why = refusal(naming("e") + "items: {a: 🐈, b: 🐕, c: 🐁, d: 🐄, e: 🐖}")
    assert why.startswith("t.yaml:4:1: there are 5 items but the board has places for 4")


def test_so_are_inherited_items_that_a_smaller_board_leaves_out():
    why = refusal(naming("gnome"))
    assert why.startswith("t.yaml:3:9: there are 24 items but the board has places for 4")
    assert "`gnome`" in why


def test_a_rule_that_names_no_item_at_all_is_still_blamed():
    with pytest.raises(PluginError, match="`local:odd` failed in `view`"):
        load_theme(theme(naming("gnomes")))
