"""One store for drawn pictures, bounded by their size so that memory stays flat."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Any, ParamSpec

from cachetools import LRUCache, cached, keys
from PIL.Image import Image

P = ParamSpec("P")

_pictures: LRUCache[Any, Image] = LRUCache(96_000_000, lambda i: 4 * i.width * i.height + 2000)
_lock = threading.Lock()
"""A window that hosts guests draws for them on another thread."""


def remembered(draw: Callable[P, Image]) -> Callable[P, Image]:
    """The same arguments give the same object, which callers must not change."""
    return cached(_pictures, key=partial(keys.hashkey, draw.__name__), lock=_lock)(draw)


def forget_pictures() -> None:
    with _lock:
        _pictures.clear()
