"""From a theme's bytes, however they were saved, to text that YAML reads as it was meant."""

import codecs
import json
import re
import unicodedata

from labyrinth.assets.names import FONT_SUFFIXES, PICTURE_SUFFIXES
from labyrinth.files import read_limited
from labyrinth.theme.nodes import Note, Problems, Source, Spot

MAX_BYTES = 1_000_000
KEPT_HASH = "\ufdd0"
"""Hides from YAML a `#` that is part of a text. Unicode sets this code aside for such uses."""

_AS_PLAIN_TEXT = "save it as plain text (in TextEdit, Format > Make Plain Text)"
_OTHER_KINDS = {
    rb"\s*\{\\rtf": f"this file is rich text (RTF); {_AS_PLAIN_TEXT}",
    rb"PK\x03\x04": f"this is a zip or a document; end its name in .zip, or {_AS_PLAIN_TEXT}",
    rb"\xd0\xcf\x11\xe0|%PDF-": f"this is a word processor's file; {_AS_PLAIN_TEXT}",
    rb"(?i)\s*<(!doctype )?html": "this is a web page; download the raw file instead",
    rb"\x89PNG|\xff\xd8\xff|GIF8|.{4}ftyp": "this is a picture; a theme needs a folder of them",
}
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufdd0\ufffe\uffff]")
_ZERO_WIDTH = re.compile(
    "[\u200b\u2060\ufeff]"
    # These have work to do in other scripts and in emoji, and none among ASCII.
    "|(?<![^\0-\x7f])[\xad\u200c-\u200f\u202a-\u202e\u2066-\u2069]{1,9}(?![^\0-\x7f])"
)
_ODD_SPACE = "[\u1680\u2000-\u200a\u202f\u205f\u3000]"
_ODD_INDENT = re.compile(rf"(?m)^(?: |{_ODD_SPACE})+")
_ODD_AFTER_KEY = re.compile(rf"(?m)((?:^ *|[{{,] ?)[\w-]{{1,40}}:){_ODD_SPACE}")
_FILE_KINDS = "|".join(map(re.escape, (*PICTURE_SUFFIXES, *FONT_SUFFIXES, ".yaml", ".yml", ".zip")))
_QUOTED_PATH = re.compile(rf'"[^"\n]{{1,300}}(?:{_FILE_KINDS})"', re.IGNORECASE)
_SEPARATOR = re.compile(r"\\(?!x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8})")
_CURLY_QUOTED = re.compile(
    r"(?m)(?<=[:,\[{ ])(?:[“„][^“”„\n]{0,2000}[”“]|‘[^‘\n]{0,2000}’)(?= *(?:$|[,}\]]| #))"
)
_PROSE = re.compile(
    r"(?im)(?:^ {0,99}|[{,] ?)(?:name|description|credits|plural) ?: +(?![\"'|>“„‘])(.{0,2100})"
)


def read_text(source: Source, problems: Problems) -> str:
    assert source.path is not None
    start = Spot(source, 1, 1)
    try:
        content = read_limited(source.path, MAX_BYTES)
    except OSError as error:
        raise problems.fatal(start, f"the file cannot be read: {error.strerror}") from None
    for opening, why in _OTHER_KINDS.items():
        if re.match(opening, content[:100]):
            raise problems.fatal(start, why)
    if len(content) > MAX_BYTES:
        raise problems.fatal(start, "the file is larger than the limit of 1 MB")
    try:
        return decoded(content)
    except UnicodeDecodeError as error:
        spot = Spot(source, content.count(b"\n", 0, error.start) + 1, 1)
        why = "this line is not UTF-8 text; save the file again with the encoding UTF-8"
        raise problems.fatal(spot, why) from None


def decoded(content: bytes) -> str:
    return content.decode(json.detect_encoding(content))  # YAML has the encodings of JSON


def encoded_like(content: bytes, text: str) -> bytes:
    encoding = json.detect_encoding(content)
    if encoding in ("utf-16", "utf-32"):  # these would write in this machine's byte order
        order = "le" if content.startswith(codecs.BOM_UTF16_LE) else "be"
        return f"\ufeff{text}".encode(f"{encoding}-{order}")
    return text.encode(encoding)


def tidied(text: str, source: Source, problems: Problems) -> str:
    """Every line keeps its number."""

    def spot_at(index: int) -> Spot:
        return Spot(source, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))

    text = unicodedata.normalize("NFC", text).rstrip("\x1a")
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    if stray := _UNPRINTABLE.search(text):
        why = f"remove the invisible character U+{ord(stray[0]):04X}"
        raise problems.fatal(spot_at(stray.start())._replace(column=1), why)
    text = _ZERO_WIDTH.sub("", text)
    if odd := re.search(rf"(?m)^ *({_ODD_SPACE})", text):
        name = f"U+{ord(odd[1]):04X} {unicodedata.name(odd[1])}"
        why = f"this line is indented with {name}, which counts as one space; use ordinary spaces"
        problems.suspects.append(Note(spot_at(odd.start(1)), why))
    text = _ODD_AFTER_KEY.sub(r"\1 ", _ODD_INDENT.sub(lambda indent: " " * len(indent[0]), text))
    text = re.sub(r"(?m)^(?:[ \t]+|```\w*)$", "", text)  # with the fences of a pasted example
    # Between double quotes, YAML would take the \t of "art\tea.png" for a tab.
    text = _QUOTED_PATH.sub(lambda path: _SEPARATOR.sub("/", path[0]), text)
    text = _CURLY_QUOTED.sub(lambda quoted: quoted[0].replace("#", KEPT_HASH), text)
    # "The #1 maze" is never a comment.
    return _PROSE.sub(lambda line: re.sub(r"(?<=\S )#(?=\d)", KEPT_HASH, line[0]), text)
