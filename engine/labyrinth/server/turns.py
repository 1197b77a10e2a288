"""Letting tables work one after another, without letting a slow one hold up the rest."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator

_PATIENCE = 0.015
"""In seconds: several usual moves, and less than anyone would notice."""


class Turns:
    """Threads share one interpreter, so two moves that overlap would each take twice as long."""

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._taken_at = 0.0

    @contextlib.asynccontextmanager
    async def taking_one(self) -> AsyncIterator[None]:
        ours = not self._lock.locked() and await self._lock.acquire()
        if not ours and time.monotonic() - self._taken_at < _PATIENCE:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_PATIENCE):
                    ours = await self._lock.acquire()
        if ours:
            self._taken_at = time.monotonic()
        try:
            yield
        finally:
            if ours:  # once what it has to send has gone
                asyncio.get_running_loop().call_soon(self._lock.release)
