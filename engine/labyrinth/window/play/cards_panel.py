"""What am I looking for: the seeker's targets, and their secrets."""

import math
from collections.abc import Callable
from functools import partial

from labyrinth.art.colors import DARK_INK, PAPER
from labyrinth.art.figures import card_back
from labyrinth.art.pawns import home_figure
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.canvas.tags import paint_tag
from labyrinth.model.values import Item
from labyrinth.model.view import TargetView
from labyrinth.painting.item_painting import describe, paint_item
from labyrinth.sentences import joined, say
from labyrinth.window.play.controller import Controller

_CARD_WIDTH = 104
_MOST_CARDS = 24


def paint_card(canvas: Canvas, box: Rect, title: str, items: list[Item]) -> Rect:
    """A face-up card. Returns the room for its pictures."""
    canvas.panel(box, PAPER, min(8, box.width / 6), canvas.look.card, 2)
    art = box.inset(4)
    if box.height >= 64 and box.width >= 60:
        size = 12.5 if canvas.width_of(title, 12.5, True) <= art.width else 11.5
        lines = min(2, len(canvas.lines(title, art.width, size, True)))
        words, art = art.cut_bottom(min(box.height * 0.36, lines * canvas.line_height(size)) + 2)
        canvas.paragraph(title, words, size, DARK_INK, bold=True, align="centre")
    columns = math.ceil(math.sqrt(len(items) or 1))
    for item, place in zip(items, art.grid(columns, -(-len(items) // columns)), strict=False):
        paint_item(
            canvas, item, place.centre, min(place.width, place.height) * 0.94, disc=len(items) > 1
        )
    return art


def paint_seeking(canvas: Canvas, room: Rect, controller: Controller) -> None:
    view, seat, viewer = controller.view, controller.seeker, controller.snapshot["viewer"]
    canvas.panel(room, canvas.colors.panel)
    heading, shelf = room.inset(8, 6).cut_top(18, 3)
    if view["outcome"]:
        canvas.text(
            say("The game is over."), room.inset(8), 15, canvas.colors.faint, align="centre"
        )
        return
    title = say("{who} is looking for", who=view["names"][seat])
    if seat == viewer and not controller.locked:
        title = say("You are looking for")
    left = controller.standings["remaining"]
    count, heading = heading.cut_right(canvas.width_of(left, 13) + 4)
    canvas.text(left, count, 13, canvas.colors.faint, align="right")
    targets, secret_piles = view["seeking"][seat], controller.snapshot["secret_piles"][seat]
    cards: list[Callable[[Rect], None]] = [
        partial(_target, canvas, controller, n, target) for n, target in enumerate(targets)
    ]
    can_peek = controller.ready and viewer is None and controller.snapshot["has_secrets"][seat]
    if can_peek and not secret_piles and not controller.peeking:
        cards.append(partial(_back, canvas, can_peek))
    for index in secret_piles:
        items, label = view["piles"][index]["items"], view["pile_labels"][index]
        if (owner := view["piles"][index]["owner"]) not in (seat, None):
            label = say("{who}: {pile}", who=view["names"][owner], pile=label)
        if items is None:
            cards.append(partial(_back, canvas, can_peek))
        elif not set(items) <= {target["item"] for target in targets}:
            shown = list(map(controller.appearance.item, items))
            cards.append(partial(_secret, canvas, index, label, shown))
    if cards:
        fits = canvas.width_of(title, 13) < heading.width
        canvas.text(title if fits else say("Looking for"), heading, 13, canvas.colors.faint)
    else:
        canvas.text(say("No target for now"), shelf, 15, canvas.colors.faint, align="centre")
    cards = cards[:_MOST_CARDS]
    rows = 1 if len(cards) <= 4 else 2 if len(cards) <= 12 else 3
    columns = max(1, -(-len(cards) // rows))
    shelf = Rect.around(shelf.centre, min(shelf.width, columns * (_CARD_WIDTH + 4)), shelf.height)
    for card, box in zip(cards, shelf.grid(columns, rows, 4), strict=False):
        card(box)
    if can_peek:
        tip = say("Hold this, or the C key, while the others look away.")
        canvas.hotspot("card", room, controller.toggle_peek, tip)


def _target(
    canvas: Canvas, controller: Controller, number: int, target: TargetView, box: Rect
) -> None:
    appearance, where = controller.appearance, target["cell"]
    if target["item"]:
        item = appearance.item(target["item"])
        tip = describe(item)
        paint_card(canvas, box, item.name, [item])
    else:
        seat = controller.seeker
        at_home = where == controller.view["homes"][seat]
        tip = appearance.home if at_home else say("Cell {cell}", cell=where)
        art = paint_card(canvas, box, tip, [])
        size = canvas.px(min(art.width, art.height) * 0.85)
        canvas.image(home_figure(appearance.pawns[seat], size), art.centre)
    if where in controller.view["spares"]:
        tip = say("{what}, on a spare", what=tip)
    elif where:
        tip = say("{what}, on {cell}", what=tip, cell=where)
    canvas.hotspot(("target", number), box, tip=tip, focusable=False)


def _secret(canvas: Canvas, pile: int, label: str, items: list[Item], box: Rect) -> None:
    paint_card(canvas, box, label, items[:12])
    tip = say("{pile}: {things}", pile=label, things=joined(", ", map(describe, items)))
    canvas.hotspot(("secret", pile), box, tip=tip, focusable=False)


def _back(canvas: Canvas, can_peek: bool, box: Rect) -> None:
    canvas.image(card_back(canvas.look, canvas.px(box.width), canvas.px(box.height)), box.centre)
    if can_peek:
        paint_tag(
            canvas, say("Hold to see"), box.at(0.5, 0.86), 12, canvas.colors.accent, box.width
        )
