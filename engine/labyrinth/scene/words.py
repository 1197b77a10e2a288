"""The board in words, for a tooltip, a tap on a tile and a screen reader."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

from labyrinth.maze.chassis import Chassis
from labyrinth.maze.notation import Cell, Entry, line_label
from labyrinth.maze.tile import TURNINGS
from labyrinth.model.ring_names import ring_name
from labyrinth.model.view import View
from labyrinth.protocol.messages import LookInfo
from labyrinth.protocol.scenes import UNIT, Plain
from labyrinth.scene.bends import Bend
from labyrinth.scene.layout import Layout
from labyrinth.scene.marks import KINDS, way_called
from labyrinth.scene.maze import Face, Maze
from labyrinth.scene.round import RoundLayout
from labyrinth.scene.seams import open_gates
from labyrinth.sentences import joined, readers_language, say, spoken

_TARGET, _NO_TILE = say("your target"), say("no tile")
SIGNS = {
    "one-way": say("A blue arrow stops any pawn that goes against it."),
    "barrier": say("A dark bar lets no pawn pass."),
}
"""What each means, by its picture."""
_ARMS = {"N": "M26 0H74V74H26Z", "E": "M26 26H100V74H26Z"}
_ARMS |= {"S": "M26 26H74V100H26Z", "W": "M0 26H74V74H0Z"}
_PATH = 0.24
"""From the middle of a path to its wall, as a share of a tile's side."""


def openings(sides: str, layout: Layout) -> str:
    return _openings(sides, layout.chassis.shape, readers_language())


@lru_cache(maxsize=256)
def _openings(sides: str, shape: str, language: str) -> str:
    ways = [way_called(side, shape) for side in sides]
    if shape == "round":
        return spoken(say("leads {ways}", ways=ways))
    return spoken(say("open {ways}", ways=ways))


def plain_tiles(look: LookInfo, chassis: Chassis) -> dict[str, Plain]:
    """By the first two parts of a picture's name."""
    walls, floor = look["walls"]["color"], look["floor"]["color"]
    shapes = {
        (f"tile/{sides}", sides): ("M1 1H99V99H1Z", "".join(map(_ARMS.__getitem__, sides)))
        for sides in TURNINGS
    }
    boxes = RoundLayout(chassis).cells.values() if chassis.shape == "round" else ()
    for bend in dict.fromkeys(box.bend for box in boxes):
        shapes |= {(bend.named(f"tile/{sides}"), sides): _bent(bend, sides) for sides in TURNINGS}
    return {
        name: {
            "says": _openings(sides, chassis.shape, readers_language()),
            "shapes": [(walls, whole), (floor, paths)],
        }
        for (name, sides), (whole, paths) in shapes.items()
    }


def _bent(bend: Bend, sides: str) -> tuple[str, str]:
    """The outline of a tile on a ring, and that of its paths."""
    (width, height), half = bend.size, _PATH * bend.depth / bend.length
    left, top, right, bottom = 0.5 - half, 0.5 - _PATH, 0.5 + half, 0.5 + _PATH

    def path(*part: float) -> str:
        corners = ((0.5 + x / width, 0.5 + y / height) for x, y in bend.corners(*part))
        return "M" + " ".join(f"{x * UNIT:.0f} {y * UNIT:.0f}" for x, y in corners) + "Z"

    along = path(0 if "W" in sides else left, top, 1 if "E" in sides else right, bottom)
    across = path(left, 0 if "N" in sides else top, right, 1 if "S" in sides else bottom)
    return path(), along + across


def cell_name(layout: Layout, cell: str) -> str:
    if cell not in layout.turning:
        return cell
    ring = ring_name(layout.chassis, Entry("left", Cell.parse(cell).row))
    return spoken(joined(", ", [cell, ring]))


def entry_name(layout: Layout, text: str) -> str:
    line = line_label(entry := Entry.parse(text))
    if isinstance(layout, RoundLayout):
        return spoken(turn_name(layout.chassis, entry))
    names = {
        "top": say("Column {line}, from the top", line=line),
        "bottom": say("Column {line}, from the bottom", line=line),
        "left": say("Row {line}, from the left", line=line),
        "right": say("Row {line}, from the right", line=line),
    }
    return spoken(names[entry.side])


def turn_name(chassis: Chassis, entry: Entry) -> str:
    """A ring, and the way that a push there turns it."""
    way = way_called("E" if entry.side == "left" else "W", "round")
    return joined(", ", [ring_name(chassis, entry), way])


def contents(maze: Maze, face: Face, loose: Sequence[str] = ()) -> list[str]:
    lines = [maze.item(id_)["about"] for id_ in face.items]
    lines += [maze.item(id_)["about"] for id_ in loose] if loose else ()
    for mark in face.marks:
        about = maze.item(mark["item"])["about"] if mark["item"] else ""
        lines += filter(
            None, (about, spoken(KINDS[mark["kind"]].says(mark, maze.layout)), mark["text"])
        )
    return lines


def about_a_tile(maze: Maze, face: Face) -> str:
    return ", ".join([*contents(maze, face), openings(face.sides, maze.layout)])


def _tiles_tips(maze: Maze) -> dict[str, str]:
    items, tips = maze.appearance["items"], {}
    for cell, face in maze.faces.items():
        _, item, marks, others = face
        if item and item in items and not (marks or others):
            tips[cell] = items[item]["about"]
        elif item or marks:
            tips[cell] = "\n".join(contents(maze, face))
    return tips


def _gaps(maze: Maze) -> list[str]:
    return [cell for cell, face in maze.faces.items() if not face.sides]


def signs_of(maze: Maze) -> dict[str, set[str]]:
    """The cells beside each of the `SIGNS` that the board has."""
    cuts = zip(SIGNS, (maze.one_ways, maze.barriers), strict=True)
    return {sign: set(chain(*pairs)) for sign, pairs in cuts if pairs}


def tips_of(maze: Maze, names: Sequence[str]) -> dict[str, str]:
    tips = maze.of_the_tiles(_tiles_tips).copy()
    for cell, loose in maze.loose().items():
        tips[cell] = "\n".join(contents(maze, maze.faces[cell], loose))
    flags = ((flag["at"] or "", flag["text"]) for flag in maze.flags)
    signs = [(c, spoken(SIGNS[sign])) for sign, at in signs_of(maze).items() for c in sorted(at)]
    for spot, text in (*flags, *zip(maze.pawns, names, strict=False), *signs):
        tips[spot] = "\n".join(filter(None, (tips.get(spot), text)))
    return tips if all(tips.values()) else {spot: tip for spot, tip in tips.items() if tip}


def notes_of(maze: Maze, view: View, viewer: int | None) -> dict[str, str]:
    """What the eye takes from the picture, besides a tile's paths and what lies on it."""
    notes = {cell: [_NO_TILE] for cell in maze.of_the_tiles(_gaps)}
    for target in [] if viewer is None or view["outcome"] else view["seeking"][viewer]:
        notes[target["cell"] or ""] = [_TARGET]
    barred: dict[str, list[str]] = {}
    for one, two in (*maze.barriers, *(pair[::-1] for pair in (*maze.barriers, *maze.one_ways))):
        barred.setdefault(one, []).append(two)
    for gate in open_gates(maze):
        notes.setdefault(gate.cell, []).append(say("leads round to {cell}", cell=gate.other))
    for cell, others in barred.items():
        notes.setdefault(cell, []).append(say("no way to {cells}", cells=others))
    return {cell: joined("; ", told) for cell, told in notes.items()}
