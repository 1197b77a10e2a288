"""Seeded randomness that is the same on every machine and version of Python."""

import operator
import secrets
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

from labyrinth.frozen import plain_int

T = TypeVar("T")


class WideSeed(int):
    """A seed too large to search for, as is each stream that is drawn from it.

    Any other seed's streams have 48 bits, and must keep them to deal the games that they did.
    """


def wide_seed() -> WideSeed:
    return WideSeed(1 << 128 | secrets.randbits(128))


def derive_seed(*parts: object, size: int = 6) -> int:
    """A number of so many bytes, fixed by the parts. Any JSON reader holds six exactly."""
    text = "\n".join(str(plain_int(part)) for part in parts)
    return int.from_bytes(blake2b(text.encode(errors="replace"), digest_size=size).digest(), "big")


class Random:
    """A repeatable stream of choices. A rule's own is `draft.random`."""

    def __init__(self, *seed: object) -> None:
        self._seed = derive_seed(*seed, size=16 if seed and type(seed[0]) is WideSeed else 6)
        self._drawn = 0

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, the limit."""
        if (limit := operator.index(limit)) < 1:
            raise ValueError("there is nothing to choose from")
        self._drawn += 1
        digest = blake2b(b"%d %d" % (self._seed, self._drawn), digest_size=16).digest()
        return int.from_bytes(digest, "big") % limit

    def choice(self, options: Sequence[T]) -> T:
        """One of the options."""
        return options[self.below(len(options))]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        """A new list of the same things in a random order."""
        mixed = list(things)
        for last in range(len(mixed) - 1, 0, -1):
            other = self.below(last + 1)
            mixed[last], mixed[other] = mixed[other], mixed[last]
        return mixed
