"""What a screen is told of a race: whether it runs, its own lanes, and the stopwatch."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from labyrinth.game.moment import Match, Moment
from labyrinth.presenting.courses import course_of
from labyrinth.protocol.messages import Race
from labyrinth.scene.racing import PAUSED, veil
from labyrinth.scene.seen import Seen
from labyrinth.sentences import say, spoken


@dataclass(frozen=True)
class Flag:
    """How a race stands, leaving out the clock."""

    running: bool = False
    count: int = 0
    away: tuple[int, ...] = ()
    """The racers who are not connected."""


def prompt_before_it_runs(moment: Moment, flag: Flag) -> str:
    if flag.count:
        return say("The race starts in {count}.", count=flag.count)
    if not flag.away:
        return say("The race is paused.")
    who = [moment.state.names[seat] for seat in flag.away]
    return say(
        "The race is paused until {who} is back.",
        "The race is paused until {who} are back.",
        count=len(who),
        who=who,
    )


def race_info(
    moment: Moment, seen: Seen, seats: Iterable[int], flag: Flag, seconds: float | None
) -> Race:
    """`seats` are the screen's own racers, and `seconds` are given if it has a stopwatch."""
    is_on, layout = moment.is_racing, seen.maze.layout
    found = {seat: course_of(moment, seat, seen.viewer, layout) for seat in seats if is_on}
    lanes = {seat: lane for seat, lane in found.items() if lane}
    title = say("Go!") if flag.running else say("Get ready") if flag.count else PAUSED
    return {
        "running": flag.running,
        "count": flag.count,
        "title": spoken(title) if is_on else "",
        "sprites": veil(layout, flag.count) if is_on and not flag.running else [],
        "lanes": [{"seat": seat, "fork": fork} for seat, (_, fork) in lanes.items()],
        "courses": [course for course, _ in lanes.values()],
        "stopwatch": None
        if seconds is None
        else {"seconds": round(seconds, 2), "record": _record(moment.match)},
    }


@lru_cache(maxsize=4)
def _record(match: Match) -> str:
    design = match.design
    rules = sorted((c.key, repr((c.enabled, c.options, c.seats))) for c in design.rules)
    terms = repr((rules, design.plan.loose, design.plan.drawn))
    return f"{design.name} {hashlib.sha256(terms.encode()).hexdigest()[:8]}"
