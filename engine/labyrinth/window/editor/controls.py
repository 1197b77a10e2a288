"""Small things that several of the editor's parts paint."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from labyrinth.art.palette import WARNING
from labyrinth.art.signs import sign
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.colors import WHITE, ink_on, shade
from labyrinth.window.ui.widgets import Press


def choice(
    canvas: Canvas,
    key: Hashable,
    box: Rect,
    press: Press,
    tip: str,
    *,
    chosen: bool = False,
    faulty: bool = False,
    drop: Callable[[Hashable], object] | None = None,
) -> Rect:
    """A box to put a sample in. Returns its inside."""
    colors, pointed = canvas.colors, canvas.hotspot(key, box, press, tip, drop=drop)
    edge = WARNING if faulty else colors.accent if chosen else ""
    canvas.panel(box, colors.button if pointed or chosen else colors.well, 7, edge, 2.5)
    return Rect.around(box.centre, min(box.width, box.height) - 9)


class Swatches:
    """A row of colours. One that the game has, and the row lacks, is added at its end."""

    def __init__(self, colors: Sequence[str]) -> None:
        self._usual = colors
        self._own: list[str] = []
        """It stays when another is chosen, so that nothing moves and there is a way back."""

    def paint(
        self,
        canvas: Canvas,
        key: Hashable,
        row: Rect,
        now: str,
        choose: Callable[[str], object],
        tip: str,
    ) -> None:
        if now not in self._usual:
            self._own = [now]
        colors = [*self._usual, *self._own]
        for color, box in zip(colors, row.grid(len(colors), 1, 3), strict=True):
            pointed = canvas.hotspot((key, color), box, partial(choose, color), tip)
            canvas.panel(box, color, 5, WHITE if pointed else shade(color, 0.3), 1.5)
            if color == now:
                canvas.image(sign("tick", ink_on(color), canvas.px(16)), box.centre)


def progress_bar(canvas: Canvas, row: Rect, done: int, total: int) -> None:
    track = Rect.around(row.centre, row.width, 10)
    canvas.panel(track, canvas.colors.well, 5)
    if done:
        canvas.fill(track.cut_left(track.width * done / total)[0].inset(2), canvas.colors.accent)
