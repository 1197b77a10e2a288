"""Items that go by a number alone. Sentences need a name for them, but cards show no caption."""

import re

from labyrinth.model.values import Item
from labyrinth.sentences import say


def numbered_name(number: int) -> str:
    return say("Picture {number}", number=number)


def number_of(item: Item) -> int | None:
    """None if it has a name of its own."""
    found = re.fullmatch("Picture ([1-9][0-9]{0,3})", item.name)
    return int(found[1]) if found else None
