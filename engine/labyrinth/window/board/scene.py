"""A view, read into the form that the board is painted from."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from labyrinth.game.views import View
from labyrinth.maze.frame import Frame
from labyrinth.maze.notation import SPARE, Cell, Entry, Place, Push, parse_place
from labyrinth.theme.design import Design
from labyrinth.theme.look import Pawn

MarkData = Mapping[str, Any]


class Face(NamedTuple):
    """A tile with all that is drawn on it and travels with it."""

    sides: str
    item: str | None
    marks: tuple[MarkData, ...]


class Cast(NamedTuple):
    """What the ids and seats of a view look like."""

    design: Design
    pawns: tuple[Pawn, ...]


@dataclass(frozen=True)
class Scene:
    frame: Frame
    faces: Mapping[Place, Face]
    pawns: tuple[Cell, ...]
    tokens: Mapping[str, Cell]
    homes: tuple[Cell, ...]
    flags: tuple[tuple[Place | Entry, MarkData], ...]
    barriers: tuple[tuple[Cell, Cell], ...]
    sought: Mapping[str | Cell, tuple[int, ...]]
    """The seats known to seek each item, or each cell."""
    last_push: Entry | None

    def pushed(self, push: Push) -> "Scene":
        """As the tiles would lie after a push, before any rule reacts."""
        frame, entry = self.frame, push.entry
        faces = {**self.faces, SPARE: self.faces[SPARE]._replace(sides=push.sides)}
        line = set(frame.lines[entry])
        return replace(
            self,
            faces={frame.carry_tile(place, entry): face for place, face in faces.items()},
            pawns=tuple(frame.carry(cell, entry) for cell in self.pawns),
            tokens={item: frame.carry(cell, entry) for item, cell in self.tokens.items()},
            barriers=tuple(pair for pair in self.barriers if line.isdisjoint(pair)),
            last_push=entry,
        )

    def with_pawn(self, seat: int, cell: Cell) -> "Scene":
        return replace(self, pawns=(*self.pawns[:seat], cell, *self.pawns[seat + 1 :]))

    def things_on(self, place: Place) -> list[str]:
        printed = self.faces[place].item
        return [
            *([printed] if printed else []),
            *(i for i, at in self.tokens.items() if at == place),
        ]


def read_scene(view: View) -> Scene:
    rows = view["board"]
    entries = tuple(map(Entry.parse, view["entries"]))
    frame = Frame(len(rows), len(rows[0]), entries, frozenset(map(Cell.parse, view["fixed"])))
    printed = {item["cell"]: item["id"] for item in view["items"] if not item["loose"]}
    marks: dict[str, list[MarkData]] = defaultdict(list)
    flags: list[tuple[Place | Entry, MarkData]] = []
    for mark in view["marks"]:
        if mark["kind"] == "flag":
            flags.append(((Entry.parse if " " in mark["at"] else parse_place)(mark["at"]), mark))
        else:
            marks[mark["at"]].append(mark)
    sides: dict[Place, str] = {cell: rows[cell.row][cell.column] for cell in frame.cells}
    sides[SPARE] = view["spare"]
    on_board = {item["id"] for item in view["items"]}
    sought: dict[str | Cell, tuple[int, ...]] = {}
    for seat, targets in enumerate(view["seeking"]):
        for target in targets:
            if target["item"] in on_board or target["cell"] not in (None, SPARE):
                key = target["item"] if target["item"] in on_board else Cell.parse(target["cell"])
                sought[key] = (*sought.get(key, ()), seat)
    return Scene(
        frame=frame,
        faces={at: Face(s, printed.get(str(at)), tuple(marks[str(at)])) for at, s in sides.items()},
        pawns=tuple(map(Cell.parse, view["pawns"])),
        tokens={item["id"]: Cell.parse(item["cell"]) for item in view["items"] if item["loose"]},
        homes=tuple(map(Cell.parse, view["homes"])),
        flags=tuple(flags),
        barriers=tuple((Cell.parse(one), Cell.parse(two)) for one, two in view["barriers"]),
        sought=sought,
        last_push=view["last_push"] and Entry.parse(view["last_push"]),
    )
