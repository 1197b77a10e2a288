"""Telling an SVG by its bytes, and finding the pictures beside it that it uses."""

import contextlib
import html
import re
from pathlib import Path
from urllib.parse import unquote

from labyrinth.assets.names import is_file_name
from labyrinth.assets.paths import find_beside
from labyrinth.files import read_limited

MAX_SVG_BYTES = 5_000_000

_MARKUP = re.compile(rb"(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*<|(\xff\xfe|\xfe\xff)[\s\0]*<")
_LINK = re.compile(r"""href\s{0,9}=\s{0,9}(["'])(?!#|data:)(.{1,500}?)\1""")
_MOST_LINKS = 100


def is_drawing(path: Path) -> bool:
    return bool(_MARKUP.match(read_limited(path, 1000)))


def linked_file(reference: str, folder: Path) -> Path | None:
    """None if it is not a picture file's name. Raises ValueError if that cannot be had."""
    if ":" in reference or not is_file_name(reference):
        return None
    return find_beside(unquote(reference), folder)


def linked_files(path: Path) -> list[Path]:
    """By a glance at its text, since only the sandbox may parse it. That reports bad links."""
    files: list[Path | None] = []
    text = read_limited(path, MAX_SVG_BYTES).decode(errors="replace") if is_drawing(path) else ""
    for reference in list(dict.fromkeys(link for _, link in _LINK.findall(text)))[:_MOST_LINKS]:
        with contextlib.suppress(ValueError):
            files.append(linked_file(html.unescape(reference).strip(), path.parent))
    return [file for file in files if file]
