"""Seeded randomness that is the same on every machine and version of Python."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


def derive_seed(*parts: object) -> int:
    """A 48-bit number, which any JSON reader holds exactly, fixed by the parts."""
    text = "\n".join(map(str, parts))
    return int.from_bytes(blake2b(text.encode(errors="replace"), digest_size=6).digest(), "big")


class Random:
    """A repeatable stream of choices. A rule's own is `draft.random`."""

    def __init__(self, *seed: object) -> None:
        self._seed = derive_seed(*seed)
        self._drawn = 0

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, the limit."""
        if limit < 1:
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
