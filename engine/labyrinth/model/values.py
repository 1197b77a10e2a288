"""The small immutable values that pass between rules and the engine."""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, NamedTuple, get_args

from labyrinth.frozen import EMPTY, plain_int
from labyrinth.maze.moving import TileMove
from labyrinth.maze.notation import Cell, Entry, Place
from labyrinth.maze.tile import tile_called
from labyrinth.model.action import Action

_Named = Literal["all", "owner", "team", "nobody"]
Audience = _Named | Set[int] | tuple[int, ...] | list[int]
"""Who may see something. The engine keeps a set of seats as a sorted tuple."""
MarkKind = Literal["badge", "picture", "tint", "dim", "height", "flag", "status", "die", "facing"]
Links = dict[Cell, set[Cell]]

AUDIENCES = get_args(_Named)
MARK_KINDS = get_args(MarkKind)
FIND_EVENTS = ("collected", "reached")
ENGINE_EVENTS = (
    "turn_started", "pushed", "tiles_moved", "walked", "turn_ended", "round_ended", "game_ended",
)  # fmt: skip
CORE_EVENTS = (*ENGINE_EVENTS, *FIND_EVENTS)
_USUAL_PURPOSES = {
    "goal": "sought", "deck": "sought", "collected": "found", "{Items}": "found",
    "undealt": "aside", "left-out": "aside",
}  # fmt: skip


def usual_purpose(name: str) -> str:
    """What a pile of this name, or a score of this label, is for unless its rule says."""
    return _USUAL_PURPOSES.get(name, "other")


def _as_ints(value: object, *fields: str) -> None:
    for name in fields:
        object.__setattr__(value, name, plain_int(getattr(value, name)))


@dataclass(frozen=True, slots=True)
class Item:
    """A thing that the theme lists to be sought, or a piece that a rule brings."""

    name: str
    picture: str
    _: KW_ONLY
    value: int | None = None
    color: str | None = None
    plural: str = ""
    help: str = ""
    traits: Mapping[str, Any] = EMPTY

    def __post_init__(self) -> None:
        _as_ints(self, "value")


@dataclass(frozen=True, slots=True)
class Pile:
    """Named items or tiles, by id and top first. `owner` is a seat, or None for the table."""

    name: str
    owner: int | None
    items: tuple[str, ...]
    audience: Audience
    label: str
    held: bool
    mix: str
    drawn_from: tuple[tuple[str, ...], ...]
    purpose: str = "other"


def is_a_stock(pile: Pile) -> bool:
    """Whether it is the table's, and holds tiles face down that are still in play."""
    face_down = (pile.owner, pile.audience, pile.purpose) == (None, "nobody", "other")
    return face_down and any(map(tile_called, pile.items))


@dataclass(frozen=True, slots=True)
class Secret:
    """A value that a rule keeps from some seats. To them it could be any that it is `among`."""

    name: str
    owner: int | None
    value: Any
    among: tuple[Any, ...]
    audience: Audience


@dataclass(frozen=True, slots=True)
class Step:
    """Something that a seat must do: "push", "walk" or a rule's own word.

    Steps in a row that are `together`, one for each seat, are open at the same time.
    """

    kind: str
    seat: int
    prompt: str = ""
    together: Literal["", "sealed", "race"] = field(default="", kw_only=True)

    def __post_init__(self) -> None:
        _as_ints(self, "seat")
        if self.together not in ("", "sealed", "race"):
            raise ValueError(f'`together` is "sealed" or "race", not {self.together!r}')


class SealedChoice(NamedTuple):
    """An action that the engine holds back until every seat in its step has chosen."""

    step: Step
    action: Action


def shared_run(steps: Sequence[Step], done: Iterable[int] = ()) -> tuple[Step, ...]:
    """The first step, with those that share it. A seat's second Step begins another."""
    if not steps or not steps[0].together:
        return tuple(steps[:1])
    seats = set(done)
    for count, step in enumerate(steps):
        if step.together != steps[0].together or (count and step.seat in seats):
            return tuple(steps[:count])
        seats.add(step.seat)
    return tuple(steps)


@dataclass(frozen=True, slots=True)
class Event:
    """Something that has happened. `text` is its sentence in the log, if it has one."""

    kind: str
    seat: int
    audience: Audience = "all"
    text: str = ""
    item: str = ""
    path: tuple[Cell, ...] = ()
    args: tuple[Any, ...] = ()
    data: Mapping[str, Any] = EMPTY
    moves: tuple[TileMove, ...] = field(default=(), compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Target:
    """What a seat seeks: an item wherever it is, or a cell, which may show an item and a label."""

    item: str | None = None
    cell: Cell | None = None
    audience: Audience = "all"
    label: str = ""


@dataclass(frozen=True, slots=True)
class Score:
    """One line of a seat's score. Its `purpose` is "found" if it only adds up the seat's finds."""

    label: str
    points: int
    audience: Audience = "all"
    purpose: str = field(default="", kw_only=True)

    def __post_init__(self) -> None:
        _as_ints(self, "points")


@dataclass(frozen=True, slots=True)
class Outcome:
    """How the game ended. `winners` is empty if all lose."""

    winners: list[int]
    reason: str


@dataclass(frozen=True, slots=True)
class Mark:
    """Something for the window to draw on a tile, at an entry, or in the side panel."""

    kind: MarkKind
    at: Place | Entry | None = None
    _: KW_ONLY
    text: str = ""
    item: str = ""
    color: str = ""
    level: int = 0
    seat: int | None = None
    audience: Audience = "all"
    side: str = ""
    hides: bool = False
    tile: str = ""
    follow: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        _as_ints(self, "level", "seat")


@dataclass(frozen=True, slots=True)
class Seat:
    """Who sits at the table: a name (the pawn's, if empty) and the bot that plays, if any."""

    name: str = ""
    bot: str | None = None
    young: bool = field(default=False, kw_only=True)
    """Whether a hand leads its player, who cannot read yet. No rule is told."""
