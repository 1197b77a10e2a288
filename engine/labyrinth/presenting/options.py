"""What may be changed before a game, from the rules' own schemas, as the theme's `menu` allows."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from labyrinth.frozen import thaw
from labyrinth.hooks.options import option_values, rule_title
from labyrinth.hooks.registry import find_rule, load_rule
from labyrinth.hooks.rule import Rule
from labyrinth.model.wording import title_of
from labyrinth.theme.design import Design

SWITCH = "enabled"


class Option(NamedTuple):
    rule: str
    name: str
    label: str
    tip: str
    values: Sequence[Any]
    value: Any
    by_seat: bool
    say: Callable[[str], str]

    def shown(self, value: Any) -> str:
        return self.say(title_of(value)) if isinstance(value, str) else str(value)


class Length(NamedTuple):
    """An option that a short game has another value for."""

    rule: str
    name: str
    short: Any
    full: Any
    is_short: bool


def options_of(base: Design, design: Design) -> Iterator[Option]:
    """`design` is `base` with what has been chosen so far."""
    menu = base.root.data().get("menu", {})
    active = {choice.key: choice.options for choice in design.rules}
    for key in sorted({*active, *(key for key, on in menu.items() if on and "." not in key)}):
        rule = load_rule(find_rule(key))
        wording = design.wording if key in active else base.wording_with(rule)
        say = wording.say
        if menu.get(key) and any(count in rule.player_counts for count in base.players):
            title, by_seat = rule_title(rule, wording), SWITCH in rule.seat_options
            yield Option(
                key, SWITCH, title, say(rule.help), (False, True), key in active, by_seat, say
            )
        options = options_of_rule(key, rule, active[key], say) if key in active else ()
        yield from (option for option in options if menu.get(f"{key}.{option.name}", True))


def options_of_rule(
    key: str, rule: type[Rule], chosen: Mapping[str, Any], say: Callable[[str], str]
) -> Iterator[Option]:
    for name, schema in rule.schema.items():
        if values := option_values(schema):
            label, tip = schema.get("title", title_of(name)), schema.get("description", rule.help)
            value, by_seat = chosen.get(name, schema["default"]), name in rule.seat_options
            yield Option(key, name, say(label), say(tip), values, value, by_seat, say)


def schema_of(design: Design, option: Option) -> Mapping[str, Any]:
    """Empty for a rule's switch."""
    schemas = (c.rule.schema.get(option.name, {}) for c in design.rules if c.key == option.rule)
    return next(schemas, {})


def sets_the_length(design: Design, option: Option) -> bool:
    return "x-short" in schema_of(design, option)


def lengths_of(base: Design, design: Design) -> Iterator[Length]:
    themed = {choice.key: choice.options for choice in base.rules}
    for choice in design.rules:
        for name, schema in choice.rule.schema.items():
            if "x-short" in schema:
                short = schema["x-short"]
                full = themed.get(choice.key, {}).get(name, schema["default"])
                full = schema["default"] if full == short else full
                is_short = choice.options[name] == short
                yield Length(choice.key, name, thaw(short), thaw(full), is_short)
