"""A row of piles, and a track of things found."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from labyrinth.art.appearance import Appearance
from labyrinth.art.figures import card_back
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.canvas.tags import paint_tag
from labyrinth.colors import DARK_INK
from labyrinth.model.view import View
from labyrinth.painting.painter import paint_item
from labyrinth.protocol.messages import Standings
from labyrinth.sentences import joined, say

_GAP = 8


class Shown(NamedTuple):
    number: int
    label: str
    size: int
    items: dict[str, int] | None


def other_piles(view: View, standings: Standings, owner: int | None) -> list[Shown]:
    """Those that neither the progress nor the cards in hand stand for."""
    return [
        Shown(n, label, pile["count"], Counter(pile["items"]) if pile["items"] else None)
        for n, (pile, label) in enumerate(zip(view["piles"], view["pile_labels"], strict=True))
        if pile["owner"] == owner and pile["count"] and standings["piles"][n] in ("held", "other")
    ]


def paint_piles(canvas: Canvas, room: Rect, appearance: Appearance, piles: Sequence[Shown]) -> Rect:
    """From the right, in at most that room. Returns what is left of it."""
    icon = min(32, room.height)
    places = sum(len(pile.items or "1") for pile in piles)
    step = min(icon * 1.15, (room.width - _GAP * len(piles)) / max(1, places))
    for pile in piles:
        counts = pile.items or {"": pile.size}
        box, room = room.cut_right(step * len(counts), _GAP)
        canvas.hotspot(("pile", pile.number), box, tip=_pile_tip(appearance, pile))
        for place, (item, count) in zip(box.grid(len(counts)), counts.items(), strict=True):
            x, y = place.centre
            if item:
                paint_item(canvas, appearance, item, Rect.around((x, y), icon))
            else:
                canvas.image(
                    card_back(appearance.look, canvas.px(icon * 0.74), canvas.px(icon)), (x, y)
                )
            if count > 1:
                paint_tag(canvas, f"×{count}", (x + icon * 0.36, y + icon * 0.26), 10.5, DARK_INK)
    return room


def _pile_tip(appearance: Appearance, pile: Shown) -> str:
    if pile.items is None:
        return say("{pile}: {count} face down", pile=pile.label, count=pile.size)
    described = [(appearance.about[id_], count) for id_, count in pile.items.items()]
    names = [
        say("{what} × {count}", what=what, count=n) if n > 1 else what for what, n in described
    ]
    return say("{pile}: {things}", pile=pile.label, things=joined(", ", names))


def paint_track(
    canvas: Canvas, room: Rect, appearance: Appearance, found: Sequence[str], total: int | None
) -> None:
    """A place for each thing to find, filled with those that have been."""
    count = max(len(found), total or 0)
    rows = 2 if room.height / 2 > max(19, room.width / max(1, count)) else 1
    columns = -(-count // rows) or 1
    icon = min(34, room.height / rows, max(17, room.width / columns))
    step = min(icon + 1, (room.width - icon) / max(1, columns - 1))
    for number in reversed(range(count)):  # what is found goes over what is not
        row, column = divmod(number, columns)
        centre = room.x + icon / 2 + column * step, room.centre[1] + (row - (rows - 1) / 2) * icon
        if number >= len(found):
            hole = Rect.around(centre, min(icon, step) * 0.62)
            canvas.panel(hole, canvas.colors.well, icon, canvas.colors.edge)
        else:
            paint_item(canvas, appearance, found[number], Rect.around(centre, icon))
