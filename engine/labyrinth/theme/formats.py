"""The kinds of text that a schema's `format` can ask for."""

import re
from functools import lru_cache
from pathlib import Path

from labyrinth.errors import did_you_mean
from labyrinth.maze.notation import Cell
from labyrinth.maze.tile import SHAPES
from labyrinth.theme import assets
from labyrinth.theme.convert import Format, spelling
from labyrinth.theme.emoji import emoji_file
from labyrinth.theme.nodes import Node, plain_text


def _color(text: str, node: Node) -> str:
    text = text.strip().lower()
    if found := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", text):
        return "#" + (found[1] or "".join(digit * 2 for digit in found[2]))
    from PIL import ImageColor

    try:
        red, green, blue = (min(255, part) for part in ImageColor.getrgb(text.replace(" ", ""))[:3])
    except ValueError:
        hint = did_you_mean(text, ImageColor.colormap) or '; write it like "#3366cc" or teal'
        raise ValueError(f"`{text[:60]}` is not a colour{hint}") from None
    return f"#{red:02x}{green:02x}{blue:02x}"


def _place(text: str, node: Node) -> str:
    try:
        return spelling(text, SHAPES) or str(Cell.parse(text))
    except ValueError:
        hint = did_you_mean(text, SHAPES) or "; write a cell like c3, or a shape like corner"
        raise ValueError(f"`{text[:60]}` is not a place{hint}") from None


@lru_cache(maxsize=4096)
def _check_opens(path: Path, stamp: tuple[int, int]) -> None:
    assets.check_picture(path)


class Formats:
    """Notes each file that it is asked about, found or not, so that a preview can watch them."""

    def __init__(self, *, check_files: bool = True) -> None:
        self.files: set[Path] = set()
        self._check_files = check_files

    def table(self) -> dict[str, Format]:
        return {
            "color": _color,
            "cell": lambda text, node: str(Cell.parse(text)),
            "place": _place,
            "lines": lambda text, node: "\n".join(map(plain_text, text.split("\n"))),
            "picture": self._picture,
            "font": self._font,
        }

    def _picture(self, text: str, node: Node) -> str:
        text = plain_text(text).strip()
        if not self._check_files or emoji_file(text):
            return text
        if not assets.is_file_name(text):
            raise ValueError(
                f"`{text[:60]}` is neither one emoji nor a PNG, JPEG, WebP or SVG file"
            )
        path = self._find(text, node)
        try:
            status = path.stat()
            _check_opens(path, (status.st_mtime_ns, status.st_size))
        except (ValueError, OSError) as error:
            raise ValueError(f"`{text}` cannot be used: {error}") from None
        return str(path)

    def _font(self, text: str, node: Node) -> str:
        from PIL import ImageFont

        if not self._check_files:
            return text
        if not text.lower().endswith(assets.FONT_SUFFIXES):
            raise ValueError(
                f"`{text[:60]}` is not a font file; name a .ttf or .otf beside the theme"
            )
        path = self._find(plain_text(text).strip(), node)
        try:
            with path.open("rb") as file:
                ImageFont.truetype(file, 12)
        except OSError:
            raise ValueError(f"`{text}` cannot be used: it is damaged, or is not a font") from None
        return str(path)

    def _find(self, text: str, node: Node) -> Path:
        named_in = node.spot.source.path
        folder = named_in.parent if named_in else Path.cwd()
        self.files.add(folder / text.replace("\\", "/"))
        path = assets.find_beside(text, folder)
        self.files.add(path)
        return path
