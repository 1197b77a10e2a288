"""Mistakes that can be seen in a rule's class before any game starts."""

import inspect
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from weakref import WeakSet

from labyrinth.errors import PluginError, did_you_mean
from labyrinth.frozen import freeze, thaw
from labyrinth.hooks.installed import BUNDLED
from labyrinth.hooks.rule import STAGES, Rule
from labyrinth.hooks.spec import HOOK_NAMES, PROJECT, Hooks
from labyrinth.model.action import ARG_KINDS, CORE_VERBS, Verb
from labyrinth.model.values import CORE_EVENTS, Item

WORD = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_BY_STAGE = "set the rule's `stage` to say when it is called"
_NO_WRAPPING = "take a later `stage` to follow the other rules, since no hook can wrap them"
_PLUGGY_OPTIONS = {
    "tryfirst": _BY_STAGE,
    "trylast": _BY_STAGE,
    "wrapper": _NO_WRAPPING,
    "hookwrapper": _NO_WRAPPING,
    "specname": "give the method the hook's own name",
}
_REFERENCES = ("$ref", "$dynamicRef", "$recursiveRef")
_PROPOSED = {"push": "push", "walk": "cell"}
"""The moves that a verb can propose, each with the kind of argument that names it."""
_passed: WeakSet[type[Rule]] = WeakSet()


def check_rule(rule: type[Rule], key: str) -> None:
    if rule in _passed:
        return
    faults = [*_hook_faults(rule), *_declaration_faults(rule)]
    if not faults and not rule.__module__.startswith(f"{BUNDLED}_plugins."):
        faults += option_faults(rule)  # slow, so tests do it for the bundled rules
    if faults:
        raise PluginError("\n".join(f"the rule `{key}`: {fault}" for fault in faults))
    _passed.add(rule)


def _hook_faults(rule: type[Rule]) -> Iterator[str]:
    for name, method in inspect.getmembers(rule, inspect.isfunction):
        marked = hasattr(method, f"{PROJECT}_impl")
        if marked and name not in HOOK_NAMES:
            hint = did_you_mean(name, HOOK_NAMES) or f"; the hooks are {', '.join(HOOK_NAMES)}"
            yield f"there is no hook called `{name}`{hint}"
        elif not marked and name in HOOK_NAMES:
            yield f"`{name}` is a hook's name, so it needs `@hook` above it"
        elif marked:
            yield from _marker_faults(name, getattr(method, f"{PROJECT}_impl"))
            offered = _arguments(getattr(Hooks, name))
            for argument in _arguments(method):
                if argument not in offered:
                    hint = did_you_mean(argument, offered) or f"; it has {', '.join(offered)}"
                    yield f"the hook `{name}` has no argument `{argument}`{hint}"


def _arguments(method: Callable[..., object]) -> list[str]:
    if sys.version_info >= (3, 14):  # where an annotation may name what is never imported
        from annotationlib import Format

        return list(inspect.signature(method, annotation_format=Format.STRING).parameters)[1:]
    return list(inspect.signature(method).parameters)[1:]


def _marker_faults(name: str, options: Mapping[str, object]) -> Iterator[str]:
    for option, remedy in _PLUGGY_OPTIONS.items():
        if options.get(option):
            yield f"the hook `{name}` has pluggy's `{option}`; mark it with `@hook`, and {remedy}"


def _declaration_faults(rule: type[Rule]) -> Iterator[str]:
    if not isinstance(rule.name, str) or not WORD.fullmatch(rule.name):
        yield "`name` must be lower-case words joined by hyphens"
    if not isinstance(rule.help, str) or not rule.help:
        yield "`help` must be a line that explains it to players"
    if type(rule.version) is not int:
        yield "`version` must be a whole number"
    if rule.stage not in STAGES:
        yield f"`stage` must be one of {', '.join(STAGES)}"
    if rule.options:
        yield "declare options in `schema`; `options` holds the theme's choices"
    for field in ("roles", "needs", "excludes", "seat_options", "print_needs"):
        value = getattr(rule, field)
        if not isinstance(value, tuple | list) or not all(isinstance(v, str) for v in value):
            yield f'`{field}` must be a tuple of words, like ("goal",)'
    for field, kind in (("verbs", Verb), ("pieces", Item), ("schema", Mapping)):
        declared = getattr(rule, field)
        if not isinstance(declared, Mapping) or not all(
            isinstance(name, str) and WORD.fullmatch(name) and isinstance(value, kind)
            for name, value in declared.items()
        ):
            yield f"`{field}` must map lower-case, hyphenated words to {kind.__name__} values"
            return
    if not isinstance(rule.player_counts, range) or rule.player_counts.step < 1:
        yield "`player_counts` must be a range, like range(2, 5)"
    for name in rule.seat_options if isinstance(rule.seat_options, tuple | list) else ():
        if name not in (*rule.schema, "enabled"):
            yield f"`seat_options` names `{name}`, which is neither in `schema` nor `enabled`"
    for name, verb in rule.verbs.items():
        if name in CORE_VERBS or name in CORE_EVENTS:
            yield f"the verb `{name}` belongs to the engine"
        if not isinstance(verb.args, tuple) or any(arg not in ARG_KINDS for arg in verb.args):
            yield f"the arguments of `{name}` must be a tuple of {', '.join(ARG_KINDS)}"
        elif verb.proposes and tuple(_PROPOSED.get(str(m)) for m in verb.proposes) != verb.args:
            yield f'`proposes` in `{name}` must have "push" for each push and "walk" for each cell'


def option_faults(rule: type[Rule]) -> Iterator[str]:
    from jsonschema import Draft202012Validator, SchemaError

    for name, declared in rule.schema.items():
        try:
            schema = thaw(freeze(declared))
            Draft202012Validator.check_schema(schema)
        except (SchemaError, TypeError) as error:
            why = error.message if isinstance(error, SchemaError) else "it is not plain JSON"
            yield f"the schema of the option `{name}` is not valid: {why}"
            continue
        if name == "enabled":
            yield "`enabled` switches a rule, and cannot be an option"
        elif used := next((word for word in _REFERENCES if repr(word) in repr(schema)), None):
            yield f"the schema of the option `{name}` uses `{used}`; write it out in full"
        elif "default" not in schema:
            yield f"the option `{name}` needs a `default`"
        elif not Draft202012Validator(schema).is_valid(schema["default"]):
            yield f"the default of the option `{name}` does not fit its schema"
        else:
            for note in ("x-short", "x-young"):
                if note in schema and not Draft202012Validator(schema).is_valid(schema[note]):
                    yield f"the `{note}` of the option `{name}` does not fit its schema"
