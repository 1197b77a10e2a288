"""What players read: text that is English until the moment it is shown to someone."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextvars import ContextVar
from functools import lru_cache, singledispatch
from operator import index
from pathlib import Path
from typing import Any, Protocol

from labyrinth.language.catalogue import PLACEHOLDER
from labyrinth.language.languages import ENGLISH, PLAIN_ENGLISH, Language, load_language

_I_SOUND = re.compile(r"\W*h?[ií](?![aeoáéó])", re.IGNORECASE)

_reader = ContextVar("reader", default=PLAIN_ENGLISH)


class Text(str):
    """It reads as it was written, and can be had in another language."""

    def in_language(self, language: Language) -> str:
        raise NotImplementedError


class Phrase(Text):
    """A name or a line of a theme's or a rule's, with nothing in it to fill in."""

    context: str
    translations: Mapping[str, str]
    """Its theme's own, by language."""
    folders: tuple[Path, ...]
    among: frozenset[str]
    """Contexts that a catalogue must all have, or it is of some other theme's things."""

    def __new__(
        cls,
        text: str,
        context: str = "",
        translations: Mapping[str, str] | None = None,
        folders: tuple[Path, ...] = (),
        among: frozenset[str] = frozenset(),
    ) -> "Phrase":
        phrase = super().__new__(cls, text)
        phrase.context, phrase.translations = context, translations or {}
        phrase.folders, phrase.among = folders, among
        return phrase

    def translated(self, language: Language) -> str | None:
        for code in language.codes:
            if self.translations.get(code):
                return self.translations[code]
        if self.among and not language.knows(self.among):
            return None
        return language.find(self, self.context, folders=self.folders)

    def in_language(self, language: Language) -> str:
        if language is PLAIN_ENGLISH and not (self.folders or ENGLISH in self.translations):
            return str(self)
        return self.translated(language) or str(self)


class Name(Text):
    """A player's. It knows its seat, so a sentence that has it can be given a later one."""

    seat: int
    text: str
    """As it was given: a pawn's name can be translated."""

    def __new__(cls, text: str, seat: int = 0) -> "Name":
        name = super().__new__(cls, text)
        name.text, name.seat = text, seat
        return name

    def in_language(self, language: Language) -> str:
        return self.text.in_language(language) if isinstance(self.text, Text) else str(self)


class Explained(Text):
    """A fault in a theme, told twice. It reads as its `detail`."""

    detail: str
    plain: str

    def __str__(self) -> str:
        """Itself, so that `plain` is not lost when it is the message of an error."""
        return self

    def in_language(self, language: Language) -> str:
        return self.detail.in_language(language) if isinstance(self.detail, Text) else self.detail


class Vocabulary(Protocol):
    """What one game adds: its theme's words, and the folders of its plugins' catalogues."""

    @property
    def folders(self) -> tuple[Path, ...]: ...
    def word(self, placeholder: str, language: Language) -> str | None: ...


class Sentence(Text):
    """It remembers what it was made from.

    An argument is a number, a cell, other `Text`, a user's text, a thing with a
    `name`, or a list of those. `plural` replaces `template` unless `count` is 1.
    """

    template: str
    plural: str
    args: Mapping[str, Any]
    vocabulary: Vocabulary | None
    _read = "", ""
    """The language that it was last read in, and how. A line of the log is told many times."""

    def in_language(self, language: Language) -> str:
        if (read := self._read)[0] != language.code:
            read = self._read = language.code, self._translated(language)
        return read[1]

    def _translated(self, language: Language) -> str:
        count = self.args["count"] if self.plural else None
        folders = self.vocabulary.folders if self.vocabulary else ()
        number = None if count is None else index(count) if hasattr(count, "__index__") else 2
        found = language.find(self.template, count=number, folders=folders)
        template = found or (self.plural if self.plural and count != 1 else self.template)
        # An untranslated sentence keeps the English words, which fit it, unless it is one word.
        words_in = language if found or PLACEHOLDER.fullmatch(template) else PLAIN_ENGLISH
        return _filled(
            template, self.args, lambda arg: _worded(arg, language), self.vocabulary, words_in
        )


def say(template: str, plural: str = "", **args: object) -> str:
    """A sentence that has none of a theme's words in it."""
    return compose(template, plural, args, None)


def explained(detail: str, plain: str) -> str:
    """A fault in a theme, for an author who reads its file, and for one who has only the editor.

    `check` prints the `detail`. The editor shows `plain`, a sentence that names no key.
    """
    fault = Explained(detail)
    fault.detail, fault.plain = detail, plain
    return fault


def compose(
    template: str, plural: str, args: Mapping[str, Any], vocabulary: Vocabulary | None
) -> Sentence:
    if plural and "count" not in args:
        raise TypeError("a sentence with a plural needs the argument `count`")
    chosen = plural if plural and args["count"] != 1 else template
    sentence = Sentence(_filled(chosen, args, _as_written, vocabulary, PLAIN_ENGLISH))
    sentence.template, sentence.plural, sentence.args = template, plural, args
    sentence.vocabulary = vocabulary
    return sentence


def spoken(text: str) -> str:
    """The plain text for the reader. Whatever shows or sends `Text` passes it through here."""
    return text.in_language(_reader.get()) if isinstance(text, Text) else str(text)


def joined(separator: str, texts: Iterable[str]) -> str:
    """Whole sentences or names side by side, for the reader. Empty ones are left out."""
    return separator.join(spoken(text) for text in texts if text)


def readers_language() -> str:
    return _reader.get().code


def read_in(code: str) -> None:
    """From now on, on this thread. Any other thread begins in English."""
    _reader.set(load_language(code))


class reading:
    """For the length of a `with`. It is a class since a generator would take twice as long."""

    def __init__(self, language: str | Language) -> None:
        self._language = load_language(language) if isinstance(language, str) else language

    def __enter__(self) -> None:
        self._token = _reader.set(self._language)

    def __exit__(self, *error: object) -> None:
        _reader.reset(self._token)


@singledispatch
def in_words(argument: Any) -> str:
    """What a sentence calls it. Notation that has English in it registers a sentence here."""
    name = getattr(argument, "name", argument)
    return name if isinstance(name, Text) else str(name)


def _filled(
    template: str,
    args: Mapping[str, Any],
    text_of: Callable[[Any], str],
    vocabulary: Vocabulary | None,
    language: Language,
) -> str:
    """The vocabulary fills what the arguments do not. No filling is read as a template again."""
    parts = list(_split(template))
    for at in range(1, len(parts), 2):
        name = parts[at]
        if name in args:
            parts[at] = text_of(args[name])
        else:
            word = vocabulary.word(name, language) if vocabulary else None
            parts[at] = f"{{{name}}}" if word is None else word
    return "".join(parts)


@lru_cache(maxsize=4096)
def _split(template: str) -> tuple[str, ...]:
    """Text and placeholders' names, by turns."""
    return tuple(PLACEHOLDER.split(template))


def _as_written(argument: Any) -> str:
    if type(argument) in (list, tuple):
        names = list(map(_as_written, argument))
        return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
    return str(getattr(argument, "name", argument))


_AND = Phrase("{others} and {last}")
_AND_BEFORE_I = Phrase("{others} and {last}", "before a name that begins like Ines or Hilda")


def _worded(argument: Any, language: Language) -> str:
    if type(argument) not in (list, tuple):
        text = in_words(argument)
        return text.in_language(language) if isinstance(text, Text) else text
    names = [_worded(each, language) for each in argument]
    if len(names) < 2:
        return "".join(names)
    template = (_AND_BEFORE_I if _I_SOUND.match(names[-1]) else _AND).in_language(language)
    return _filled(
        template, {"others": ", ".join(names[:-1]), "last": names[-1]}, str, None, language
    )
