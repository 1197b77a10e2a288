"""Unpacking a zip into the cache, where it is a folder of the same name."""

import contextlib
import os
import re
import shutil
import stat
import struct
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from labyrinth.assets import cache
from labyrinth.assets.names import DEVICE_NAME
from labyrinth.files import patiently

MAX_BYTES = 500_000_000
MAX_FILES = 5_000
_MAX_NESTED_BYTES = 50_000_000
"""For a zip in a zip, so that a chain of them cannot fill the disk."""
_KIND = "zip2"
"""Count it up when zips are unpacked differently, so that old copies are not used."""
_TOO_MANY = f"it holds more than the limit of {MAX_FILES:,} files"
_LISTING_BYTES = 4_000_000
_UNICODE_PATH = 0x7075
_CODE_PAGES = (720, 737, 775, 850, 852, 855, 857, 862, 866, 874, 932, 936, 949, 950, 1258)
"""Those in which Windows writes names, by its language."""


def is_archive(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not os.path.isdir(path)


def archive_holding(path: Path) -> Path | None:
    """The unpacked archive that a path is in, if any."""
    folders = reversed(path.parents) if f"{os.sep}{_KIND}-" in str(path) else ()
    entry = next((f for f in folders if f.parent == cache.root()), None)
    return entry and entry / path.relative_to(entry).parts[0]


def shown_path(path: Path) -> str:
    """As its user knows it, which for a file from an archive is not where it now lies."""
    archive = archive_holding(path)
    return str(path.relative_to(archive.parent) if archive else path)


def unpacked(archive: Path) -> Path:
    """Raises ValueError with the cause, or OSError."""
    most = _MAX_NESTED_BYTES if archive_holding(archive) else MAX_BYTES
    key = cache.digest(cache.file_digest(archive, most).encode() + os.fsencode(archive.name))
    entry = cache.entry(_KIND, key)
    if not (entry / archive.name).is_dir():
        entry.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=entry, ignore_cleanup_errors=True) as scratch:
            (files := Path(scratch, "files")).mkdir()
            _unpack(archive, files, most)
            try:
                patiently(files.rename, entry / archive.name)
            except OSError:
                if not (entry / archive.name).is_dir():  # or else another process got there first
                    raise
    return entry / archive.name


def _unpack(archive: Path, folder: Path, most: int) -> None:
    with archive.open("rb") as file:
        # The list of files is at the end, and reading one of millions would take long.
        file.seek(max(0, archive.stat().st_size - _LISTING_BYTES))
        if file.read().count(b"PK\1\2") > 2 * MAX_FILES:
            raise ValueError(_TOO_MANY)
        try:
            with zipfile.ZipFile(file) as opened:
                for member, parts in _members(opened, most):
                    target = folder.joinpath(*map(_storable, parts))
                    target.parent.mkdir(parents=True, exist_ok=True)
                    with opened.open(member) as source, target.open("wb") as copy:
                        shutil.copyfileobj(source, copy)
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError):
            raise ValueError("it is damaged or cut short, or is not a zip file") from None


def _members(opened: zipfile.ZipFile, most: int) -> list[tuple[zipfile.ZipInfo, list[str]]]:
    """The files to write. Reading one never gives more than the size that is checked here."""
    members = opened.infolist()
    if len(members) > MAX_FILES:
        raise ValueError(_TOO_MANY)
    if sum(member.file_size for member in members) > most:
        raise ValueError(f"unpacked, it is larger than the limit of {most // 1_000_000} MB")
    wanted = []
    for member in members:
        name = _name_of(member).replace("\\", "/")
        parts = [part for part in name.split("/") if part not in ("", ".")]
        if not parts:
            continue
        if _leads_out(name, parts) or stat.S_ISLNK(member.external_attr >> 16):
            raise ValueError(f"`{name[:80]}` in it is a link, or leads outside it")
        if name.endswith("/") or "__MACOSX" in parts:
            continue
        if len(parts) > 30:
            raise ValueError("its folders are nested deeper than the limit of 30")
        if member.flag_bits & 1:
            raise ValueError("it is locked with a password; zip it again without one")
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("it is compressed in an unusual way; zip it again with Deflate")
        wanted.append((member, parts))
    return wanted


def _leads_out(name: str, parts: list[str]) -> bool:
    """Windows drops the dots and spaces that end a name, and reads a colon as a drive."""
    return name.startswith("/") or any(re.fullmatch("[. ]+|[A-Za-z]:.*", part) for part in parts)


def _storable(name: str) -> str:
    """What Windows forbids in a name takes its wide form, by which `entry_like` still finds it."""
    if sys.platform != "win32":
        return name
    name = re.sub(r'[<>:"|?*]|\.\Z', lambda found: _wide(found[0]), name)
    name = re.sub(r"[\x00-\x1f]| \Z", "\N{NO-BREAK SPACE}", name)
    return _wide(name[0]) + name[1:] if DEVICE_NAME.match(name) else name


def _wide(character: str) -> str:
    return chr(ord(character) - ord("!") + ord("\N{FULLWIDTH EXCLAMATION MARK}"))


def _name_of(member: zipfile.ZipInfo) -> str:
    """macOS and Linux write UTF-8 without saying so, and Windows tools may add it in a field."""
    if member.flag_bits & 0x800:
        return member.filename
    written, extra = member.orig_filename.encode("cp437"), member.extra
    while len(extra) >= 4:  # zipfile reads this field only from Python 3.12
        kind, size = struct.unpack_from("<HH", extra)
        field, extra = extra[4 : 4 + size], extra[4 + size :]
        if kind == _UNICODE_PATH and field[:5] == struct.pack("<BI", 1, zlib.crc32(written)):
            written = field[5:] or written
            break
    with contextlib.suppress(UnicodeError):
        return written.partition(b"\0")[0].decode()
    return member.filename


def old_readings(name: str) -> Iterator[str]:
    """What an unpacked file may have been called, since a zip does not name its code page."""
    for taken_for, page in product(("cp437", "utf-8"), _CODE_PAGES):
        with contextlib.suppress(UnicodeError):
            yield name.encode(taken_for).decode(f"cp{page}")
