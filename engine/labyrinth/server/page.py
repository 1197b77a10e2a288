"""The page's own files, which are the same for everyone."""

import json
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from labyrinth.art.icons import home_icon, tab_icon
from labyrinth.art.pictures import wide_picture
from labyrinth.art.signs import SIGNS
from labyrinth.art.sounds import NOTES, wave_file
from labyrinth.assets.cache import digest
from labyrinth.assets.copies import saved_as
from labyrinth.language.languages import known_languages, load_language, own_name
from labyrinth.sentences import readers_language
from labyrinth.server.artwork import webp

# The system's own table is not asked: on Windows it may call JavaScript plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json; charset=utf-8",
    ".wav": "audio/wav",
}
_FOLDER = Path(str(files("labyrinth.page")))


class PageFile(NamedTuple):
    content: bytes
    type: str
    tag: str


@cache
def _written() -> dict[str, Path]:
    paths = (path for path in _FOLDER.rglob("*") if path.suffix in _TYPES)
    return {path.relative_to(_FOLDER).as_posix(): path for path in paths}


@cache
def page_file(name: str) -> PageFile:
    """Raises LookupError. A name is only ever looked up, never joined to a path."""
    content = _content(name)
    return PageFile(content, _TYPES[Path(name).suffix], digest(content))


def _content(name: str) -> bytes:
    match name.split("."):
        case ["signs", "svg"]:
            paths = "".join(f'<path id="{id_}" d="{shape}"/>' for id_, shape in SIGNS.items())
            return f'<svg xmlns="http://www.w3.org/2000/svg">{paths}</svg>'.encode()
        case ["logo", "webp"]:
            return webp(wide_picture("labyrinth:logo", 720))
        case ["icon" | "icon-turn" as icon, "png"]:
            return saved_as(tab_icon(96, waiting=icon == "icon-turn"), "PNG")
        case ["app-192" | "app-512" as icon, "png"]:
            return saved_as(home_icon(int(icon.removeprefix("app-"))), "PNG")
        case [sound, "wav"] if sound in NOTES:
            return wave_file(sound)
    return _written()[name].read_bytes()


def words_file() -> PageFile:
    """The reader's catalogue, as `ui/say.js` takes it."""
    language = load_language(readers_language())
    catalogues = language.catalogues[::-1]
    forms = {text: f for c in catalogues for (context, text), f in c.forms.items() if not context}
    words = {
        "language": language.code,
        "languages": {code: own_name(code) for code in known_languages()},
        "forms": forms,
        # Every language's plurals repeat from one hundred to the next, after the first.
        "plurals": [catalogues[0].form_for(n) if catalogues else 0 for n in range(200)],
    }
    content = json.dumps(words, ensure_ascii=False).encode()
    return PageFile(content, "application/json", digest(content))
