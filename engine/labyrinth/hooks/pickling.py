"""A rule's class in a pickle. One from a plugin's file cannot be imported by its module's name."""

import sys
from typing import NamedTuple

from labyrinth.errors import PluginError
from labyrinth.hooks.registry import PLUGIN_MODULE, find_rule, known_rules, load_plugin, load_rule
from labyrinth.hooks.rule import Rule


class _Loaded(NamedTuple):
    key: str
    file: str

    def __reduce__(self) -> tuple[object, ...]:
        return _rule_called, tuple(self)


def for_a_pickle(key: str, rule: type[Rule]) -> object:
    """Something that is unpickled as the class."""
    module = sys.modules.get(rule.__module__)
    if rule.__module__.startswith(PLUGIN_MODULE):
        return _Loaded(key, getattr(module, "__file__", ""))
    return rule if getattr(module, rule.__qualname__, None) is rule else _Loaded(key, "")


def _rule_called(key: str, file: str) -> type[Rule]:
    if file and all(entry.key != key for entry in known_rules()):
        load_plugin(file, key.rpartition(":")[0])
    try:
        return load_rule(find_rule(key))
    except LookupError:
        raise PluginError(f"the game needs the rule `{key}`; load it with `load_plugin`") from None
