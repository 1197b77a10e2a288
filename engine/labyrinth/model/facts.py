"""All that stays the same through one game."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from labyrinth.maze.notation import Cell
from labyrinth.model.action import Action
from labyrinth.model.values import Item, Score, Target

if TYPE_CHECKING:
    from labyrinth.model.state import State

DEFAULT_WORDS = {
    "item": "item",
    "items": "items",
    "collect": "collect",
    "collects": "collects",
    "collected": "collected",
    "home": "home",
}
_PLACEHOLDER = re.compile(r"\{([\w-]+)(:s)?\}")


def fill_words(text: str, words: Mapping[str, str], pieces: Mapping[str, Item]) -> str:
    """Put the theme's wording in place of `{item}`, `{Items}`, `{piece-id}` and `{piece-id:s}`."""

    def wording(found: re.Match[str]) -> str:
        key = found[1].lower()
        if key in pieces:
            piece = pieces[key]
            word = ((piece.plural or f"{piece.name}s") if found[2] else piece.name).lower()
        elif key in words:
            word = words[key]
        else:
            return found[0]
        return word[:1].upper() + word[1:] if found[1][0].isupper() else word

    return _PLACEHOLDER.sub(wording, text) if "{" in text else text


class Judge(Protocol):
    """The questions that a state passes on to the rules of its game."""

    def links(self, state: "State") -> Mapping[Cell, tuple[Cell, ...]] | None: ...
    def targets(self, state: "State", seat: int) -> list[Target]: ...
    def scores(self, state: "State", seat: int) -> list[Score]: ...
    def actions(self, state: "State") -> tuple[Action, ...]: ...
    def after(self, state: "State", action: Action) -> "State": ...


@dataclass(frozen=True, eq=False)
class Facts:
    items: Mapping[str, Item]
    pieces: Mapping[str, Item]
    places: tuple[Cell | str, ...]
    homes: tuple[Cell, ...]
    first: int
    names: tuple[str, ...]
    words: Mapping[str, str]
    roles: frozenset[str]
    judge: Judge

    def knows(self, item: object) -> bool:
        return isinstance(item, str) and (item in self.items or item in self.pieces)
