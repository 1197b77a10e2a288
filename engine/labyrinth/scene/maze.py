"""A view, read into the form that a board is drawn from."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import chain
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

from labyrinth.maze.notation import Cell
from labyrinth.maze.tile import tile_called
from labyrinth.model.view import MarkView, View
from labyrinth.protocol.messages import Aftermath, AppearanceInfo, ItemInfo, Slide
from labyrinth.scene.layout import Layout
from labyrinth.scene.layouts import layout_of
from labyrinth.sentences import readers_language

T = TypeVar("T")
Pairs = tuple[tuple[str, str], ...]


class Face(NamedTuple):
    """A tile with all that is drawn on it and travels with it. A gap has no sides."""

    sides: str
    item: str | None = None
    marks: tuple[MarkView, ...] = ()
    others: tuple[str, ...] = ()
    """The items after the first."""

    @property
    def items(self) -> tuple[str, ...]:
        return (self.item, *self.others) if self.item else ()

    @property
    def dim(self) -> bool:
        return bool(self.marks) and any(mark["kind"] == "dim" for mark in self.marks)

    @property
    def level(self) -> int:
        return max((mark["level"] for mark in self.marks if mark["kind"] == "height"), default=0)


_GAP, _UNSEEN = Face(""), Face("NESW")
"""The second is a tile that a rule lays and moves in one action."""


def face_of(id_: str) -> Face | None:
    """Of a tile that is off the board, if that is a tile's id."""
    tile = tile_called(id_)
    return Face(tile.sides, tile.item, others=tile.items[1:]) if tile else None


class Tiles(NamedTuple):
    """As they were read from a view. They are the same for most seats, and after a walk."""

    source: object
    faces: Mapping[str, Face]
    fixed: frozenset[str]
    worked_out: dict[object, Any]


@dataclass(slots=True)
class Maze:
    """Places, which are cells and spares, go by their names. Nothing changes one."""

    layout: Layout
    appearance: AppearanceInfo
    seeker: int | None
    """The seat whose pawn and targets stand out."""
    faces: Mapping[str, Face]
    fixed: frozenset[str]
    pawns: tuple[str, ...]
    tokens: Mapping[str, str]
    homes: tuple[str, ...]
    flags: tuple[MarkView, ...]
    barriers: Pairs
    one_ways: Pairs
    sought_items: Mapping[str, list[int]]
    """The seats known to seek each."""
    sought_cells: Mapping[str, list[int]]
    tiles: Tiles = field(compare=False)

    def of_the_tiles(self, work: Callable[["Maze"], T]) -> T:
        """The result of work that looks at the tiles alone, kept for as long as they stay."""
        known = self.tiles.worked_out if self.faces is self.tiles.faces else {}
        result: T = known[work] if work in known else known.setdefault(work, work(self))
        return result

    def item(self, id_: str) -> ItemInfo:
        return self.appearance["items"].get(id_) or self.appearance["pieces"][id_]

    def rank(self, id_: str) -> float:
        """Items go by their numbers, and those with none come last."""
        return math.inf if (value := self.item(id_)["value"]) is None else value

    def stands_out(self, seats: Collection[int]) -> bool:
        """Whether to draw large what is one of these seats'. In its own tray, everyone's is."""
        return self.seeker in seats or self.layout.apart

    def color_of(self, seat: int) -> str:
        return self.appearance["pawns"][seat]["color"]

    def seekers(self, place: str, things: Iterable[str | None]) -> list[int]:
        """Of the place itself, or of any of those things."""
        wanted = [seat for id_ in things if id_ for seat in self.sought_items.get(id_, ())]
        return [*self.sought_cells.get(place, ()), *wanted]

    def loose(self) -> dict[str, list[str]]:
        """The tokens that can be seen on each cell. The dark hides items that nobody seeks."""
        tokens: dict[str, list[str]] = {}
        for id_, cell in self.tokens.items():
            shows = id_ in self.sought_items or id_ not in self.appearance["items"]
            if shows or not self.faces.get(cell, _GAP).dim:
                tokens.setdefault(cell, []).append(id_)
        return tokens

    def after(self, slide: Slide) -> "Maze":
        """As the tiles would lie, before any rule reacts."""
        faces, rides = dict(self.faces), slide["riders"]
        faces |= {move["start"]: _GAP for move in slide["tiles"]}
        for move in slide["tiles"]:
            face = self.faces.get(move["start"], _GAP)
            face = face if face.sides else face_of(move["start"]) or _UNSEEN
            faces[move["end"]] = face._replace(sides=move["sides"]) if move["sides"] else face
        return replace(
            self,
            faces=faces,
            pawns=tuple(rides.get(cell, cell) for cell in self.pawns),
            tokens={item: rides.get(cell, cell) for item, cell in self.tokens.items()},
            barriers=tuple(pair for pair in self.barriers if rides.keys().isdisjoint(pair)),
            one_ways=tuple(pair for pair in self.one_ways if rides.keys().isdisjoint(pair)),
        )

    def with_aftermath(self, aftermath: Aftermath) -> "Maze":
        faces = self.faces
        if aftermath["marks"] is not None:
            marks = _by_place(aftermath["marks"])
            faces = {at: face._replace(marks=marks.get(at, ())) for at, face in faces.items()}
        barriers, one_ways = _pairs(aftermath["barriers"]), _pairs(aftermath["one_ways"])
        return replace(self, faces=faces, barriers=barriers, one_ways=one_ways)

    def laid_out_as(self, other: "Maze") -> "Maze":
        """The part of a board that is shown changes as the board grows."""
        if self.layout is other.layout:
            return self
        faces = dict.fromkeys(other.layout.cells, _GAP) | dict(self.faces)
        return replace(self, layout=other.layout, faces=faces)

    def with_pawn(self, seat: int, cell: str) -> "Maze":
        return replace(self, pawns=(*self.pawns[:seat], cell, *self.pawns[seat + 1 :]))


_tiles_in = itemgetter("board", "spares", "items", "marks", "fixed")
_bare = lru_cache(maxsize=1024)(Face)


def _pairs(pairs: list[list[str]]) -> Pairs:
    return tuple([(one, two) for one, two in pairs]) if pairs else ()


def _by_place(marks: list[MarkView]) -> dict[str, tuple[MarkView, ...]]:
    """Each forgets its place, so that a face is the same wherever it is moved."""
    found: dict[str, tuple[MarkView, ...]] = {}
    for mark in marks:
        if (at := mark["at"]) and mark["kind"] != "flag":
            found[at] = (*found.get(at, ()), {**mark, "at": None})
    return found


def _sides(view: View, layout: Layout) -> Iterable[str]:
    if not (view["grows"] or layout.apart):
        return chain(*view["board"])
    return (view["board"][row][column] for row, column in map(Cell.parse, layout.cells))


def _faces(view: View, layout: Layout, in_the_dark: Collection[str]) -> dict[str, Face]:
    """`in_the_dark` are the items that show even there."""
    dark = {mark["at"] for mark in view["marks"] if mark["kind"] == "dim"}
    places, sides = [*layout.cells, *view["spares"]], view["spares"].values()
    faces = dict(zip(places, map(_bare, chain(_sides(view, layout), sides)), strict=True))
    for item in view["items"]:
        at, id_ = item["cell"], item["id"]
        if not item["loose"] and (at not in dark or id_ in in_the_dark):
            face = faces[at]
            faces[at] = (
                face._replace(others=(*face.others, id_)) if face.item else _bare(face.sides, id_)
            )
    return faces | {at: faces[at]._replace(marks=on) for at, on in _by_place(view["marks"]).items()}


def read_maze(
    view: View,
    appearance: AppearanceInfo,
    seeker: int | None = None,
    also: Iterable[str] = (),
    viewer: int | None = None,
    offered: Iterable[str] = (),
    like: Maze | None = None,
) -> Maze:
    """`also` names cells that must be in sight, on a board that grows.

    If the tiles are as in the maze that it is `like`, they are not worked out again.
    """
    layout = layout_of(view, also, viewer, offered)
    wanted = {target["item"] for targets in view["seeking"] for target in targets}
    on_board = {(item["id"], item["cell"]) for item in view["items"] if item["id"] in wanted}
    items: dict[str, list[int]] = {}
    cells: dict[str, list[int]] = {}
    for seat, targets in enumerate([] if view["outcome"] else view["seeking"]):
        for target in targets:
            id_, cell = target["item"], target["cell"]
            if id_ and (id_, cell) in on_board:
                items.setdefault(id_, []).append(seat)
            elif cell and cell in layout.cells:
                cells.setdefault(cell, []).append(seat)
    in_the_dark = list(items) if view["marks"] else []
    source = layout, appearance, readers_language(), _tiles_in(view), in_the_dark
    if like and like.tiles.source == source:
        tiles = like.tiles
    else:
        tiles = Tiles(source, _faces(view, layout, in_the_dark), frozenset(view["fixed"]), {})
    return Maze(
        layout=layout,
        appearance=appearance,
        seeker=seeker,
        faces=tiles.faces,
        fixed=tiles.fixed,
        pawns=tuple(view["pawns"]),
        tokens={item["id"]: item["cell"] for item in view["items"] if item["loose"]},
        homes=tuple(view["homes"]),
        flags=tuple([mark for mark in view["marks"] if mark["kind"] == "flag"]),
        barriers=_pairs(view["barriers"]),
        one_ways=_pairs(view["one_ways"]),
        sought_items=items,
        sought_cells=cells,
        tiles=tiles,
    )
