"""Starting and ending the processes that bots play in."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_MOST_ON_WINDOWS = 61
"""It cannot wait for more processes at once."""


def worker_count(wanted: int | None) -> int:
    """By default, one for each core that we may use."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    count = wanted or cores or 1
    return min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Workers started meanwhile never see Ctrl+C, even before they can be told not to."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def end_with_the_parent() -> None:
    """In a worker: leave Ctrl+C to the parent, and do not outlive it."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
