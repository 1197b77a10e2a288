"""What a theme that can be played may still not do as its author meant."""

from collections.abc import Iterator

from labyrinth.errors import PluginError
from labyrinth.game.moment import Moment
from labyrinth.hooks.installed import cause
from labyrinth.maze.notation import is_column
from labyrinth.sentences import explained, say
from labyrinth.theme.design import Design
from labyrinth.theme.nodes import Note

_ONE_WAY = say(
    "Tiles slide only across, or only up and down. Leave both a row and a column with no fixed "
    "tile in it."
)


def board_notes(design: Design) -> Iterator[Note]:
    ways = {is_column(entry) for entry in design.plan.chassis.entries}
    if len(ways) == 1 and design.plan.chassis.shape != "round":
        still, sliding = ("row", "columns") if True in ways else ("column", "rows")
        slides = design.root.get("board", "slides")
        mend = "list one under `slides`" if slides else f"leave a whole {still} of `.` in the map"
        why = f"no {still} slides, so tiles move only along their {sliding}; {mend}"
        yield Note((slides or design.root.nearest("board", "map")).key, explained(why, _ONE_WAY))


def rule_notes(design: Design, start: Moment) -> Iterator[Note]:
    """From each rule's `theme_notes`, at the rule or the map, whichever the author wrote later."""
    for key, rule in start.match.referee.rules.rules.items():
        try:
            texts = list(rule.theme_notes(start.state)) if hasattr(rule, "theme_notes") else []
        except Exception as error:
            why = f"the rule `{key}` failed in `theme_notes`: {cause(error)}"
            raise PluginError(why) from error
        spots = design.root.nearest("rules", key).key, design.root.nearest("board", "map").key
        yield from (Note(min(spots, key=lambda s: s.source.generation), str(t)) for t in texts)
