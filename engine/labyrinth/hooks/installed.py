"""What packages offer through entry points, and what a bare or a full name means."""

import re
import traceback
import unicodedata
from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any, TypeVar

from labyrinth.errors import PluginError, did_you_mean

BUNDLED = "labyrinth"


def package_name(text: str) -> str:
    return re.sub(r"[-_.\s]+", "-", text).lower()


def cause(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".rstrip(": ")


def line_in(source: str, error: BaseException) -> str:
    """The deepest line of that file on the way to the error, in brackets, if there is one."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == source]
    return f" ({Path(source).name}:{lines[-1]})" if lines else ""


@dataclass(frozen=True)
class Named:
    package: str
    name: str

    @property
    def key(self) -> str:
        """What it is stored under. Ours are bare, so a key is looked up `in_full`."""
        return self.name if self.package == BUNDLED else f"{self.package}:{self.name}"


@dataclass(frozen=True)
class Loadable(Named):
    """A rule, theme or bot that can be had by name. Nothing is imported until it is loaded."""

    module: str
    loader: Callable[[], Any]

    def load(self) -> Any:
        try:
            return self.loader()
        except (Exception, SystemExit) as error:
            raise PluginError(f"`{self.key}` failed to import: {cause(error)}") from error


@cache
def installed(group: str) -> tuple[Loadable, ...]:
    """A group's bundled entries, then the others, whatever the order of installation."""
    points = entry_points(group=group)
    # Asking a package for its name reads its whole description, so each is asked once.
    names = {dist: dist.name if dist else None for dist in {point.dist for point in points}}
    entries = [_loadable(point, names[point.dist]) for point in points]
    return tuple(sorted(entries, key=lambda entry: (entry.package != BUNDLED, entry.key)))


def _loadable(point: EntryPoint, package: str | None) -> Loadable:
    module = point.value.partition(":")[0].strip()
    return Loadable(package_name(package or module), point.name.lower(), module, point.load)


N = TypeVar("N", bound=Named)


def in_full(key: str) -> str:
    """The name that means what a key does, whatever else is loaded."""
    return key if ":" in key else f"{BUNDLED}:{key}"


def name_for(key: str, entries: Iterable[Named]) -> str:
    """The key, unless it is bare and, as a name, would mean someone else's."""
    taken = any(entry.name == key != entry.key for entry in entries)
    return in_full(key) if taken else key


def _same(one: str, other: str) -> bool:
    """Some systems keep an accent in a file's name apart from its letter."""
    return unicodedata.normalize("NFC", one) == unicodedata.normalize("NFC", other)


def pick(wanted: str, entries: Iterable[N], noun: str, used: Container[str] = ()) -> N:
    """The entry that a name means; raises LookupError with a sentence for the user.

    A bare name means one whose key is already `used`, or else the user's own, or else ours.
    """
    known = list(entries)
    package, _, name = wanted.strip().lower().rpartition(":")
    package = package_name(package)
    offered = [entry for entry in known if not package or _same(entry.package, package)]
    found = [entry for entry in offered if _same(entry.name, name)]
    found = [entry for entry in found if entry.key in used] or found
    found = [entry for entry in found if entry.package != BUNDLED] or found
    found = [entry for entry in found if entry.name == name] or found
    if len(found) == 1:
        return found[0]
    if found:
        both = " and ".join(f"`{entry.key}`" for entry in found)
        raise LookupError(
            f"the {noun} `{wanted}` could mean {both}; write the one you want in full"
        )
    if package and not offered:
        mend = f"install the package `{package}`" + ("" if noun == "theme" else ", or use --plugin")
        raise LookupError(f"the {noun} `{wanted}` is not loaded; {mend}")
    hint = did_you_mean(wanted, [spelling for o in known for spelling in (o.name, o.key)])
    raise LookupError(f"there is no {noun} called `{wanted}`{hint}")
