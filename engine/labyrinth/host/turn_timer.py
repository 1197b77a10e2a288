"""How long a person may take over a turn, before a bot finishes it."""

import time
from typing import NamedTuple

LONGEST_TURN = 14 * 24 * 3600
"""In seconds."""


class TurnTimer(NamedTuple):
    seconds: int = 0
    """Zero at a table with no timer."""
    due: float | None = None
    """By `time.monotonic`, while people are to act."""
    is_up: bool = False

    @property
    def left(self) -> float | None:
        return None if self.due is None else max(0, self.due - time.monotonic())

    def started(self) -> "TurnTimer":
        return TurnTimer(self.seconds, time.monotonic() + self.seconds)
