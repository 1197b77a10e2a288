"""Slow work on a thread, so that the host never keeps anyone waiting."""

import threading
from collections.abc import Callable
from concurrent import futures
from typing import Generic, TypeVar

from labyrinth.pacing import Stopped, stop_signal

T = TypeVar("T")


class Job(Generic[T]):
    def __init__(self, work: Callable[[], T], then: Callable[[], object] = lambda: None) -> None:
        """`then` is called on the job's own thread, once it is done."""
        self._outcome: futures.Future[T] = futures.Future()
        self._stop = threading.Event()
        threading.Thread(target=self._run, args=(work, then), daemon=True).start()

    @property
    def done(self) -> bool:
        return self._outcome.done()

    def wait(self, seconds: float) -> bool:
        """Whether it is done, now or within that time."""
        return bool(futures.wait([self._outcome], seconds).done)

    def result(self) -> T:
        return self._outcome.result(0)

    def cancel(self) -> None:
        self._stop.set()

    def _run(self, work: Callable[[], T], then: Callable[[], object]) -> None:
        stop_signal.set(self._stop)
        try:
            self._outcome.set_result(work())
        except Stopped:
            return  # nobody wants its result, and it has none
        except Exception as error:
            self._outcome.set_exception(error)
        then()
