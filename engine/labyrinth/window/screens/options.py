"""The rows in which options are changed."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.presenting.options import Option
from labyrinth.window.ui.widgets import ROW, labelled, page_count, pager, stepper, switch


class OptionList:
    """Rows of options, on as many pages as they need."""

    def __init__(self, choose: Callable[[Option, Any], object]) -> None:
        self._choose, self._page = choose, 0

    def paint(self, canvas: Canvas, room: Rect, options: Sequence[Option]) -> None:
        each = max(2, int((room.height + 4) / (ROW + 4)))
        each -= len(options) > each
        pages = page_count(len(options), each)
        self._page = min(self._page, pages - 1)
        turn = partial(setattr, self, "_page")
        pager(canvas, "options", room.cut_bottom(32)[0], self._page, pages, turn)
        for option in options[self._page * each :][:each]:
            row, room = room.cut_top(ROW, 4)
            key, choose = (option.rule, option.name), partial(self._choose, option)
            if isinstance(option.value, bool):
                flip = partial(choose, not option.value)
                switch(canvas, key, row, option.label, option.value, flip, option.tip)
            else:
                control = labelled(canvas, row, option.label, 150)
                shown = option.shown(option.value)
                stepper(
                    canvas, key, control, option.values, option.value, choose, shown, option.tip
                )
