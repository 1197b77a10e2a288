"""What a young child's seat gets, from the options' schemas."""

import pytest

from labyrinth.game.themes import chosen_design
from labyrinth.presenting.gentler import gentler_value
from labyrinth.presenting.options import options_of


def gentler(theme, rules=None):
    design = chosen_design(theme, rules, None)
    values = [(o, gentler_value(design, 2, o, 1)) for o in options_of(design, design)]
    return {f"{o.rule}.{o.name}": value for o, value in values if value != o.value}


@pytest.mark.parametrize(
    ("theme", "rules", "wanted"),
    [
        (
            "treasures",
            None,
            {"goal-deck.cards": "half", "goal-deck.secret": False, "goal-deck.any-order": True},
        ),
        ("treasures", {"goal-deck": {"cards": 2, "secret": False, "any-order": True}}, {}),
        ("master", None, {"hourglasses.count": 5}),  # its length cannot differ by seat
        ("master", {"hourglasses": {"count": 8}}, {}),
        ("rings", None, {"treasures-or-trolls.count": 4}),
        ("rings", {"treasures-or-trolls": {"count": 3}}, {}),
        ("dash", None, {"enough-cards.cards": "half"}),
        ("dash", {"enough-cards": {"cards": 1}}, {}),
        ("junior", None, {}),
    ],
)
def test_a_child_gets_only_what_is_gentler_than_the_tables_rules(theme, rules, wanted):
    assert gentler(theme, rules) == wanted
