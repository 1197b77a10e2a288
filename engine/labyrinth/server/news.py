"""Waking the lists that wait for a table to change."""

import asyncio
import contextlib
from collections import defaultdict
from collections.abc import Collection, Iterator


class News:
    """Use it on the event loop."""

    def __init__(self) -> None:
        self._listeners: dict[str, set[asyncio.Event]] = defaultdict(set)
        self.is_over = False

    def tell(self, table: str) -> None:
        for event in self._listeners.get(table, ()):
            event.set()

    def end(self) -> None:
        self.is_over = True
        for table in self._listeners:
            self.tell(table)

    @contextlib.contextmanager
    def of(self, tables: Collection[str]) -> Iterator[asyncio.Event]:
        event = asyncio.Event()
        for table in tables:
            self._listeners[table].add(event)
        try:
            yield event
        finally:
            for table in tables:
                self._listeners[table].discard(event)
                if not self._listeners[table]:
                    del self._listeners[table]
