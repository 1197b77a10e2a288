"""A theme's rules and their options. It goes by what each rule says of itself."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from labyrinth.editing.project import Change, at
from labyrinth.errors import PluginError
from labyrinth.frozen import thaw
from labyrinth.hooks.installed import name_for, pick
from labyrinth.hooks.mixing import PAWNS, Mend, mend_mix
from labyrinth.hooks.registry import known_rules, load_rule
from labyrinth.hooks.rule import Rule

_SWITCH = "enabled"


def installed_rules() -> dict[str, type[Rule]]:
    """One that is broken is left out."""
    rules = {}
    for entry in known_rules():
        with suppress(PluginError):
            rules[entry.key] = load_rule(entry)
    return rules


def extras_among(rules: Mapping[str, type[Rule]]) -> set[str]:
    """Those that add to a game. The others play a role that only one rule may, such as its goal."""
    sole = {role for rule in rules.values() for role in rule.roles if role in rule.excludes}
    return {key for key, rule in rules.items() if sole.isdisjoint(rule.roles)}


def rules_on(theme: Mapping[str, Any]) -> list[str]:
    return [key for key, setting in theme.get("rules", {}).items() if setting.get(_SWITCH, True)]


def has_pawns_for(theme: Mapping[str, Any], rule: type[Rule]) -> bool:
    return theme.get("pawns") != "none" or PAWNS not in rule.needs


def what_follows(theme: Mapping[str, Any], key: str, *, on: bool) -> Mend | None:
    """The other rules that must come and go with that switch. None if no mix would do."""
    installed = installed_rules()
    mix = {
        other: installed[other] for other in rules_on(theme) if other in installed and other != key
    }
    pawns = theme.get("pawns") != "none"
    if on and not has_pawns_for(theme, installed[key]):
        return None
    if on:
        return mend_mix(mix | {key: installed[key]}, keep=[key], pawns=pawns)
    return mend_mix(mix, keep=(), barred=[key], pawns=pawns)


def switch(change: Change, key: str, others: Mend, *, on: bool) -> None:
    for each, wanted in (
        (key, on),
        *((k, True) for k in others.add),
        *((k, False) for k in others.drop),
    ):
        _switch(change, each, on=wanted)


def _switch(change: Change, key: str, *, on: bool) -> None:
    """Options that the file gives are kept, for when the rule is switched on again."""
    text, name = change.text, _written(change, key)
    if {option.lower() for option in text.keys("rules", name)} - {_SWITCH}:
        text.drop("rules", name, _SWITCH) if on else text.put(("rules", name, _SWITCH), False)
    elif on == (key in rules_on(change.inherited)):
        text.drop("rules", name)
    else:
        text.put(("rules", name), on)


def set_option(change: Change, key: str, option: str, value: Any) -> None:
    """Of a rule that is on."""
    text, name = change.text, _written(change, key)
    usual = at(change.inherited, ("rules", key, option))
    if (value := thaw(value)) != (
        installed_rules()[key].schema[option]["default"] if usual is None else usual
    ):
        text.put(("rules", name, option), value)
        return
    if text.get("rules", name, option) is not None and len(text.keys("rules", name)) == 1:
        text.put(("rules", name), True)  # so that it keeps its place
    text.drop("rules", name, option)
    _switch(change, key, on=True)


def _written(change: Change, key: str) -> str:
    """What the file calls it, or should."""

    def names() -> Iterator[str]:
        for name in change.text.keys("rules"):
            with suppress(LookupError):
                spelt = "-".join(name.replace("_", " ").split())
                if pick(spelt, known_rules(), "rule", change.inherited.get("rules", ())).key == key:
                    yield name

    return next(names(), name_for(key, known_rules()))
