"""What a release promises, read from the code. Run this at a release to write its folder:

uv run tests/released/pins.py tests/released/2
"""

import dataclasses
import hashlib
import inspect
import json
import re
import sys
from functools import cache
from pathlib import Path

import click

import labyrinth
import labyrinth.env
import labyrinth.testing
from labyrinth import Random, make_bot, new_game
from labyrinth.bots.registry import known_bots
from labyrinth.cli.main import labyrinth as command_line
from labyrinth.hooks.registry import known_rules, load_rule
from labyrinth.hooks.spec import HOOK_NAMES, Hooks
from labyrinth.theme.finding import bundled_themes
from labyrinth.theme.validation import load_schema

MADE_BY_THE_ENGINE = ("Board", "Draft", "Game", "SeenTurn", "State", "TableUpdate", "Theme")
WORDLESS_KEYS = (
    "actor", "step", "board", "spare", "pawns", "items", "targets", "piles", "turn", "turn_seat",
    "homes", "fixed", "entries", "last_push", "traits", "seeking", "barriers",
)  # fmt: skip


def _parameters(function):
    """Each as `name`, `name=default`, `*name` and so on, with `*` before the keyword-only."""
    bare = [p.replace(annotation=p.empty) for p in inspect.signature(function).parameters.values()]
    text = str(inspect.Signature(bare))[1:-1]
    return [part for part in text.split(", ") if part not in ("", "self")]


def _members(name, kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("labyrinth")]
    made_by_users = name not in MADE_BY_THE_ENGINE
    if made_by_users and issubclass(kind, tuple):
        yield f"{name}()", list(kind._fields)
    elif made_by_users and (dataclasses.is_dataclass(kind) or name in ("Random", "SetupError")):
        yield f"{name}()", _parameters(kind)
    for base in ours:
        yield f"{name} is a {base.__name__}", []
        for member in [*vars(base), *inspect.get_annotations(base)]:
            if not member.startswith("_"):
                value = getattr(kind, member, None)
                yield f"{name}.{member}", _parameters(value) if inspect.isroutine(value) else []


def _python():
    for module in (labyrinth, labyrinth.testing, labyrinth.env):
        for name in module.__all__:
            thing = getattr(module, name)
            yield (
                f"{module.__name__}.{name}",
                _parameters(thing) if inspect.isfunction(thing) else [],
            )
            if isinstance(thing, type) and not issubclass(thing, dict):
                yield from _members(name, thing)
    for name in HOOK_NAMES:
        for argument in _parameters(getattr(Hooks, name)):
            yield f"hook {name} {argument}", []


def _commands(command, words):
    arguments = [p for p in command.params if isinstance(p, click.Argument)]
    yield words, [p.name + ("" if p.required else "=None") for p in arguments]
    for option in command.params:
        for flag in option.opts if isinstance(option, click.Option) else ():
            default = option.default if isinstance(option.default, int | str) else None
            takes = "flag" if option.is_flag else "many" if option.multiple else "value"
            yield f"{words} {flag} ({takes}, default {default or None})", []
    for name, inner in getattr(command, "commands", {}).items():
        yield from _commands(inner, f"{words} {name}")


def _keys(schema, path):
    for form in schema.get("anyOf", [schema]):
        for value in form.get("enum", ()):
            yield f"theme key {path} may be {value}", []
        inner = {**form.get("properties", {}), "ID": form.get("additionalProperties")}
        for key, part in (inner | {"[]": form.get("items")}).items():
            if isinstance(part, dict):
                yield f"theme key {path}.{key}", []
                yield from _keys(part, f"{path}.{key}")


def _bundled():
    for rule in map(load_rule, known_rules()):
        for option, schema in rule.schema.items():
            yield f"rule {rule.name} option {option} is by default {schema['default']}", []
        for name, verb in rule.verbs.items():
            yield f"rule {rule.name} verb {' '.join([name, *verb.args])}", []
        for noun, names in (("piece", rule.pieces), ("role", rule.roles)):
            yield from ((f"rule {rule.name} {noun} {name}", []) for name in names)
    for theme in bundled_themes():
        state = labyrinth.testing.state_of(new_game(theme.key))
        yield f"theme {theme.key} has {' '.join(state.items)}", []
    yield from ((f"bot {bot.name}", []) for bot in known_bots() if make_bot(bot.name))
    yield from ((f"view key {key}", []) for key in new_game("master").view(0))


def interface():
    """Each promise, with its parameters if it can be called."""
    parts = (
        _python(),
        _commands(command_line, "labyrinth"),
        _keys(load_schema("theme"), ""),
        _bundled(),
    )
    return {promise: parameters for part in parts for promise, parameters in part}


@cache
def _words_of_the_manual():
    root = Path(__file__).parents[2]
    pages = [root / "README.md", *(root / "docs").rglob("*.md")]
    texts = [page.read_text(encoding="utf-8") for page in pages if page.name != "architecture.md"]
    return set(re.findall(r"[\w-]+", " ".join(texts)))


def shown_in_the_manual(promise):
    """By the name that it ends in. A rule's ids and a theme's are shown by playing them."""
    if re.match("rule |theme (?!key )", promise):
        return True
    name = re.findall(r"[\w-]+", promise.partition("(")[0].removesuffix(".ID"))[-1]
    return name in _words_of_the_manual()


def _items_with_those_in_the_dark(game):
    """The first release listed them by mistake. Where they lie is still pinned."""
    tiles = labyrinth.testing.state_of(game).board.tiles()
    return [{"id": t.item, "cell": str(at), "loose": False} for at, t in tiles.items() if t.item]


def fingerprint(game, events):
    """The position as each seat sees it, the moves on the board, and what led here. No wording."""
    facts = [[str(a) for a in game.actions() if a.verb in ("push", "walk", "stay")]]
    facts += [[e.kind, e.seat, e.item, list(map(str, (*e.path, *e.args)))] for e in events]
    for seat in (None, *range(len(game.seats))):
        view = game.view(seat)
        if any(mark["kind"] == "dim" for mark in view["marks"]):
            view["items"] = _items_with_those_in_the_dark(game)
        facts += [view[key] for key in WORDLESS_KEYS]
        facts += [[line["seat"], line["points"]] for line in view["scores"]]
        facts += [view["outcome"] and view["outcome"]["winners"]]
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:8]


def seeded_game(theme):
    """A whole game, with a random verb now and then so that every rule's moves are in it."""
    players = min(3, labyrinth.load_theme(theme).players[-1])
    game, bot, chance = (
        new_game(theme, players, seed=11, first=1),
        make_bot("easy", 1),
        Random(theme),
    )
    moves = []
    start = fingerprint(game, [])
    while game.actor is not None:
        verb = chance.choice(sorted({action.verb for action in game.actions()}))
        at_random = chance.choice([action for action in game.actions() if action.verb == verb])
        action = bot.choose(game) if chance.below(4) else at_random
        moves.append(f"{action} -> {fingerprint(game, game.play(action))}")
    return {"players": players, "seed": 11, "first": 1, "start": start, "moves": moves}


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir()
    games = {theme.key: seeded_game(theme.key) for theme in bundled_themes()}
    promises = {key: value for key, value in interface().items() if shown_in_the_manual(key)}
    for file, data in (("interface", promises), ("games", games)):
        lines = [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in data.items()]
        (folder / f"{file}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
