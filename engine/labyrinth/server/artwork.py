"""A game's pictures for other screens, drawn as the window draws them. All are rasters."""

import io
import json
import re
from collections.abc import Callable
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path

from cachetools import LRUCache
from PIL import Image

from labyrinth.art import figures, pawns
from labyrinth.art.appearance import Appearance, read_appearance
from labyrinth.art.colors import ink_on
from labyrinth.art.drawing import centred
from labyrinth.art.items import HALO_OPACITY, halo, item_figure, printed_share
from labyrinth.art.palette import palette_of
from labyrinth.art.pictures import filling, picture
from labyrinth.art.tiles import corridor_image, tile_image
from labyrinth.assets.cache import digest
from labyrinth.assets.checked_pictures import scaled_copy
from labyrinth.assets.copies import Copy, encode
from labyrinth.assets.fonts import MAX_FONT_BYTES
from labyrinth.assets.names import FONT_SUFFIXES
from labyrinth.files import read_limited
from labyrinth.host.host import Host
from labyrinth.language.languages import ENGLISH
from labyrinth.maze.tile import parse_sides
from labyrinth.protocol.messages import Art
from labyrinth.theme.travel import detail_of

_TILE, _LARGE, _SMALL = 192, 256, 128
"""In pixels. A tile of the classic board has about 170 on a phone."""
_TILE_NAME = re.compile(r"([NESW]{1,4})(-fixed)?(-dim)?(?:-([0-9]{1,2}))?")
_VERSION = version("labyrinth")
_drawn: LRUCache[tuple[str, str], bytes] = LRUCache(32_000_000, len)
"""Tables that look alike share it. Only the server's one drawing thread uses it."""


def webp(image: Image.Image) -> bytes:
    image.save(file := io.BytesIO(), "WEBP", quality=84, method=2)
    return file.getvalue()


class Artwork:
    """What it has no picture for raises LookupError or ValueError."""

    def __init__(self, host: Host, table_id: str) -> None:
        info, self._files = host.info_in(ENGLISH), host.pictures
        self._design = host.table.moment.match.design
        self._appearance = read_appearance(info["appearance"], self._locate)
        self._passages = [passage["picture"] for passage in info["rules_page"]["passages"]]
        self.hash = digest(json.dumps([_VERSION, info["appearance"], self._passages]).encode())
        colors = asdict(palette_of(self._appearance.look))
        self.described: Art = {
            "path": f"api/tables/{table_id}/art/{self.hash}/",
            "colors": colors | {"on_accent": ink_on(colors["accent"])},
        }

    def _locate(self, name: str) -> str:
        return self._files.path(name) or name

    def figure(self, name: str) -> bytes:
        if (self.hash, name) not in _drawn:
            _drawn[self.hash, name] = webp(self._draw(name.split("/")))
        return _drawn[self.hash, name]

    def file(self, name: str) -> bytes:
        """A theme's own picture or font, for a window, which draws for itself."""
        path = self._files.files[name]
        if path.lower().endswith(FONT_SUFFIXES):
            return read_limited(Path(path), MAX_FONT_BYTES)
        return encode(Copy(scaled_copy(Path(path), detail_of(self._design, path)).on_its_page()))

    def _draw(self, words: list[str]) -> Image.Image:
        appearance, look = self._appearance, self._appearance.look
        match words:
            case ["tile", name] if found := _TILE_NAME.fullmatch(name):
                fixed, dim, level = bool(found[2]), bool(found[3]), int(found[4] or 0)
                return tile_image(look, parse_sides(found[1]), _TILE, fixed, dim, level)
            case ["corridor", sides, seat]:
                color = appearance.pawns[int(seat)].color
                return corridor_image(look, parse_sides(sides), _SMALL, color)
            case ["item" | "token" as kind, id_]:
                return item_figure(appearance.item(id_), _TILE, disc=kind == "token")
            case ["picture", id_]:
                return picture(appearance.item(id_).picture, _TILE)
            case ["print" | "dim-print" as kind, id_]:
                return _printed(appearance, id_, dim=kind == "dim-print")
            case ["arrow", "open" | "banned" as kind, "top" | "right" | "bottom" | "left" as side]:
                return figures.push_arrow(look, side, _SMALL, banned=kind == "banned")
            case ["die", face] if int(face) in range(10):
                return figures.die_figure(int(face), _SMALL)
            case ["facing", color] if re.fullmatch("[0-9a-f]{6}", color):
                return figures.facing_figure("N", f"#{color}", _LARGE)
            case ["one-way"]:
                return figures.one_way_figure("N", _SMALL)
            case ["card"]:
                return figures.card_back(look, _TILE * 3 // 4, _TILE)
            case ["passage", number]:
                return picture(self._locate(self._passages[int(number)]), _SMALL)
            case ["backdrop"] if look.background_picture:
                return filling(look.background_picture, 1024, 1024)
            case [kind, seat]:
                return _of_a_pawn(appearance, int(seat))[kind]()
        raise LookupError


def _printed(appearance: Appearance, id_: str, *, dim: bool) -> Image.Image:
    """As it lies on a tile, with the tile left out."""
    item, sheet = appearance.item(id_), Image.new("RGBA", (_TILE, _TILE))
    if light := halo(item, appearance.look, _TILE, dim=dim):
        sheet = centred(sheet, light)
        sheet.putalpha(sheet.getchannel("A").point(lambda level: round(level * HALO_OPACITY)))
    return centred(sheet, item_figure(item, round(_TILE * printed_share(item))))


def _of_a_pawn(appearance: Appearance, seat: int) -> dict[str, Callable[[], Image.Image]]:
    pawn = appearance.pawns[seat]
    return {
        "pawn": lambda: pawns.pawn_figure(pawn, _LARGE),
        "home": lambda: pawns.home_figure(pawn, _SMALL),
        "pin": lambda: pawns.pin_figure(pawn, _SMALL),
        "beacon": lambda: pawns.beacon(pawn.color, _SMALL),
        "spotlight": lambda: pawns.spotlight(pawn.color, _SMALL),
        "pointer": lambda: pawns.pointer(pawn.color, _SMALL, False),
    }
