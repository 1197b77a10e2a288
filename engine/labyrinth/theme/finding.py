"""Where themes are: bundled, in the user's folder, offered by packages, or at a path."""

import os
from dataclasses import dataclass
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path

from labyrinth.errors import did_you_mean
from labyrinth.files import user_folder
from labyrinth.hooks.installed import BUNDLED, Loadable, gives_way, installed, pick

SUFFIXES = (".yaml", ".yml")
USER = "user"


@dataclass(frozen=True)
class ThemeFile:
    package: str
    name: str
    path: Path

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
    own = [
        ThemeFile(USER, (path.name if path.is_dir() else path.stem).lower(), path)
        for path in _listing(user_theme_folder())
        if _is_yaml(path) or any(map(_is_yaml, _listing(path)))
    ]
    offered = [
        ThemeFile(entry.package, entry.name, _packaged(entry))
        for entry in installed("labyrinth.themes")
    ]
    return [*bundled_themes(), *own, *offered]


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
    found = [path for path in _listing(folder) if path.stem.lower() == entry.name]
    return next(filter(_is_yaml, found), found[0] if found else folder / f"{entry.name}.yaml")


def find_theme(wanted: str | os.PathLike[str], beside: Path | None = None) -> Path:
    """The file that a name or a path means; raises LookupError with a sentence for the user."""
    text = os.fspath(wanted)
    path = Path(os.path.expanduser(text)) if beside is None else beside / text.replace("\\", "/")
    is_name = isinstance(wanted, str) and not _looks_like_path(text)
    if is_name and not gives_way("theme", text.strip().lower()):
        for theme in bundled_themes():
            if theme.name == text.strip().lower():
                return theme.path
    if text and os.path.exists(path) and not (is_name and _no_theme_in(path)):
        return _file_in(path)
    if is_name:
        try:
            return _file_in(pick(text, known_themes(), "theme").path)
        except LookupError:
            if not text or not os.path.isdir(path):
                raise
            return _file_in(path)
    nearby = {other.name.casefold(): other for other in _listing(path.parent)}
    if path.name.casefold() in nearby:
        return _file_in(nearby[path.name.casefold()])
    hint = did_you_mean(path.name, [other.name for other in nearby.values()])
    raise LookupError(f"the theme file `{text}` was not found{hint}")


def _looks_like_path(text: str) -> bool:
    return "/" in text or "\\" in text or text.lower().endswith(SUFFIXES) or text.startswith(".")


def _no_theme_in(path: Path) -> bool:
    return path.is_dir() and not any(map(_is_yaml, _listing(path)))


def _file_in(path: Path) -> Path:
    if not path.is_dir():
        return path
    themes = list(filter(_is_yaml, _listing(path)))
    usual = [file for file in themes if file.stem.lower() in ("theme", path.resolve().name.lower())]
    if len(usual or themes) != 1:
        trouble = (
            "several YAML files; name one of them" if themes else "no file whose name ends in .yaml"
        )
        raise LookupError(f"the folder `{path}` holds {trouble}")
    return (usual or themes)[0]


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and not path.is_dir()


def _listing(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except (OSError, ValueError):
        return []
