"""A theme, its own parents, its pictures and its font, in one zip."""

import io
import json
import os
import re
import zipfile
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

import yaml

from labyrinth.assets import archives
from labyrinth.assets.names import FoundFile
from labyrinth.assets.paths import as_it_looks, safe_name
from labyrinth.authoring.starter import THEME_FILE
from labyrinth.errors import ThemeError, cause_of
from labyrinth.hooks.installed import in_full
from labyrinth.theme.design import Design
from labyrinth.theme.folders import default_name
from labyrinth.theme.formats import FileFormats
from labyrinth.theme.loading import file_of, is_bundled, read_chain
from labyrinth.theme.nodes import Node, Problems, Spot
from labyrinth.theme.reading import LOADER
from labyrinth.theme.saved_text import KEPT_HASH, read_text, tidied
from labyrinth.theme.travel import detail_of, portable

_MARK = b"A theme for Labyrinth"
_LINE_END = re.compile("[\n\x85\u2028\u2029]")
"""What YAML takes for one."""


def folder_name(design: Design) -> str:
    """A theme with no name of its own is called after its folder, in the zip as it was here."""
    return safe_name(default_name(file_of(design.root)))


def packed(design: Design) -> bytes:
    """The YAML keeps its author's comments and layout. Only some names change."""
    chain = read_chain(file_of(design.root), FileFormats(), Problems())
    own = [chain[0], *(layer for layer in chain[1:] if not is_bundled(file_of(layer)))]
    contents: dict[str, bytes] = {}
    names: dict[str, str] = {}
    for number, layer in enumerate(own):
        # In full, a plugin's rule says whose it is, and cannot be taken for one of ours.
        named = (*layer.entries("rules").items(), *layer.entries("menu").items())
        changes: dict[Spot, str] = {node.key: key for key, node in named if ":" in key}
        for node in layer.leaves():
            if isinstance(node.value, FoundFile):
                if node.value not in names:
                    names[node.value] = _add_file(node, design, contents)
                changes[node.spot] = names[node.value]
        if extends := layer.get("extends") if number + 1 < len(chain) else None:
            parent = file_of(chain[number + 1])
            ours = is_bundled(parent)
            changes[extends.spot] = in_full(parent.stem) if ours else _yaml(number + 1)
        contents[_yaml(number)] = _rewritten(layer, changes).encode()
    if sum(map(len, contents.values())) > archives.MAX_BYTES:
        limit = archives.MAX_BYTES // 1_000_000
        raise ThemeError(f"{design.name} is larger than the limit of {limit} MB for a zip")
    return _zipped(folder_name(design), contents)


def _yaml(generation: int) -> str:
    return f"parent-{generation}.yaml" if generation else THEME_FILE


def _add_file(node: Node, design: Design, contents: dict[str, bytes]) -> str:
    """Returns its name in the zip, which is as near to its old one as can be."""
    try:
        copy = portable(node.value, detail_of(design, node.value))
    except (ValueError, OSError) as error:
        raise ThemeError(f"{node.spot}: the file cannot be packed: {cause_of(error)}") from None
    old = Path(os.path.relpath(node.value, file_of(node).parent.resolve())).with_suffix("")
    stem, taken = PurePosixPath(*map(safe_name, old.parts[-3:])), set(map(as_it_looks, contents))
    name, number = f"{stem}{copy.suffix}", 1
    while as_it_looks(name) in taken:
        number += 1
        name = f"{stem}-{number}{copy.suffix}"
    contents[name] = copy.content
    return name


def _rewritten(layer: Node, changes: Mapping[Spot, str]) -> str:
    source = layer.spot.source
    text = tidied(read_text(source, Problems()), source, Problems())
    starts = [0, *(end.end() for end in _LINE_END.finditer(text)), len(text)]
    scalars = [e for e in yaml.parse(text, LOADER) if isinstance(e, yaml.ScalarEvent)]
    for event in reversed(scalars):
        assert event.start_mark and event.end_mark
        first, last = event.start_mark, event.end_mark
        new = changes.get(Spot(source, first.line + 1, first.column + 1))
        if new is not None and new != event.value:
            anchor = f"&{event.anchor} " if event.anchor else ""
            new = anchor + json.dumps(new, ensure_ascii=False) + "\n" * (event.style in ("|", ">"))
            start, end = starts[first.line] + first.column, starts[last.line] + last.column
            text = text[:start] + new + text[end:]
    return text.replace(KEPT_HASH, "#")


def _zipped(folder: str, contents: Mapping[str, bytes]) -> bytes:
    """With no dates, so that the same theme gives the same file."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.comment = _MARK
        for name in sorted(contents):
            member = zipfile.ZipInfo(f"{folder}/{name}")
            member.external_attr = 0o100644 << 16
            archive.writestr(member, contents[name], zipfile.ZIP_DEFLATED)
    return file.getvalue()
