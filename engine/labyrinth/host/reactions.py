"""Passing a player's reaction on, but not too often."""

import time
from collections import defaultdict, deque

from labyrinth.host.refusals import NONSENSE, Refusal
from labyrinth.host.table import Client
from labyrinth.protocol.messages import Reaction, ReactRequest
from labyrinth.scene.reactions import REACTIONS
from labyrinth.sentences import say

_MOST, _SECONDS = 4, 10


class Reactions:
    """They are counted by seat, so more tabs allow no more."""

    def __init__(self) -> None:
        self._made_at: dict[int, deque[float]] = defaultdict(lambda: deque(maxlen=_MOST))
        self._passed_on: deque[tuple[str, ReactRequest]] = deque(maxlen=32)

    def checked(self, client: Client, request: ReactRequest) -> Reaction | None:
        """None if it has come before."""
        seat = request.get("seat", next(iter(client.seats), -1))
        if seat not in client.seats:
            raise Refusal("forbidden", say("Only a player can react."))
        if request["reaction"] not in REACTIONS:
            raise Refusal("bad-message", NONSENSE)
        if (client.sender, request) in self._passed_on:
            return None
        made_at, now = self._made_at[seat], time.monotonic()
        if len(made_at) == _MOST and now - made_at[0] < _SECONDS:
            raise Refusal("too-fast", say("Wait a moment before you react again."))
        made_at.append(now)
        self._passed_on.append((client.sender, request))
        return {"type": "reaction", "seat": seat, "reaction": request["reaction"]}
