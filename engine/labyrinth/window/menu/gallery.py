"""One theme in the menu: its cover, its name, and whom and how long it is for."""

from collections.abc import Callable

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.colors import BLACK, WHITE
from labyrinth.sentences import say
from labyrinth.window.menu.listings import Listing

_NAME, _TAG = 22, 11.5


def cover_room(box: Rect) -> Rect:
    """No narrower than a crop of a cover can bear."""
    art = box.inset(4).cut_bottom(_NAME)[1]
    return Rect.around(art.centre, art.width, min(art.height, art.width / 1.3))


def paint_listing(
    canvas: Canvas, box: Rect, listing: Listing, chosen: bool, choose: Callable[[], object]
) -> None:
    colors, cover, art = canvas.colors, listing.cover, cover_room(box)
    tip = listing.error or (cover.description if cover else "") or listing.name
    pointed = canvas.hotspot(("theme", listing.key), box, choose, tip)
    fill = colors.well if listing.error else colors.button if pointed or chosen else colors.panel
    canvas.panel(box, fill, 11, colors.accent if chosen else "", 3)
    if listing.error:
        canvas.picture("⚠️", art.centre, art.height / 2, 0.5)
    elif cover:
        canvas.stretch(cover.image, art)
        row = art.inset(3).cut_bottom(canvas.line_height(_TAG) + 2)[0]
        if cover.ages:
            _paint_tag(canvas, row, say("{age}+", age=cover.ages), at_right=False)
        if cover.minutes:
            _paint_tag(canvas, row, say("{count} min", count=cover.minutes), at_right=True)
    else:
        canvas.panel(art, colors.well, 7)
    name = Rect(box.x + 4, art.bottom, box.width - 8, box.bottom - art.bottom - 2)
    canvas.text(
        listing.name, name, 15, colors.faint if listing.error else "", bold=True, align="centre"
    )


def _paint_tag(canvas: Canvas, row: Rect, text: str, *, at_right: bool) -> None:
    width = canvas.width_of(text, _TAG, True) + 10
    box = (row.cut_right if at_right else row.cut_left)(width)[0]
    canvas.panel(box, BLACK, row.height / 2, opacity=0.72)
    canvas.text(text, box.inset(3, 0), _TAG, WHITE, bold=True, align="centre")
