"""Set-up offers what can be dealt, all of it and no more."""

import pytest

from helpers import THEMES, load_rule_with, write
from labyrinth import LabyrinthError, SetupError
from labyrinth.game.game import begin
from labyrinth.game.themes import changed_design, checked_design
from labyrinth.presenting.options import options_of
from labyrinth.presenting.playable import fits_of, for_a_seat, for_the_table
from labyrinth.theme.seat_rules import with_seat_rules


def option_of(design, name):
    return next(option for option in options_of(design, design) if option.name == name)


def can_be_dealt(design, players, option, value, seat):
    rules = {option.rule: {option.name: value}}
    try:
        changed = with_seat_rules(design, {0: rules}) if seat else changed_design(design, rules)
        begin(changed, players, 0, 0)
    except LabyrinthError:
        return False
    return True


@pytest.mark.parametrize(("players", "most", "most_for_one"), [(2, 12, 23), (3, 8, 22), (4, 6, 21)])
def test_the_cards_stop_where_the_deck_does(players, most, most_for_one):
    design = checked_design("treasures")
    cards = option_of(design, "cards")
    assert for_the_table(design, players, cards).values == ["all", "half", *range(1, most + 1)]
    assert for_a_seat(design, players, cards, 1).values[-1] == most_for_one


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
def test_in_every_game_the_last_value_offered_is_dealt_and_the_next_is_not(theme):
    design = checked_design(theme)
    players = design.players[-1]
    for option in (o for o in options_of(design, design) if not isinstance(o.value, bool)):
        for seat in {False, option.by_seat}:
            narrowed = (
                for_a_seat(design, players, option, 0)
                if seat
                else for_the_table(design, players, option)
            )
            left_out = [value for value in option.values if value not in narrowed.values]
            assert can_be_dealt(design, players, option, narrowed.values[-1], seat)
            if left_out and theme != "dash":
                assert not can_be_dealt(design, players, option, left_out[0], seat)


def test_numbers_that_would_deal_no_more_are_not_offered():
    design = checked_design("dash")  # with 15 cards, of which 8 are a majority
    offered = [for_the_table(design, 2, option) for option in options_of(design, design)]
    assert {o.rule: o.values[-1] for o in offered} == {"enough-cards": 8, "rim-cards": 15}


def fussy(allows, **limits):
    """With a rule that takes a `size` only if `allows(size, players)`."""

    def setup(self, draft):
        if not allows(self.options["size"], len(draft.seats)):
            raise SetupError("not that size", option="size")

    schema = {"size": {"type": "integer", "minimum": 0, "default": 10, **limits}}
    load_rule_with(schema=schema, setup=setup)
    return checked_design(write("t.yaml", "extends: junior\nrules: {odd: true}"))


@pytest.mark.parametrize(
    ("allows", "highest", "offered"),
    [
        (lambda size, _: 4 <= size <= 5000, 10**9, range(4, 5001)),
        (lambda size, _: size % 2 == 0, 30, range(0, 31, 2)),
        (lambda size, _: size % 5 == 0, 31, range(0, 31, 5)),
        (lambda size, _: size == 10, 30, [10]),
    ],
)
def test_anyones_rule_is_heeded(allows, highest, offered):
    design = fussy(allows, maximum=highest)
    assert list(for_the_table(design, 2, option_of(design, "size")).values) == list(offered)


def test_numbers_that_count_only_later_in_the_game_are_all_offered():
    forms = [{"enum": ["none"]}, {"type": "integer", "minimum": 1, "maximum": 40}]
    load_rule_with(schema={"size": {"anyOf": forms, "default": "none"}})
    design = checked_design(write("t.yaml", "extends: junior\nrules: {odd: true}"))
    assert for_the_table(design, 2, option_of(design, "size")).values == ["none", *range(1, 41)]


def test_values_that_more_players_cannot_have_give_way_to_the_nearest():
    fussy(lambda size, players: size * players <= 60)
    base = checked_design(write("u.yaml", "extends: treasures\nrules: {odd: true}"))
    chosen = changed_design(base, {"goal-deck": {"cards": 12, "open": 2}, "odd": {"size": 20}})
    fits = fits_of(base, chosen)
    assert {players: fit.changes for players, fit in fits.items()} == {
        2: {},
        3: {"goal-deck": {"cards": 8}},
        4: {"goal-deck": {"cards": 6}, "local:odd": {"size": 15}},
    }
    assert [option_of(fits[4].design, name).value for name in ("cards", "open")] == [6, 2]
