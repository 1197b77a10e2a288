"""A YAML file, however it was saved, as a tree of text nodes within the limits."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import yaml

from labyrinth.theme.emoji import SHORTCODE, shortcode_hint
from labyrinth.theme.nodes import MAX_DEPTH, Node, Note, Problems, Source, Spot
from labyrinth.theme.saved_text import KEPT_HASH, read_text, tidied

MAX_NODES = 100_000
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

_TEXT_TAGS = (None, "!", *(f"tag:yaml.org,2002:{tag}" for tag in ("str", "map", "seq")))
_BARE_COLOR = re.compile(r"(?:[:,\[]|^\s*-)\s+(#(?:[0-9a-fA-F]{3}){1,2})\s*(?:$|[,}\]#])")
_CRAMPED_KEY = re.compile(r"\s*([\w-]+)(:[^\s:]| *[=：])[^:]*$")
_CURLY_QUOTES = re.compile("[“„]([^“”]*)[”“]|‘([^‘]*)’")
_PROSE_KEYS = ("name", "description", "credits", "plural")
_SYNTAX_HINTS = {
    "mapping values are not allowed": "check the indentation; text with `: ` in it needs quotes",
    "expected ':'": "the line here needs `key: value`, or to be indented further",
    "expected ',' or '}'": "a `{` here is never closed; text with `#` in it needs quotes",
    "expected ',' or ']'": "a `[` here is never closed, or a comma is missing",
    "expected key": "check the indentation and the quotes on this line",
    "expected <block end>": "check the indentation and the quotes on this line",
    "unknown escape": "between double quotes, write / rather than \\, or use single quotes",
    "expected hexdecimal": "between double quotes, write / rather than \\, or use single quotes",
    "nesting depth": f"the nesting is deeper than the limit of {MAX_DEPTH}",
    "end of stream": "a quote here is never closed",
    "cannot start any token": "text that starts with this character needs quotes",
}


def read_yaml(source: Source, problems: Problems) -> Node | None:
    """The file's one document, or None if it is empty."""
    return parse_yaml(read_text(source, problems), source, problems)


def parse_yaml(text: str, source: Source, problems: Problems) -> Node | None:
    reader = _Reader(tidied(text, source, problems), source, problems)
    try:
        return reader.document()
    except yaml.MarkedYAMLError as error:
        raise problems.fatal(*reader.explain(error)) from None


class _Reader:
    """Builds nodes from the parser's events, which lets it stop the moment a limit is passed."""

    def __init__(self, text: str, source: Source, problems: Problems) -> None:
        self._lines = text.split("\n")
        self._source = source
        self._problems = problems
        self._events: Iterator[Any] = yaml.parse(text, Loader=LOADER)
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._count = 0
        self._deepest = 0
        self._last_end = Spot(source)

    def document(self) -> Node | None:
        root = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, 1)
                if node.value != "" and root is not None:
                    raise self._problems.fatal(
                        node.spot, "remove the `---` above: one file, one theme"
                    )
                root = node if node.value != "" else root
        return root

    def explain(self, error: yaml.MarkedYAMLError) -> tuple[Spot, str]:
        spot = self._spot(error.problem_mark)
        opened = self._spot(error.context_mark) if error.context_mark else spot
        if "\t" in re.split(r"\S", self._line(spot), maxsplit=1)[0]:
            return Spot(spot.source, spot.line, 1), "indent with spaces, not a tab"
        if code := re.search(rf"(?<=[ \[]){SHORTCODE}", self._line(spot)[:500]):
            return spot._replace(column=code.start() + 1), shortcode_hint(code[0])
        if "flow" in (error.context or ""):
            for line in range(max(1, opened.line - 3), spot.line + 1):
                if found := _BARE_COLOR.search(self._line(Spot(self._source, line))):
                    return Spot(self._source, line, found.start(1) + 1), _quote_color(found[1])
        for line in range(spot.line, max(0, spot.line - 3), -1):
            if found := _CRAMPED_KEY.match(self._line(Spot(self._source, line))[:500]):
                why = f"write a colon and then a space after the key, as in `{found[1]}: ...`"
                return Spot(self._source, line, found.start(2) + 1), why
        for symptom, hint in _SYNTAX_HINTS.items():
            if symptom in (error.problem or ""):
                return (opened if "here" in hint else spot), hint
        return spot, f"this is not valid YAML: {error.problem}"

    def _line(self, spot: Spot) -> str:
        return self._lines[spot.line - 1] if spot.line <= len(self._lines) else ""

    def _spot(self, mark: Any) -> Spot:
        return Spot(self._source, mark.line + 1, mark.column + 1)

    def _grow(self, spot: Spot, nodes: int, depth: int) -> None:
        self._count += nodes
        self._deepest = max(self._deepest, depth)
        if self._count > MAX_NODES:
            why = f"there are more than the limit of {MAX_NODES:,} nodes, once aliases are expanded"
            raise self._problems.fatal(spot, why)
        if depth > MAX_DEPTH:
            raise self._problems.fatal(spot, f"the nesting is deeper than the limit of {MAX_DEPTH}")

    def _node(self, event: Any, depth: int) -> Node:
        spot = self._spot(event.start_mark)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                why = f"`*{event.anchor}` names no finished `&` anchor; text like it needs quotes"
                raise self._problems.fatal(spot, why)
            node, size, height = self._anchors[event.anchor]
            self._grow(spot, size, depth + height)
            return node
        if event.tag not in _TEXT_TAGS:
            why = "tags are not allowed; text that starts with `!` needs quotes"
            raise self._problems.fatal(spot, why)
        before, deepest_outside, self._deepest = self._count, self._deepest, 0
        scalar = isinstance(event, yaml.ScalarEvent)
        self._grow(spot, 1, depth - scalar)
        if scalar:
            node = self._scalar(event, spot)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(list(self._children(depth)), spot, spot)
        else:
            node = Node(self._mapping(depth), spot, spot)
        if event.anchor:
            self._anchors[event.anchor] = node, self._count - before, self._deepest - depth
        self._deepest = max(self._deepest, deepest_outside)
        return node

    def _scalar(self, event: Any, spot: Spot) -> Node:
        text = event.value.replace(KEPT_HASH, "#")
        if not event.style and (curly := _CURLY_QUOTES.fullmatch(text)):  # from a word processor
            return Node(curly[1] or curly[2] or "", spot, spot, quoted=True)
        self._last_end = self._spot(event.end_mark)
        return Node(text, spot, spot, quoted=bool(event.style or event.tag))

    def _children(self, depth: int) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, yaml.CollectionEndEvent):
                return
            yield self._node(event, depth + 1)

    def _mapping(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        seen: dict[str, Spot] = {}
        children = self._children(depth)
        for key in children:
            value = replace(next(children), key=key.spot)
            if not isinstance(key.value, str):
                self._problems.add(key.spot, "a key must be a word, not a list or a mapping")
            elif key.value == "<<" and not key.quoted:
                merged = self._merged(value) | merged
            elif (folded := key.value.casefold()) in seen:
                first = seen[folded].line
                self._problems.add(key.spot, f"`{key.value}` is already on line {first}")
            elif value.value == "" and (color := _BARE_COLOR.search(self._line(key.spot)[:500])):
                self._problems.add(
                    key.spot._replace(column=color.start(1) + 1), _quote_color(color[1])
                )
            else:
                seen[folded] = key.spot
                entries[key.value] = value
                if folded in _PROSE_KEYS and isinstance(value.value, str) and not value.quoted:
                    self._note_if_cut_short(folded)
        return {key: node for key, node in merged.items() if key.casefold() not in seen} | entries

    def _note_if_cut_short(self, key: str) -> None:
        """A comment nearly always has a space after its `#`, and a tag or a number has none."""
        end = self._last_end
        if cut := re.match(r" +(#[^\s#].*)", self._line(end)[end.column - 1 :]):
            why = (
                f"`#` starts a comment, so `{cut[1][:40]}` is left out of `{key}`; "
                "to keep it, put the text in quotes"
            )
            self._problems.notes.append(Note(end._replace(column=end.column + cut.start(1)), why))

    def _merged(self, value: Node) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        for part in value.value if isinstance(value.value, list) else [value]:
            if isinstance(part.value, dict):
                merged = part.value | merged
            else:
                self._problems.add(part.spot, "`<<` needs a mapping to copy from")
        return merged


def _quote_color(color: str) -> str:
    return f'`#` starts a comment, so put the colour in quotes: "{color}"'
