"""Lets a search on a thread be held up, or stopped, between pieces of its work."""

import threading
from contextvars import ContextVar

free_to_work = threading.Event()
"""A front end clears it while drawing, or each OpenGL call would queue for the interpreter."""
free_to_work.set()

stop_signal: ContextVar[threading.Event | None] = ContextVar("stop_signal", default=None)
"""Set on a thread whose searches are to give way, and to stop when the event is set."""


class Stopped(BaseException):
    """Not an Exception, so that no bot or rule on the way takes it for its own failure."""


def checkpoint() -> None:
    if stop := stop_signal.get():
        if not free_to_work.is_set():
            free_to_work.wait()
        if stop.is_set():
            raise Stopped
