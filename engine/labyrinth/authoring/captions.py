"""What a picture's file name says of it, if a person chose that name."""

import re
import unicodedata
from pathlib import Path

from labyrinth.assets.names import is_file_name
from labyrinth.theme.nodes import plain_text

# All without accents or capitals, in English, German, French and Spanish.
_SCREENSHOT = (
    "screen ?(shot|capture|recording)|bildschirm(foto|aufnahme)|capture d ?ecran"
    "|captura de pantalla|clean ?shot|vlcsnap"
)
_SOURCE = (
    f"{_SCREENSHOT}|whatsapp|(mv)?img|dsc[nf]?|pxl|dji|gopr|[ci]img|imgp|imag|pict|dcim"
    "|image[ns]?|photos?|fotos?|picture|pic|bild|scan|escaneo|numerisation|capture|captura"
    "|fullsizerender|untitled|unnamed|unbenannt|sans titre|sin titulo|download|descarga"
    "|telechargement"
)
_MAKER = (
    "signal|telegram|viber|threema|snapchat|messenger|facebook|fb|instagram|received|inshot"
    "|mmexport|wechat|line|wa|win|wp|pro|sam|mg|gh|gx|[a-z]"
)
_FILLER = (
    "at|on|from|am|pm|um|vom|von|uhr|le|du|de|a las?|a|[ap] m|copy|kopie|copie|copia|edited"
    "|bearbeitet|modifiee?|editad[ao]|hdr|pano|burst|cover|portrait|night|mp|raw|original|wa|[eno]"
)
_SERIAL = re.compile(
    r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|(?<![a-z0-9])(?=[a-f]*\d)[0-9a-f]{8,}(?![a-z0-9])"
)
_LONG_NUMBER = 6
"""Digits. Fewer may be a year, or a thing's number in a set."""


def name_of(file: Path) -> str:
    """The file's name, as words."""
    stem = unicodedata.normalize("NFC", plain_text(file.stem))
    stem = Path(stem).stem if is_file_name(stem) else stem  # as in cat.jpg.png
    words = " ".join((stem if " " in stem else re.sub("[_-]", " ", stem)).split())
    return words[:1].upper() + words[1:200]


def caption_of(file: Path) -> str:
    """Empty if a camera, a phone, a messenger or a screenshot gave the file its name."""
    name = name_of(file)
    return "" if _is_automatic(file.stem) or _is_automatic(name) else name


def _is_automatic(name: str) -> bool:
    letters = unicodedata.normalize("NFKD", name).casefold()
    plain = _SERIAL.sub("0" * _LONG_NUMBER, "".join(c for c in letters if not _is_accent(c)))
    words = "".join(f"{word} " for word in re.findall(r"[^\W\d_]+", plain))
    digits = sum(map(str.isdigit, plain))
    if digits >= _LONG_NUMBER:
        # A phone ends a screenshot's name with that of the app, which could be anything.
        pattern = f"({_SCREENSHOT}) .*|(({_SOURCE}|{_MAKER}|{_FILLER}) )*"
    else:
        pattern = f"(({_FILLER}) )*({_SOURCE}) (({_SOURCE}|{_FILLER}) )*"
        pattern += "|(sam|mg) " * (digits == 4)
    # More words than any machine writes would only make the pattern slow.
    return words.count(" ") <= 12 and re.fullmatch(pattern, words) is not None


def _is_accent(character: str) -> bool:
    return bool(unicodedata.combining(character))
