"""A view, read into the form that the board is painted from."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from labyrinth.maze.chassis import Chassis
from labyrinth.maze.notation import Cell, Entry, Place, parse_place
from labyrinth.model.view import MarkView, View
from labyrinth.protocol.messages import Aftermath, Slide


class Face(NamedTuple):
    """A tile with all that is drawn on it and travels with it."""

    sides: str
    item: str | None
    marks: tuple[MarkView, ...]


_UNSEEN = Face("NESW", None, ())
"""A tile that a rule lays and moves in one action."""


@dataclass(frozen=True)
class Scene:
    chassis: Chassis
    faces: Mapping[Place, Face]
    pawns: tuple[Cell, ...]
    tokens: Mapping[str, Cell]
    homes: tuple[Cell, ...]
    flags: tuple[tuple[Place | Entry, MarkView], ...]
    barriers: tuple[tuple[Cell, Cell], ...]
    one_ways: tuple[tuple[Cell, Cell], ...]
    sought: Mapping[str | Cell, tuple[int, ...]]
    """The seats known to seek each item, or each cell."""

    @property
    def cells(self) -> list[Cell]:
        """Those with a tile."""
        return [cell for cell in self.chassis.cells if cell in self.faces]

    def after(self, slide: Slide) -> "Scene":
        """As the tiles would lie, before any rule reacts."""
        leaving = {parse_place(move["start"]) for move in slide["tiles"]}
        faces = {place: face for place, face in self.faces.items() if place not in leaving}
        for move in slide["tiles"]:
            face = self.faces.get(parse_place(move["start"]), _UNSEEN)
            faces[parse_place(move["end"])] = face._replace(sides=move["sides"] or face.sides)
        rides = {Cell.parse(start): Cell.parse(end) for start, end in slide["riders"].items()}
        return replace(
            self,
            faces=faces,
            pawns=tuple(rides.get(cell, cell) for cell in self.pawns),
            tokens={item: rides.get(cell, cell) for item, cell in self.tokens.items()},
            barriers=tuple(pair for pair in self.barriers if rides.keys().isdisjoint(pair)),
            one_ways=tuple(pair for pair in self.one_ways if rides.keys().isdisjoint(pair)),
        )

    def with_aftermath(self, aftermath: Aftermath) -> "Scene":
        faces, marks = self.faces, aftermath["marks"]
        if marks is not None:
            on_tiles = _on_tiles(marks)
            faces = {
                at: face._replace(marks=tuple(on_tiles[str(at)])) for at, face in faces.items()
            }
        barriers, one_ways = _pairs(aftermath["barriers"]), _pairs(aftermath["one_ways"])
        return replace(self, faces=faces, barriers=barriers, one_ways=one_ways)

    def with_pawn(self, seat: int, cell: Cell) -> "Scene":
        return replace(self, pawns=(*self.pawns[:seat], cell, *self.pawns[seat + 1 :]))

    def things_on(self, place: Place) -> list[str]:
        printed = self.faces.get(place, _UNSEEN).item
        return [
            *([printed] if printed else []),
            *(i for i, at in self.tokens.items() if at == place),
        ]


def _pairs(pairs: list[list[str]]) -> tuple[tuple[Cell, Cell], ...]:
    return tuple((Cell.parse(one), Cell.parse(two)) for one, two in pairs)


def _on_tiles(marks: list[MarkView]) -> dict[str | None, list[MarkView]]:
    by_place = defaultdict(list)
    for mark in marks:
        if mark["kind"] != "flag":
            by_place[mark["at"]].append(mark)
    return by_place


def read_scene(view: View) -> Scene:
    rows = view["board"]
    entries = tuple(map(Entry.parse, view["entries"]))
    sides: dict[Place, str] = {
        Cell(r, c): tile for r, row in enumerate(rows) for c, tile in enumerate(row) if tile
    }
    sides.update(view["spares"].items())
    gaps = {Cell(r, c) for r, row in enumerate(rows) for c, tile in enumerate(row) if not tile}
    fixed = frozenset(map(Cell.parse, view["fixed"]))
    chassis = Chassis(len(rows), len(rows[0]), entries, fixed, frozenset(gaps))
    dark = {mark["at"] for mark in view["marks"] if mark["kind"] == "dim"}
    wanted = {target["item"] for targets in view["seeking"] for target in targets}
    lit = [item for item in view["items"] if item["cell"] not in dark or item["id"] in wanted]
    printed = {item["cell"]: item["id"] for item in lit if not item["loose"]}
    marks = _on_tiles(view["marks"])
    flags: list[tuple[Place | Entry, MarkView]] = []
    for mark in view["marks"]:
        if mark["kind"] == "flag" and (at := mark["at"]):
            flags.append((Entry.parse(at) if at in view["entries"] else parse_place(at), mark))
    on_board = {item["id"] for item in view["items"]}
    sought: dict[str | Cell, tuple[int, ...]] = {}
    for seat, targets in enumerate([] if view["outcome"] else view["seeking"]):
        for target in targets:
            item, cell = target["item"], target["cell"]
            if item and item in on_board:
                sought[item] = (*sought.get(item, ()), seat)
            elif cell and cell not in view["spares"]:
                sought[Cell.parse(cell)] = (*sought.get(Cell.parse(cell), ()), seat)
    return Scene(
        chassis=chassis,
        faces={at: Face(s, printed.get(str(at)), tuple(marks[str(at)])) for at, s in sides.items()},
        pawns=tuple(map(Cell.parse, view["pawns"])),
        tokens={item["id"]: Cell.parse(item["cell"]) for item in view["items"] if item["loose"]},
        homes=tuple(map(Cell.parse, view["homes"])),
        flags=tuple(flags),
        barriers=_pairs(view["barriers"]),
        one_ways=_pairs(view["one_ways"]),
        sought=sought,
    )
