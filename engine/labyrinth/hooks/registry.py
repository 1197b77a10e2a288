"""The rules that a theme can name: installed ones, and ones loaded from a file."""

import os
import sys
from importlib import invalidate_caches
from importlib.machinery import PathFinder
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from labyrinth.errors import PluginError
from labyrinth.hooks.inspection import check_rule
from labyrinth.hooks.installed import BUNDLED, Loadable, cause, installed, package_name, pick
from labyrinth.hooks.rule import Rule

_local: dict[str, Loadable] = {}
_added_folders: set[str] = set()
plugin_files: list[Path] = []


def known_rules() -> list[Loadable]:
    others = [entry for entry in installed("labyrinth.rules") if entry.key not in _local]
    return others + [_local[key] for key in sorted(_local)]


def find_rule(name: str, *, by_key: bool = True) -> Loadable:
    return pick(name, known_rules(), "rule", by_key=by_key)


def load_rule(entry: Loadable) -> type[Rule]:
    rule = entry.load()
    if not (isinstance(rule, type) and issubclass(rule, Rule)):
        raise PluginError(f"`{entry.key}` must point at a subclass of labyrinth.Rule")
    check_rule(rule, entry.key)
    if rule.name != entry.name:
        raise PluginError(f"the rule `{entry.key}` calls itself `{rule.name}`; make the two agree")
    return rule


def load_plugin(source: str | os.PathLike[str] | type[Rule], package: str = "") -> None:
    """Let themes name the rules of a Python file, or one rule class, with no packaging.

    Their full names are `package:name`, where the package is by default the file's
    stem, or `local` for a class. No game changes unless its theme names them.
    """
    if isinstance(source, type):
        _add(package or "local", [source])
        return
    path = Path(source)
    rules = _rules_in(path)
    if not rules:
        raise PluginError(f"{path}: it defines no subclass of labyrinth.Rule")
    _add(package or path.stem, rules)
    plugin_files.append(path.resolve())


def _add(package: str, rules: list[type[Rule]]) -> None:
    package = "local" if package_name(package) == BUNDLED else package_name(package)
    names = [rule.name for rule in rules]
    for rule in rules:
        check_rule(rule, f"{package}:{rule.name or rule.__name__}")
        if names.count(rule.name) > 1:
            raise PluginError(f"`{package}` has two rules called `{rule.name}`")
    for rule in rules:
        entry = Loadable(package, rule.name, rule.__module__, lambda rule=rule: rule)  # type: ignore[misc]
        _local[entry.key] = entry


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


def _rules_in(path: Path) -> list[type[Rule]]:
    spec = spec_from_file_location(f"_labyrinth_plugin_{path.stem}", path)
    if not path.is_file() or spec is None or spec.loader is None:
        raise PluginError(f"{path}: there is no such Python file")
    _import_from_beside(path)
    module = sys.modules[spec.name] = module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        raise PluginError(f"{path}: the plugin failed to import: {cause(error)}") from error
    defined = [
        value
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, Rule) and value.__module__ == spec.name
    ]
    # A nameless class that others extend is a helper, not a rule.
    return [rule for rule in dict.fromkeys(defined) if rule.name or not rule.__subclasses__()]
