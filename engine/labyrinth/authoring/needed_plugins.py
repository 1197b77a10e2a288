"""What a theme needs that its zip cannot hold, since a zip never runs code."""

import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from labyrinth.hooks.registry import PLUGIN_MODULE, find_rule
from labyrinth.theme.design import Design


class NeededPlugin(NamedTuple):
    package: str
    rules: list[str]
    """By their full names."""
    file: Path | None
    """None for an installed package."""


def needed_plugins(design: Design) -> list[NeededPlugin]:
    """Also for rules that are off or only in the menu: without them the theme does not load."""
    named = {*design.root.entries("rules"), *design.root.entries("menu")}
    packages: dict[str, list[str]] = defaultdict(list)
    for key in sorted({name.partition(".")[0] for name in named if ":" in name}):
        packages[key.partition(":")[0]].append(key)
    return [NeededPlugin(package, keys, _file_of(keys[0])) for package, keys in packages.items()]


def _file_of(key: str) -> Path | None:
    module = find_rule(key).module
    file = sys.modules[module].__file__ if module.startswith(PLUGIN_MODULE) else None
    return Path(file).resolve() if file else None
