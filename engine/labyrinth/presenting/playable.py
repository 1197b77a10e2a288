"""Which values of an option can be played. Only a trial deal tells, since any rule may refuse."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from labyrinth.errors import LabyrinthError
from labyrinth.frozen import Frozen, thaw
from labyrinth.game.game import begin
from labyrinth.game.themes import changed_design
from labyrinth.game.views import build_view
from labyrinth.presenting.options import SWITCH, Option, options_of
from labyrinth.theme.design import Design
from labyrinth.theme.loading import rules_in_full
from labyrinth.theme.seat_rules import with_stored_seat_rules

_FEW = 8
"""So many numbers are each tried. Among more, the limits are searched for."""
_MOST_TRIED = 200


class Fit(NamedTuple):
    """What has been chosen, as one number of players can play it."""

    design: Design
    changes: dict[str, dict[str, Any]]
    """By rule and option, the values that stand in for those that could not be dealt."""


def fits_of(base: Design, design: Design) -> dict[int, Fit]:
    """By the number of players. If no number can play, it raises the refusal of the smallest."""
    fits, refusals = {}, []
    for players in design.players:
        try:
            fits[players] = _fit(base, design, players)
        except LabyrinthError as error:
            refusals.append(error)
    if not fits:
        raise refusals[0]
    return fits


def for_the_table(design: Design, players: int, option: Option) -> Option:
    """A switch is left as it is: it may change the number of players, or make others give way."""
    return option if isinstance(option.value, bool) else for_a_seat(design, players, option, None)


def _fit(base: Design, design: Design, players: int) -> Fit:
    """From the theme's own values, each option in turn goes as near as it can to its choice."""
    if _deals(design, players):
        return Fit(design, {})
    options = [o for o in options_of(base, design) if not isinstance(o.value, bool)]
    trial, changes = design, dict[str, dict[str, Any]]()
    for option in options:
        trial = on_trial(trial, option, _usual(base, design, option))
    begin(trial, players, 0, 0)
    for option in options:
        value = option.value
        if not _deals(on_trial(trial, option, value), players):
            usual = _usual(base, design, option)
            value = _nearest(for_the_table(trial, players, option._replace(value=usual)), value)
            changes.setdefault(option.rule, {})[option.name] = thaw(value)
        trial = on_trial(trial, option, value)
    return Fit(changed_design(design, rules_in_full(changes), "Options"), changes)


def _usual(base: Design, design: Design, option: Option) -> Any:
    themed = (choice.options[option.name] for choice in base.rules if choice.key == option.rule)
    rule = next(choice.rule for choice in design.rules if choice.key == option.rule)
    return next(themed, rule.schema[option.name]["default"])


def _nearest(option: Option, wanted: Any) -> Any:
    numbers = _numbers(option.values)
    if type(wanted) is not int or not numbers:
        return option.value
    at = bisect_left(numbers, wanted)
    return min(numbers[max(0, at - 1) : at + 1], key=lambda number: abs(number - wanted))


def for_a_seat(design: Design, players: int, option: Option, seat: int | None) -> Option:
    """Or with None, for all. `design` can be dealt as it is, with the option's present value."""

    def allows(value: Any) -> bool:
        with suppress(LabyrinthError):
            return value == option.value or _deals(on_trial(design, option, value, seat), players)
        return False

    numbers = _working(_numbers(option.values), option.value, cache(allows))
    if isinstance(option.values, range):
        return option._replace(values=numbers)
    if len(numbers) > _FEW and numbers[-1] == option.values[-1] and _is_a_share(option):
        with suppress(LabyrinthError):
            most = _last_to_count(design, players, option, seat, numbers)
            numbers = [number for number in numbers if number <= most or number == option.value]
    values = [v for v in option.values if (v in numbers if type(v) is int else allows(v))]
    return option._replace(values=values)


def _is_a_share(option: Option) -> bool:
    """It has words, such as "all", beside its numbers."""
    return any(isinstance(value, str) for value in option.values)


def _last_to_count(
    design: Design, players: int, option: Option, seat: int | None, numbers: Sequence[int]
) -> int:
    """A rule that is asked for more than there is may give all there is, and not refuse."""

    def seen(number: int) -> object:
        return build_view(begin(on_trial(design, option, number, seat), players, 0, 0), seat)

    highest = seen(numbers[-1])
    at = bisect_left(numbers, True, key=lambda number: seen(number) == highest)
    return numbers[at or -1]  # if none shows in the deal, they count later


def _numbers(values: Sequence[Any]) -> Sequence[int]:
    return values if isinstance(values, range) else sorted(v for v in values if type(v) is int)


def _working(numbers: Sequence[int], present: Any, works: Callable[[int], bool]) -> Sequence[int]:
    """They are taken to be one unbroken run, unless a number next to its ends says otherwise."""
    if len(numbers) <= _FEW:
        return list(filter(works, numbers))
    starts = [present] if type(present) is int and present in numbers else numbers[:_MOST_TRIED]
    if (start := next(filter(works, starts), None)) is None:
        return []
    at = numbers.index(start)
    low = 0 if works(numbers[0]) else bisect_left(numbers, True, 0, at, key=works)
    high = len(numbers)
    if not works(numbers[-1]):
        high = bisect_left(numbers, True, at, key=lambda number: not works(number))
    beside = (n for n in (low - 2, low + 1, high - 2, high + 1) if 0 <= n < len(numbers))
    if all(works(numbers[n]) == (low <= n < high) for n in beside):
        return numbers[low:high]
    return list(filter(works, numbers[max(0, at - _MOST_TRIED // 2) :][:_MOST_TRIED]))


def on_trial(design: Design, option: Option, value: Any, seat: int | None = None) -> Design:
    """Good only for a trial: reading the theme again would take longer than the deal."""
    if option.name == SWITCH:
        return with_stored_seat_rules(design, {seat: {option.rule: {SWITCH: value}}})
    rules = list(design.rules)
    at = [choice.key for choice in rules].index(option.rule)
    choice, change = rules[at], {option.name: value}
    if seat is None:
        rules[at] = replace(choice, options=Frozen({**choice.options, **change}))
    else:
        own = Frozen({**choice.seats.get(seat, {}), **change})
        rules[at] = replace(choice, seats=Frozen({**choice.seats, seat: own}))
    return replace(design, rules=tuple(rules))


def _deals(design: Design, players: int) -> bool:
    try:
        begin(design, players, 0, 0)
    except LabyrinthError:
        return False
    return True
