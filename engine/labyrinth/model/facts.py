"""All that stays the same through one game."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from labyrinth.maze.notation import Cell
from labyrinth.model.action import Action
from labyrinth.model.values import Item, Score, Step, Target
from labyrinth.model.wording import Wording
from labyrinth.sentences import Name

if TYPE_CHECKING:
    from labyrinth.model.state import State


class Judge(Protocol):
    """The questions that a state passes on to the rules of its game."""

    def links(self, state: "State") -> Mapping[Cell, tuple[Cell, ...]] | None: ...
    def targets(self, state: "State", seat: int) -> list[Target]: ...
    def scores(self, state: "State", seat: int) -> list[Score]: ...
    def turn(self, state: "State", seat: int) -> tuple[Step, ...]: ...
    def actions(self, state: "State") -> tuple[Action, ...]: ...
    def after(self, state: "State", action: Action) -> "State": ...


@dataclass(frozen=True, eq=False)
class Facts:
    items: Mapping[str, Item]
    pieces: Mapping[str, Item]
    places: tuple[Cell | str, ...]
    homes: tuple[Cell, ...]
    names: tuple[Name, ...]
    wording: Wording
    roles: frozenset[str]
    judge: Judge
