"""The kinds of text that a schema's `format` can ask for."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from labyrinth.assets.fonts import check_font
from labyrinth.assets.links import linked_files
from labyrinth.assets.names import FONT_SUFFIXES, PICTURE_KINDS, PICTURE_SUFFIXES, FoundFile
from labyrinth.assets.paths import find_beside, is_share
from labyrinth.errors import cause_of, did_you_mean
from labyrinth.maze.notation import Cell
from labyrinth.maze.tile import SHAPES
from labyrinth.sentences import explained, say
from labyrinth.theme.convert import Format, spelling
from labyrinth.theme.emoji import drawing_file, shortcode_hint
from labyrinth.theme.nodes import Node, Note, plain_text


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


class Formats:
    """For a theme whose files were checked when it was first read."""

    def table(self) -> dict[str, Format]:
        return {
            "color": _color,
            "cell": lambda text, node: str(Cell.parse(text)),
            "place": _place,
            "lines": lambda text, node: "\n".join(map(plain_text, text.split("\n"))),
            "picture": lambda text, node: self.picture(plain_text(text).strip(), node),
            "font": lambda text, node: self.font(plain_text(text).strip(), node),
        }

    def picture(self, text: str, node: Node) -> str:
        return text

    def font(self, text: str, node: Node) -> str:
        return text


class PictureChecks:
    """Once one picture has cost all that the sandbox allows, the rest are not tried."""

    def __init__(self) -> None:
        self.given_up = False

    def flaws_of(self, path: Path) -> list[str]:
        """Raises ValueError with the cause, or OSError."""
        from labyrinth.assets.checked_pictures import check_picture
        from labyrinth.assets.sandbox import TooDemanding

        try:
            return [] if self.given_up else check_picture(path)
        except TooDemanding:
            self.given_up = True
            raise


class FileFormats(Formats):
    """For a theme with its files beside it."""

    def __init__(self, unsaved: str | None = None) -> None:
        self.unsaved = unsaved
        """Read in place of the theme's own file, for an editor that is weighing a change."""
        self.files: set[Path] = set()
        """Each that was asked about, found or not, so that a preview can watch them."""
        self.layers: list[Node] = []
        """The theme and its parents, once they are read, for an editor of one that is refused."""
        self.flaws: list[Note] = []
        self._checks = PictureChecks()

    def picture(self, text: str, node: Node) -> str:
        if drawing_file(text):
            return text
        if not text.lower().endswith(PICTURE_SUFFIXES):
            neither = f"`{text[:60]}` is neither one emoji nor a {PICTURE_KINDS} file"
            raise ValueError(shortcode_hint(text) or neither)
        path = self._find(text, node)
        with _blaming(text):
            self.files.update(linked_files(path))
            flaws = self._checks.flaws_of(path)
        for flaw in flaws:
            plain = say("The picture {file} may not look as it should.", file=path.name)
            self.flaws.append(Note(node.spot, explained(f"`{text}`: {flaw}", plain), is_flaw=True))
        return FoundFile(path)

    def font(self, text: str, node: Node) -> str:
        if not text.lower().endswith(FONT_SUFFIXES):
            raise ValueError(
                f"`{text[:60]}` is not a font file; name a .ttf or .otf beside the theme"
            )
        path = self._find(text, node)
        with _blaming(text):
            check_font(path)
        return FoundFile(path)

    def _find(self, text: str, node: Node) -> Path:
        named_in = node.spot.source.path
        folder = named_in.parent if named_in else Path.cwd()
        if not is_share(text):
            self.files.add(folder / text.replace("\\", "/"))
        path = find_beside(text, folder)
        self.files.add(path)
        return path


@contextmanager
def _blaming(text: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, OSError) as error:
        raise ValueError(f"`{text}` cannot be used: {cause_of(error)}") from None
