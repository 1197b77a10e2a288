"""Choosing the part of a photograph that shows, by dragging a frame over it."""

from collections.abc import Callable
from itertools import product

from PIL import Image

from labyrinth.art.cache import remembered
from labyrinth.art.panels import panel
from labyrinth.art.pictures import PORTRAIT, uncropped
from labyrinth.assets.names import Crop, split_crop
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Point, Rect
from labyrinth.canvas.tags import paint_tag
from labyrinth.colors import BLACK, WHITE
from labyrinth.sentences import say
from labyrinth.window.ui.widgets import stepper

_ZOOMS = (1, 1.25, 1.5, 2, 2.5, 3, 4)
_DIM = 0.6
_NUDGES = {"left": (-4, 0), "right": (4, 0), "up": (0, -4), "down": (0, 4)}


class Cropper:
    def __init__(self, keep: Callable[[Crop], object]) -> None:
        self._keep = keep
        self._crop = PORTRAIT
        """As it was last painted, with its middle where the frame's is."""
        self._dragged: Crop | None = None
        self.is_pointed_at = False

    def paint(self, canvas: Canvas, room: Rect, picture: str, *, is_round: bool) -> None:
        file, kept = split_crop(picture)
        image = uncropped(file, canvas.px(room.width), canvas.px(room.height))
        box = Rect.around(room.centre, image.width / canvas.scale, image.height / canvas.scale)
        canvas.image(image, box.centre)
        crop = self._dragged or kept or PORTRAIT
        side = min(box.width, box.height) / crop.zoom
        x, y = box.at(crop.x / 100, crop.y / 100)
        left = max(box.x, min(box.right - side, x - side / 2))
        top = max(box.y, min(box.bottom - side, y - side / 2))
        frame = Rect(left, top, side, side)
        x, y = frame.centre
        self._crop = Crop(100 * (x - box.x) / box.width, 100 * (y - box.y) / box.height, crop.zoom)
        _paint_frame(canvas, frame, box, 1 / 2 if is_round else 1 / 5)
        if not (kept or self._dragged):
            paint_tag(canvas, say("Drag the frame"), frame.at(0.5, 0.8), 12, WHITE, room.width)
        tip = say("Drag the frame, or use the arrow keys. The wheel zooms.")
        self.is_pointed_at = canvas.hotspot("crop", box, tip=tip, follow=self._follow)

    def paint_zoom(self, canvas: Canvas, row: Rect) -> None:
        zoom, tip = self._crop.zoom, say("Come closer, or show more.")
        shown = say("Zoom {percent}%", percent=round(100 * zoom))
        zooms = sorted({*_ZOOMS, zoom})
        stepper(canvas, "zoom", row, zooms, zoom, self._zoom, shown, tip, ends=True)

    def _zoom(self, zoom: float) -> None:
        self._crop = self._crop._replace(zoom=zoom)  # the wheel can turn again before a paint
        self._keep(self._crop)

    def wheel(self, clicks: int) -> None:
        zooms = sorted({*_ZOOMS, now := self._crop.zoom})
        zoom = zooms[max(0, min(len(zooms) - 1, zooms.index(now) + clicks))]
        if zoom != now and not self._dragged:
            self._zoom(zoom)

    def _follow(self, at: Point) -> None:
        self._dragged = self._at(100 * at[0], 100 * at[1])

    def _at(self, x: float, y: float) -> Crop:
        return Crop(max(0, min(100, x)), max(0, min(100, y)), self._crop.zoom)

    def let_go(self) -> None:
        if crop := self._dragged:
            self._dragged = None
            self._keep(crop)

    def key(self, name: str) -> bool:
        if nudge := _NUDGES.get(name):
            self._keep(self._at(self._crop.x + nudge[0], self._crop.y + nudge[1]))
        return bool(nudge)


def _paint_frame(canvas: Canvas, frame: Rect, box: Rect, rounding: float) -> None:
    """What is cut off is dimmed, in whole pixels, or a bright line would show between the parts."""
    edges = (box.x, frame.x, frame.right, box.right), (box.y, frame.y, frame.bottom, box.bottom)
    xs, ys = ([round(edge * canvas.scale) / canvas.scale for edge in line] for line in edges)
    for column, row in product(range(3), repeat=2):
        part = Rect(xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row])
        if (column, row) == (1, 1):
            size = canvas.px(part.width), canvas.px(part.height)
            canvas.stretch(_opening(*size, round(min(size) * rounding), canvas.px(2)), part)
        elif part.width > 0 and part.height > 0:
            canvas.fill(part, BLACK, _DIM)


@remembered
def _opening(width: int, height: int, radius: int, edge: int) -> Image.Image:
    """A white outline, with the corners outside it dimmed."""
    image = Image.new("RGBA", (width, height), (0, 0, 0, round(255 * _DIM)))
    image.paste((0, 0, 0, 0), mask=panel(width, height, radius, WHITE).getchannel("A"))
    image.alpha_composite(panel(width, height, radius, "", WHITE, edge))
    return image
