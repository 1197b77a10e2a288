"""How tiles, cards, tokens and pawns look on paper."""

import math
from collections.abc import Sequence
from functools import partial

from PIL import Image

from labyrinth.art.appearance import Appearance
from labyrinth.art.figures import card_back
from labyrinth.art.pawns import pawn_figure
from labyrinth.assets.names import is_file_name
from labyrinth.canvas.geometry import Rect
from labyrinth.colors import DARK_INK, ink_on, shade
from labyrinth.painting.painter import Painter, paint_figure, paint_item
from labyrinth.printing.components import Components, Deck
from labyrinth.printing.page import MM, Page
from labyrinth.printing.sheets import Batch
from labyrinth.protocol.scenes import Figure
from labyrinth.scene.marks import POINTING
from labyrinth.scene.things import figure_of
from labyrinth.scene.tiles import tile_figure
from labyrinth.sentences import say
from labyrinth.theme.look import Pawn
from labyrinth.theme.unnamed import number_of

_CARD_MM = (45, 59)
_TOKEN, _PAWN_WIDTH = 0.72, 0.64
"""Of a tile, so that its paths can be seen round them."""


def batches(parts: Components, tile_mm: int) -> list[Batch]:
    appearance, color = parts.appearance, parts.design.look.card
    tiles = [
        partial(_loose_tile, appearance=appearance, figure=tile_figure(parts.board, face))
        for face in parts.loose
    ]
    ids = [*parts.tokens, *(id_ for id_, count in parts.pieces.items() for _ in range(count))]
    facing = [id_ for id_, at in parts.deals[0].tokens.items() if str(at) in parts.facing]
    tokens = [
        partial(
            _token, appearance=appearance, id_=id_, points=id_ in facing and id_ in parts.pieces
        )
        for id_ in ids
    ]
    pawns = [partial(_pawn, pawn=pawn) for pawn in appearance.pawns if parts.deals[0].pawns]
    token, pawn = round(tile_mm * _TOKEN), round(tile_mm * _PAWN_WIDTH)
    fold = say("Pawns: fold on the dashes, and glue the two ends over each other as a base")
    loose = Batch(say("Loose tiles"), tile_mm, tile_mm, tiles)
    if parts.tiles_are_cards:
        loose = loose._replace(
            title=say("Cards"), back=partial(_card_back, label=""), back_color=color
        )
    return [
        loose,
        Batch(fold, pawn, pawn * 5, pawns),
        Batch(say("Tokens"), token, token, tokens, _token_back, color),
        *(_cards(deck, parts) for deck in parts.decks),
    ]


def _loose_tile(page: Page, box: Rect, appearance: Appearance, figure: Figure) -> None:
    """A white edge shows where to cut, and leaves the tile room to slide."""
    box = box.inset(0.35 * MM)
    page.fill(box, shade(appearance.look.frame, -0.3))  # the corners, which are cut square
    Painter(page, appearance, box, sharp=False).paint(figure)


def _cards(deck: Deck, parts: Components) -> Batch:
    appearance = parts.appearance

    def caption(id_: str) -> str:
        unnamed = id_ in parts.design.items and number_of(parts.design.items[id_])
        return "" if unnamed else appearance.items[id_].name

    fronts = [
        partial(_card, appearance=appearance, title=deck.label or caption(ids[0]), items=ids)
        for ids in deck.cards
    ]
    title = say("Cards: {kind}", kind=deck.label) if deck.label else say("Cards")
    back = partial(_card_back, label=deck.label)
    return Batch(title, *_CARD_MM, fronts, back, appearance.look.card)


def _card(page: Page, box: Rect, appearance: Appearance, title: str, items: Sequence[str]) -> None:
    page.panel(box.inset(2.5 * MM), "", 3 * MM, page.look.card, 0.7 * MM)
    room = box.inset(5 * MM)
    size = 16 if len(page.lines(title, room.width, 16, True)) < 3 else 11
    lines = min(3, len(page.lines(title, room.width, size, True))) if title else 0
    words, art = room.cut_bottom(lines * page.line_height(size), MM)
    page.paragraph(title, words, size, DARK_INK, bold=True, align="centre")
    columns = math.ceil(math.sqrt(len(items) or 1))
    rows = -(-len(items) // columns)
    for row, strip in enumerate(art.grid(1, rows)):
        shown, side = items[row * columns :][:columns], min(art.width / columns, strip.height)
        places = Rect.around(strip.centre, side * len(shown), side).grid(len(shown))
        for item, place in zip(shown, places, strict=True):
            paint_item(page, appearance, item, place.inset(side * 0.05), len(items) > 1)


def _card_back(page: Page, box: Rect, label: str) -> None:
    art = box.inset(2.5 * MM)
    page.image(card_back(page.look, page.px(art.width), page.px(art.height)), box.centre)
    if label:
        words = art.inset(2 * MM).cut_bottom(6 * MM)[0]
        page.panel(words, page.look.card, 3 * MM)
        page.text(label, words, 14, ink_on(page.look.card), bold=True, align="centre")


def _token(page: Page, box: Rect, appearance: Appearance, id_: str, points: bool) -> None:
    """One that `points` has an arrow at its top, to show which way it faces."""
    paint_item(page, appearance, id_, box.inset(box.width * (0.17 if points else 0.08)))
    if points:
        paint_figure(page, appearance, figure_of(POINTING), box)


def _token_back(page: Page, box: Rect) -> None:
    look = page.look
    page.panel(box.inset(2 * MM), shade(look.card, 0.4), box.width)
    if look.card_picture and not is_file_name(look.card_picture):
        page.picture(look.card_picture, box.centre, box.width * 0.55)


def _pawn(page: Page, box: Rect, pawn: Pawn) -> None:
    """A tent: a base, a side upside down, a side, and a base."""
    side = box.width
    page.fill(box, shade(pawn.color, 0.45))
    faces = box.inset(0, side).grid(1, 2)
    figure = pawn_figure(pawn, page.px(side * 0.94))
    page.image(figure.transpose(Image.Transpose.ROTATE_180), faces[0].centre)
    page.image(figure, faces[1].centre)
    for y in (faces[0].y, faces[1].y, faces[1].bottom):
        page.dashes(box.x, y, side)
    base = box.cut_bottom(side)[0].inset(MM / 2, side / 4)
    page.paragraph(pawn.name, base, 9, DARK_INK, align="centre")
