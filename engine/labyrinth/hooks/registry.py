"""The rules that a theme can name, installed or loaded from a file, and a file's bots."""

import os
import re
import sys
from collections.abc import Callable, Sequence
from importlib import invalidate_caches
from importlib.machinery import PathFinder, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import NamedTuple

from labyrinth.errors import PluginError
from labyrinth.hooks.inspection import check_rule
from labyrinth.hooks.installed import (
    BUNDLED,
    Loadable,
    cause,
    in_full,
    installed,
    line_in,
    name_for,
    package_name,
    pick,
)
from labyrinth.hooks.rule import Rule

PLUGIN_MODULE = "_labyrinth_plugin_"
"""How the name of a loaded file's module begins."""

_local: dict[str, Loadable] = {}
_local_bots: dict[str, Loadable] = {}
_added_folders: set[str] = set()
plugin_files: list[Path] = []


def known_rules() -> list[Loadable]:
    others = [entry for entry in installed("labyrinth.rules") if entry.key not in _local]
    return others + [_local[key] for key in sorted(_local)]


def find_rule(key: str) -> Loadable:
    return pick(in_full(key), known_rules(), "rule")


def load_rule(entry: Loadable) -> type[Rule]:
    rule = entry.load()
    if not (isinstance(rule, type) and issubclass(rule, Rule)):
        raise PluginError(f"`{entry.key}` must point at a subclass of labyrinth.Rule")
    check_rule(rule, entry.key)
    if rule.name != entry.name:
        raise PluginError(f"the rule `{entry.key}` calls itself `{rule.name}`; make the two agree")
    return rule


class PluginFiles(NamedTuple):
    """Those that have been loaded, for another process to load too."""

    files: list[Path]
    added_folders: set[str]
    """The other process inherits our path, and must know which of it is theirs."""

    @classmethod
    def loaded(cls) -> "PluginFiles":
        return cls(list(plugin_files), set(_added_folders))

    def load(self) -> None:
        _added_folders.update(self.added_folders)
        for file in self.files:
            load_plugin(file)


def local_bots() -> dict[str, Loadable]:
    return dict(_local_bots)


def bot_to_store(name: str) -> str:
    """The name, or the key of the bot that has taken it from ours, as which it would be read."""
    known = {entry.key: entry for entry in installed("labyrinth.bots")} | _local_bots
    if name_for(name, known.values()) == name:
        return name
    try:
        return pick(name, known.values(), "bot").key
    except LookupError as error:
        raise PluginError(str(error)) from None


def bot_entry(package: str, bot: Callable[..., object], file: str = "") -> Loadable:
    """A bot is called by its `name`, or else by its class's."""
    name = getattr(bot, "__dict__", {}).get("name")  # not one that it inherits
    name = name if isinstance(name, str) and name.strip() else getattr(bot, "__name__", "bot")
    return Loadable(package, re.sub(r"[\s,:]+", "-", name.strip()).lower(), file, lambda: bot)


def load_plugin(source: str | os.PathLike[str] | type, package: str = "") -> None:
    """Make the rules and bots of a Python file, or one class, known by name with no packaging.

    Their full names are `package:name`, where the package is by default the file's
    stem, or `local` for a class. No game changes unless its theme names them.
    """
    if isinstance(source, type):
        _add(package or "local", *(([], [source]) if _is_bot(source) else ([source], [])))
        return
    path = Path(source)
    classes = _classes_in(path)
    # A nameless class that others extend is a helper, not a rule.
    rules = [c for c in classes if issubclass(c, Rule) and (c.name or not c.__subclasses__())]
    bots = [c for c in classes if _is_bot(c) and not c.__name__.startswith("_")]
    if not rules and not bots:
        raise PluginError(
            f"{path}: it defines no subclass of labyrinth.Rule, and no bot: a class with a method "
            "`choose(self, game)`"
        )
    _add(package or path.stem, rules, bots, str(path.resolve()))
    plugin_files.append(path.resolve())


def _is_bot(kind: type) -> bool:
    return not issubclass(kind, Rule) and callable(getattr(kind, "choose", None))


def _add(package: str, rules: Sequence[type[Rule]], bots: Sequence[type], file: str = "") -> None:
    package = "local" if package_name(package) == BUNDLED else package_name(package)
    names = [rule.name for rule in rules]
    for rule in rules:
        check_rule(rule, f"{package}:{rule.name or rule.__name__}")
        if names.count(rule.name) > 1:
            raise PluginError(f"`{package}` has two rules called `{rule.name}`")
    entries = [bot_entry(package, bot, file) for bot in bots]
    for entry in entries:
        if (other := _local_bots.get(entry.key, entry).module) != file and other and file:
            raise PluginError(f"{other} and {file} both have the bot `{entry.key}`; rename a file")
    for rule in rules:
        entry = Loadable(package, rule.name, rule.__module__, lambda rule=rule: rule)  # type: ignore[misc]
        _local[entry.key] = entry
    _local_bots.update((entry.key, entry) for entry in entries)


def _import_from_beside(plugin: Path) -> None:
    """Let it import its neighbours, and not those of another plugin that have the same names.

    Its folder comes after the installed packages, or a plugin called `secrets.py` would
    take the place of a module that the engine has yet to import.
    """
    folder = plugin.resolve().parent
    others = {file.parent for file in plugin_files} - {folder}
    for name, module in list(sys.modules.items()) if others else ():
        top, source = name.partition(".")[0], Path(getattr(module, "__file__", None) or "")
        theirs = any(source == o / f"{top}.py" or source.is_relative_to(o / top) for o in others)
        if theirs and PathFinder.find_spec(top, [str(folder)]):
            del sys.modules[name]
    if str(folder) not in sys.path:
        _added_folders.add(str(folder))
        sys.path.append(str(folder))
    sys.path.sort(key=lambda entry: entry in _added_folders and entry != str(folder))
    invalidate_caches()


def _classes_in(path: Path) -> list[type]:
    name = PLUGIN_MODULE + path.stem
    # Python itself would not take `.PY` for source.
    loader = SourceFileLoader(name, str(path.absolute())) if path.suffix.lower() == ".py" else None
    spec = spec_from_file_location(name, path, loader=loader)
    if not path.is_file() or spec is None or spec.loader is None:
        raise PluginError(f"{path}: there is no such Python file")
    _import_from_beside(path)
    module = sys.modules[spec.name] = module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        line = line_in(spec.origin or "", error)
        raise PluginError(f"{path}: the plugin failed to import{line}: {cause(error)}") from error
    classes = [value for value in vars(module).values() if isinstance(value, type)]
    return [kind for kind in dict.fromkeys(classes) if kind.__module__ == spec.name]
