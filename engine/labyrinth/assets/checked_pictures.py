"""An author's picture, as the program has it: scaled copies that the sandbox made.

The original is never decoded here, so a picture that passes its check draws at every size.
All of these raise ValueError with the cause, or OSError.
"""

import contextlib
import json
from pathlib import Path
from typing import TYPE_CHECKING

from labyrinth.assets import cache
from labyrinth.assets.links import MAX_SVG_BYTES, is_drawing, linked_files
from labyrinth.assets.sandbox import Sandbox, TooDemanding
from labyrinth.files import write_whole

if TYPE_CHECKING:
    from labyrinth.assets.copies import Copy

MAX_BYTES = 200_000_000
SMALL, USUAL, LARGE = DETAILS = (256, 640, 2048)
"""Pixels on the short side: for a board, for a large screen or paper, and for a background."""
FLAWS, SEALED = "flaws.json", "sealed.svg"
"""These lie beside the copies."""
PHOTOGRAPH_SECONDS, PHOTOGRAPH_MEGABYTES = 60, 2500

_KIND = "picture3"
"""Count it up when copies are made differently, so that old ones are not used."""
_EVERY_COPY = (*map(str, DETAILS), FLAWS)
_SIMPLIFY = "; simplify its patterns, filters and copies, or save it as a PNG"
_drawings = Sandbox("drawings", seconds=3, megabytes=400)
_photographs = Sandbox("photographs", PHOTOGRAPH_SECONDS, PHOTOGRAPH_MEGABYTES)
_too_demanding: dict[str, str] = {}
_last_keys: dict[Path, str] = {}


def content_key(path: Path) -> str:
    """A hash of all that it is drawn from. A file that has gone in this run keeps its last."""
    try:
        limit = MAX_SVG_BYTES if is_drawing(path) else MAX_BYTES
        keys = [cache.file_digest(path, limit)]
        keys += [cache.file_digest(file, MAX_BYTES) for file in linked_files(path)]
        _last_keys[path] = cache.digest("".join(keys).encode()) if keys[1:] else keys[0]
    except FileNotFoundError:
        if path not in _last_keys:
            raise
    return _last_keys[path]


def detail_for(pixels: float) -> int:
    return next((detail for detail in DETAILS if detail >= pixels), LARGE)


def check_picture(path: Path) -> list[str]:
    """Returns a sentence on each flaw that does not stop it being drawn."""
    folder = _entry(path)
    with contextlib.suppress(OSError, ValueError):
        return list(json.loads((folder / FLAWS).read_bytes()))
    _make(path, folder, [SMALL, USUAL])
    return list(json.loads((folder / FLAWS).read_bytes()))


def scaled_copy(path: Path, detail: int) -> "Copy":
    from labyrinth.assets.copies import decode

    folder = _entry(path)
    with contextlib.suppress(OSError, ValueError, SyntaxError):
        return decode(folder / str(detail))
    (folder / str(detail)).unlink(missing_ok=True)
    _make(path, folder, [LARGE] if detail == LARGE else [SMALL, USUAL])
    return decode(folder / str(detail))


def portable_copy(path: Path, detail: int) -> tuple[str, bytes]:
    """The suffix and the content of a file that needs no other, and holds only the picture."""
    from labyrinth.assets.copies import WHOLE, Copy, encode, is_whole_jpeg, suffix_of

    folder = _entry(path)
    stored, sealed = folder / str(detail), folder / SEALED
    with contextlib.suppress(OSError):  # a JPEG fills its page, so there is no need to decode it
        if not sealed.exists() and is_whole_jpeg(content := stored.read_bytes()):
            return suffix_of(content), content
    copy = scaled_copy(path, detail)
    if sealed.exists() and sealed.stat().st_size <= MAX_SVG_BYTES:
        return ".svg", sealed.read_bytes()
    content = stored.read_bytes() if copy.box == WHOLE else encode(Copy(copy.on_its_page()))
    return suffix_of(content), content


def make_every_copy(photograph: Path, sandbox: Sandbox) -> None:
    """From one decoding."""
    folder = _entry(photograph)
    if not all((folder / name).exists() for name in _EVERY_COPY):
        folder.mkdir(parents=True, exist_ok=True)
        sandbox.ask(file=str(photograph.absolute()), folder=str(folder), details=DETAILS, scaled={})


def share_copies(path: Path, portable: bytes) -> None:
    """Let a picture's copies serve for any file that holds its largest portable copy."""
    source, target = _entry(path), cache.entry(_KIND, cache.digest(portable))
    names = _EVERY_COPY
    if (sealed := source / SEALED).exists():
        if sealed.read_bytes() != portable:
            return  # it has become pixels, which have none of a drawing's flaws
        names = (SEALED, *names)
    target.mkdir(parents=True, exist_ok=True)
    for name in names:
        if (source / name).exists() and not (target / name).exists():
            write_whole(target / name, (source / name).read_bytes())


def _entry(path: Path) -> Path:
    return cache.entry(_KIND, content_key(path))


def _scaled_links(drawing: Path) -> dict[str, str]:
    """Photographs that a drawing uses are scaled first, in the time that photographs are given."""
    scaled = {}
    for file in linked_files(drawing):
        with contextlib.suppress(ValueError):  # the drawing's own check will say what is wrong
            if not is_drawing(file):
                scaled_copy(file, USUAL)
                scaled[str(file)] = str(_entry(file) / str(USUAL))
    return scaled


def _make(path: Path, folder: Path, details: list[int]) -> None:
    """A size that is too much for the sandbox is filled in with the next one down."""
    if folder.name in _too_demanding:
        raise TooDemanding(_too_demanding[folder.name])
    folder.mkdir(parents=True, exist_ok=True)
    drawing = is_drawing(path)
    scaled = _scaled_links(path) if drawing else {}
    try:
        sandbox = _drawings if drawing else _photographs
        sandbox.ask(file=str(path.absolute()), folder=str(folder), details=details, scaled=scaled)
    except TooDemanding as error:
        smaller = folder / str(DETAILS[DETAILS.index(details[-1]) - 1])
        if not (smaller.exists() and (folder / FLAWS).exists()):
            _too_demanding[folder.name] = f"{error}{_SIMPLIFY if drawing else ''}"
            raise TooDemanding(_too_demanding[folder.name]) from None
        write_whole(folder / str(details[-1]), smaller.read_bytes())
