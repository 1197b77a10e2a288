"""Languages' codes, and which of them suit a reader."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale

CODE = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,2}")


def tidy_code(code: str) -> str:
    """`de_AT.UTF-8` and `de-AT` are both `de-at`."""
    return re.split("[.@]", code.strip())[0].lower().replace("_", "-")


def with_broader(code: str) -> list[str]:
    parts = tidy_code(code[:40]).split("-")
    return ["-".join(parts[:count]) for count in range(len(parts), 0, -1)]


def locale_of(code: str) -> "Locale | None":
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(code, sep="-")
    except (UnknownLocaleError, ValueError):
        return None


@lru_cache(maxsize=256)
def _in_full(code: str) -> tuple[str, str, str]:
    """Its language, script and region, the likeliest for any left out: `zh-tw` is zh, hant, tw."""
    from babel.core import get_global, parse_locale

    try:
        language, region, script, *_ = parse_locale(code, sep="-")
    except ValueError:
        language, region, script = code.partition("-")[0], None, None
    likely = get_global("likely_subtags")
    usual = likely.get(f"{language}_{script or region}") or likely.get(language) or "__"
    _, usual_script, usual_region = usual.split("_")
    return language, (script or usual_script).lower(), (region or usual_region).lower()


def spellings(code: str) -> list[str]:
    """The codes whose text a reader of this one is given, the best first."""
    language, script, region = _in_full(code)
    others = (f"{language}-{script}-{region}", f"{language}-{region}", f"{language}-{script}")
    alike = (other for other in others if _in_full(other)[1] == script)
    return list(dict.fromkeys([code, *alike, *with_broader(code)]))


def nearest(code: str, known: Collection[str]) -> str | None:
    """The known code that suits a reader best: one in their own script, if there is one."""
    code = tidy_code(code[:40])
    language = code.partition("-")[0]
    related = [other for other in known if other.partition("-")[0] == language]
    if related == [language]:  # as for English, which never pays for importing Babel
        return language
    if not CODE.fullmatch(language):
        return None
    from babel import negotiate_locale

    legible = [other for other in related if _in_full(other)[1] == _in_full(code)[1]]
    found = negotiate_locale(spellings(code), legible or known, sep="-")
    return found.lower() if found else next(iter(legible), None)
