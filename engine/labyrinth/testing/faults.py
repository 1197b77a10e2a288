"""How the conformance check says what it has found."""

from collections.abc import Mapping
from typing import Any


class Fault(Exception):
    """A promise that the rules break."""


def differing(one: Mapping[str, Any], other: Mapping[str, Any]) -> str:
    """The first part that differs, with the first entry in it that does."""
    for key, ours in one.items():
        if ours != (theirs := other.get(key)):
            if isinstance(ours, list | tuple) and isinstance(theirs, list | tuple):
                pairs = zip(ours, theirs, strict=False)
                extra = [*ours[len(theirs) :], *theirs[len(ours) :], ours][0]
                ours = next((a for a, b in pairs if a != b), extra)
            return f"`{key}`, as in {str(ours)[:200]}"
    return ""
