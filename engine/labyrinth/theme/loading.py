"""From a name or a path, through every `extends`, to a design."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from labyrinth.assets.archives import is_archive, shown_path
from labyrinth.errors import ThemeError
from labyrinth.hooks.installed import BUNDLED, in_full
from labyrinth.hooks.registry import known_rules
from labyrinth.theme.design import Design, build_design
from labyrinth.theme.finding import bundled_themes, locate_theme
from labyrinth.theme.folders import default_name, theme_file
from labyrinth.theme.formats import FileFormats, Formats
from labyrinth.theme.layer import read_layer, read_rules
from labyrinth.theme.merging import merge, merge_themes, replacement_notes
from labyrinth.theme.nodes import Node, Note, Problems, Source, Spot, node_from_data, plain_text
from labyrinth.theme.reading import parse_yaml, read_yaml

MAX_EXTENDS = 10


def read_design(wanted: str | os.PathLike[str], problems: Problems, formats: FileFormats) -> Design:
    layers = formats.layers = read_chain(wanted, formats, problems)
    root = merge_themes(layers[-1].holding({}), layers[-1])
    notes: list[Note] = []
    for layer in reversed(layers[:-1]):
        notes = replacement_notes(root, layer)
        root = merge_themes(root, layer)
    if not root.get("board"):
        problems.raise_any()  # most likely a misspelt `extends`; the rest would be noise
    design = build_design(root, plain_text(default_name(file_of(layers[0]))), problems)
    in_use = {node.spot for node in root.leaves()}
    notes += [*problems.notes, *(flaw for flaw in formats.flaws if flaw.spot in in_use)]
    return replace(design, notes=tuple(notes))


def file_of(layer: Node) -> Path:
    assert layer.spot.source.path is not None
    return layer.spot.source.path


def is_bundled(path: Path | None) -> bool:
    return any(path == theme.path for theme in bundled_themes())


def read_chain(
    wanted: str | os.PathLike[str], formats: FileFormats, problems: Problems
) -> list[Node]:
    """The theme asked for, then its parent, and so on."""
    layers = _read_files(wanted, formats, problems)
    parents = layers[-1].holding({})
    for layer in reversed(layers):
        if not is_bundled(file_of(layer)):
            read_rules(layer, formats, problems, parents.entries("rules"), parents.entries("menu"))
        parents = merge(parents, layer)
    return layers


def _read_files(
    wanted: str | os.PathLike[str], formats: FileFormats, problems: Problems
) -> list[Node]:
    try:
        path = _find(wanted, [], formats)
    except LookupError as error:
        raise ThemeError(plain_text(str(error))) from None
    layers: list[Node] = []
    chain: list[Path] = []
    while True:
        chain.append(path)
        source = Source(shown_path(path), path, len(layers))
        if is_bundled(path):
            layers.append(_bundled_layer(source))
        else:
            layers.append(_read_file(source, formats, problems))
        extends = layers[-1].get("extends")
        if extends is None or extends.value is None:
            return layers
        try:
            path = _find(
                in_full(extends.value) if is_bundled(path) else extends.value, chain, formats
            )
        except LookupError as error:
            raise problems.fatal(extends.spot, str(error)) from None
        if any(os.path.realpath(path) == os.path.realpath(earlier) for earlier in chain):
            loop = " -> ".join(link.name for link in [*chain, path])
            raise problems.fatal(extends.spot, f"`extends` goes round in a loop: {loop}")
        if len(chain) > MAX_EXTENDS:
            raise problems.fatal(
                extends.spot, f"`extends` goes past the limit of {MAX_EXTENDS} levels"
            )


def _find(wanted: str | os.PathLike[str], children: Sequence[Path], formats: FileFormats) -> Path:
    place = locate_theme(wanted, children)
    if is_archive(place):
        formats.files.add(place)
    formats.files.add(path := theme_file(place))
    return path


def _read_file(
    source: Source, formats: FileFormats, problems: Problems, tested: bool = False
) -> Node:
    unsaved = None if source.generation else formats.unsaved
    root = read_yaml(source, problems) if unsaved is None else parse_yaml(unsaved, source, problems)
    if root is None:
        why = "the file is empty; `labyrinth new theme NAME` writes one to start from"
        raise problems.fatal(Spot(source, 1, 1), why)
    return read_layer(root, formats, problems, tested=tested)


@cache
def _bundled_layer(source: Source) -> Node:
    problems = Problems()
    layer = _read_file(source, FileFormats(), problems, tested=True)
    read_rules(layer, FileFormats(), problems, _our_rules(), tested=True)
    problems.raise_any()
    return layer


def _our_rules() -> set[str]:
    return {entry.key for entry in known_rules() if entry.package == BUNDLED}


def rules_in_full(rules: Mapping[str, Any]) -> dict[str, Any]:
    """From rules listed by their keys, as they are stored, to what a child theme would write."""
    return {in_full(key): options for key, options in rules.items()}


def with_board(design: Design, board: Mapping[str, Any]) -> Design:
    """The design as if a child theme had this under `board`."""
    problems, spot = Problems(), Spot(Source("board", generation=-1))
    layer = read_layer(node_from_data({"board": board}, spot), Formats(), problems, tested=True)
    merged = merge_themes(design.root, layer).value["board"]
    root = design.root.holding(design.root.value | {"board": merged})
    design = build_design(root, design.name, problems)
    problems.raise_any()
    return design


def rules_layer(design: Design, rules: Mapping[str, Any], label: str, problems: Problems) -> Node:
    layer = node_from_data({"rules": rules}, Spot(Source(label, generation=-1)))
    read_rules(layer, FileFormats(), problems, design.root.entries("rules"))
    return layer


def with_layer(design: Design, layer: Node, problems: Problems) -> Design:
    root = replace(merge(design.root, layer), spot=design.root.spot, key=design.root.key)
    return build_design(root, design.name, problems)


def design_from_data(data: Mapping[str, Any], label: str, formats: Formats | None = None) -> Design:
    """A theme that extends nothing, from plain data that lists its rules by their keys."""
    problems, formats = Problems(), formats or Formats()
    root = node_from_data(data, Spot(Source(label)))
    layer = read_layer(root, formats, problems)
    read_rules(layer, formats, problems, _our_rules())
    problems.raise_any()
    design = build_design(merge_themes(layer.holding({}), layer), "Labyrinth", problems)
    problems.raise_any()
    return design
