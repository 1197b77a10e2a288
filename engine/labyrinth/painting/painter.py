"""Painting sprites. It knows nothing of what they stand for."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import itemgetter

from PIL import Image

from labyrinth.art import panels
from labyrinth.art.appearance import Appearance
from labyrinth.art.cache import remembered
from labyrinth.art.drawing import centred
from labyrinth.art.named import draw_named
from labyrinth.art.text import Type, shortened, text_image, width_of
from labyrinth.canvas.canvas import Canvas, Stamp
from labyrinth.canvas.geometry import Point, Rect
from labyrinth.protocol.scenes import UNIT, Patch, Sprite
from labyrinth.scene.things import thing_figure

_LINE_HEIGHT = 1.25
_SMALLEST_TEXT = 5
"""In pixels. Anything smaller would only be a smudge."""


def patched(sprites: Iterable[Sprite], *patches: Patch) -> list[Sprite]:
    by_key = {sprite[0]: sprite for sprite in sprites}
    for patch in patches:
        for key in patch["without"]:
            by_key.pop(key, None)
        by_key |= {sprite[0]: sprite for sprite in patch["sprites"]}
    return list(by_key.values())


def in_order(sprites: Iterable[Sprite]) -> list[Sprite]:
    return sorted(sprites, key=itemgetter(7))


class Painter:
    """It fits a scene's `box` into some room. If `sharp`, a tile is a whole number of pixels."""

    def __init__(
        self,
        canvas: Canvas,
        appearance: Appearance,
        room: Rect,
        box: Sequence[float] = (0, 0, UNIT, UNIT),
        *,
        sharp: bool = True,
    ) -> None:
        self.canvas, self.appearance = canvas, appearance
        left, top, width, height = box
        pixels = min(room.width / width, room.height / height) * canvas.scale
        self._pixels = max(2, int(pixels * UNIT + 0.01)) / UNIT if sharp else pixels
        self.scale = self._pixels / canvas.scale
        """Points for each of the scene's units."""
        self.whole = Rect.around(room.centre, width * self.scale, height * self.scale)
        self._left = round(self.whole.x * canvas.scale) - left * self._pixels
        self._top = round(self.whole.y * canvas.scale) - top * self._pixels

    def point(self, x: float, y: float) -> Point:
        scale = self.canvas.scale
        return (self._left + x * self._pixels) / scale, (self._top + y * self._pixels) / scale

    def bounds(self, outline: Iterable[Sequence[float]]) -> Rect:
        xs, ys = zip(*(self.point(x, y) for x, y in outline), strict=True)
        return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def paint(self, sprites: Iterable[Sprite]) -> None:
        for sprite in in_order(sprites):
            self.stamp(sprite)

    def stamp(self, sprite: Sprite, step: Sequence[float] = (0, 0, 0, 1, 1)) -> None:
        """`step` is how it differs, in the middle of a motion."""
        right, down, turn, growth, opacity = step
        _, name, x, y, width, height, angle, _, percent = sprite
        x, y, opacity, pixels = x + right, y + down, opacity * percent / 100, self._pixels
        kind, *args = _parts(name)
        if kind == "box":
            rect = Rect.around(self.point(x, y), width * self.scale, height * self.scale)
            self._box(rect, args, opacity)
            return
        across, high = max(1, round(width * pixels)), max(1, round(height * pixels))
        if kind not in ("text", "tag"):
            image = draw_named(self.appearance, name, max(across, high))
            if angle % 90:
                image, angle = _slanted(self.appearance, name, max(across, high), angle), 0
                across, high = image.size
        elif high >= _SMALLEST_TEXT * _LINE_HEIGHT:
            image = _words(name, self.canvas.look.font, across, high)
            across, high = image.size
            rect = Rect.around(self.point(x, y), across / self.canvas.scale, height * self.scale)
            self.canvas.texts.append(("/".join(args[1 + (kind == "tag") :]), rect))
        else:
            return
        across, high = max(1, round(across * growth)), max(1, round(high * growth))
        left, top = self._left + x * pixels - across / 2, self._top + y * pixels - high / 2
        self.canvas.stamps.append(
            Stamp(image, int(left + 0.51), int(top + 0.51), across, high, opacity, angle + turn)
        )

    def _box(self, rect: Rect, args: Sequence[str], opacity: float) -> None:
        fill, edge = (color and f"#{color}" for color in args[:2])
        radius, thickness = (float(length) * self.scale for length in args[2:])
        if edge or radius:
            self.canvas.panel(rect, fill, radius, edge, thickness, opacity)
        else:
            self.canvas.fill(rect, fill, opacity)


@lru_cache(maxsize=2048)
def _parts(name: str) -> list[str]:
    return name.split("/")


@remembered
def _slanted(appearance: Appearance, name: str, pixels: int, angle: float) -> Image.Image:
    """A renderer would leave its edges jagged."""
    image = draw_named(appearance, name, pixels)
    return image.rotate(-angle, Image.Resampling.BICUBIC, expand=True)


@remembered
def _words(name: str, font: str, widest: int, height: int) -> Image.Image:
    kind, *colors, text = name.split("/", 3 if name.startswith("tag/") else 2)
    type_, margin = Type(round(height / _LINE_HEIGHT), True, font), height * 0.4
    text = shortened(text, type_, round(widest - margin))
    letters = text_image(text, type_, f"#{colors[-1]}")
    if kind == "text":
        return letters
    width = max(height, round(width_of(text, type_) + margin))
    pill = panels.panel(width, height, height // 2, f"#{colors[0]}", f"#{colors[1]}")
    return centred(centred(Image.new("RGBA", (width + 4, letters.height + 2)), pill), letters)


def paint_item(
    canvas: Canvas, appearance: Appearance, id_: str, box: Rect, disc: bool = True
) -> None:
    paint_figure(canvas, appearance, thing_figure(id_, appearance.items[id_].value, disc), box)


def paint_figure(
    canvas: Canvas, appearance: Appearance, figure: Iterable[Sprite], room: Rect
) -> None:
    Painter(canvas, appearance, room).paint(figure)
