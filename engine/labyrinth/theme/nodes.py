"""Data that remembers where it was written, and the problems found in it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal, NamedTuple

from labyrinth.errors import ThemeError
from labyrinth.frozen import plain_int

MAX_PROBLEMS = 100
MAX_DEPTH = 50
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def plain_text(text: str) -> str:
    """The text on one line, with nothing that a terminal would obey."""
    return _CONTROL.sub(" ", text)


@dataclass(frozen=True)
class Source:
    """A file or an argument. `generation` is 0 for the theme asked for, 1 for its parent..."""

    label: str
    path: Path | None = None
    generation: int = 0


class Spot(NamedTuple):
    source: Source
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return f"{self.source.label}:{self.line}:{self.column}" if self.line else self.source.label


class Note(NamedTuple):
    """Something that is allowed, but may not be what the author meant."""

    spot: Spot
    text: str
    is_flaw: bool = False
    """It cannot be what they meant. The theme plays, but does not pass its check."""
    kind: Literal["", "items-replaced"] = ""

    def __str__(self) -> str:
        return plain_text(f"{self.spot}: {'' if self.is_flaw else 'note: '}{self.text}")


@dataclass(frozen=True, slots=True)
class Node:
    """A scalar, a list of nodes or a dict of nodes. `key` is where its key stands, if any."""

    value: Any
    spot: Spot
    key: Spot
    quoted: bool = False

    def holding(self, value: Any) -> "Node":
        return replace(self, value=value)

    def get(self, *path: str | int) -> "Node | None":
        node = self.nearest(*path)
        return None if path and node is self.nearest(*path[:-1]) else node

    def nearest(self, *path: str | int) -> "Node":
        """The node at the end of a path, or the last one on the way that exists."""
        node = self
        for part in path:
            try:
                found = node.value[part]
            except (LookupError, TypeError):
                break
            if not isinstance(found, Node):
                break
            node = found
        return node

    def entries(self, *path: str) -> dict[str, "Node"]:
        node = self.get(*path)
        return node.value if node and isinstance(node.value, dict) else {}

    def data(self) -> Any:
        """Plain lists and dicts, without the keys that are null."""
        if isinstance(self.value, dict):
            return {k: child.data() for k, child in self.value.items() if child.value is not None}
        if isinstance(self.value, list):
            return [child.data() for child in self.value]
        return str(self.value) if isinstance(self.value, str) else self.value

    def leaves(self) -> Iterator["Node"]:
        if isinstance(self.value, dict | list):
            for child in self.value.values() if isinstance(self.value, dict) else self.value:
                yield from child.leaves()
        else:
            yield self

    def inherited_by(self, other: "Node") -> bool:
        """Whether this was written in an ancestor of the file that wrote the other."""
        return self.key.source.generation > other.key.source.generation


def node_from_data(data: object, spot: Spot, depth: int = 0) -> Node:
    """Python values as if they had been read from YAML, so that one reader serves both."""
    if depth > MAX_DEPTH:
        raise ThemeError(f"{spot}: the nesting is more than {MAX_DEPTH} deep")
    if isinstance(data, Node):
        return data
    if isinstance(data, Mapping):
        children = {str(plain_int(k)): node_from_data(v, spot, depth + 1) for k, v in data.items()}
        return Node(children, spot, spot)
    if isinstance(data, list | tuple):
        return Node([node_from_data(v, spot, depth + 1) for v in data], spot, spot)
    if isinstance(data, str):
        return Node(data, spot, spot, quoted=True)
    return Node("null" if data is None else str(plain_int(data)).lower(), spot, spot)


class FaultyTheme(ThemeError):
    problems: Sequence[tuple[Spot, str]] = ()
    """What the lines of its message were made from."""


class Problems:
    """Collects mistakes, so that one run reports them all."""

    def __init__(self) -> None:
        self._found: dict[tuple[Spot, str], None] = {}
        self._first: set[tuple[Spot, str]] = set()
        self.notes: list[Note] = []
        self.suspects: list[Note] = []
        """Harmless as a rule, but if anything is wrong they may be the cause."""
        self.faulty_rules: set[str] = set()
        """Rules that lost an option to a mistake, so that their set-up would only echo it."""
        self.missing_rules: set[str] = set()
        """Those that could not be loaded, as they are written."""
        self.cause: Exception | None = None
        """A plugin's own error, kept so that --debug can show its traceback."""

    @property
    def lacks_a_rule(self) -> bool:
        """If so, whatever the others leave undone may be its job, and any piece may be its own."""
        return bool(self.missing_rules)

    def __len__(self) -> int:
        return len(self._found)

    def add(self, spot: Spot, message: str, *, first: bool = False) -> None:
        """`first` puts it before the rest, which may only follow from it."""
        self._found[spot, message] = None
        if first:
            self._first.add((spot, message))
        if len(self._found) >= MAX_PROBLEMS:
            raise self._error((spot, "too many problems to go on"))

    def fatal(self, spot: Spot, message: str) -> ThemeError:
        self.add(spot, message)
        return self._error()

    def raise_any(self) -> None:
        if self._found:
            raise self._error() from self.cause

    def _error(self, *last: tuple[Spot, str]) -> FaultyTheme:
        found = [*(note[:2] for note in self.suspects), *self._found]
        found.sort(key=lambda p: (p not in self._first, p[0].source.generation, p[0][1:]))
        found += last
        error = FaultyTheme("\n".join(plain_text(f"{spot}: {text}") for spot, text in found))
        error.problems = found
        return error
