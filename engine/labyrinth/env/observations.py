"""A seat's view as numbers. Seats are counted from the viewer, who is always the first."""

import hashlib
import json
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from labyrinth.env.action_index import tiles_at_hand
from labyrinth.maze.chassis import Chassis
from labyrinth.maze.notation import Cell
from labyrinth.maze.tile import SIDES, Tile
from labyrinth.model.values import MARK_KINDS
from labyrinth.model.view import View, points_of

Numbers = NDArray[np.float32]

LARGEST = 1e6
_BUCKETS = 8
"""For what a rule names as it likes: steps, traits and secrets share these by a hash."""
_CODE_LENGTH = 16
_DETAILED = (
    "step", "prompt", "items", "seeking", "piles", "pile_labels", "secrets", "teams", "scores",
    "marks", "traits", "outcome",
)  # fmt: skip
"""The keys of a view that can tell more than the other parts hold. Each has a row of `details`."""


def _bucket(name: object, buckets: int = _BUCKETS) -> int:
    return zlib.crc32(json.dumps(name, sort_keys=True).encode()) % buckets


def _number(value: Any) -> float:
    """A number is itself, and any other value a code from 0 to 1."""
    if isinstance(value, int | float):
        return max(-LARGEST, min(LARGEST, value))
    return (1 + _bucket(value, 1000)) / 1000


def _facts(key: str, told: Any) -> Iterator[object]:
    """Each thing that one key of a view tells. Where its place in a list may matter, with that."""
    if key == "items":  # the planes have them all, but not which are loose
        yield from (item for item in told if item["loose"])
    elif key == "marks":
        earlier: Counter[str | None] = Counter()
        for mark in told:
            yield earlier[mark["at"]], mark
            earlier[mark["at"]] += 1
    elif isinstance(told, list):
        yield from enumerate(told)
    elif told:
        yield from told.items() if isinstance(told, dict) else [told]


@lru_cache(maxsize=4096)
def _code(fact: str) -> Numbers:
    """Numbers from -1 to 1 that look random, so that no two sets of facts have the same sum."""
    digest = hashlib.blake2b(fact.encode(), digest_size=_CODE_LENGTH).digest()
    return (np.frombuffer(digest, np.int8) / 128).astype(np.float32)


class Encoder:
    def __init__(self, first: View, ids: Sequence[str], hand: int = 0) -> None:
        """`first` is any view of a new game, and `ids` are those of its items and pieces.

        `hand` is how many tiles a seat may have to choose from.
        """
        self._seats = seats = len(first["names"])
        self._ids = {id_: at for at, id_ in enumerate(ids)}
        self._piles = {
            name: at for at, name in enumerate(sorted({p["name"] for p in first["piles"]}))
        }
        self._entries = {entry: at for at, entry in enumerate(first["entries"])}
        board = len(first["board"]), len(first["board"][0])
        self._cells = {str(Cell(r, c)): (r, c) for r in range(board[0]) for c in range(board[1])}
        self._beside = Chassis(*board, (), wraps=tuple(first["wraps"])).beside
        self._shapes: dict[str, tuple[int, ...]] = {
            "sides": (4, *board),
            "barriers": (4, *board),
            "fixed": board,
            "pawns": (seats, *board),
            "homes": (seats, *board),
            "targets": (seats, *board),
            "items": (len(ids), *board),
            "marks": (len(MARK_KINDS), *board),
            "traits": (_BUCKETS, *board),
            "spares": (seats + 1, 4),
            "spare_items": (seats + 1, len(ids)),
            "sought": (seats, len(ids)),
            "pile_sizes": (len(self._piles), seats + 1),
            "pile_items": (len(self._piles), seats + 1, len(ids)),
            "secrets": (_BUCKETS, seats + 1),
            "scores": (seats,),
            "partners": (seats,),
            "actor": (seats,),
            "turn_seat": (seats,),
            "step": (2 + _BUCKETS,),
            "last_push": (len(self._entries),),
            "turn": (1,),
            "marked_items": (len(ids), *board),
            "named_items": (seats + 1, len(ids)),
            "details": (len(_DETAILED), _CODE_LENGTH),
        }
        if hand:
            self._shapes["hand"] = (hand, len(SIDES) + len(ids))
        self.size = sum(map(prod, self._shapes.values()))

    def parts(self, numbers: Numbers) -> dict[str, Numbers]:
        """Each part in its own shape, sharing the memory of the whole."""
        ends = np.cumsum([prod(shape) for shape in self._shapes.values()])
        pieces = zip(self._shapes.items(), np.split(numbers, ends[:-1]), strict=True)
        return {name: piece.reshape(shape) for (name, shape), piece in pieces}

    def encode(self, view: View, viewer: int) -> Numbers:
        numbers = np.zeros(self.size, np.float32)
        parts = self.parts(numbers)
        # The table comes after the seats.
        places = {None: self._seats} | {s: (s - viewer) % self._seats for s in range(self._seats)}
        self._board(view, parts)
        self._things(view, parts, places)
        self._players(view, parts, places)
        if "hand" in parts:
            self._hand(view, viewer, parts["hand"])
        for seat in next((team for team in view["teams"] if viewer in team), ()):
            parts["partners"][places[seat]] = seat != viewer
        for row, key in zip(parts["details"], _DETAILED, strict=True):
            for fact in _facts(key, view[key]):  # type: ignore[literal-required]
                row += _code(json.dumps(fact, sort_keys=True))
        return np.clip(numbers, -LARGEST, LARGEST)

    def _board(self, view: View, parts: dict[str, Numbers]) -> None:
        cells = self._cells
        parts["sides"][:] = [[[s in tile for tile in row] for row in view["board"]] for s in SIDES]
        for cell in view["fixed"]:
            parts["fixed"][cells[cell]] = 1
        both_ways = [pair for a, b in view["barriers"] for pair in ((a, b), (b, a))]
        for start, end in both_ways + [(b, a) for a, b in view["one_ways"]]:
            neighbours = [self._beside(Cell(*cells[start]), side) for side in SIDES]
            parts["barriers"][neighbours.index(Cell(*cells[end]))][cells[start]] = 1
        for mark in view["marks"]:
            if mark["at"] in cells:
                value = 1 + SIDES.index(mark["side"]) if mark["side"] else mark["level"] or 1
                parts["marks"][MARK_KINDS.index(mark["kind"])][cells[mark["at"]]] += value
        for place, traits in view["traits"].items():
            for name, fact in traits.items() if place in cells else ():
                parts["traits"][_bucket(name)][cells[place]] += _number(fact)
        if view["last_push"]:
            parts["last_push"][self._entries[view["last_push"]]] = 1

    def _things(self, view: View, parts: dict[str, Numbers], places: dict[Any, int]) -> None:
        def spare_at(place: str) -> int:
            owner = place.partition(" ")[2]
            return places[int(owner) if owner else None]

        for place, sides in view["spares"].items():
            parts["spares"][spare_at(place)] = [side in sides for side in SIDES]
        for item in view["items"]:
            if item["cell"] in self._cells:
                parts["items"][self._ids[item["id"]]][self._cells[item["cell"]]] = 1
            else:
                parts["spare_items"][spare_at(item["cell"]), self._ids[item["id"]]] = 1
        for mark in view["marks"]:
            if mark["item"] and mark["at"] in self._cells:
                parts["marked_items"][self._ids[mark["item"]]][self._cells[mark["at"]]] += 1
            elif mark["item"]:
                parts["named_items"][places[mark["seat"]], self._ids[mark["item"]]] += 1
        for pile in view["piles"]:
            if pile["name"] in self._piles:
                at = self._piles[pile["name"]], places[pile["owner"]]
                parts["pile_sizes"][at] = pile["count"]
                for id_ in pile["items"] or ():
                    for shown in [id_] if id_ in self._ids else Tile.parse(id_).items:
                        parts["pile_items"][at][self._ids[shown]] += 1
        for secret in view["secrets"]:
            if secret["value"] is not None:
                at = _bucket(secret["name"]), places[secret["owner"]]
                parts["secrets"][at] += _number(secret["value"])

    def _hand(self, view: View, viewer: int, rows: Numbers) -> None:
        ids = tiles_at_hand(((p["owner"], p["items"] or ()) for p in view["piles"]), viewer)
        for row, tile in zip(rows, map(Tile.parse, ids), strict=False):
            row[: len(SIDES)] = [side in tile.sides for side in SIDES]
            for item in tile.items:
                row[len(SIDES) + self._ids[item]] += 1

    def _players(self, view: View, parts: dict[str, Numbers], places: dict[Any, int]) -> None:
        for seat in range(self._seats):
            at = places[seat]
            if view["pawns"]:
                parts["pawns"][at][self._cells[view["pawns"][seat]]] = 1
                parts["homes"][at][self._cells[view["homes"][seat]]] = 1
            parts["scores"][at] = points_of(view, [seat])
            for target in view["seeking"][seat]:
                if target["cell"] in self._cells:
                    parts["targets"][at][self._cells[target["cell"]]] = 1
                if target["item"]:
                    parts["sought"][at, self._ids[target["item"]]] = 1
        parts["turn_seat"][places[view["turn_seat"]]] = 1
        parts["turn"][0] = view["turn"]
        if view["actor"] is not None:
            parts["actor"][places[view["actor"]]] = 1
            step = {"push": 0, "walk": 1}.get(view["step"] or "", 2 + _bucket(view["step"]))
            parts["step"][step] = 1
