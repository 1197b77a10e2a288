"""The journey's worlds: ours, and those in the user's folder. Each is one YAML file."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from labyrinth.bots.registry import bot_key, stored_bot
from labyrinth.errors import LabyrinthError, PluginError, ThemeError, without_folder
from labyrinth.files import read_limited, user_folder
from labyrinth.game.moment import new_match
from labyrinth.game.themes import checked_design, start_match
from labyrinth.hooks.installed import in_full
from labyrinth.language.codes import tidy_code
from labyrinth.model.values import Seat
from labyrinth.practice.levels import Level, read_level
from labyrinth.sentences import Phrase, say
from labyrinth.theme.board_map import parse_tile
from labyrinth.theme.convert import Converter, spelling
from labyrinth.theme.design import Design
from labyrinth.theme.finding import USER, bundled_themes, locate_theme
from labyrinth.theme.folders import is_yaml, listing
from labyrinth.theme.formats import Formats
from labyrinth.theme.loading import rules_layer, with_layer
from labyrinth.theme.nodes import Node, Problems, Source, Spot, plain_text
from labyrinth.theme.reading import read_yaml
from labyrinth.theme.saved_text import MAX_BYTES, decoded
from labyrinth.theme.validation import load_schema, validate

GONE = say("This level is no longer in its world's file.")
_FOLDER = "worlds"


class Finale(NamedTuple):
    """The match that ends a world."""

    id: str
    design: Design
    bot: str


@dataclass(frozen=True, eq=False)
class World:
    key: str
    name: Phrase
    idea: Phrase
    stars: int
    """How many it takes to open it."""
    design: Design
    levels: tuple[Level, ...]
    finale: Finale | None

    @property
    def stops(self) -> list[Level | Finale]:
        return [*self.levels, *([self.finale] if self.finale else [])]


class FaultyWorld(NamedTuple):
    key: str
    name: str
    error: str


def user_world_folder() -> Path:
    return user_folder() / _FOLDER


def bundled_world_files() -> list[Path]:
    return list(filter(is_yaml, listing(bundled_themes()[0].path.parent / _FOLDER)))


@cache
def bundled_worlds() -> tuple[World, ...]:
    worlds = (read_world(path, path.stem, tested=True) for path in bundled_world_files())
    return tuple(sorted(worlds, key=lambda world: world.stars))


def _users_world_files() -> dict[str, Path]:
    return {f"{USER}:{p.stem.lower()}": p for p in listing(user_world_folder()) if is_yaml(p)}


def known_worlds() -> list[World | FaultyWorld]:
    """Anyone else's are read anew, since their author may have changed them."""
    worlds: list[World | FaultyWorld] = list(bundled_worlds())
    for key, path in _users_world_files().items():
        try:
            worlds.append(read_world(path, key))
        except LabyrinthError as error:
            worlds.append(FaultyWorld(key, plain_text(path.name), without_folder(str(error), path)))
    return worlds


def find_stop(key: str, number: int) -> tuple[World, Level | Finale]:
    """As its file is now."""
    path = _users_world_files().get(key)
    for world in [read_world(path, key)] if path else bundled_worlds():
        if world.key == key and number < len(world.stops):
            return world, world.stops[number]
    raise ThemeError(GONE)


def is_a_world(path: Path) -> bool:
    """And not a theme. It must tell even if the YAML is broken."""
    with suppress(OSError, ValueError):
        text = decoded(read_limited(path, MAX_BYTES)) if is_yaml(path) else ""
        return any(re.match(r"(?i)(levels|idea) *:", line) for line in text.splitlines())
    return False


def proved_world(path: Path) -> World:
    world, problems = read_world(path, path.stem), Problems()
    for level in world.levels:
        level.prove(problems)
    problems.raise_any()
    return world


def read_world(path: Path, key: str, *, tested: bool = False) -> World:
    """A ThemeError locates each fault. `tested` skips what is slow, for a file that tests check."""
    problems = Problems()
    root = _typed(Source(str(path), path, generation=-1), problems, tested)
    design, data = _design(root.nearest("theme"), path, problems), root.data()
    written = zip(root.entries("levels").items(), cycle(design.items))
    read = [
        read_level(f"{key}/{id_}", node, design, item, problems) for (id_, node), item in written
    ]
    match = root.get("match")
    finale = _finale(f"{key}#match", match, design, problems, tested) if match else None
    problems.raise_any()
    levels = tuple(filter(None, read))
    for level in () if tested else levels:
        level.start()

    def phrase(field: str) -> Phrase:
        others = data.get("translations", {}).items()
        own = {tidy_code(code): texts[field] for code, texts in others if field in texts}
        return Phrase(data[field], "world", own)

    return World(key, phrase("name"), phrase("idea"), data.get("stars", 0), design, levels, finale)


def _typed(source: Source, problems: Problems, tested: bool) -> Node:
    written, schema = read_yaml(source, problems), load_schema("world")
    if written is None or not isinstance(written.value, dict):
        why = "a world is made of the lines name, idea, theme and levels"
        raise problems.fatal(Spot(source, 1, 1), why)
    formats = Formats().table() | {"tile": lambda text, node: parse_tile(text.strip())}
    root = Converter(problems, formats, schema).convert(written, schema, "")
    problems.raise_any()  # what was left out would be reported again as missing
    assert root is not None
    root = _without_nulls(root)
    if root.get("match", "rules"):  # they are typed later, each by its own schema
        match = written.nearest(spelling("match", written.value) or "")
        root.entries("match")["rules"] = match.nearest(spelling("rules", match.value) or "")
    if not tested:
        validate(root, schema, "this world", problems)
    problems.raise_any()
    if not root.entries("levels"):
        raise problems.fatal(root.nearest("levels").key, "a world needs at least one level")
    return root


def _without_nulls(node: Node) -> Node:
    if not isinstance(node.value, dict):
        return node
    kept = {key: child for key, child in node.value.items() if child.value is not None}
    return node.holding({key: _without_nulls(child) for key, child in kept.items()})


def _design(theme: Node, path: Path, problems: Problems) -> Design:
    name = in_full(theme.value) if path in bundled_world_files() else theme.value
    try:
        design = checked_design(locate_theme(name, [path]))
    except LookupError as error:
        raise problems.fatal(theme.spot, str(error)) from None
    except ThemeError as error:
        raise ThemeError(f"{theme.spot}: this theme cannot be played\n{error}") from None
    if not design.items:
        raise problems.fatal(theme.spot, "this theme has no item to be a level's target")
    return design


def _finale(id_: str, match: Node, design: Design, problems: Problems, tested: bool) -> Finale:
    bot = match.nearest("bot")
    try:
        key = stored_bot(bot.value) if tested else bot_key(bot.value)
    except PluginError as error:
        raise problems.fatal(bot.spot, str(error)) from None
    if rules := match.entries("rules"):
        layer = rules_layer(design, rules, str(match.key), problems)
        design = with_layer(design, layer, problems)
    if 2 not in design.players:
        problems.add(match.key, f"a match is for 2, but this theme is for {design.players_phrase}")
    if not (tested or problems):
        start_match(new_match(design, [Seat()] * 2, 0, 0))
    return Finale(id_, design, key)
