"""Slow work on a thread, so that the host never keeps anyone waiting."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from labyrinth.pacing import Stopped, stop_signal

T = TypeVar("T")


class Job(Generic[T]):
    def __init__(self, work: Callable[[], T], then: Callable[[], object] = lambda: None) -> None:
        """`then` is called on the job's own thread, once it is done."""
        self._results: list[T] = []
        self._error: Exception | None = None
        self._stop = threading.Event()
        self._done = threading.Event()
        threading.Thread(target=self._run, args=(work, then), daemon=True).start()

    @property
    def done(self) -> bool:
        return self._done.is_set()

    def wait(self, seconds: float) -> bool:
        """Whether it is done, now or within that time."""
        return self._done.wait(seconds)

    def result(self) -> T:
        if self._error:
            raise self._error
        return self._results[0]

    def cancel(self) -> None:
        self._stop.set()

    def _run(self, work: Callable[[], T], then: Callable[[], object]) -> None:
        stop_signal.set(self._stop)
        try:
            self._results.append(work())
        except Stopped:
            return  # nobody wants its result, and it has none
        except Exception as error:
            self._error = error
        self._done.set()
        then()
