"""Where themes are: bundled, in the user's folder, offered by packages, or at a path."""

import contextlib
import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.util import find_spec
from itertools import chain, count
from pathlib import Path

from labyrinth.assets.archives import archive_holding, is_archive
from labyrinth.assets.paths import as_it_looks, entry_like, is_share, safe_name
from labyrinth.errors import did_you_mean
from labyrinth.files import user_folder
from labyrinth.hooks.installed import BUNDLED, Loadable, Named, installed, pick
from labyrinth.theme.folders import (
    ORIGINAL,
    SUFFIXES,
    is_plainly_a_theme,
    is_yaml,
    listing,
    may_be_a_theme,
    stem_of,
    theme_file,
)

USER = "user"


@dataclass(frozen=True)
class ThemeFile(Named):
    path: Path
    """A file, a folder or a zip."""


def user_theme_folder() -> Path:
    return user_folder() / "themes"


@cache
def bundled_themes() -> tuple[ThemeFile, ...]:
    folder = Path(str(files("labyrinth.themes")))
    names = (folder / "order.txt").read_text(encoding="utf-8").split()
    return tuple(ThemeFile(BUNDLED, name, folder / f"{name}.yaml") for name in names)


def known_themes() -> list[ThemeFile]:
    offered = [
        ThemeFile(entry.package, entry.name, _packaged(entry))
        for entry in installed("labyrinth.themes")
    ]
    return [*bundled_themes(), *_users_themes(), *offered]


def unused_theme_name(wanted: str) -> str:
    """One that neither replaces a file in the theme folder, nor takes a theme's bare name."""
    names = [*(theme.name for theme in known_themes()), *map(stem_of, listing(user_theme_folder()))]
    taken, wanted = set(map(as_it_looks, names)), safe_name(wanted)
    numbered = chain([wanted], (f"{wanted}-{number}" for number in count(2)))
    return next(name for name in numbered if as_it_looks(name) not in taken)


def _users_themes() -> list[ThemeFile]:
    """A zip often lies beside the folder that it was unpacked to, which keeps the plain name."""
    paths = list(filter(may_be_a_theme, listing(user_theme_folder())))
    plain = [path for path in paths if any(map(is_yaml, [path, *listing(path)]))]
    taken, themes = {stem_of(path).lower() for path in plain}, []
    for path in paths:
        name = stem_of(path).lower()
        if path not in plain and name in taken:
            name = f"{name}-{path.suffix[1:].lower() or 'folder'}"
        taken.add(name)
        themes.append(ThemeFile(USER, name, path))
    return themes


def _packaged(entry: Loadable) -> Path:
    """NAME.yaml in the offered package, which is found without running any of its code."""
    top, *inner = entry.module.split(".")
    try:
        spec = find_spec(top)
    except (ImportError, ValueError):
        spec = None
    folder = Path(
        next(iter(spec.submodule_search_locations or [top]), top) if spec else top, *inner
    )
    found = [path for path in listing(folder) if path.stem.lower() == entry.name]
    return next(filter(is_yaml, found), found[0] if found else folder / f"{entry.name}.yaml")


def find_theme(wanted: str | os.PathLike[str]) -> Path:
    """The YAML file that a name or a path means. Raises LookupError, worded for the user."""
    return theme_file(locate_theme(wanted))


def locate_theme(wanted: str | os.PathLike[str], children: Sequence[Path] = ()) -> Path:
    """As `find_theme`, but a folder or a zip is not looked into.

    For a parent, `children` are the files that have led to it, ending in the one that names it.
    """
    text = os.fspath(wanted)
    path = _parent_path(text, children[-1].parent) if children else Path(os.path.expanduser(text))
    if isinstance(wanted, str) and not _looks_like_path(text):
        return _named(text, path, children)
    if text and os.path.exists(path):
        return path
    if alike := _path_like(path) or _path_like(Path(f"{path}.txt")):
        return alike
    if children and os.path.isfile(kept := path.parent / path.stem / ORIGINAL / path.name):
        return kept  # the editor has unpacked it
    hint = did_you_mean(path.name, [other.name for other in listing(path.parent)])
    raise LookupError(f"the theme file `{text}` was not found{hint}")


def _named(name: str, path: Path, children: Sequence[Path]) -> Path:
    """`path` is where a folder of that name would lie, which comes before what is installed."""
    here = _path_like(path) if name else None
    if here and is_plainly_a_theme(here) and not _leads_to(here, children):
        return here
    known = [*bundled_themes()] if name.startswith(f"{BUNDLED}:") else known_themes()
    # A zip must hold all that it needs, so whoever sent it can have meant only ours.
    sent = children and archive_holding(children[-1])
    used = [theme.key for theme in known if sent and theme.package == BUNDLED]
    try:
        while _leads_to((theme := pick(name, known, "theme", used)).path, children):
            here = theme.path  # a loop, unless another theme has the name too
            known.remove(theme)
        return theme.path
    except LookupError:
        zipped = _path_like(Path(f"{path}.zip")) if name else None
        if found := here or (zipped if zipped and is_archive(zipped) else None):
            return found
        raise


def _leads_to(place: Path, files: Sequence[Path]) -> bool:
    with contextlib.suppress(LookupError):
        return bool(files) and os.path.realpath(theme_file(place)) in map(os.path.realpath, files)
    return False


def _parent_path(text: str, beside: Path) -> Path:
    """What a theme's `extends` may name is settled before anything there is looked at."""
    if is_share(text):
        raise LookupError(f"`{text[:60]}` is on a network share; copy it beside the theme")
    path = beside / text.replace("\\", "/")
    if archive := archive_holding(beside / "any"):
        path = Path(os.path.normpath(path))
        if not path.is_relative_to(archive):
            raise LookupError(
                f"`{text[:60]}` is outside the zip, which must hold all that it needs"
            )
    return path


def _path_like(path: Path) -> Path | None:
    """With other capitals or accents, as a move from one system to another leaves them."""
    found: Path | None = Path(path.anchor)
    for part in path.parts[bool(path.anchor) :]:
        if found:
            found = found / part if os.path.exists(found / part) else entry_like(part, found)
    return found


def _looks_like_path(text: str) -> bool:
    is_file = text.lower().endswith((*SUFFIXES, ".zip"))
    return "/" in text or "\\" in text or is_file or text.startswith(".")
