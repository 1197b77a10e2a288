"""Lets whoever runs a search on a thread hold it up, or stop it, between pieces of work."""

from collections.abc import Callable
from contextvars import ContextVar

pace: ContextVar[Callable[[], object] | None] = ContextVar("pace", default=None)


def checkpoint() -> None:
    if wait := pace.get():
        wait()
