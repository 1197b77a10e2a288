"""A second process for pictures, which may crash, hang or eat memory."""

import atexit
import contextlib
import os
import sys
import threading
from typing import Any, Literal

from labyrinth.processes import Worker

Kind = Literal["drawings", "photographs"]

_GLANCE = 0.005
"""Seconds between looks at its memory. It can take about 20 MB in that time."""


class TooDemanding(ValueError):
    """The work was stopped, or brought its process down."""


class Sandbox:
    """Any thread may ask."""

    def __init__(self, kind: Kind, seconds: float, megabytes: int) -> None:
        self.kind, self.seconds, self.megabytes = kind, seconds, megabytes
        self._begin_anew()
        atexit.register(self.stop)
        if sys.platform != "win32":
            os.register_at_fork(after_in_child=self._begin_anew)

    def _begin_anew(self) -> None:
        terms = self.kind == "drawings", self.seconds, self.megabytes
        self._worker = Worker("labyrinth.assets.worker:serve", *terms, quiet=True)
        self._lock = threading.Lock()

    def ask(self, **request: Any) -> None:
        """Raises ValueError with the worker's own complaint, or TooDemanding."""
        with self._lock:
            try:
                complaint = self._answer(request)
            except BaseException:
                self.stop()  # or its answer would be taken for the next one's
                raise
        if complaint:
            raise ValueError(complaint)

    def stop(self) -> None:
        self._worker.stop()

    def close(self) -> None:
        """Stop it for good. Whoever asks after that gets EOFError."""
        self._worker.close()
        atexit.unregister(self.stop)

    def _answer(self, request: dict[str, Any]) -> Any:
        self._worker.send(request)
        try:
            pid = self._worker.receive()  # the time that it takes to start is no picture's fault
        except EOFError:
            raise OSError(0, "the process that opens pictures would not start") from None
        try:
            return self._worker.receive(self.seconds, lambda _: self._check_memory(pid), _GLANCE)
        except TimeoutError as error:
            raise TooDemanding(f"it takes {error}") from None
        except (EOFError, MemoryError):
            raise TooDemanding(
                f"it crashes what draws it, or needs more than the limit of {self.megabytes:,} MB"
            ) from None

    def _check_memory(self, pid: int) -> None:
        """Only Linux can be told to cap a process's memory, so it is watched on every system."""
        import psutil

        with contextlib.suppress(psutil.Error):
            if psutil.Process(pid).memory_info().rss > self.megabytes * 1_000_000:
                raise MemoryError
