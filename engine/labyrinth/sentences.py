"""What players read: a template and its arguments, kept apart until the moment it is shown."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any

_PLACEHOLDER = re.compile(r"\{([\w-]+(?::s)?)\}")


class Sentence(str):
    """Text that reads as English, and remembers what it was made from.

    An argument is a number, a cell, another sentence, a user's text, a thing with a
    `name`, or a list of those. `plural` replaces `template` unless `count` is 1.
    """

    template: str
    plural: str
    args: Mapping[str, Any]


def say(template: str, plural: str = "", **args: object) -> str:
    """A sentence that has none of a theme's words in it."""
    return compose(template, plural, args, lambda name: None)


def compose(
    template: str, plural: str, args: Mapping[str, Any], word: Callable[[str], str | None]
) -> Sentence:
    """`word` fills what the arguments do not. Nothing filled in is read as a template again."""
    parts = list(_split(plural if plural and args["count"] != 1 else template))
    for at in range(1, len(parts), 2):
        name = parts[at]
        filling = _text(args[name]) if name in args else word(name)
        parts[at] = f"{{{name}}}" if filling is None else filling
    sentence = Sentence("".join(parts))
    sentence.template, sentence.plural, sentence.args = template, plural, args
    return sentence


def spoken(text: str) -> str:
    """The plain text for a reader. Whatever shows or sends a sentence passes it through here."""
    return str(text)


def joined(separator: str, texts: Iterable[str]) -> str:
    """Whole sentences or names side by side, for a reader. Empty ones are left out."""
    return separator.join(spoken(text) for text in texts if text)


@lru_cache(maxsize=1024)
def _split(template: str) -> tuple[str, ...]:
    """Text and placeholders' names, by turns."""
    return tuple(_PLACEHOLDER.split(template))


def _text(argument: Any) -> str:
    if type(argument) in (list, tuple):
        names = list(map(_text, argument))
        return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
    return str(getattr(argument, "name", argument))
