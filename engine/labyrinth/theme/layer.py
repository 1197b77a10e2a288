"""One theme file, typed and checked by itself, before it meets its parent."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cache
from typing import Any

from labyrinth.errors import PluginError, did_you_mean
from labyrinth.files import user_folder
from labyrinth.frozen import thaw
from labyrinth.hooks.installed import pick
from labyrinth.hooks.registry import known_rules, load_rule
from labyrinth.hooks.rule import Rule
from labyrinth.maze.notation import SPARE
from labyrinth.theme.convert import Converter, Schema, spelling
from labyrinth.theme.formats import Formats
from labyrinth.theme.named_files import THINGS, drop_inherited_crops
from labyrinth.theme.nodes import Node, Problems
from labyrinth.theme.translations import tidy_translations
from labyrinth.theme.validation import load_schema, validate

FORMAT = 1
_ID = re.compile(r"\S{1,40}")


def rule_schema(rule: type[Rule]) -> dict[str, Any]:
    """What may stand after a rule's name in a theme."""
    switch = {
        "type": "boolean",
        "description": "False keeps these options but leaves the rule off.",
    }
    options = {
        "type": "object",
        "properties": {**thaw(rule.schema), "enabled": switch},
        "additionalProperties": False,
        "x-noun": "option",
    }
    return {"anyOf": [{"type": "boolean"}, options, {"type": "null"}]}


@cache
def _schema() -> Schema:
    """The theme schema without `rules`, whose options come from the rules that are named."""
    whole = load_schema("theme")
    return {**whole, "properties": {**whole["properties"], "rules": {"type": "object"}}}


def read_layer(root: Node, formats: Formats, problems: Problems, *, tested: bool = False) -> Node:
    """Its rules are left as written, for `read_rules`, since their names depend on its parents.

    `tested` skips jsonschema, which is slow to import, for a file that the tests validate.
    """
    if not isinstance(root.value, dict):
        raise problems.fatal(
            root.spot, "a theme is made of `key: value` lines, like `name: My Maze`"
        )
    written = dict(root.value)
    rules = next((written.pop(key) for key in root.value if spelling(key, ["rules"])), None)
    _refuse_newer_format(written, problems)
    converter = Converter(problems, formats.table(), _schema())
    layer = converter.convert(root.holding(written), _schema(), "")
    assert layer is not None
    if not tested:
        validate(layer, _schema(), "", problems)
    for section in THINGS:
        _tidy_things(layer.entries(section), problems)
    drop_inherited_crops(layer)
    tidy_translations(layer, problems)
    if rules:
        layer.value["rules"] = rules
    return layer


def read_rules(
    layer: Node,
    formats: Formats,
    problems: Problems,
    used: Collection[str],
    in_menu: Collection[str] = (),
    *,
    tested: bool = False,
) -> None:
    """Type and check a layer's `rules` and `menu`, and list them by their rules' keys.

    `used` are the keys under its parents' `rules`, and `in_menu` those under their `menu`.
    """
    check = (lambda *_: None) if tested else validate
    converter = Converter(problems, formats.table(), _schema())
    rules = layer.value.pop("rules", None)
    if rules and isinstance(rules.value, dict):
        requires = layer.data().get("requires", [])
        layer.value["rules"] = rules.holding(
            _read_rules(rules, requires, converter, check, used, problems)
        )
    elif rules and (typed := converter.convert(rules, {"type": "object"}, "rules")):
        layer.value["rules"] = typed
    if menu := layer.entries("menu"):
        # The parents' menu settles a name only if this file's own rules have not.
        own = {key.rpartition(":")[2] for key in layer.entries("rules")}
        used = {*used, *({key.partition(".")[0] for key in in_menu} - own)}
        layer.value["menu"] = layer.value["menu"].holding(_read_menu(menu, used, problems))


def _refuse_newer_format(written: dict[str, Node], problems: Problems) -> None:
    for key, node in written.items():
        number = node.value if isinstance(node.value, str) else ""
        if key.lower() == "format" and re.fullmatch("[0-9]{1,9}", number) and int(number) > FORMAT:
            why = f"this theme is in format {number}, and needs a newer release of Labyrinth"
            raise problems.fatal(node.spot, why)


def _tidy_things(things: dict[str, Node], problems: Problems) -> None:
    """Check ids, and give each entry the long form with its look under `picture`."""
    for id_, node in list(things.items()):
        if id_.casefold() == SPARE:
            problems.add(node.key, f"`{id_}` is reserved for the spare tile; choose another id")
        elif not _ID.fullmatch(id_):
            problems.add(
                node.key,
                f"the id `{id_[:60]}` must be one word of up to 40 characters; "
                "give the full name as in `red-key: {name: Red key, emoji: 🔑}`",
            )
        if isinstance(node.value, str):
            things[id_] = node.holding({"picture": node})
        elif node.value and "emoji" in node.value:
            emoji = node.value.pop("emoji")
            if emoji.value and "picture" in node.data():
                problems.add(emoji.key, f"`{id_}` has both `emoji` and `picture`; keep one")
            if "picture" not in node.data():
                node.value["picture"] = emoji


def _plugins_advice() -> str:
    return f"put its .py file in {user_folder() / 'plugins'}"


def _named_rule(
    name: str, node: Node, hint: str, used: Collection[str], problems: Problems
) -> tuple[str, type[Rule]] | None:
    try:
        entry = pick(re.sub("[_ ]+", "-", name.strip()), known_rules(), "rule", used)
        return entry.key, load_rule(entry)
    except LookupError as error:
        why = str(error)
        is_a_plugins = "--plugin" in why  # as its full name shows; a bare one may be misspelt
        if is_a_plugins:
            why += f", or {_plugins_advice()}"
        elif "in full" not in why:
            why += hint
        problems.add(node.key, why, first=is_a_plugins)
    except PluginError as error:
        for line in str(error).splitlines():
            problems.add(node.key, line)
        problems.cause = error
    return None


def _read_rules(
    rules: Node,
    requires: list[str],
    converter: Converter,
    check: Callable[..., None],
    used: Collection[str],
    problems: Problems,
) -> dict[str, Node]:
    install = f"install {' and '.join(requires)}" if requires else "install its package"
    hint = f" (if it is a plugin's, {install}, use --plugin, or {_plugins_advice()})"
    typed: dict[str, Node] = {}
    for name, node in rules.value.items():
        if not (named := _named_rule(name, node, hint, used, problems)):
            problems.missing_rules.add(name)
            continue
        key, rule = named
        before = len(problems)
        if key in typed:
            problems.add(node.key, f"`{name}` is already on line {typed[key].key.line}")
        elif setting := converter.convert(node, rule_schema(rule), name):
            if isinstance(setting.value, bool):
                setting = setting.holding({"enabled": setting})
            elif setting.value is not None:
                check(setting, rule_schema(rule), name, problems)
                setting.value.setdefault("enabled", replace(setting, value=True))
            typed[key] = setting
        if len(problems) > before:
            problems.faulty_rules.add(key)
    return typed


def _read_menu(menu: dict[str, Node], used: Collection[str], problems: Problems) -> dict[str, Node]:
    typed = {}
    for written, node in menu.items():
        name, _, option = written.partition(".")
        if name in problems.missing_rules:
            continue
        if named := _named_rule(name, node, "", used, problems):
            key, rule = named
            if not option:
                typed[key] = node
            elif known := spelling(option, rule.schema):
                typed[f"{key}.{known}"] = node
            else:
                hint = did_you_mean(option, rule.schema)
                problems.add(node.key, f"`{name}` has no option `{option}`{hint}")
    return typed
