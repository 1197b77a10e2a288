"""Which part of a theme each of its problems is about."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from labyrinth.theme.nodes import Node

_PLACED = re.compile(r"(.*?):(\d+):(\d+): (?:note: )?(.*)")


class Fault(NamedTuple):
    keys: tuple[str, ...]
    """In lower case, from the top of the theme, as far as they are known."""
    text: str
    is_note: bool = False

    def is_about(self, *keys: str) -> bool:
        """A rule may be written with its package or without."""
        own, wanted = (
            [k.rpartition(":")[2].casefold() for k in path] for path in (self.keys, keys)
        )
        return own[: len(wanted)] == wanted


def fault_of(line: str, trees: Sequence[Node], *, is_note: bool = False) -> Fault:
    """From a line of `check`. It is about the last key before its place, in the first tree."""
    if not (found := _PLACED.fullmatch(line)):
        return Fault((), line, is_note)
    label, place = found[1], (int(found[2]), int(found[3]))
    for tree in trees:
        before = [
            (node.key[1:], keys)
            for keys, node in _entries(tree, ())
            if node.key.source.label == label and node.key[1:] <= place
        ]
        if before:
            return Fault(max(before)[1], found[4], is_note)
    return Fault((), line, is_note)


def _entries(node: Node, keys: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Node]]:
    for key, child in node.entries().items():
        yield (path := (*keys, key.lower())), child
        yield from _entries(child, path) if len(path) < 3 else ()
