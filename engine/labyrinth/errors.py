"""Every error that the package raises on purpose."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path


class LabyrinthError(Exception):
    """The base of all errors whose message is fit to show to a user."""


class ThemeError(LabyrinthError):
    """A theme cannot be played. The message has one line for each problem."""


class PluginError(LabyrinthError):
    """A rule or a bot is missing, broken or misbehaving."""


class SaveError(LabyrinthError):
    """A saved game cannot be read or written."""


class PositionError(LabyrinthError):
    """A position given to the solver makes no sense."""


class TableError(LabyrinthError):
    """A table on the network cannot be opened or reached, or has refused. `code` says which."""

    def __init__(self, message: str, code: str = "unreachable") -> None:
        super().__init__(message)
        self.code = code


class InvalidAction(LabyrinthError):
    """The text fits no verb of this game."""


class IllegalAction(LabyrinthError):
    """The action is understood, but may not be played now."""


class SetupError(ThemeError):
    """Raised by a rule's `setup` to refuse a theme.

    Name the rule's own `option`, or a `key` of the theme such as "items" or
    "board.places", and the author is shown that line.
    """

    def __init__(self, message: str, *, option: str = "", key: str = "") -> None:
        super().__init__(message)
        self.option = option
        self.key = key


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence ending that names the nearest known word, or nothing."""
    spellings = {name.casefold(): name for name in known}
    nearest = get_close_matches(word.casefold()[:80], spellings, n=1, cutoff=0.7)
    return f"; did you mean `{spellings[nearest[0]]}`?" if nearest else ""


def sentence_of(error: LabyrinthError) -> str:
    """Its message as it was given. `str` would lose a sentence's template."""
    return error.args[0] if error.args and isinstance(error.args[0], str) else str(error)


def without_folder(message: str, file: Path) -> str:
    """Shortened for a reader who knows which folder the file is in."""
    return message.replace(f"{file.parent}{os.sep}", "") if file.parent.name else message


def cause_of(error: Exception) -> str:
    """Without the number and the path that the system adds to its own."""
    return getattr(error, "strerror", None) or str(error)


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise LabyrinthError(f"{path}: it cannot be written: {error.strerror}") from None
