"""Which languages there are, and looking a text up in one."""

import contextlib
import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cache, cached_property
from importlib.resources import files
from pathlib import Path

from labyrinth.files import user_folder
from labyrinth.language.catalogue import (
    FOLDER,
    CatalogueError,
    TextCatalogue,
    catalogues_in,
    read_catalogue,
)
from labyrinth.language.codes import locale_of, nearest, spellings, with_broader

ENGLISH = "en"
"""What the code is written in, so it needs no catalogue."""


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    catalogues: Sequence[TextCatalogue] = ()
    """The user's own comes before ours."""
    unread: Sequence[str] = ()
    """What is wrong with those that were passed over."""
    _of_plugins: dict[Path, list[TextCatalogue]] = field(default_factory=dict)

    @cached_property
    def codes(self) -> list[str]:
        return [ENGLISH] if self.code == ENGLISH else spellings(self.code)  # which imports Babel

    def find(
        self, text: str, context: str = "", count: int | None = None, folders: Iterable[Path] = ()
    ) -> str | None:
        """`folders` hold plugins' catalogues, which are asked first."""
        for catalogues in (*map(self._plugins, folders), self.catalogues):
            for catalogue in catalogues:
                if found := catalogue.find(text, context, count):
                    return found
        return None

    def knows(self, contexts: frozenset[str]) -> bool:
        """Whether we have them all. The template is read only for a partial catalogue."""
        if any(contexts <= catalogue.contexts for catalogue in self.catalogues):
            return True
        return bool(self.catalogues) and contexts <= template().contexts

    def _plugins(self, folder: Path) -> list[TextCatalogue]:
        if folder not in self._of_plugins:
            paths, found = catalogues_in(folder), []
            with contextlib.suppress(CatalogueError):  # `labyrinth check` tells its author
                found = [read_catalogue(paths[code]) for code in self.codes if code in paths]
            self._of_plugins[folder] = found
        return self._of_plugins[folder]


PLAIN_ENGLISH = Language(ENGLISH)


def _template_file() -> Path:
    return Path(str(files(f"labyrinth.{FOLDER}") / "labyrinth.pot"))


@cache
def template() -> TextCatalogue:
    return read_catalogue(_template_file())


@cache
def _bundled() -> dict[str, Path]:
    # A file's folder, since an editable install's package has several.
    return catalogues_in(_template_file().parent)


def _installed() -> list[dict[str, Path]]:
    return [catalogues_in(user_folder() / FOLDER), _bundled()]


def known_languages() -> list[str]:
    return [ENGLISH, *sorted({code for paths in _installed() for code in paths} - {ENGLISH})]


def _known_among(wanted: Iterable[str]) -> Iterator[str]:
    known = known_languages()
    return (code for each in wanted if (code := nearest(each, known)))


def best_language(wanted: Iterable[str]) -> str:
    """The first of these that there is, or else English."""
    return next(_known_among(wanted), ENGLISH)


def checked_language(code: object) -> str:
    """Raises ValueError if there is no such language."""
    if code == ENGLISH:
        return ENGLISH
    if isinstance(code, str) and (found := next(_known_among([code]), None)):
        return found
    raise ValueError(f"there is no language {code!r:.40}; there are {', '.join(known_languages())}")


def load_language(code: str) -> Language:
    if code == ENGLISH:
        return PLAIN_ENGLISH
    installed = _installed()
    catalogues, unread = [], []
    for path in (paths[c] for c in with_broader(code) for paths in installed if c in paths):
        try:
            catalogues.append(read_catalogue(path))
        except CatalogueError as error:  # a slip in the host's own file must lock no guest out
            unread.append(str(error))
            _warn_once(str(error))
    return Language(code, catalogues, unread)


@cache
def _warn_once(fault: str) -> None:
    logging.getLogger("labyrinth").warning("Passed over: %s", fault)


def own_name(code: str) -> str:
    """What its readers call it."""
    name = (locale.get_display_name() if (locale := locale_of(code)) else None) or code
    return name[:1].upper() + name[1:]


def written_date(day: date, code: str) -> str:
    from babel.dates import format_date

    locale = locale_of("en-gb" if code == ENGLISH else code)
    return format_date(day, "long", locale) if locale else f"{day:%Y-%m-%d}"
