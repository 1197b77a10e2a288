"""Sorting what a connection receives: updates into a queue, and answers to whoever asked."""

import secrets
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import cast

from labyrinth.client.connection import Connection
from labyrinth.protocol.messages import (
    Answer,
    Joined,
    Reaction,
    Request,
    Update,
)
from labyrinth.protocol.scenes import Course, Stage


@dataclass
class Reply:
    answer: Answer | None = None
    then: Callable[[Answer], object] | None = None
    """Called by `deliver`, once the answer is here."""


class Inbox:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.joined: Joined | None = None
        self.updates: deque[Update] = deque()
        """Those that have not been taken yet, the earliest first."""
        self.reactions: deque[Reaction] = deque(maxlen=8)
        self._ids = count(1 + secrets.randbits(48))
        """A host would take an id from an earlier run for a request that has been sent again."""
        self._stage: Stage = {"box": (0, 0, 1, 1), "sprites": [], "spots": []}
        self._courses: list[Course] = []
        self._unanswered: dict[int, Reply] = {}
        self._answered: deque[Reply] = deque()

    def ask(self, type_: str, **fields: object) -> Reply:
        """Send a request, with the fields that the protocol gives its type."""
        id_ = next(self._ids)
        reply = self._unanswered[id_] = Reply()
        self.connection.send(cast(Request, {"type": type_, "id": id_, **fields}))
        return reply

    def collect(self) -> None:
        """Take in what has come. It calls nobody, so it is safe in the middle of painting."""
        for message in self.connection.receive():
            if message["type"] == "joined":
                self.joined = message
            elif message["type"] == "update":
                self._stage = message["scene"].setdefault("stage", self._stage)
                if race := message["race"]:
                    self._courses = race.setdefault("courses", self._courses)
                self.updates.append(message)
            elif message["type"] == "reaction":
                self.reactions.append(message)
            elif reply := self._unanswered.pop(message.get("id") or 0, None):
                reply.answer = message
                self._answered.append(reply)

    def deliver(self) -> None:
        self.collect()
        while self._answered:
            reply = self._answered.popleft()
            if reply.then and reply.answer:
                reply.then(reply.answer)
