"""A seat's view as numbers. Seats are counted from the viewer, who is always the first."""

import hashlib
import json
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import accumulate, chain
from math import prod
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from labyrinth.encoding import encoded
from labyrinth.env.action_index import tiles_at_hand
from labyrinth.maze.chassis import Chassis
from labyrinth.maze.notation import Cell
from labyrinth.maze.tile import SIDES, Tile
from labyrinth.model.values import MARK_KINDS
from labyrinth.model.view import View

Numbers = NDArray[np.float32]
_Places = dict[Any, int]
"""For each seat, and for None, which is the table: its place as counted from the viewer."""
_Amounts = Iterator[tuple[int, float]]
"""Each with its place in the array. Those at one place add up."""

LARGEST = 1e6
_BUCKETS = 8
"""For what a rule names as it likes: steps, traits and secrets share these by a hash."""
_CODE_LENGTH = 16
_CORE_STEPS = ("push", "walk")
_DETAILED = (
    "step", "prompt", "items", "seeking", "piles", "pile_labels", "secrets", "teams", "scores",
    "marks", "traits", "outcome",
)  # fmt: skip
"""The keys of a view that can tell more than the other parts hold. Each has a row of `details`."""
_LASTING = ("piles", "pile_labels", "secrets", "teams", "scores")
_CHANGING = tuple(key for key in _DETAILED if key not in _LASTING)
_lasting = itemgetter(*_LASTING, "fixed", "homes")


def _bucket(name: object, buckets: int = _BUCKETS) -> int:
    return zlib.crc32(json.dumps(name, sort_keys=True).encode()) % buckets


def _number(value: Any) -> float:
    """A number is itself, and any other value a code from 0 to 1."""
    if isinstance(value, int | float):
        return max(-LARGEST, min(LARGEST, value))
    return (1 + _bucket(value, 1000)) / 1000


def _facts(key: str, told: Any) -> Iterator[object]:
    """Each thing that one key of a view tells. Where its place in a list may matter, with that."""
    if key == "items":
        yield from told
    elif key == "marks":
        earlier: Counter[str | None] = Counter()
        for mark in told:
            yield earlier[mark["at"]], mark
            earlier[mark["at"]] += 1
    elif isinstance(told, list):
        yield from enumerate(told)
    elif told:
        yield from told.items() if isinstance(told, dict) else [told]


def _code(fact: object) -> Numbers:
    """Numbers from -1 to 1 that look random, so that no two sets of facts have the same sum."""
    text = json.dumps(fact, sort_keys=True)
    digest = hashlib.blake2b(text.encode(), digest_size=_CODE_LENGTH).digest()
    return (np.frombuffer(digest, np.int8) / 128).astype(np.float32)


@lru_cache(maxsize=4096)
def _details(key: str, told: bytes) -> Numbers:
    """A row of that part, from the key's value as JSON. Few of them change with an action."""
    row = np.zeros(_CODE_LENGTH, np.float32)
    for fact in _facts(key, json.loads(told)):
        row += _code(fact)
    return row


def _add(numbers: Numbers, amounts: _Amounts) -> None:
    sums: dict[int, float] = defaultdict(int)
    for place, amount in amounts:
        sums[place] += amount
    numbers[list(sums)] = [max(-LARGEST, min(LARGEST, total)) for total in sums.values()]


@cache
def _flags(sides: str) -> bytes:
    return bytes(side in sides for side in SIDES)


def _owner(spare: str, places: _Places) -> int:
    seat = spare.partition(" ")[2]
    return places[int(seat) if seat else None]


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
        chassis = Chassis(*board, (), wraps=tuple(first["wraps"]))
        self._cells = {str(cell): at for cell, at in chassis.index.items()}
        self._beside = chassis.beside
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
        ends = list(accumulate(map(prod, self._shapes.values())))
        self._at = dict(zip(self._shapes, [0, *ends], strict=False))
        """Where each part begins."""
        self.size, self._plane = ends[-1], prod(board)
        self._last: dict[int, tuple[object, Numbers]] = {}
        """For each viewer, the lasting keys of its last view, and what they gave."""

    def parts(self, numbers: Numbers) -> dict[str, Numbers]:
        """Each part in its own shape, sharing the memory of the whole."""
        return {
            name: numbers[self._at[name] :][: prod(shape)].reshape(shape)
            for name, shape in self._shapes.items()
        }

    def encode(self, view: View, viewer: int) -> Numbers:
        """Places in the array are gathered first, since NumPy is slow to set one at a time."""
        # The table comes after the seats.
        places = {None: self._seats} | {s: (s - viewer) % self._seats for s in range(self._seats)}
        lasting, last = _lasting(view), self._last.get(viewer)
        if last is None or last[0] != lasting:
            last = self._last[viewer] = lasting, self._begun(view, viewer, places)
        numbers = last[1].copy()
        tiles = np.frombuffer(b"".join(map(_flags, chain(*view["board"]))), np.uint8)
        numbers[: tiles.size].reshape(len(SIDES), -1)[:] = tiles.reshape(-1, len(SIDES)).T
        ones = self._board(view, places) + self._items(view, places) + self._players(view, places)
        numbers.put(ones, 1)
        numbers[self._at["turn"]] = min(LARGEST, view["turn"])
        if view["marks"] or view["traits"]:
            _add(numbers, self._on_the_tiles(view, places))
        # The planes have all the items, but not which are loose.
        rest = {**view, "items": [item for item in view["items"] if item["loose"]]}
        self._tell_details(numbers, rest, _CHANGING)
        return numbers

    def _begun(self, view: View, viewer: int, places: _Places) -> Numbers:
        """With all that follows from the view's lasting keys."""
        numbers, at = np.zeros(self.size, np.float32), self._at
        team = next((team for team in view["teams"] if viewer in team), ())
        ones = [at["fixed"] + self._cells[cell] for cell in view["fixed"]]
        ones += [at["partners"] + places[seat] for seat in team if seat != viewer]
        for seat, home in enumerate(view["homes"]):
            ones.append(at["homes"] + places[seat] * self._plane + self._cells[home])
        numbers.put(ones, 1)
        _add(numbers, chain(self._holdings(view, places), self._hand(view, viewer)))
        self._tell_details(numbers, view, _LASTING)
        return numbers

    def _tell_details(self, numbers: Numbers, view: Mapping[str, Any], keys: Iterable[str]) -> None:
        for key in filter(view.get, keys):
            start = self._at["details"] + _DETAILED.index(key) * _CODE_LENGTH
            numbers[start : start + _CODE_LENGTH] = _details(key, encoded(view[key]))

    def _board(self, view: View, places: _Places) -> list[int]:
        at, cells = self._at, self._cells
        ones = []
        for end, start in (*view["barriers"], *map(reversed, view["barriers"]), *view["one_ways"]):
            neighbours = [str(self._beside(Cell.parse(start), side)) for side in SIDES]
            ones.append(at["barriers"] + neighbours.index(end) * self._plane + cells[start])
        for place, sides in view["spares"].items():
            row = at["spares"] + _owner(place, places) * len(SIDES)
            ones += [row + SIDES.index(side) for side in sides]
        if view["last_push"]:
            ones.append(at["last_push"] + self._entries[view["last_push"]])
        return ones

    def _items(self, view: View, places: _Places) -> list[int]:
        ids, cells, plane = self._ids, self._cells, self._plane
        on_a_cell, on_a_spare = self._at["items"], self._at["spare_items"]
        return [
            on_a_cell + ids[item["id"]] * plane + cells[item["cell"]]
            if item["cell"] in cells
            else on_a_spare + _owner(item["cell"], places) * len(ids) + ids[item["id"]]
            for item in view["items"]
        ]

    def _players(self, view: View, places: _Places) -> list[int]:
        at, cells = self._at, self._cells
        ones = [at["turn_seat"] + places[view["turn_seat"]]]
        for seat, targets in enumerate(view["seeking"]):
            plane = places[seat] * self._plane
            if view["pawns"]:
                ones.append(at["pawns"] + plane + cells[view["pawns"][seat]])
            for target in targets:
                if target["cell"] in cells:
                    ones.append(at["targets"] + plane + cells[target["cell"]])
                if target["item"]:
                    row = at["sought"] + places[seat] * len(self._ids)
                    ones.append(row + self._ids[target["item"]])
        if view["actor"] is not None:
            step = view["step"] or ""
            slot = _CORE_STEPS.index(step) if step in _CORE_STEPS else 2 + _bucket(step)
            ones += at["actor"] + places[view["actor"]], at["step"] + slot
        return ones

    def _on_the_tiles(self, view: View, places: _Places) -> _Amounts:
        at, ids, cells, plane = self._at, self._ids, self._cells, self._plane
        for mark in view["marks"]:
            if mark["at"] in cells:
                cell = cells[mark["at"]]
                value = 1 + SIDES.index(mark["side"]) if mark["side"] else mark["level"] or 1
                yield at["marks"] + MARK_KINDS.index(mark["kind"]) * plane + cell, value
                if mark["item"]:
                    yield at["marked_items"] + ids[mark["item"]] * plane + cell, 1
            elif mark["item"]:
                yield at["named_items"] + places[mark["seat"]] * len(ids) + ids[mark["item"]], 1
        for place, traits in view["traits"].items():
            for name, fact in traits.items() if place in cells else ():
                yield at["traits"] + _bucket(name) * plane + cells[place], _number(fact)

    def _holdings(self, view: View, places: _Places) -> _Amounts:
        at, ids, owners = self._at, self._ids, len(places)
        for line in view["scores"]:
            yield at["scores"] + places[line["seat"]], line["points"]
        for pile in view["piles"]:
            if pile["name"] in self._piles:
                row = self._piles[pile["name"]] * owners + places[pile["owner"]]
                yield at["pile_sizes"] + row, pile["count"]
                for id_ in pile["items"] or ():
                    for shown in [id_] if id_ in ids else Tile.parse(id_).items:
                        yield at["pile_items"] + row * len(ids) + ids[shown], 1
        for secret in view["secrets"]:
            if secret["value"] is not None:
                slot = _bucket(secret["name"]) * owners + places[secret["owner"]]
                yield at["secrets"] + slot, _number(secret["value"])

    def _hand(self, view: View, viewer: int) -> _Amounts:
        if "hand" not in self._shapes:
            return
        ids = tiles_at_hand(((p["owner"], p["items"] or ()) for p in view["piles"]), viewer)
        count, width = self._shapes["hand"]
        for number, tile in enumerate(map(Tile.parse, ids[:count])):
            row = self._at["hand"] + number * width
            yield from ((row + SIDES.index(side), 1) for side in tile.sides)
            yield from ((row + len(SIDES) + self._ids[item], 1) for item in tile.items)
