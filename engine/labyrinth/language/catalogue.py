"""One gettext catalogue, read from its .po file."""

import gettext
import io
import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from labyrinth.errors import LabyrinthError, cause_of
from labyrinth.files import read_limited

FOLDER = "locales"
"""Where catalogues are: in this package, in the user's folder, and beside a plugin's rule."""
MAX_BYTES = 1_000_000
CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,2}")
PLACEHOLDER = re.compile(r"\{([\w-]+(?::s)?)\}")
_QUOTED = re.compile(r'[\w\[\]]*\s*"(?:\\.|[^"\\])*+"')
_NAMED_CHARSET = re.compile(rb"charset=([\w-]+)")


class CatalogueError(LabyrinthError):
    """A .po file cannot be read."""


@dataclass(frozen=True, eq=False)
class Catalogue:
    forms: Mapping[tuple[str, str], tuple[str, ...]]
    """By context and English text. What is empty or marked fuzzy is left out."""
    size: int
    """Of the file, with what is left out."""
    contexts: frozenset[str]
    form_for: Callable[[int], int]
    faults: tuple[str, ...]
    """About the entries that were left out for having other placeholders than the English."""

    def find(self, text: str, context: str = "", count: int | None = None) -> str | None:
        forms = self.forms.get((context, text))
        if forms is None:
            return None
        return forms[0 if count is None else min(self.form_for(abs(count)), len(forms) - 1)]


def tidy_code(code: str) -> str:
    """`de_AT.UTF-8` and `de-AT` are both `de-at`."""
    return re.split("[.@]", code.strip())[0].lower().replace("_", "-")


def catalogues_in(folder: Path) -> dict[str, Path]:
    """By language."""
    try:
        files = sorted(file for file in folder.iterdir() if file.suffix.lower() == ".po")
    except OSError:
        return {}
    return {code: file for file in files if CODE.fullmatch(code := tidy_code(file.stem))}


def read_catalogue(path: Path) -> Catalogue:
    try:
        status = path.stat()
        return _parsed(path, status.st_mtime_ns, status.st_size)
    except OSError as error:
        raise CatalogueError(f"{path}: the file cannot be read: {cause_of(error)}") from None


@lru_cache(maxsize=32)
def _parsed(path: Path, *stamp: int) -> Catalogue:
    from babel.messages.pofile import PoFileError, read_po  # English never pays for this import

    try:
        lines = io.StringIO(_text_of(path), newline=None).readlines()
        _check_quotes(path, lines)
        messages = read_po(lines, path.stem.replace("-", "_"), abort_invalid=True)
        form_for = gettext.c2py(messages.plural_expr)
        if any(form_for(count) < 0 for count in range(200)):
            raise ValueError("`Plural-Forms` gives a number below 0")
    except PoFileError as error:
        why = f"this line is not part of a gettext catalogue: {ascii(error.line)[:70]}"
        raise CatalogueError(f"{path}:{error.lineno + 1}: {why}") from None
    except (ValueError, LookupError, ArithmeticError, TypeError) as error:
        raise CatalogueError(f"{path}:1: its header makes no sense: {error!a:.100}") from None
    forms, faults = {}, []
    for message in messages:
        english, said = _as_tuple(message.id), _as_tuple(message.string or "")
        if english[0] and all(said) and not message.fuzzy:
            if _same_placeholders(english, said):
                forms[message.context or "", english[0]] = said
            else:
                faults.append(
                    f"{path}:{message.lineno}: {english[0]!r} has other placeholders here"
                )
    contexts = frozenset(message.context or "" for message in messages)
    return Catalogue(forms, len(messages), contexts, form_for, tuple(faults))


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
