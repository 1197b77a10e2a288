"""A theme that is being edited: what its file says now, what it inherits, and what is wrong."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import reduce
from pathlib import Path
from typing import Any, NamedTuple

from labyrinth.editing.document import Document
from labyrinth.editing.faults import Fault, faults_in, notes_on
from labyrinth.editing.theme_text import ThemeText
from labyrinth.errors import LabyrinthError
from labyrinth.game.themes import checked_design
from labyrinth.sentences import say
from labyrinth.theme.design import Design
from labyrinth.theme.formats import FileFormats
from labyrinth.theme.merging import merge_themes
from labyrinth.theme.nodes import Node
from labyrinth.theme.saved_text import decoded
from labyrinth.theme.watched_files import WatchedFiles

UNREADABLE = say("The file cannot be read as a theme. Undo, or mend it in a text editor.")


def at(data: Any, path: Sequence[str]) -> Any:
    for key in path:
        data = data.get(key) if isinstance(data, Mapping) else None
    return data


class Change(NamedTuple):
    """One edit in the making. All but the `text` is as it was before that edit."""

    text: ThemeText
    root: Node
    now: Mapping[str, Any]
    inherited: Mapping[str, Any]
    folder: Path
    design: Design | None
    """As it last could be played."""

    def set(self, path: Sequence[str], value: Any, usual: Any = None) -> None:
        """Nothing is written if that is the parent's value, or else the `usual` one."""
        theirs = at(self.inherited, path)
        if value == (usual if theirs is None else theirs):
            self.text.drop(*path)
        elif value != at(self.now, path):
            self.text.put(path, value)


class Project:
    root: Node | None
    """With all that it inherits. None if the file cannot be read that far."""

    def __init__(self, path: Path) -> None:
        self.document, self.path = Document(path), path
        self.watched = WatchedFiles(path)
        self.design: Design | None = None
        """As it last could be played."""
        self._read()

    @property
    def plays(self) -> bool:
        return all(fault.is_note for fault in self.faults)

    def faults_about(self, *keys: str) -> list[Fault]:
        return [fault for fault in self.faults if fault.is_about(*keys) and not fault.is_note]

    def follow(self) -> None:
        """One of its files has changed."""
        self.document.follow()
        self._read()

    def change(self, edit: Callable[[Change], object], series: Hashable = None) -> None:
        self.document.change(self._on_the_text(edit), series)
        self._read()

    def would_bring(self, edit: Callable[[Change], object]) -> list[Fault]:
        """The faults, or else the notes, that are not there yet. Nothing is written."""
        formats = FileFormats(decoded(self.document.edited(self._on_the_text(edit))))
        try:
            faults = notes_on(checked_design(self.path, formats))
        except LabyrinthError as error:
            faults = faults_in(error, self.root)
        known = {fault.text for fault in self.faults}
        return [fault for fault in faults if fault.text not in known]

    def _on_the_text(self, edit: Callable[[Change], object]) -> Callable[[ThemeText], object]:
        self._catch_up()
        if (root := self.root) is None:
            raise LabyrinthError(UNREADABLE)
        known = root, self.now, self._inherited, self.path.parent, self.design
        return lambda text: edit(Change(text, *known))

    def undo(self) -> None:
        self._catch_up()
        self.document.undo()
        self._read()

    def redo(self) -> None:
        self._catch_up()
        self.document.redo()
        self._read()

    def _catch_up(self) -> None:
        if self.document.follow():
            self._read()

    def _read(self) -> None:
        refusal = None
        with self.watched.reading() as formats:
            try:
                self.design = design = checked_design(self.path, formats)
            except LabyrinthError as error:
                refusal = error
        self.root, self.now, self._inherited = None, dict[str, Any](), dict[str, Any]()
        if formats.layers:
            own, *parents = formats.layers
            parent = reduce(merge_themes, reversed(parents), own.holding({}))
            self.root = merge_themes(parent, own)
            self.now, self._inherited = self.root.data(), parent.data()
        self.faults = faults_in(refusal, self.root) if refusal else notes_on(design)
