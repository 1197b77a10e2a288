"""The buttons for an argument that has no place on the board."""

from collections.abc import Sequence
from functools import partial

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.painting.painter import paint_figure
from labyrinth.protocol.scenes import Option
from labyrinth.window.play.controller import Controller
from labyrinth.window.ui.widgets import Button, button, page_count, pager

_EACH_PAGE, _LONG_WORDS_EACH_PAGE = 24, 9


def paint_choices(
    canvas: Canvas, room: Rect, controller: Controller, options: Sequence[Option]
) -> None:
    canvas.panel(room, canvas.colors.panel, 8, canvas.colors.accent, 2)
    wordy = any(len(option["label"]) > 4 and "figure" not in option for option in options)
    each, chooser = _LONG_WORDS_EACH_PAGE if wordy else _EACH_PAGE, controller.chooser
    if (pages := page_count(len(options), each)) > 1:
        page, (footer, room) = chooser.page % pages, room.cut_bottom(34)
        turn = partial(setattr, chooser, "page")
        pager(canvas, "choices", footer.moved(0, -3), page, pages, turn)
        options = options[page * each :][:each]
    rows = max(1, round((len(options) / (1.2 if wordy else 3)) ** 0.5))
    boxes = room.inset(8).grid(max(3, -(-len(options) // rows)), rows, 4)
    for option, box in zip(options, boxes, strict=False):
        label, figure = option["label"], option.get("figure")
        key, press = ("choice", option["key"]), partial(controller.choose, option["gives"])
        tip = option["tip"] or label
        button(canvas, box, Button(key, "" if figure else label, press, tip, once=True))
        if figure:
            words, art = box.inset(4).cut_bottom(16 if label and box.height > 52 else 0)
            size = min(64 if label else 110, art.width, art.height)
            paint_figure(canvas, controller.appearance, figure, Rect.around(art.centre, size))
            canvas.text(label if words.height else "", words, 12, align="centre")
