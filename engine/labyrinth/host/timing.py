"""A race's countdown and its clock, and how fast a bot may go. The game itself has no time."""

import math
from typing import NamedTuple

from labyrinth.game.moment import Moment
from labyrinth.hooks.installed import in_full
from labyrinth.model.internals import actions_played
from labyrinth.presenting.races import Flag

COUNTDOWN = 3.0
PACES = {"gentle": 4.0, "easy": 2.6, "medium": 2.0, "hard": 1.6, "expert": 1.0}
"""The seconds between a bot's actions. It wastes fewer than a person, so it takes longer."""
_TO_LOOK = 2
"""How many times as long it takes at the start, and after anyone's find."""


class Timing(NamedTuple):
    """As it was at one instant."""

    seconds: float | None = 0
    """How long the race has run. None if some of it was played with no clock."""
    wait: float = math.inf
    """The seconds until it runs: none while it does, and no end of them in a pause."""
    at: float = 0
    away: tuple[int, ...] = ()

    @property
    def is_stopped(self) -> bool:
        return self.wait == math.inf

    @property
    def flag(self) -> Flag:
        return Flag(not self.wait, 0 if self.is_stopped else math.ceil(self.wait), self.away)

    @property
    def next_count_at(self) -> float | None:
        return self.at + self.wait - count + 1 if (count := self.flag.count) else None

    def read(self, now: float, *, may_run: bool, away: tuple[int, ...] = ()) -> "Timing":
        passed, seconds = now - self.at, self.seconds
        if not self.wait and seconds is not None:
            seconds += passed
        wait = max(0, min(COUNTDOWN, self.wait - passed)) if may_run else math.inf
        return Timing(seconds, wait, now, away)


def stored_timing(seconds: object, moment: Moment) -> Timing:
    """From what a save says, which may be nothing."""
    if isinstance(seconds, int | float) and 0 <= seconds < 1e9:
        return Timing(seconds)
    return Timing(None if actions_played(moment.state) else 0)


def bot_is_due(bot: str, acted_at: float, news_at: float) -> float:
    """Someone else's bot goes at the pace of `medium`."""
    pace = {in_full(name): pace for name, pace in PACES.items()}.get(in_full(bot), PACES["medium"])
    return max(acted_at + pace, news_at + pace * _TO_LOOK)
