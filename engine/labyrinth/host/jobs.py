"""Slow work on a thread, which gives way whenever the window draws."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from labyrinth.pacing import pace

T = TypeVar("T")

free_to_work = threading.Event()
"""Cleared while drawing: each OpenGL call would otherwise queue for the interpreter."""
free_to_work.set()


class _Cancelled(BaseException):
    pass


class Job(Generic[T]):
    def __init__(self, work: Callable[[], T]) -> None:
        self._results: list[T] = []
        self._error: Exception | None = None
        self._cancelled = False
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def result(self) -> T:
        if self._error:
            raise self._error
        return self._results[0]

    def cancel(self) -> None:
        self._cancelled = True

    def _run(self, work: Callable[[], T]) -> None:
        pace.set(self._give_way)
        try:
            self._results.append(work())
        except _Cancelled:
            pass
        except Exception as error:
            self._error = error

    def _give_way(self) -> None:
        if not free_to_work.is_set():
            free_to_work.wait()
        if self._cancelled:
            raise _Cancelled
