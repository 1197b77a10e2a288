"""Trying only some of many choices."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def spread(choices: Sequence[T], most: int) -> Sequence[T]:
    """At even steps from the first, so that no part of the list is left out."""
    return choices[:: -(-len(choices) // max(1, most)) or 1]
