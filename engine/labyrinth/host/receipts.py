"""What each client has asked lately, so that a request which comes twice acts once.

A move needs none of this: its copy is stale, since its seat has acted after its revision.
"""

import hashlib
import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from labyrinth.protocol.messages import Request

KEEPING_THE_REVISION = frozenset(
    {"undo", "allow-undo", "deny-undo", "retry", "name", "allow-hints", "forbid-hints"}
    | {"stand-in", "give-back", "free-seat", "reissue-seat", "allow-seat", "deny-seat"}
)
"""The requests that can change a table and leave its revision as it is."""

# They are written with every move, so these trade a table's size against how late a copy may come.
_MOST_EACH, _MOST_SENDERS = 32, 24


class Receipt(NamedTuple):
    id: int
    content: str
    """A hash of the request."""
    era: int
    """How many seats had been freed before it."""
    refused: bool = False

    @classmethod
    def of(cls, request: Request, era: int) -> "Receipt":
        text = json.dumps(request, sort_keys=True)
        return cls(request["id"], hashlib.sha256(text.encode()).hexdigest()[:16], era)


Receipts = Mapping[str, Sequence[Receipt]]
"""By sender, the oldest first."""


def first_copy(receipts: Receipts, sender: str, receipt: Receipt) -> Receipt | None:
    return next((r for r in receipts.get(sender, ()) if r.content == receipt.content), None)


def with_receipt(receipts: Receipts, sender: str, receipt: Receipt) -> Receipts:
    """An id that is used for something else no longer stands for what it was first used for."""
    own = [*(r for r in receipts.get(sender, ()) if r.id != receipt.id), receipt]
    others = [pair for pair in receipts.items() if pair[0] != sender]
    return dict([*others, (sender, own[-_MOST_EACH:])][-_MOST_SENDERS:])
