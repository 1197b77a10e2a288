"""The one thing that a front end holds of a game."""

from typing import NamedTuple, Protocol

from labyrinth.protocol.messages import Doorway, Message, Request


class Trouble(NamedTuple):
    code: str
    message: str
    final: bool
    """If not, it is trying again."""
    door: Doorway | None = None
    """The seats, for a guest who must choose one."""


class Connection(Protocol):
    """It has joined a host for one seat, several or none, in the language of whoever made it.

    No method waits for that host.
    """

    @property
    def trouble(self) -> Trouble | None:
        """What keeps it from its host now."""

    @property
    def turn_ends_at(self) -> float | None:
        """By `time.monotonic`, while a timer runs. An update's own count ages as it waits."""

    def send(self, request: Request) -> None: ...

    def receive(self) -> list[Message]:
        """What has come since the last call. First come `joined` and an `update`.

        Updates keep their order. An answer may come before or after them, however late.
        """

    def read_in(self, language: str) -> None:
        """Join again in that language, so that `joined` and an `update` come once more."""

    def locate(self, name: str) -> str:
        """The path, on this machine, of a file that a message names. An emoji stays as it is."""

    @property
    def can_try(self) -> bool: ...

    def try_from(self, game: int, at: int, seat: int) -> "Connection":
        """To a new game against bots, from a position of one that has ended at this table."""

    def close(self) -> None: ...
