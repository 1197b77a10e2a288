"""What am I looking for: the seeker's targets, and their secrets."""

import math
from collections.abc import Sequence

from labyrinth.art.appearance import Appearance
from labyrinth.art.figures import card_back
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.canvas.tags import paint_tag
from labyrinth.colors import DARK_INK, PAPER
from labyrinth.painting.painter import paint_figure
from labyrinth.protocol.scenes import Card, Figure
from labyrinth.sentences import say
from labyrinth.window.play.controller import Controller

_CARD_WIDTH = 104
_FACE_DOWN: Card = {"title": "", "tip": "", "figures": [], "partners": False}


def paint_card(
    canvas: Canvas, box: Rect, appearance: Appearance, title: str, figures: Sequence[Figure]
) -> None:
    canvas.panel(box, PAPER, min(8, box.width / 6), canvas.look.card, 2)
    art = box.inset(4)
    if box.height >= 64 and box.width >= 60:
        size = 12.5 if canvas.width_of(title, 12.5, True) <= art.width else 11.5
        lines = min(2, len(canvas.lines(title, art.width, size, True)))
        words, art = art.cut_bottom(min(box.height * 0.36, lines * canvas.line_height(size)) + 2)
        canvas.paragraph(title, words, size, DARK_INK, bold=True, align="centre")
    columns = math.ceil(math.sqrt(len(figures)))
    for figure, place in zip(figures, art.grid(columns, -(-len(figures) // columns)), strict=False):
        paint_figure(canvas, appearance, figure, place.inset(place.width * 0.03))


def paint_seeking(canvas: Canvas, room: Rect, controller: Controller) -> None:
    view, seat, viewer = controller.view, controller.scene["seeker"], controller.snapshot["viewer"]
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
    elif controller.race_title:
        title = say("Looking for")
    left = controller.standings["remaining"]
    count, heading = heading.cut_right(canvas.width_of(left, 13) + 4)
    canvas.text(left, count, 13, canvas.colors.faint, align="right")
    cards = controller.scene["cards"]
    can_peek = controller.ready and viewer is None and controller.snapshot["has_secrets"][seat]
    if can_peek and not controller.peeking and all(card["figures"] for card in cards):
        cards = [*cards, _FACE_DOWN]
    if controller.scene["heading"]:
        canvas.text(controller.scene["heading"], heading, 13, canvas.colors.faint)
    elif cards:
        fits = canvas.width_of(title, 13) < heading.width
        canvas.text(title if fits else say("Looking for"), heading, 13, canvas.colors.faint)
    else:
        canvas.text(say("No target for now"), shelf, 15, canvas.colors.faint, align="centre")
    rows = 1 if len(cards) <= 4 else 2 if len(cards) <= 12 else 3
    columns = max(1, -(-len(cards) // rows))
    shelf = Rect.around(shelf.centre, min(shelf.width, columns * (_CARD_WIDTH + 4)), shelf.height)
    for number, (card, box) in enumerate(zip(cards, shelf.grid(columns, rows, 4), strict=False)):
        if not card["figures"]:
            _back(canvas, can_peek, box)
            continue
        if card["title"]:
            paint_card(canvas, box, controller.appearance, card["title"], card["figures"])
        else:
            paint_figure(canvas, controller.appearance, card["figures"][0], box)
        canvas.hotspot(("card", number), box, tip=card["tip"], focusable=False)
    if can_peek:
        tip = say("Hold this, or the C key, while the others look away.")
        canvas.hotspot("card", room, controller.toggle_peek, tip)


def _back(canvas: Canvas, can_peek: bool, box: Rect) -> None:
    canvas.image(card_back(canvas.look, canvas.px(box.width), canvas.px(box.height)), box.centre)
    if can_peek:
        paint_tag(
            canvas, say("Hold to see"), box.at(0.5, 0.86), 12, canvas.colors.accent, box.width
        )
