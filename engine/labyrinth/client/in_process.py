"""A connection to a host in this process."""

import math

from labyrinth.client.connection import Connection
from labyrinth.host.host import Host
from labyrinth.host.save_folder import SaveFile
from labyrinth.host.table import Client
from labyrinth.protocol.messages import Message, Request
from labyrinth.sentences import readers_language


class LocalConnection:
    """For every seat that a person plays. Its host works only while it is asked for messages."""

    trouble = turn_ends_at = None
    can_try = True

    def __init__(self, host: Host) -> None:
        self._host = host
        self._waiting: list[Message] = []
        self._client = Client(
            host.table.people,
            self._waiting.append,
            math.inf,
            owner=True,
            language=readers_language(),
        )
        host.join(self._client)

    def send(self, request: Request) -> None:
        self._host.handle(self._client, request)

    def receive(self) -> list[Message]:
        self._host.tick()
        messages = self._waiting.copy()
        self._waiting.clear()
        return messages

    def read_in(self, language: str) -> None:
        self._host.leave(self._client)
        self._client.language = language
        self._host.join(self._client)

    def locate(self, name: str) -> str:
        return self._host.pictures.locate(name)

    def try_from(self, game: int, at: int, seat: int) -> Connection:
        return start_trial(self._host, game, at, seat)

    def close(self) -> None:
        self._host.leave(self._client)


def start_trial(host: Host, game: int, at: int, seat: int) -> Connection:
    return LocalConnection(Host(host.trial_start(game, at, seat), SaveFile()))
