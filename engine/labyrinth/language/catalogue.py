"""One gettext catalogue, read from its .po file."""

import gettext
import io
import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING

from labyrinth.errors import LabyrinthError, cause_of
from labyrinth.files import read_limited
from labyrinth.language.codes import CODE, locale_of, tidy_code

if TYPE_CHECKING:
    from babel.messages import Message

FOLDER = "locales"
"""Where catalogues are: in this package, in the user's folder, and beside a plugin's rule."""
MAX_BYTES = 1_000_000
PLACEHOLDER = re.compile(r"\{([\w-]+(?::s)?)\}")
_MOST_PLURALS = 6
_QUOTED = re.compile(r'[\w\[\]]*\s*"(?:\\.|[^"\\])*+"')
_COMMENT = re.compile(r'\s*#(?!,|~\s*(msg|"))')
"""Any but an entry's flags and an obsolete entry, which uses up the flags before it."""
_NAMED_CHARSET = re.compile(rb"charset=([\w-]+)")


class CatalogueError(LabyrinthError):
    """A .po file cannot be read."""


@dataclass(frozen=True, eq=False)
class TextCatalogue:
    forms: Mapping[tuple[str, str], tuple[str, ...]]
    """By context and English text. What is empty or marked fuzzy is left out."""
    lines: Mapping[tuple[str, str], int]
    """Where each entry is in the file, those that are left out too."""
    form_for: Callable[[int], int]
    faults: tuple[str, ...]
    """About the entries that were left out for their placeholders or plurals, or as repeats."""

    @cached_property
    def contexts(self) -> frozenset[str]:
        return frozenset(context for context, _ in self.lines)

    def find(self, text: str, context: str = "", count: int | None = None) -> str | None:
        forms = self.forms.get((context, text))
        if forms is None:
            return None
        return forms[0 if count is None else min(self.form_for(abs(count)), len(forms) - 1)]


def catalogues_in(folder: Path) -> dict[str, Path]:
    """By language."""
    try:
        files = sorted(file for file in folder.iterdir() if file.suffix.lower() == ".po")
    except OSError:
        return {}
    return {code: file for file in files if CODE.fullmatch(code := tidy_code(file.stem))}


def read_catalogue(path: Path) -> TextCatalogue:
    try:
        status = path.stat()
        read = _remembered(path, status.st_mtime_ns, status.st_size)
    except OSError as error:
        read = f"{path}: the file cannot be read: {cause_of(error)}"
    if isinstance(read, str):
        raise CatalogueError(read)
    return read


@lru_cache(maxsize=32)
def _remembered(path: Path, *stamp: int) -> TextCatalogue | str:
    """Or what is wrong with it, since a server asks again for every message."""
    try:
        return _parsed(path)
    except CatalogueError as error:
        return str(error)


def _parsed(path: Path) -> TextCatalogue:
    try:
        messages, plural_rule = _contents_of(path)
        form_for = gettext.c2py(plural_rule)
        if min(used := set(map(form_for, range(200)))) < 0:
            raise ValueError("`Plural-Forms` gives a number below 0")
    except (ValueError, LookupError, ArithmeticError, TypeError) as error:
        raise CatalogueError(f"{path}:1: its header makes no sense: {error!a:.100}") from None
    forms: dict[tuple[str, str], tuple[str, ...]] = {}
    lines, faults = {}, []
    for message in messages:
        english = _as_tuple(message.id)
        said = tuple(takewhile(bool, _as_tuple(message.string or "")))
        key, place = (message.context or "", english[0]), f"{path}:{message.lineno}"
        if key not in forms:
            lines[key] = message.lineno or 1
        if not said or message.fuzzy:
            continue
        if message.pluralizable and len(said) < len(used):
            needed = f"msgstr[0] to msgstr[{len(used) - 1}]"
            faults.append(f"{place}: {english[0]!r} needs {needed} in this language")
        elif not _same_placeholders(english, said):
            faults.append(f"{place}: {english[0]!r} has other placeholders here")
        elif forms.setdefault(key, said) != said:
            faults.append(f"{place}: {english[0]!r} is already translated on line {lines[key]}")
    return TextCatalogue(forms, lines, form_for, tuple(faults))


def _contents_of(path: Path) -> tuple[list["Message"], str]:
    """Its entries, and its rule for plurals."""
    from email import message_from_string  # English never pays for these imports

    from babel.messages import Catalog
    from babel.messages.pofile import PoFileError, PoFileParser

    messages: list[Message] = []

    class Entries(Catalog):
        """Babel's own would drop a repeated entry, and refuse a header for a line we never use."""

        num_plurals = _MOST_PLURALS  # the template has two forms, even for a language with one

        def __setitem__(self, id_: object, message: "Message") -> None:
            if id_:
                messages.append(message)
                return
            rule = message_from_string(str(message.string)).get("Plural-Forms", "")
            if rule.strip() and "EXPRESSION" not in rule:  # as in a template
                self.mime_headers = [("Plural-Forms", rule)]

    lines = io.StringIO(_text_of(path), newline=None).readlines()
    _check_quotes(path, lines)
    entries = Entries(locale_of(tidy_code(path.stem)))
    try:
        parser = PoFileParser(entries, abort_invalid=True)
        parser.parse(["" if _COMMENT.match(line) else line for line in lines])
    except PoFileError as error:
        why = f"this line is not part of a gettext catalogue: {ascii(error.line)[:70]}"
        why = why if error.line else f"an entry needs from 1 to {_MOST_PLURALS} msgstr"
        raise CatalogueError(f"{path}:{error.lineno + 1}: {why}") from None
    return messages, entries.plural_expr


def _check_quotes(path: Path, lines: list[str]) -> None:
    """Babel takes a line's last character for its closing quote, whatever it is."""
    for number, line in enumerate(map(str.strip, lines), 1):
        if line.startswith(("msg", '"')) and not _QUOTED.fullmatch(line):
            why = r"put its text between two straight quotes, and write one inside it as \""
            raise CatalogueError(f"{path}:{number}: {why}")


def _as_tuple(forms: str | Iterable[str]) -> tuple[str, ...]:
    return (forms,) if isinstance(forms, str) else tuple(forms)


def _same_placeholders(english: tuple[str, ...], said: tuple[str, ...]) -> bool:
    """A word may be capitalised or not, and any plural form may follow either English one."""

    def names(text: str) -> set[str]:
        return set(map(str.lower, PLACEHOLDER.findall(text)))

    return all(names(form) in map(names, english) for form in said)


def _text_of(path: Path) -> str:
    content = read_limited(path, MAX_BYTES)
    if len(content) > MAX_BYTES:
        raise CatalogueError(f"{path}: the file is larger than the limit of 1 MB")
    named = _NAMED_CHARSET.search(content)
    for encoding in (json.detect_encoding(content), named[1].decode() if named else "utf-8"):
        try:
            return unicodedata.normalize("NFC", content.decode(encoding))
        except (UnicodeError, LookupError):
            continue
    raise CatalogueError(f"{path}: it is not UTF-8 text; save it again with the encoding UTF-8")
