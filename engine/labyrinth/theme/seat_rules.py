"""Rules that differ for one seat, such as fewer cards for a child."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from labyrinth.errors import ThemeError
from labyrinth.frozen import Frozen, freeze, plain_int, thaw
from labyrinth.hooks.mixing import mix_faults
from labyrinth.hooks.registry import find_rule, load_rule
from labyrinth.hooks.rule import Rule
from labyrinth.hooks.ruleset import ChosenRule
from labyrinth.theme.design import Design
from labyrinth.theme.item_ids import apart_from
from labyrinth.theme.loading import rules_in_full, rules_layer, with_layer
from labyrinth.theme.nodes import Node, Problems, plain_text

_SEATS = tuple(map(str, range(8)))


def with_seat_rules(design: Design, seat_rules: Any, label: str = "seat_rules") -> Design:
    """Each seat's are read as a child theme's `rules`. Apply the table's own changes first."""
    if seat_rules is None or seat_rules == {}:
        return design
    if not isinstance(seat_rules, Mapping):
        raise ThemeError(f"{label}: it must map seats to their rules, like {{0: {{RULE: false}}}}")
    chosen, pieces = {choice.key: choice for choice in design.rules}, dict(design.pieces)
    for seat, rules in seat_rules.items():
        if str(seat := plain_int(seat)) not in _SEATS:
            why = f"`{str(seat)[:60]}` is not a seat; write its number, from 0"
            raise ThemeError(plain_text(f"{label}: {why}"))
        problems, where = Problems(), f"{label} {seat}"
        if not isinstance(rules, Mapping):
            raise ThemeError(f"{where}: it must map rules to true, false or their options")
        layer = rules_layer(design, rules, where, problems)
        problems.raise_any()
        _check_switches(design, layer, where)  # before a mix that cannot work is blamed instead
        own = with_layer(design, layer, problems)
        problems.raise_any()
        pieces |= own.pieces
        for choice, differences in _differences(design, own):
            _check(choice.key, choice.rule, differences, where)
            known = chosen.get(choice.key, choice)
            seats = Frozen({**known.seats, int(seat): Frozen(differences)})
            chosen[choice.key] = replace(known, seats=seats)
    for _, message in mix_faults({key: choice.rule for key, choice in chosen.items()}):
        raise ThemeError(f"{label}: {message}")
    named = tuple(sorted(map(int, seat_rules)))
    items = apart_from(pieces, design.items)
    design = replace(design, items=items, pieces=Frozen(pieces))
    return replace(design, rules=tuple(chosen.values()), special_seats=named)


def with_stored_seat_rules(
    design: Design, seat_rules: Mapping[Any, Any], label: str = "seat_rules"
) -> Design:
    """For rules that are listed by their keys."""
    named = {
        seat: rules_in_full(rules) if isinstance(rules, Mapping) else rules
        for seat, rules in seat_rules.items()
    }
    return with_seat_rules(design, named, label)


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


def _check_switches(design: Design, layer: Node, where: str) -> None:
    in_play = {choice.key for choice in design.rules}
    for key, node in layer.entries("rules").items():
        if (node.value is not None and node.data().get("enabled", True)) != (key in in_play):
            _check(key, load_rule(find_rule(key)), ["enabled"], where)


def _check(key: str, rule: type[Rule], differences: Iterable[str], where: str) -> None:
    allowed = rule.seat_options
    for name in differences:
        if name not in allowed:
            what = f"the rule `{key}`" if name == "enabled" else f"`{key}.{name}`"
            others = ", ".join(f"`{other}`" for other in allowed if other != "enabled")
            hint = f"; only these of its options can: {others}" if others else ""
            raise ThemeError(f"{where}: {what} cannot differ by seat{hint}")


def seat_rules_of(design: Design) -> dict[str, dict[str, Any]]:
    """As JSON-ready data, which `with_stored_seat_rules` reads."""
    return {
        str(seat): {c.key: thaw(c.seats[seat]) for c in design.rules if seat in c.seats}
        for seat in design.special_seats
    }


def rotated(design: Design, places: int, players: int) -> Design:
    """Each seat's rules, moved so many seats on."""
    rules = [
        replace(c, seats=Frozen({(seat + places) % players: own for seat, own in c.seats.items()}))
        for c in design.rules
    ]
    named = tuple((seat + places) % players for seat in design.special_seats)
    return replace(design, rules=tuple(rules), special_seats=named)
