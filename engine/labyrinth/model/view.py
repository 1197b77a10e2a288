"""The shape of what one seat may know. `schemas/view.schema.json` is made from these types."""

from collections.abc import Collection
from typing import Any, NotRequired, TypedDict

from labyrinth.model.values import MarkKind


class ItemView(TypedDict):
    """An item printed on a tile, or lying loose on the board. The cell may be a spare."""

    id: str
    cell: str
    loose: bool


class TargetView(TypedDict):
    """Something sought. A place to go has no item, and an item off the board has no cell."""

    cell: str | None
    item: str | None
    label: NotRequired[str]


class PileView(TypedDict):
    """A pile. The table's has no owner, and a hidden one shows no items. They may be tiles' ids."""

    name: str
    owner: int | None
    count: int
    items: list[str] | None


class SecretView(TypedDict):
    """A value that a rule keeps. A hidden one is null."""

    name: str
    owner: int | None
    value: Any


class ScoreView(TypedDict):
    """One line of a seat's score."""

    seat: int
    label: str
    points: int


class OutcomeView(TypedDict):
    """How the game ended. If all lose, there are no winners."""

    winners: list[int]
    reason: str


class MarkView(TypedDict):
    """What a rule asks to have drawn: at a cell, the spare or an entry, or in the panel."""

    kind: MarkKind
    at: str | None
    text: str
    item: str
    color: str
    level: int
    seat: int | None
    side: str
    tile: str
    follow: list[str]


class View(TypedDict):
    """What one seat, or an onlooker, may know of a game. Later releases may add keys."""

    actor: int | None
    step: str | None
    board: list[list[str]]
    spare: str | None
    pawns: list[str]
    items: list[ItemView]
    targets: list[TargetView]
    piles: list[PileView]
    scores: list[ScoreView]
    outcome: OutcomeView | None
    prompt: str
    turn: int
    turn_seat: int
    names: list[str]
    homes: list[str]
    fixed: list[str]
    entries: list[str]
    last_push: str | None
    traits: dict[str, dict[str, Any]]
    seeking: list[list[TargetView]]
    pile_labels: list[str]
    barriers: list[list[str]]
    marks: list[MarkView]
    spares: dict[str, str]
    teams: list[list[int]]
    secrets: list[SecretView]
    one_ways: list[list[str]]
    holes: list[str]
    actors: list[int]
    grows: bool
    wraps: list[str]
    shape: str


def points_of(view: View, seats: Collection[int], label: str | None = None) -> int:
    """All of those seats' points, or only those under one label."""
    lines = (line for line in view["scores"] if line["seat"] in seats)
    return sum(line["points"] for line in lines if label in (None, line["label"]))
