"""Which file in a folder or a zip is the theme."""

import os
import re
import unicodedata
from pathlib import Path

from labyrinth.assets.archives import archive_holding, is_archive, shown_path, unpacked
from labyrinth.assets.paths import as_it_looks
from labyrinth.errors import cause_of

SUFFIXES = (".yaml", ".yml")
ORIGINAL = "original"
"""The folder in which a theme keeps the zip that it was unpacked from."""

_DEEPEST = 3
"""Unzipping often wraps a folder in another."""
_MOST_FOLDERS = 20
_ENDING = r"\.(txt|rtf|docx?|odt)"
_MISNAMED = re.compile(rf"(.+\.ya?ml|theme){_ENDING}", re.IGNORECASE)
"""An editor has added its own ending. Reading the file tells whether it is plain text."""


def listing(folder: Path) -> list[Path]:
    try:
        names = os.listdir(folder)
    except (OSError, ValueError):
        return []
    return sorted(folder / name for name in names if not name.startswith((".", "__MACOSX")))


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES and not os.path.isdir(path)


def is_plainly_a_theme(folder: Path) -> bool:
    """Other programs keep YAML in folders too, under names of their own."""
    names = ("theme", as_it_looks(folder.name))
    return any(is_yaml(path) and as_it_looks(path.stem) in names for path in listing(folder))


def stem_of(path: Path) -> str:
    if os.path.isdir(path):
        return path.stem if archive_holding(path / "any") == path else path.name
    return Path(path.stem).stem if _MISNAMED.fullmatch(path.name) else path.stem


def default_name(file: Path) -> str:
    """For a theme that gives itself none."""
    name = stem_of(file.resolve().parent if stem_of(file).lower() == "theme" else file)
    return unicodedata.normalize("NFC", name)


def may_be_a_theme(path: Path, depth: int = 0) -> bool:
    if not os.path.isdir(path):
        return is_yaml(path) or is_archive(path) or bool(_MISNAMED.fullmatch(path.name))
    return depth <= _DEEPEST and bool(_candidates(path, depth))


def theme_file(path: Path, depth: int = 0) -> Path:
    """Raises LookupError with a sentence for the user."""
    called = f"the folder `{shown_path(path)}`"
    if is_archive(path):
        called = f"`{shown_path(path)}`"
        try:
            path = unpacked(path)
        except (ValueError, OSError) as error:
            raise LookupError(f"{called} cannot be opened: {cause_of(error)}") from None
    if not os.path.isdir(path):
        if path.suffix.lower() == ".py":
            shown = shown_path(path)
            raise LookupError(f"`{shown}` is Python; name a theme, and add --plugin {shown}")
        return path
    found = _candidates(path, depth) if depth <= _DEEPEST else []
    names = ("theme", as_it_looks(stem_of(path.resolve())))
    usual = [other for other in found if as_it_looks(stem_of(other)) in names]
    if len(usual or found) == 1:
        return theme_file((usual or found)[0], depth + 1)
    if not found:
        raise LookupError(f"{called} holds no file whose name ends in .yaml")
    kind = "YAML files" if is_yaml(found[0]) else "themes"
    mend = "call the main one `theme`" if archive_holding(found[0]) else "name one of them"
    examples = ", ".join(other.name for other in found[:4])
    raise LookupError(f"{called} holds several {kind}; {mend} ({examples})")


def _candidates(folder: Path, depth: int) -> list[Path]:
    """Of the likeliest kind that there is."""
    paths = listing(folder)
    if files := list(filter(is_yaml, paths)) or [p for p in paths if _MISNAMED.fullmatch(p.name)]:
        return files
    folders = list(filter(os.path.isdir, paths))[:_MOST_FOLDERS]
    inner = [path for path in folders if may_be_a_theme(path, depth + 1)]
    return inner or list(filter(is_archive, paths))
