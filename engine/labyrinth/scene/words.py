"""The board in words, for a tooltip, a tap on a tile and a screen reader."""

from collections.abc import Sequence
from functools import lru_cache

from labyrinth.maze.notation import Entry, line_label
from labyrinth.maze.tile import TURNINGS
from labyrinth.model.view import View
from labyrinth.protocol.messages import LookInfo
from labyrinth.protocol.scenes import Plain
from labyrinth.scene.marks import KINDS, way_called
from labyrinth.scene.maze import Face, Maze
from labyrinth.sentences import joined, readers_language, say, spoken

_TARGET = say("your target")
_ARMS = {"N": "M26 0H74V74H26Z", "E": "M26 26H100V74H26Z"}
_ARMS |= {"S": "M26 26H74V100H26Z", "W": "M0 26H74V74H0Z"}


def openings(sides: str) -> str:
    return _openings(sides, readers_language())


@lru_cache(maxsize=256)
def _openings(sides: str, language: str) -> str:
    return spoken(say("open {ways}", ways=list(map(way_called, sides))))


def plain_tiles(look: LookInfo) -> dict[str, Plain]:
    """By the first two parts of a picture's name."""
    walls = look["walls"]["color"], "M1 1H99V99H1Z"
    return {
        f"tile/{sides}": {
            "says": openings(sides),
            "shapes": [walls, (look["floor"]["color"], "".join(map(_ARMS.__getitem__, sides)))],
        }
        for sides in TURNINGS
    }


def entry_name(text: str) -> str:
    line = line_label(entry := Entry.parse(text))
    names = {
        "top": say("Column {line}, from the top", line=line),
        "bottom": say("Column {line}, from the bottom", line=line),
        "left": say("Row {line}, from the left", line=line),
        "right": say("Row {line}, from the right", line=line),
    }
    return spoken(names[entry.side])


def contents(maze: Maze, face: Face, loose: Sequence[str] = ()) -> list[str]:
    lines = [maze.item(face.item)["about"]] if face.item else []
    lines += [maze.item(id_)["about"] for id_ in loose] if loose else ()
    for mark in face.marks:
        about = maze.item(mark["item"])["about"] if mark["item"] else ""
        lines += filter(None, (about, spoken(KINDS[mark["kind"]].says(mark)), mark["text"]))
    return lines


def tips_of(maze: Maze, names: Sequence[str]) -> dict[str, str]:
    loose = maze.loose()
    tips = {}
    for cell, face in maze.faces.items():
        if face.marks or cell in loose:
            tips[cell] = "\n".join(contents(maze, face, loose.get(cell, ())))
        elif face.item:
            tips[cell] = maze.item(face.item)["about"]
    flags = ((flag["at"] or "", flag["text"]) for flag in maze.flags)
    for spot, text in (*flags, *zip(maze.pawns, names, strict=False)):
        tips[spot] = "\n".join(filter(None, (tips.get(spot), text)))
    return {spot: tip for spot, tip in tips.items() if tip}


def notes_of(maze: Maze, view: View, viewer: int | None) -> dict[str, str]:
    """What the eye takes from the picture, besides a tile's paths and what lies on it."""
    notes = {cell: [say("no tile")] for cell, face in maze.faces.items() if not face.sides}
    for target in [] if viewer is None or view["outcome"] else view["seeking"][viewer]:
        notes[target["cell"] or ""] = [_TARGET]
    barred: dict[str, list[str]] = {}
    for one, two in (*maze.barriers, *(pair[::-1] for pair in (*maze.barriers, *maze.one_ways))):
        barred.setdefault(one, []).append(two)
    for cell, others in barred.items():
        notes.setdefault(cell, []).append(say("no way to {cells}", cells=others))
    return {cell: joined("; ", told) for cell, told in notes.items()}
