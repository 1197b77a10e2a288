"""A seat at a table on the network, for a Python program."""

import time
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any, Self

from labyrinth.client.remote import RemoteConnection
from labyrinth.errors import IllegalAction, InvalidAction, TableError
from labyrinth.model.action import Action
from labyrinth.model.view import View
from labyrinth.protocol.links import TableLink
from labyrinth.protocol.messages import Answer, Joined, Update

_LONGEST_ACTION = 1000
_GIVE_UP = 600
"""After so many seconds with no connection."""


@dataclass(frozen=True)
class TableUpdate:
    """How the game stands for this seat. `actions` is empty unless it is to act."""

    revision: int
    view: View
    actions: list[str]
    events: list[dict[str, Any]]


class JoinedTable:
    """A seat, or a place to watch from. Iterating gives each change until the game ends."""

    def __init__(self, link: TableLink, name: str) -> None:
        self._connection = RemoteConnection(link, name)
        self._joined: Joined | None = None
        self._updates: deque[Update] = deque()
        self._answers: dict[int | None, Answer] = {}
        self._ids = count(1)
        self._heard_at = time.monotonic()
        self._closed = False
        self._earliest = 0
        """An update from before our own last action is no position to play in."""
        while not self._updates:
            self._listen()
        self._last, self._given = self._updates[0], False

    @property
    def seat(self) -> int | None:
        """None for a watcher."""
        return self._joined["seat"] if self._joined else None

    @property
    def link(self) -> str:
        """The link that takes this seat again. Whoever has it can play the seat."""
        return str(self._connection.link)

    def __iter__(self) -> Iterator[TableUpdate]:
        while not (self._closed or (self._given and self._last["view"]["outcome"])):
            while not self._updates:
                self._listen()
            update, last = self._updates.popleft(), self._last
            again = (update["revision"], update["actions"]) == (last["revision"], last["actions"])
            if update["revision"] < self._earliest:
                if update["mover"] in (None, self.seat):
                    continue
                update["actions"] = []  # another seat got in just before us, in a shared step
            if not (self._given and again):
                self._last, self._given = update, True
                events = [dict(event) for event in update["events"]]
                yield TableUpdate(update["revision"], update["view"], update["actions"], events)

    def play(self, action: Action | str) -> bool:
        """Play in the position last given. False if the game had moved on from it."""
        if len(str(action)) > _LONGEST_ACTION or not "".join(str(action).split()).isprintable():
            raise InvalidAction(f"{str(action)[:60]!a} is not an action of this game")
        id_, revision = next(self._ids), max(self._earliest, self._last["revision"])
        self._connection.send(
            {"type": "play", "id": id_, "revision": revision, "action": str(action)}
        )
        while id_ not in self._answers:
            self._listen()
        answer = self._answers.pop(id_)
        if answer["type"] == "ok":
            self._earliest = answer["revision"]
        elif answer["type"] == "refused":
            if answer["code"] == "too-fast":
                time.sleep(0.1)
                return self.play(action)
            had_the_turn = self._last["actions"] and revision == self._last["revision"]
            if answer["code"] == "stale" or (answer["code"] == "not-your-turn" and had_the_turn):
                return False
            if answer["code"] in ("illegal", "not-your-turn"):
                raise IllegalAction(answer["message"])
            raise TableError(answer["message"], answer["code"])
        return True

    def close(self) -> None:
        """Leave. The seat stays yours."""
        self._closed = True
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _listen(self) -> None:
        if self._closed:
            raise TableError("The connection has been closed.", "closed")
        trouble = self._connection.trouble
        messages = self._connection.receive(0 if trouble and trouble.final else 1)
        for message in messages:
            if message["type"] == "joined":
                self._joined = message
            elif message["type"] == "update":
                self._updates.append(message)
            elif message["type"] != "reaction" and "id" in message:
                self._answers[message["id"]] = message
        if messages or trouble is None:
            self._heard_at = time.monotonic()
        elif trouble.final or time.monotonic() - self._heard_at > _GIVE_UP:
            self.close()
            why = trouble.message if trouble.final else "The connection is lost."
            raise TableError(str(why), trouble.code)


def connect(link: str, name: str = "") -> JoinedTable:
    """Take a seat by an invitation or by its own link, or watch by a watching link."""
    return JoinedTable(TableLink.parse(link), name)
