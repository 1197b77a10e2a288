"""Rules that differ for one seat, such as fewer cards for a child."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from labyrinth.errors import ThemeError
from labyrinth.frozen import Frozen, freeze, thaw
from labyrinth.hooks.mixing import mix_faults
from labyrinth.hooks.ruleset import ChosenRule
from labyrinth.theme.design import Design
from labyrinth.theme.loading import with_rules
from labyrinth.theme.nodes import Problems, plain_text

_SEATS = tuple(map(str, range(8)))


def with_seat_rules(
    design: Design, seat_rules: Any, label: str = "seat_rules", *, by_key: bool = False
) -> Design:
    """Each seat's are read as a child theme's `rules`. Apply the table's own changes first."""
    if seat_rules is None or seat_rules == {}:
        return design
    if not isinstance(seat_rules, Mapping):
        raise ThemeError(f"{label}: it must map seats to their rules, like {{0: {{RULE: false}}}}")
    chosen, pieces = {choice.key: choice for choice in design.rules}, dict(design.pieces)
    for seat, rules in seat_rules.items():
        if str(seat) not in _SEATS:
            why = f"`{str(seat)[:60]}` is not a seat; write its number, from 0"
            raise ThemeError(plain_text(f"{label}: {why}"))
        problems, where = Problems(), f"{label} {seat}"
        own = with_rules(design, rules, where, problems, by_key=by_key)
        problems.raise_any()
        pieces |= own.pieces
        for choice, differences in _differences(design, own):
            _check(choice, differences, where)
            known = chosen.get(choice.key, choice)
            seats = Frozen({**known.seats, int(seat): Frozen(differences)})
            chosen[choice.key] = replace(known, seats=seats)
    for _, message in mix_faults({key: choice.rule for key, choice in chosen.items()}):
        raise ThemeError(f"{label}: {message}")
    return replace(design, rules=tuple(chosen.values()), pieces=Frozen(pieces))


def _differences(table: Design, own: Design) -> Iterator[tuple[ChosenRule, dict[str, Any]]]:
    usual, wanted = ({choice.key: choice for choice in design.rules} for design in (table, own))
    for key, choice in (wanted | usual).items():
        if key not in wanted:
            yield choice, {"enabled": False}
            continue
        if key not in usual:
            defaults = {name: schema["default"] for name, schema in choice.rule.schema.items()}
            choice = replace(choice, enabled=False, options=freeze(defaults))
        now = {"enabled": choice.enabled, **choice.options}
        then = {"enabled": True, **wanted[key].options}
        if changed := {name: value for name, value in then.items() if value != now[name]}:
            yield choice, changed


def _check(choice: ChosenRule, differences: Mapping[str, Any], where: str) -> None:
    allowed = choice.rule.seat_options
    for name in differences:
        if name not in allowed:
            what = f"the rule `{choice.key}`" if name == "enabled" else f"`{choice.key}.{name}`"
            others = ", ".join(f"`{other}`" for other in allowed if other != "enabled")
            hint = f"; only these of its options can: {others}" if others else ""
            raise ThemeError(f"{where}: {what} cannot differ by seat{hint}")


def special_seats(design: Design) -> list[int]:
    return sorted({seat for choice in design.rules for seat in choice.seats})


def seat_rules_of(design: Design) -> dict[str, dict[str, Any]]:
    """As JSON-ready data, which `with_seat_rules` reads `by_key`."""
    return {
        str(seat): {c.key: thaw(c.seats[seat]) for c in design.rules if seat in c.seats}
        for seat in special_seats(design)
    }


def rotated(design: Design, places: int, players: int) -> Design:
    """Each seat's rules, moved so many seats on."""
    rules = [
        replace(c, seats=Frozen({(seat + places) % players: own for seat, own in c.seats.items()}))
        for c in design.rules
    ]
    return replace(design, rules=tuple(rules))
