"""Bringing many pictures into a theme, several at a time."""

from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple

from labyrinth.assets.checked_pictures import (
    LARGE,
    PHOTOGRAPH_MEGABYTES,
    PHOTOGRAPH_SECONDS,
    check_picture,
    make_every_copy,
    portable_copy,
    share_copies,
)
from labyrinth.assets.links import is_drawing
from labyrinth.assets.sandbox import Sandbox
from labyrinth.errors import cause_of
from labyrinth.processes import worker_count

_MOST_AT_ONCE = 4
_AHEAD = 3
"""Pictures for each sandbox that may wait in memory to be taken."""


class Imported(NamedTuple):
    file: Path
    suffix: str
    content: bytes
    """A scaled copy that holds only the picture. Empty if there is a fault."""
    fault: str
    """A sentence on why it cannot be used, or empty."""


def imported(files: Sequence[Path]) -> Generator[Imported, None, None]:
    """In the order given, each as soon as it is ready. Closing it stops the work.

    A file with that content is then checked and drawn from the cache.
    """
    at_once = min(worker_count(None), _MOST_AT_ONCE)
    sandboxes, threads = _Sandboxes(at_once), ThreadPoolExecutor(at_once)
    begun = deque[Future[Imported]]()
    try:
        for file in files:
            begun.append(threads.submit(_import, file, sandboxes))
            if len(begun) >= _AHEAD * at_once:
                yield begun.popleft().result()
        while begun:
            yield begun.popleft().result()
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        sandboxes.close()


class _Sandboxes:
    """Small ones that divide one sandbox's limits, and a whole one for what they cannot do."""

    def __init__(self, count: int) -> None:
        share = PHOTOGRAPH_SECONDS / _MOST_AT_ONCE, PHOTOGRAPH_MEGABYTES // _MOST_AT_ONCE
        self._small = [Sandbox("photographs", *share) for _ in range(count)]
        self._whole = Sandbox("photographs", PHOTOGRAPH_SECONDS, PHOTOGRAPH_MEGABYTES)
        self._free = SimpleQueue[Sandbox]()
        for sandbox in self._small:
            self._free.put(sandbox)

    def make_copies(self, photograph: Path) -> None:
        small = self._free.get()
        try:
            make_every_copy(photograph, small)
        except (
            ValueError
        ):  # of any kind, since a decoder that is short of memory may blame the file
            make_every_copy(photograph, self._whole)
        finally:
            self._free.put(small)

    def close(self) -> None:
        for sandbox in (self._whole, *self._small):
            sandbox.close()


def _import(file: Path, sandboxes: _Sandboxes) -> Imported:
    try:
        if is_drawing(file):
            check_picture(file)
        else:
            sandboxes.make_copies(file)
        suffix, content = portable_copy(file, LARGE)
        share_copies(file, content)
    except (ValueError, OSError) as error:
        return Imported(file, "", b"", f"{file} cannot be used: {cause_of(error)}")
    return Imported(file, suffix, content, "")
