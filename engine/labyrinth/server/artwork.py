"""A game's pictures for other screens, drawn as the window draws them. All are rasters."""

import json
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path

from cachetools import LRUCache, cached
from PIL import Image

from labyrinth.art.appearance import read_appearance
from labyrinth.art.figures import card_back
from labyrinth.art.named import draw_named
from labyrinth.art.palette import palette_of
from labyrinth.art.pictures import filling, picture
from labyrinth.assets.cache import digest
from labyrinth.assets.checked_pictures import scaled_copy
from labyrinth.assets.copies import Copy, encode, saved_as
from labyrinth.assets.fonts import MAX_FONT_BYTES
from labyrinth.assets.names import FONT_SUFFIXES
from labyrinth.colors import ink_on
from labyrinth.files import read_limited
from labyrinth.host.host import Host
from labyrinth.language.languages import ENGLISH
from labyrinth.protocol.messages import Art
from labyrinth.scene.bends import Bend
from labyrinth.theme.travel import detail_of

_SIZES = (96, 192, 384, 1024)
"""In pixels. A tile of the classic board has about 170 on a phone."""
_DETAIL = 1.6
"""The pixels that the page wants for each of a scene's units."""
_VERSION = version("labyrinth")
_drawn: LRUCache[tuple[str, str], bytes] = LRUCache(32_000_000, len)
"""Tables that look alike share it. Only the server's one drawing thread uses it."""


def webp(image: Image.Image) -> bytes:
    return saved_as(image, "WEBP", quality=84, method=2)


class Artwork:
    """What it has no picture for raises LookupError or ValueError."""

    def __init__(self, host: Host, table_id: str) -> None:
        info, self._files = host.info_in(ENGLISH), host.pictures
        self._design = host.table.moment.match.design
        self._appearance = read_appearance(info["appearance"], self._files.locate)
        self._passages = [passage["picture"] for passage in info["rules_page"]["passages"]]
        self.hash = digest(json.dumps([_VERSION, info["appearance"], self._passages]).encode())
        colors = asdict(palette_of(self._appearance.look))
        self.described: Art = {
            "path": f"api/tables/{table_id}/art/{self.hash}/",
            "colors": colors | {"on_accent": ink_on(colors["accent"])},
        }

    @cached(_drawn, key=lambda self, name: (self.hash, name))
    def figure(self, name: str) -> bytes:
        return webp(self._draw(name))

    def file(self, name: str) -> bytes:
        """A theme's own picture or font, for a window, which draws for itself."""
        path = self._files.files[name]
        if path.lower().endswith(FONT_SUFFIXES):
            return read_limited(Path(path), MAX_FONT_BYTES)
        return encode(Copy(scaled_copy(Path(path), detail_of(self._design, path)).on_its_page()))

    def _draw(self, name: str) -> Image.Image:
        """Its name begins with its size."""
        (size, _, name), look = name.partition("/"), self._appearance.look
        if (pixels := int(size)) not in _SIZES:
            raise LookupError
        match name.split("/"):
            case ["card"]:
                return card_back(look, pixels * 3 // 4, pixels)
            case ["passage", number]:
                return picture(self._files.locate(self._passages[int(number)]), pixels)
            case ["backdrop"] if look.background_picture:
                return filling(look.background_picture, pixels, pixels)
        if bend := Bend.of(name):  # the next size up is far more than most of them need
            pixels = min(pixels, round(max(bend.size) * _DETAIL))
        return draw_named(self._appearance, name, pixels)
