"""A clock that runs only while the server does, so that no timer counts its downtime."""

import contextlib
import os
import secrets
import time
from pathlib import Path

from labyrinth.files import read_limited

_WIDTH = 20
_ORIGINS = 2**36
"""A new clock starts anywhere, so that a table from another server is not taken to be late."""


class Uptime:
    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            seconds = int(read_limited(path, _WIDTH)) / 1000
        except (OSError, ValueError):
            seconds = secrets.randbelow(_ORIGINS)
        self.ahead = seconds - time.monotonic()
        """Of `time.monotonic`."""
        self.note()

    @property
    def now(self) -> float:
        return time.monotonic() + self.ahead

    def note(self) -> None:
        """In place and with no wait for the disk: to lose it only gives players more time."""
        with contextlib.suppress(OSError):
            file = os.open(self._path, os.O_WRONLY | os.O_CREAT, 0o600)
            with open(file, "wb") as written:
                written.write(b"%0*d" % (_WIDTH, self.now * 1000))
                written.truncate()
