"""What waits to be sent to one client. A reader that never takes it holds nobody up."""

from abc import ABC, abstractmethod

from labyrinth.language.languages import ENGLISH

MOST_UNSENT = 1_000_000
"""In bytes: some hundred updates."""


class Outbox(ABC):
    """Use it on the event loop."""

    language = ENGLISH

    @abstractmethod
    def send(self, text: bytes) -> None: ...

    @abstractmethod
    def close(self) -> None:
        """Once all before it has gone."""
