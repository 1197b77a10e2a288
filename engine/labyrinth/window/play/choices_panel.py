"""Choosing an argument that has no place on the board: an item, a seat, a number or a word."""

from functools import partial

from labyrinth.art.pawns import pawn_figure
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.painting.item_painting import by_number, describe, paint_item
from labyrinth.painting.scene import Face
from labyrinth.painting.tile_painting import (
    paint_ground,
)
from labyrinth.sentences import say
from labyrinth.window.play.controller import Controller
from labyrinth.window.play.picks import turning_cell
from labyrinth.window.ui.widgets import Button, button, page_count, pager

_EACH_PAGE, _LONG_WORDS_EACH_PAGE = 24, 9


def chosen_in_the_panel(controller: Controller) -> bool:
    """Whether the next argument has no place of its own on the board."""
    builder, tokens = controller.builder, controller.scene.tokens
    if builder.kind == "piece":
        cells = [tokens.get(piece) for piece in builder.options()]
        return None in cells or len(set(cells)) < len(cells)
    if builder.kind == "turning":
        return turning_cell(controller) is None
    return builder.kind in ("item", "seat", "word", "number")


def paint_choices(canvas: Canvas, room: Rect, controller: Controller) -> None:
    kind, options = controller.builder.kind, controller.builder.options()
    if kind == "item":
        options.sort(key=lambda id_: by_number(controller.appearance.item(id_)))
    canvas.panel(room, canvas.colors.panel, 8, canvas.colors.accent, 2)
    each = _LONG_WORDS_EACH_PAGE if kind == "word" and max(map(len, options)) > 4 else _EACH_PAGE
    if (pages := page_count(len(options), each)) > 1:
        builder, (footer, room) = controller.builder, room.cut_bottom(34)
        page = builder.page % pages
        pager(
            canvas, "choices", footer.moved(0, -3), page, pages, partial(setattr, builder, "page")
        )
        options = options[page * each :][:each]
    rows = max(
        1, round((len(options) / (1.2 if each < _EACH_PAGE or kind == "seat" else 3)) ** 0.5)
    )
    for option, box in zip(
        options, room.inset(8).grid(max(3, -(-len(options) // rows)), rows, 4), strict=False
    ):
        key, press = ("choice", option), partial(controller.choose, option)
        if kind in ("word", "number"):
            word = controller.word_label(option) if kind == "word" else str(option)
            button(canvas, box, Button(key, word, press, once=True))
            continue
        if kind == "turning":
            button(canvas, box, Button(key, "", press, say("Turn it to lie like this."), once=True))
            tile = Rect.around(box.centre, min(box.width, box.height) - 10)
            paint_ground(canvas, controller.appearance, Face(option, None, ()), tile)
            continue
        item = None if kind == "seat" else controller.appearance.item(option)
        name = item.name if item else controller.view["names"][option]
        button(canvas, box, Button(key, "", press, describe(item) if item else name, once=True))
        label, art = box.inset(3).cut_bottom(16 if box.height > 52 else 0)
        size = min(64, art.width, art.height)
        if item:
            paint_item(canvas, item, art.centre, size, disc=True)
        else:
            canvas.image(
                pawn_figure(controller.appearance.pawns[option], canvas.px(size)), art.centre
            )
        if label.height:
            canvas.text(name, label, 12, align="centre")
