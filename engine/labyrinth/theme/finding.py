"""Where themes are: bundled, in the user's folder, offered by packages, or at a path."""

import os
from dataclasses import dataclass
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path

from labyrinth.assets.archives import archive_holding, is_archive
from labyrinth.assets.paths import entry_like, is_share
from labyrinth.errors import did_you_mean
from labyrinth.files import user_folder
from labyrinth.hooks.installed import BUNDLED, Loadable, gives_way, installed, pick
from labyrinth.theme.folders import (
    SUFFIXES,
    has_own_yaml,
    is_yaml,
    listing,
    may_be_a_theme,
    stem_of,
    theme_file,
)

USER = "user"


@dataclass(frozen=True)
class ThemeFile:
    package: str
    name: str
    path: Path
    """A file, a folder or a zip."""

    @property
    def key(self) -> str:
        return self.name if self.package == BUNDLED else f"{self.package}:{self.name}"


def user_theme_folder() -> Path:
    return user_folder() / "themes"


def bundled_themes() -> list[ThemeFile]:
    folder = Path(str(files("labyrinth.themes")))
    names = (folder / "order.txt").read_text(encoding="utf-8").split()
    return [ThemeFile(BUNDLED, name, folder / f"{name}.yaml") for name in names]


def known_themes() -> list[ThemeFile]:
    offered = [
        ThemeFile(entry.package, entry.name, _packaged(entry))
        for entry in installed("labyrinth.themes")
    ]
    return [*bundled_themes(), *_users_themes(), *offered]


def _users_themes() -> list[ThemeFile]:
    """A zip often lies beside the folder that it was unpacked to, which keeps the plain name."""
    paths = list(filter(may_be_a_theme, listing(user_theme_folder())))
    plain = [path for path in paths if is_yaml(path) or has_own_yaml(path)]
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


def find_theme(wanted: str | os.PathLike[str], beside: Path | None = None) -> Path:
    """The YAML file that a name or a path means. Raises LookupError, worded for the user."""
    return theme_file(locate_theme(wanted, beside))


def locate_theme(wanted: str | os.PathLike[str], beside: Path | None = None) -> Path:
    """As `find_theme`, but a folder or a zip is not looked into."""
    text = os.fspath(wanted)
    path = Path(os.path.expanduser(text)) if beside is None else _parent_path(text, beside)
    is_name = isinstance(wanted, str) and not _looks_like_path(text)
    if is_name and not gives_way("theme", text.strip().lower()):
        for theme in bundled_themes():
            if theme.name == text.strip().lower():
                return theme.path
    here = bool(text) and os.path.exists(path)
    if here and not (is_name and path.is_dir() and not has_own_yaml(path)):
        return path
    if is_name:
        try:
            return pick(text, known_themes(), "theme").path
        except LookupError:
            if here:
                return path
            if text and is_archive(zipped := Path(f"{path}.zip")) and os.path.exists(zipped):
                return zipped
            raise
    if alike := _path_like(path) or _path_like(Path(f"{path}.txt")):
        return alike
    hint = did_you_mean(path.name, [other.name for other in listing(path.parent)])
    raise LookupError(f"the theme file `{text}` was not found{hint}")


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
