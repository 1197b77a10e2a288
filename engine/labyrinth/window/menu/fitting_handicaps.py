"""Which parts of the players' handicaps apply at a table.

Three cards are a help against six and a burden against one. So each number is kept with its
lean, which is whether it was below or above the others' when it was chosen, and it is set aside
at a table where it would lean otherwise.

A young child has the gentler value of each option for which nothing has been chosen. If the
table's value was chosen for them, that is kept as a lean with no value.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from labyrinth.errors import LabyrinthError
from labyrinth.game.game import begin
from labyrinth.game.moment import Moment
from labyrinth.presenting.amounts import to_find
from labyrinth.presenting.gentler import gentler_value
from labyrinth.presenting.options import Option, sets_the_length
from labyrinth.theme.design import Design
from labyrinth.theme.seat_rules import with_stored_seat_rules
from labyrinth.window.screens.people import Handicap, Rules


def with_option(rules: Rules, rule: str, option: str, value: Any) -> Rules:
    return rules | {rule: rules.get(rule, {}) | {option: value}}


def with_handicaps(design: Design, seat_rules: Mapping[int, Rules]) -> Design:
    return with_stored_seat_rules(design, seat_rules, "Handicap")


def dealt(design: Design, players: int, seat_rules: Mapping[int, Rules]) -> Moment:
    """Raises a LabyrinthError if the game cannot be set up so."""
    return begin(with_handicaps(design, seat_rules), players, 0, 0)


def changed_handicap(
    handicap: Handicap, design: Design, players: int, seat: int, option: Option, value: Any
) -> Handicap:
    """`option` is as the table has it. That value is no handicap, and follows the table's."""
    own = {n: v for n, v in handicap.rules.get(option.rule, {}).items() if n != option.name}
    leans = {name: lean for name, lean in handicap.leans.items() if name != _path(option)}
    if value != option.value:
        own[option.name] = value
        leans[_path(option)] = _lean(design, players, seat, option, value)
    elif handicap.young:
        leans[_path(option)] = 0
    rules = {rule: each for rule, each in (handicap.rules | {option.rule: own}).items() if each}
    return Handicap(rules, leans, handicap.young)


def cleared_handicap(handicap: Handicap, options: Sequence[Option]) -> Handicap:
    """A young child keeps the hand."""
    return Handicap({}, {_path(option): 0 for option in options if handicap.young}, handicap.young)


def with_young(handicap: Handicap, young: bool) -> Handicap:
    return Handicap(handicap.rules, {path: n for path, n in handicap.leans.items() if n}, young)


def fitting(
    design: Design, options: Sequence[Option], handicaps: Sequence[Handicap]
) -> dict[int, Rules]:
    """By seat. What this game has no rule for, or cannot be dealt with, is left out too."""
    fitted: dict[int, Rules] = {}
    for seat, handicap in enumerate(handicaps):
        for option in options:
            chosen = handicap.rules.get(option.rule, {})
            value = chosen.get(option.name, option.value)
            if handicap.young and option.name not in chosen and _path(option) not in handicap.leans:
                value = gentler_value(design, len(handicaps), option, seat)
            if value == option.value:
                continue
            with suppress(LabyrinthError):
                own = with_option(fitted.get(seat, {}), option.rule, option.name, value)
                dealt(design, len(handicaps), fitted | {seat: own})
                lean = _lean(design, len(handicaps), seat, option, value)
                if meant := handicap.leans.get(_path(option)):
                    fits = lean == meant
                else:
                    fits = lean <= 0 or not sets_the_length(design, option)
                if fits:
                    fitted[seat] = own
    return fitted


def _path(option: Option) -> str:
    return f"{option.rule}.{option.name}"


def _lean(design: Design, players: int, seat: int, option: Option, value: Any) -> int:
    """-1, 0 or 1. A length may be a word such as "all", so it goes by how much is dealt."""
    ours, theirs = value, option.value
    if sets_the_length(design, option):
        totals = to_find(dealt(design, players, {seat: {option.rule: {option.name: value}}}))
        ours = totals.pop(seat)
        theirs = max(totals, default=ours)
    if type(ours) is not int or type(theirs) is not int:
        return 0
    return (ours > theirs) - (ours < theirs)
