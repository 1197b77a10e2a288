"""A theme's problems as the editor tells them, and which part of the theme each is about."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from labyrinth.errors import LabyrinthError, PluginError
from labyrinth.sentences import Explained, say
from labyrinth.theme.design import Design
from labyrinth.theme.nodes import FaultyTheme, Node, Problems, Spot, plain_text
from labyrinth.theme.reading import read_yaml

_RULE_FAILED = say("A rule does not work in this mix. Undo, or switch a rule off.")


class Fault(NamedTuple):
    keys: tuple[str, ...]
    """In lower case, from the top of the theme, as far as they are known."""
    detail: str
    """As `check` says it."""
    plain: str = ""
    """Empty for one that takes a text editor to cause."""
    is_note: bool = False

    @property
    def text(self) -> str:
        return self.plain or say("The check of the game’s file says: {detail}", detail=self.detail)

    def is_about(self, *keys: str) -> bool:
        """A rule may be written with its package or without."""
        own, wanted = (
            [k.rpartition(":")[2].casefold() for k in path] for path in (self.keys, keys)
        )
        return own[: len(wanted)] == wanted


def faults_in(error: LabyrinthError, root: Node | None) -> list[Fault]:
    """The plain ones come first, since another may only follow from one of those."""
    if isinstance(error, PluginError):
        return [Fault((), str(error), _RULE_FAILED)]
    if not isinstance(error, FaultyTheme):
        return [Fault((), line) for line in str(error).splitlines()]
    trees = _trees(root)
    faults = (_fault(spot, text, trees) for spot, text in error.problems)
    return sorted(faults, key=lambda fault: not fault.plain)


def notes_on(design: Design) -> list[Fault]:
    """That a list of items replaces the parent's is left out, being plain to see in the editor."""
    notes = [note for note in design.notes if note.kind != "items-replaced"]
    trees = _trees(design.root) if notes else []
    return [_fault(note.spot, note.text, trees)._replace(is_note=True) for note in notes]


def _trees(root: Node | None) -> list[Node]:
    """The file as it is written comes first, since a faulty value is left out of the root."""
    return [*filter(None, [read_yaml(root.spot.source, Problems()), root])] if root else []


def _fault(spot: Spot, text: str, trees: Sequence[Node]) -> Fault:
    """It is about the last key before its spot, in the first tree that has one."""
    plain = text.plain if isinstance(text, Explained) else ""
    for tree in trees:
        before = [
            (node.key[1:], keys)
            for keys, node in _entries(tree, ())
            if node.key.source.label == spot.source.label and node.key[1:] <= spot[1:]
        ]
        if before:
            return Fault(max(before)[1], plain_text(text), plain)
    return Fault((), plain_text(f"{spot}: {text}"), plain)


def _entries(node: Node, keys: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Node]]:
    for key, child in node.entries().items():
        yield (path := (*keys, key.lower())), child
        yield from _entries(child, path) if len(path) < 3 else ()
