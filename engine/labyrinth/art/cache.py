"""One store for drawn pictures, bounded by their size so that memory stays flat."""

from collections.abc import Callable
from functools import partial
from typing import Any, ParamSpec

from cachetools import LRUCache, cached, keys
from PIL.Image import Image

P = ParamSpec("P")

_pictures: LRUCache[Any, Image] = LRUCache(96_000_000, lambda i: 4 * i.width * i.height + 2000)


def remembered(draw: Callable[P, Image]) -> Callable[P, Image]:
    """The same arguments give the same object, which callers must not change."""
    return cached(_pictures, key=partial(keys.hashkey, draw.__name__))(draw)


def forget_pictures() -> None:
    _pictures.clear()
