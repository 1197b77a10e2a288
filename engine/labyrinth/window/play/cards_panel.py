"""What am I looking for: the seeker's targets, and their secrets."""

import math
from collections.abc import Callable
from functools import partial

from labyrinth.art.colors import DARK_INK
from labyrinth.art.figures import card_back, home_figure
from labyrinth.model.values import Item
from labyrinth.window.board.tile_painting import describe, paint_item, paint_tag
from labyrinth.window.play.controller import Table
from labyrinth.window.ui.canvas import Canvas
from labyrinth.window.ui.geometry import Rect
from labyrinth.window.ui.tooltips import PAPER

_CARD_WIDTH = 104
_MOST_CARDS = 24


def paint_card(canvas: Canvas, box: Rect, title: str, items: list[Item]) -> Rect:
    """A face-up card. Returns the room for its pictures."""
    canvas.panel(box, PAPER, min(8, box.width / 6), canvas.look.card, 2)
    art = box.inset(4)
    if box.height >= 64 and box.width >= 60:
        size = 12.5 if canvas.width_of(title, 12.5, True) <= art.width else 11.5
        lines = min(2, len(canvas.lines(title, art.width, size, True)))
        words, art = art.cut_bottom(lines * 15 + 2)
        canvas.paragraph(title, words, size, DARK_INK, bold=True, align="centre")
    columns = math.ceil(math.sqrt(len(items) or 1))
    for item, place in zip(items, art.grid(columns, -(-len(items) // columns)), strict=False):
        paint_item(
            canvas, item, place.centre, min(place.width, place.height) * 0.94, disc=len(items) > 1
        )
    return art


def paint_seeking(canvas: Canvas, room: Rect, table: Table) -> None:
    session = table.session
    view, seat, design = session.view(), session.seeker, session.cast.design
    canvas.panel(room, canvas.colors.panel)
    heading, shelf = room.inset(8, 6).cut_top(18, 3)
    who = "You are" if seat == session.owner and not table.locked else f"{view['names'][seat]} is"
    title = f"{who} looking for"
    canvas.text(
        title if canvas.width_of(title, 13) < heading.width else "Looking for",
        heading,
        13,
        canvas.colors.faint,
    )
    targets = view["seeking"][seat]
    cards: list[Callable[[Rect], None]] = [
        partial(_target, canvas, table, n, target) for n, target in enumerate(targets)
    ]
    can_peek = table.ready and session.owner is None and bool(session.secret_piles(seat))
    for index in session.secret_piles(seat):
        items, label = view["piles"][index]["items"], view["pile_labels"][index]
        if items is None:
            cards.append(partial(_back, canvas, can_peek))
        elif not set(items) <= {target["item"] for target in targets}:
            cards.append(partial(_secret, canvas, label, [design.item(item) for item in items]))
    if not cards:
        canvas.text("Nothing", shelf, 15, canvas.colors.faint, align="centre")
    cards = cards[:_MOST_CARDS]
    rows = 1 if len(cards) <= 4 else 2 if len(cards) <= 12 else 3
    columns = max(1, -(-len(cards) // rows))
    shelf = Rect.around(shelf.centre, min(shelf.width, columns * (_CARD_WIDTH + 4)), shelf.height)
    for card, box in zip(cards, shelf.grid(columns, rows, 4), strict=False):
        card(box)
    if can_peek:
        canvas.hotspot(
            "card", room, table.peek, "Hold this, or the C key, while the others look away."
        )


def _target(
    canvas: Canvas, table: Table, number: int, target: dict[str, str | None], box: Rect
) -> None:
    cast, where = table.session.cast, target["cell"]
    if target["item"]:
        item = cast.design.item(target["item"])
        name, tip = item.name, describe(item)
        paint_card(canvas, box, name, [item])
    else:
        seat = table.session.seeker
        at_home = where == table.session.view()["homes"][seat]
        name = tip = cast.design.say("{Home}") if at_home else f"Cell {where}"
        art = paint_card(canvas, box, name, [])
        canvas.image(
            home_figure(cast.pawns[seat], canvas.px(min(art.width, art.height) * 0.85)), art.centre
        )
    place = "the spare" if where == "spare" else where
    canvas.hotspot(
        ("target", number), box, tip=f"{tip}, on {place}" if place else tip, focusable=False
    )


def _secret(canvas: Canvas, label: str, items: list[Item], box: Rect) -> None:
    paint_card(canvas, box, label, items[:12])
    canvas.hotspot(
        ("secret", label), box, tip=f"{label}: {', '.join(map(describe, items))}", focusable=False
    )


def _back(canvas: Canvas, can_peek: bool, box: Rect) -> None:
    canvas.image(card_back(canvas.look, canvas.px(box.width), canvas.px(box.height)), box.centre)
    if can_peek:
        paint_tag(canvas, "Hold to see", box.at(0.5, 0.86), 12, canvas.colors.accent, box.width)
