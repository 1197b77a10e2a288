"""What players call the rings that turn on a round board."""

from labyrinth.maze.chassis import Chassis
from labyrinth.maze.notation import Entry
from labyrinth.sentences import say

_PLACES = {2: ("outer", "inner"), 3: ("outer", "middle", "inner")}


def ring_place(chassis: Chassis, entry: Entry) -> str:
    """Where it lies among two or three rings that turn. Otherwise, its row's number."""
    rings = sorted({turning.line for turning in chassis.entries})
    if len(rings) in _PLACES and entry.line in rings:
        return _PLACES[len(rings)][rings.index(entry.line)]
    return str(entry.line + 1)


def ring_name(chassis: Chassis, entry: Entry) -> str:
    """For a label."""
    match ring_place(chassis, entry):
        case "outer":
            return say("Outer ring")
        case "middle":
            return say("Middle ring")
        case "inner":
            return say("Inner ring")
        case number:
            return say("Ring {number}", number=number)
