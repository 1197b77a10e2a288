import ast
from collections import defaultdict

from helpers import ROOT, THEMES
from labyrinth.hooks.registry import known_rules

SOURCES = [
    file
    for top in ("engine", "plugins", "benchmarks", "tools")
    for file in (ROOT / top).rglob("*.py")
]
PYTHONS_OWN = {"_replace", "_asdict", "_fields", "_exit"}


def is_private(name):
    return name.startswith("_") and not name.endswith("__") and name not in PYTHONS_OWN


def is_own(node):
    return isinstance(node.value, ast.Name) and node.value.id in ("self", "cls")


def test_no_underscore_name_is_used_outside_the_package_that_defines_it():
    defined, used = defaultdict(set), []
    for file in SOURCES:
        tree = ast.parse(file.read_bytes())
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef):
                defined[file.parent].add(node.name)
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                defined[file.parent].add(node.id)
            elif isinstance(node, ast.Attribute) and is_own(node):
                defined[file.parent].add(node.attr)
            elif isinstance(node, ast.Attribute):
                used.append((file, node.attr))
            elif isinstance(node, ast.ImportFrom):
                used += [(file, alias.name) for alias in node.names]
    strays = [
        (file, name) for file, name in used if is_private(name) and name not in defined[file.parent]
    ]
    assert [f"{file.relative_to(ROOT)}: {name}" for file, name in strays] == []


def test_the_engine_names_no_theme_and_no_rule():
    # These are ordinary words too: a key of the theme's wording, and keys of a view.
    names = {*THEMES, *(entry.name for entry in known_rules()), "hourglass", "formula"} - {
        "cards",
        "collect",
        "events",
        "teams",
    }
    for path in (ROOT / "engine").rglob("*.py"):
        texts = {
            node.value
            for node in ast.walk(ast.parse(path.read_bytes()))
            if isinstance(node, ast.Constant)
        }
        assert not texts & names, path
