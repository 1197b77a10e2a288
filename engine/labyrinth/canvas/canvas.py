"""What a screen paints on: a list of pictures to draw, and of places that respond.

Screens work in points, of which there are at least 1024 by 600. Every picture is
made at the size in pixels that it will have, so all stays sharp.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import Literal, NamedTuple

from PIL import Image

from labyrinth.art import panels
from labyrinth.art.palette import palette_of
from labyrinth.art.pawns import pawn_figure
from labyrinth.art.pictures import filling, picture
from labyrinth.art.signs import sign
from labyrinth.art.text import Type, shortened, text_image, width_of, wrapped
from labyrinth.canvas.geometry import Point, Rect, encloses
from labyrinth.colors import brightness
from labyrinth.sentences import spoken
from labyrinth.theme.look import Look, Pawn

SMALLEST = (1024, 600)
_LEADING = 1.28
_SHRINKING, _SMALLEST_TEXT = 0.7, 9
"""How far text may shrink to fit: as a share of its size, and in points."""
_LARGE_PANEL = 40_000
"""In pixels. A larger box is drawn in nine parts: more to draw, but far less to keep."""
Align = Literal["left", "centre", "right"]
_ALIGNED = {"left": 0, "centre": 0.5, "right": 1}


class Stamp(NamedTuple):
    image: Image.Image
    x: int
    y: int
    width: int
    height: int
    opacity: float
    angle: float = 0
    """In degrees, clockwise about its middle."""


@dataclass(frozen=True)
class Hotspot:
    key: Hashable
    rect: Rect
    press: Callable[[], object] | None
    tip: str
    focusable: bool
    once: bool = False
    """Whether a second click would mean something else, once the first has had its effect."""
    drop: Callable[[Hashable], object] | None = None
    """If it can be dragged, this is told what it was let go on."""
    outline: Sequence[Point] = ()
    """If it does not fill its box."""
    follow: Callable[[Point], object] | None = None
    """Told where the pointer is, in shares of the box, at a press and at each move until release.

    Meanwhile `Canvas.dragged` is its key. `press` is then only for the keyboard.
    """

    def holds(self, point: Point) -> bool:
        return self.rect.holds(point) and (not self.outline or encloses(self.outline, point))


class Canvas:
    def __init__(
        self, pixels: tuple[int, int], look: Look, density: float = 1, text_scale: float = 1
    ) -> None:
        fit = min(pixels[0] / SMALLEST[0], pixels[1] / SMALLEST[1])
        # A larger window gets both larger things and more room.
        roomy = density * (fit / density) ** 0.8
        self.scale = max(0.05, fit if fit <= density else min(fit, roomy * text_scale))
        self._growth = text_scale * min(roomy, self.scale) / self.scale
        """Of text, beyond what the whole picture has grown by for its sake."""
        self.pixels = pixels
        self.area = Rect(0, 0, pixels[0] / self.scale, pixels[1] / self.scale)
        self.pointed: Hashable = None
        self.dragged: Hashable = None
        self.pointer: Point | None = None
        self.keep_clear: list[Rect] = []
        """What no tooltip may cover."""
        self.stamps: list[Stamp] = []
        self.hotspots: list[Hotspot] = []
        self.texts: list[tuple[str, Rect]] = []
        self.wear(look)

    def wear(self, look: Look) -> None:
        self.look, self.colors = look, palette_of(look)

    def px(self, points: float) -> int:
        return max(1, round(points * self.scale))

    def hotspot(
        self,
        key: Hashable,
        rect: Rect,
        press: Callable[[], object] | None = None,
        tip: str = "",
        *,
        focusable: bool = True,
        once: bool = False,
        drop: Callable[[Hashable], object] | None = None,
        outline: Sequence[Point] = (),
        follow: Callable[[Point], object] | None = None,
    ) -> bool:
        """Make a place respond, and say whether it is being pointed at."""
        self.hotspots.append(Hotspot(key, rect, press, tip, focusable, once, drop, outline, follow))
        return key == self.pointed

    def image(self, image: Image.Image, centre: Point, opacity: float = 1) -> None:
        x, y = self._top_left(centre, image.width, image.height)
        self.stamps.append(Stamp(image, x, y, image.width, image.height, opacity))

    def stretch(self, image: Image.Image, rect: Rect, opacity: float = 1) -> None:
        x, y = round(rect.x * self.scale), round(rect.y * self.scale)
        self.stamps.append(Stamp(image, x, y, self.px(rect.width), self.px(rect.height), opacity))

    def fill(self, rect: Rect, color: str, opacity: float = 1) -> None:
        self.stretch(panels.solid(color), rect, opacity)

    def panel(
        self,
        rect: Rect,
        fill: str,
        radius: float = 8,
        edge: str = "",
        thickness: float = 1,
        opacity: float = 1,
    ) -> None:
        width, height = self.px(rect.width), self.px(rect.height)
        style = self.px(radius), fill, edge, self.px(thickness)
        corner = max(style[0], style[3]) + 1
        if width * height < _LARGE_PANEL or min(width, height) <= 2 * corner:
            self.image(panels.panel(width, height, *style), rect.centre, opacity)
            return
        left, top = self._top_left(rect.centre, width, height)
        xs = (left, left + corner, left + width - corner, left + width)
        ys = (top, top + corner, top + height - corner, top + height)
        for row, (y, below) in enumerate(pairwise(ys)):
            for column, (x, beside) in enumerate(pairwise(xs)):
                if fill or (row, column) != (1, 1):
                    part = panels.panel_part(column, row, corner, *style)
                    self.stamps.append(Stamp(part, x, y, beside - x, below - y, opacity))

    def picture(self, name: str, centre: Point, size: float, opacity: float = 1) -> None:
        self.image(picture(name, self.px(size)), centre, opacity)

    def sign(self, name: str, centre: Point, size: float, color: str = "") -> None:
        self.image(sign(name, color or self.colors.accent, self.px(size)), centre)

    def pawn(self, pawn: Pawn, centre: Point, size: float) -> None:
        self.image(pawn_figure(pawn, self.px(size)), centre)

    def backdrop(self) -> None:
        self.stretch(panels.backdrop(self.look.background), self.area)
        if self.look.background_picture:
            width = min(self.pixels[0], 2048)
            height = max(1, width * self.pixels[1] // self.pixels[0])
            self.stretch(filling(self.look.background_picture, width, height), self.area)

    def shield(self, rect: Rect) -> None:
        """Darken a light or pictured backdrop where text will stand straight on it."""
        opacity = 1 if self.look.background_picture else 0.88  # a picture would show as blotches
        if self.look.background_picture or brightness(self.look.background) > 0.3:
            self.panel(rect.inset(-5), self.colors.well, 12, opacity=opacity)

    # Text is measured at the size that the player has chosen. Where a box of a fixed size has
    # no room for that, it is drawn as large as fits. What fits at no size is cut short instead.

    def width_of(self, text: str, size: float, bold: bool = False) -> float:
        return width_of(spoken(text), self._type(size * self._growth, bold)) / self.scale

    def line_height(self, size: float) -> float:
        return size * self._growth * _LEADING

    def _sizes(self, size: float) -> list[float]:
        """To try, the largest first."""
        grown, steps = size * self._growth, round((self._growth - 1) * size)
        least = min(size, max(_SMALLEST_TEXT, size * _SHRINKING))
        smaller = [size - half / 2 for half in range(int(2 * (size - least)) + 1)]
        return [grown - step for step in range(steps)] + smaller

    def text(
        self,
        text: str,
        rect: Rect,
        size: float = 14,
        color: str = "",
        *,
        bold: bool = False,
        align: Align = "left",
    ) -> None:
        """One line, in the middle of the box's height, shortened to fit its width."""
        text, room = spoken(text), self.px(rect.width)
        sizes = (each for each in self._sizes(size) if each <= max(size, rect.height * 0.95))
        fitting = (each for each in sizes if width_of(text, self._type(each, bold)) <= room)
        self._line(text, rect, next(fitting, size), color, bold, align)

    def _line(
        self, text: str, rect: Rect, size: float, color: str, bold: bool, align: Align
    ) -> None:
        type_ = self._type(size, bold)
        text = shortened(text, type_, self.px(rect.width))
        if text:
            image = text_image(text, type_, color or self.colors.text)
            width = image.width / self.scale
            x = rect.x + width / 2 + (rect.width - width) * _ALIGNED[align]
            self.image(image, centre := (x, rect.centre[1]))
            self.texts.append((text, Rect.around(centre, width - 3 / self.scale, size)))

    def shortened(self, text: str, width: float, size: float, bold: bool = False) -> str:
        return shortened(spoken(text), self._type(size * self._growth, bold), self.px(width))

    def lines(self, text: str, width: float, size: float, bold: bool = False) -> tuple[str, ...]:
        return wrapped(spoken(text), self._type(size * self._growth, bold), self.px(width))

    def paragraph(
        self,
        text: str,
        rect: Rect,
        size: float = 14,
        color: str = "",
        *,
        bold: bool = False,
        align: Align = "left",
    ) -> float:
        """As many lines as fit, from the top. Returns the height used."""
        text, width = spoken(text), self.px(rect.width)

        def lines_at(size: float) -> list[str]:
            return list(wrapped(text, self._type(size, bold), width))

        def room_at(size: float) -> int:
            return int(rect.height / (size * _LEADING) + 0.15)

        def fitting() -> Iterator[float]:
            return (each for each in self._sizes(size) if len(lines_at(each)) <= room_at(each))

        unbroken = (each for each in fitting() if " ".join(lines_at(each)).split() == text.split())
        size = next(chain(unbroken, fitting()), size)
        lines, room, step = lines_at(size), room_at(size), size * _LEADING
        if len(lines) > room:
            lines = (
                [*lines[: room - 1], " ".join(lines[room - 1 : room + 1]) + " …"] if room else []
            )
        for number, line in enumerate(lines):
            row = Rect(rect.x, rect.y + number * step, rect.width, step)
            self._line(line, row, size, color, bold, align)
        return len(lines) * step

    def flatten(self) -> Image.Image:
        """The picture itself, drawn with no display."""
        sheet = Image.new("RGB", self.pixels)
        for image, x, y, width, height, opacity, angle in self.stamps:
            image = image.resize((width, height), Image.Resampling.BILINEAR)
            image = image.rotate(-angle, Image.Resampling.BICUBIC, expand=True)
            x, y = x - (image.width - width) // 2, y - (image.height - height) // 2
            mask = image.getchannel("A").point([round(level * opacity) for level in range(256)])
            sheet.paste(image, (x, y), mask)
        return sheet

    def _top_left(self, centre: Point, width: int, height: int) -> tuple[int, int]:
        x, y = centre[0] * self.scale - width / 2, centre[1] * self.scale - height / 2
        return int(x + 0.51), int(y + 0.51)

    def _type(self, size: float, bold: bool) -> Type:
        return Type(self.px(size), bold, self.look.font)
