"""Sorting what a connection receives: updates into a queue, and answers to whoever asked."""

import secrets
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from labyrinth.client.connection import Connection
from labyrinth.protocol.messages import (
    ActionRequest,
    Answer,
    HistoryRequestType,
    Joined,
    LookRequest,
    PauseRequestType,
    PlainRequestType,
    Reaction,
    Request,
    SeatAsked,
    SeatRequestType,
    TableRequestType,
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

    def ask(self, type_: PlainRequestType, revision: int) -> Reply:
        return self._send({"type": type_, "id": next(self._ids), "revision": revision})

    def answer_undo(self, type_: PlainRequestType, revision: int, seat: int) -> Reply:
        return self._send(
            {"type": type_, "id": next(self._ids), "revision": revision, "seat": seat}
        )

    def play(
        self, revision: int, action: object, seat: int | None = None, follows: int = 0
    ) -> Reply:
        request: ActionRequest = {
            "type": "play",
            "id": next(self._ids),
            "revision": revision,
            "action": str(action),
        }
        return self._send(request if seat is None else request | {"seat": seat, "follows": follows})

    def pause(self, type_: PauseRequestType) -> Reply:
        return self._send({"type": type_, "id": next(self._ids)})

    def look(
        self, revision: int, chosen: str, tried: str, refused: tuple[str, str], peeking: bool
    ) -> Reply:
        request: LookRequest = {
            "type": "look",
            "id": next(self._ids),
            "revision": revision,
            "chosen": chosen,
        }
        return self._send(request | {"tried": tried, "refused": refused, "peeking": peeking})

    def look_back(
        self, type_: HistoryRequestType, at: int | None, game: int | None = None
    ) -> Reply:
        return self._send({"type": type_, "id": next(self._ids), "at": at, "game": game})

    def ask_table(self, type_: TableRequestType) -> Reply:
        return self._send({"type": type_, "id": next(self._ids)})

    def ask_for_seat(self, type_: SeatRequestType, seat: int) -> Reply:
        return self._send({"type": type_, "id": next(self._ids), "seat": seat})

    def answer_asker(self, type_: SeatRequestType, asked: SeatAsked) -> Reply:
        seat, number = asked["seat"], asked["number"]
        return self._send({"type": type_, "id": next(self._ids), "seat": seat, "number": number})

    def name_seat(self, seat: int, name: str) -> Reply:
        return self._send({"type": "name", "id": next(self._ids), "seat": seat, "name": name})

    def react(self, name: str, seat: int) -> Reply:
        return self._send({"type": "react", "id": next(self._ids), "seat": seat, "reaction": name})

    def _send(self, request: Request) -> Reply:
        reply = self._unanswered[request["id"]] = Reply()
        self.connection.send(request)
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
