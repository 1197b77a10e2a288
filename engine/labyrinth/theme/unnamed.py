"""Items that go by a number alone. Sentences need a name for them, but cards show no caption."""

import re

from labyrinth.model.values import Item
from labyrinth.sentences import say, spoken


def numbered_name(number: int) -> str:
    return say("Picture {number}", number=number)


def reads_as_numbered(name: str) -> bool:
    """For a name that is in the reader's language already."""
    number = re.search("[0-9]{1,4}", name)
    return bool(number and name == spoken(numbered_name(int(number[0]))))


def number_of(item: Item) -> int | None:
    """None if it has a name of its own."""
    found = re.fullmatch("Picture ([1-9][0-9]{0,3})", item.name)
    return int(found[1]) if found else None
