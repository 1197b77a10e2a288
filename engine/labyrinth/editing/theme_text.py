"""A theme's YAML, changed in place. Only the top-level sections that change are written anew."""

import io
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from labyrinth.authoring.writing import quoted
from labyrinth.theme.convert import spelling
from labyrinth.theme.reading import LOADER

_BETWEEN_SECTIONS = re.compile(r"(?m)(?:^(?:#.*|---.*|\.\.\..*| *)\n)*\Z")
_LOOKS_TYPED = re.compile(r"(?i)true|false|[+-]?[0-9]+")


class _AllText(VersionedResolver):
    """A theme's values are all read as text, so `no` and `007` must come back as they were."""

    @property
    def versioned_resolver(self) -> Any:
        return {"": [("tag:yaml.org,2002:null", re.compile("^$"))]}


@dataclass
class _Section:
    key: str | None
    """None if it is the whole file, whose parts may refer to each other."""
    text: str
    after: str = ""
    """The blank lines and comments before the next one."""
    tree: Any = None


class ThemeText:
    """Keys are found however their author has spelt them. A value of None is written as `null`."""

    def __init__(self, text: str) -> None:
        self._head, self._sections = _split(text if text.endswith("\n") else f"{text}\n")
        indent = re.search(r"(?m)^( +)[^\s#-]", text)
        self._yaml = YAML()
        self._yaml.Resolver, self._yaml.preserve_quotes, self._yaml.width = _AllText, True, 10_000
        step = min(8, max(2, len(indent[1]))) if indent else 2
        self._yaml.indent(mapping=step, sequence=step + 2, offset=step)

    def get(self, *path: str) -> Any:
        """As it is written: text, a list, a mapping, or None if it is missing or blank."""
        found = self._tree(path[0])
        for key in path:
            found = found.get(_spelt(key, found)) if isinstance(found, Mapping) else None
        return found

    def keys(self, *path: str) -> list[str]:
        return list(found) if isinstance(found := self.get(*path), Mapping) else []

    def put(self, path: Sequence[str], value: Any) -> None:
        holder = self._tree(path[0])
        for depth, key in enumerate(path[:-1]):
            if not isinstance(holder.get(key := _spelt(key, holder)), Mapping):
                holder[key] = _written({}, depth)
            holder = holder[key]
        if len(path) == 2 and (isinstance(value, Mapping) or "\n" in str(value)):
            holder.fa.set_block_style()
        holder[_spelt(path[-1], holder)] = _written(value, len(path) - 1)

    def drop(self, *path: str) -> None:
        """With any mapping that this leaves empty."""
        holder = self.get(*path[:-1]) if path[1:] else self._tree(path[0])
        if isinstance(holder, Mapping) and (key := _spelt(path[-1], holder)) in holder:
            holder.pop(key)  # type: ignore[attr-defined]
            if not holder and path[1:]:
                self.drop(*path[:-1])

    def order(self, section: str, keys: Iterable[str]) -> None:
        holder = self.get(section)
        for key in keys:
            holder.move_to_end(_spelt(key, holder))

    def _tree(self, key: str) -> Any:
        own = (s for s in self._sections if s.key is None or spelling(s.key, [key]))
        if (section := next(own, None)) is None:
            section = _Section(key, "")
            self._sections.insert(0 if key == "name" else len(self._sections), section)
        if section.tree is None:
            section.tree = self._yaml.load(section.text) or CommentedMap()
        return section.tree

    def __str__(self) -> str:
        return self._head + "".join(self._dumped(s) + s.after for s in self._sections)

    def _dumped(self, section: _Section) -> str:
        """A comment whose key has gone is kept, above the section."""
        if section.tree is None:
            return section.text
        old, new = (self._dump(tree) for tree in (self._yaml.load(section.text), section.tree))
        if new == old:
            return section.text
        lost = [line for line in _comments(section.text) if line not in new]
        return "".join(f"{line}\n" for line in lost) + new

    def _dump(self, tree: Any) -> str:
        self._yaml.dump(tree, file := io.StringIO())
        return file.getvalue() if tree else ""


def _split(text: str) -> tuple[str, list[_Section]]:
    root, lines = yaml.compose(text, LOADER), text.split("\n")
    assert isinstance(root, yaml.MappingNode)  # the loader has taken it for a theme
    keys = [key for key, _ in root.value]
    refers = any(isinstance(token, yaml.AnchorToken) for token in yaml.scan(text, LOADER))
    if refers or root.flow_style or any(key.start_mark.column for key in keys):
        return "", [_Section(None, text)]
    starts = [*(key.start_mark.line for key in keys), len(lines) - 1]
    head, *parts = ("".join(f"{line}\n" for line in lines[a:b]) for a, b in pairwise([0, *starts]))
    ends = [next(_BETWEEN_SECTIONS.finditer(part)).start() for part in parts]
    return head, [
        _Section(str(key.value), part[:end], part[end:])
        for key, part, end in zip(keys, parts, ends, strict=True)
    ]


def _comments(text: str) -> list[str]:
    """They lie in the gaps between tokens, or on the first line of a block of text."""
    tokens = list(yaml.scan(text, yaml.SafeLoader))
    gaps = [text[one.end_mark.index : two.start_mark.index] for one, two in pairwise(tokens)]
    blocks = (token for token in tokens if getattr(token, "style", None) in ("|", ">"))
    gaps += [text[token.start_mark.index :].partition("\n")[0] for token in blocks]
    return [found.rstrip() for gap in gaps for found in re.findall("#.*", gap)]


def _spelt(key: str, holder: Mapping[str, Any]) -> str:
    same = (written for written in holder if str(written).casefold() == key.casefold())
    alike = (written for written in holder if spelling(str(written), [key]))
    return next(same, None) or next(alike, key)


def _written(value: Any, depth: int) -> Any:
    if isinstance(value, Mapping | list | tuple):
        made: Any
        if isinstance(value, Mapping):
            made = CommentedMap((str(k), _written(v, depth + 1)) for k, v in value.items())
        else:
            made = CommentedSeq(_written(each, depth + 1) for each in value)
        if depth:
            made.fa.set_flow_style()
        return made
    if not isinstance(value, str):
        return "null" if value is None else str(value).lower()
    if "\n" in value:
        return LiteralScalarString(value)
    is_emoji = not re.search(r"[\x00-\x7f“”„‘’]", value) and bool(value)
    plain = is_emoji or (quoted(value) == value and not _LOOKS_TYPED.fullmatch(value))
    return str(value) if plain else DoubleQuotedScalarString(value)
