"""Who holds what: a row for each seat, and one for the table."""

from collections import Counter
from typing import Any, NamedTuple

from labyrinth.art.colors import DARK_INK, WHITE
from labyrinth.art.figures import card_back, pawn_figure
from labyrinth.game.views import View
from labyrinth.window.board.scene import Cast
from labyrinth.window.board.tile_painting import describe, paint_item, paint_tag
from labyrinth.window.play.session import Session
from labyrinth.window.ui.canvas import Canvas
from labyrinth.window.ui.geometry import Rect

_ROW_HEIGHTS = (22, 62)
_GAP = 4
_LABEL = 11.5


class _Shown(NamedTuple):
    number: int
    label: str
    size: int
    items: dict[str, int] | None


def _piles_of(view: View, owner: int | None) -> list[_Shown]:
    return [
        _Shown(n, label, pile["count"], pile["items"] and Counter(pile["items"]))
        for n, (pile, label) in enumerate(zip(view["piles"], view["pile_labels"], strict=True))
        if pile["owner"] == owner and pile["count"]
    ]


def points_text(points: int) -> str:
    return f"{points} point{'' if points == 1 else 's'}"


def paint_holdings(canvas: Canvas, room: Rect, session: Session) -> Rect:
    """Returns the room left below."""
    view, cast = session.view(), session.cast
    owners: list[int | None] = list(range(len(view["pawns"])))
    owners += [None] if _piles_of(view, None) else []
    height = max(_ROW_HEIGHTS[0], min(_ROW_HEIGHTS[1], (room.height + _GAP) / len(owners) - _GAP))
    for owner in owners:
        row, room = room.cut_top(height, _GAP)
        active = owner is not None and owner == view["actor"]
        canvas.panel(row, canvas.colors.panel, 8, WHITE if active else "", 2)
        who, piles = row.inset(6, 4 if height > 46 else 1).cut_left(min(160, row.width * 0.33), 4)
        if owner is None:
            canvas.text("On the table", who.inset(4, 0), 13, canvas.colors.faint)
        else:
            _paint_seat(canvas, who, session, owner)
        paint_piles(canvas, piles, cast, view, owner)
    return room


def _paint_seat(canvas: Canvas, room: Rect, session: Session, seat: int) -> None:
    view = session.view()
    lines: list[dict[str, Any]] = [line for line in view["scores"] if line["seat"] == seat]
    bot = session.moment.match.seats[seat].bot
    name, points = view["names"][seat], sum(line["points"] for line in lines)
    tip = [f"{name} ({bot} bot)" if bot else name, *(f"{s['label']}: {s['points']}" for s in lines)]
    canvas.hotspot(("seat", seat), room, tip="\n".join(tip))
    icon, words = room.cut_left(min(38, room.height), 4)
    canvas.image(pawn_figure(session.cast.pawns[seat], canvas.px(icon.width)), icon.centre)
    if room.height < 32:
        score, words = words.cut_right(28, 2)
        canvas.text(name, words, 13, bold=True)
        canvas.text(str(points) if lines else "", score, 13, align="right")
        return
    top, bottom = Rect.around(words.centre, words.width, 34).cut_top(18)
    canvas.text(name, top, 14, bold=True)
    detail = [points_text(points)] if lines else []
    canvas.text(
        " · ".join(detail + ([bot.rpartition(":")[2]] if bot else [])),
        bottom,
        12,
        canvas.colors.faint,
    )


def paint_piles(canvas: Canvas, room: Rect, cast: Cast, view: View, owner: int | None) -> None:
    piles = _piles_of(view, owner)
    labelled = room.height >= 36
    icon = min(34, room.height - (15 if labelled else 0))
    least = [max(icon, canvas.width_of(p.label, _LABEL) + 2 if labelled else 0) for p in piles]
    wanted = [max(low, icon * len(p.items or "1")) for p, low in zip(piles, least, strict=True)]
    width = room.width - 8 * (len(piles) - 1)
    # Short piles get all they want first, and long ones share the rest.
    widths = least if sum(least) <= width else [w * width / sum(least) for w in least]
    for n in sorted(range(len(piles)), key=lambda n: wanted[n] - least[n]):
        widths[n] = min(wanted[n], widths[n] + max(0, width - sum(widths)))
    for pile, pile_width in zip(piles, widths, strict=True):
        box, room = room.cut_left(pile_width, 8)
        names = [
            describe(cast.design.item(i)) + (f" × {n}" if n > 1 else "")
            for i, n in (pile.items or {}).items()
        ]
        tip = f"{pile.label}: {', '.join(names) or f'{pile.size} face down'}"
        canvas.hotspot(("pile", pile.number), box, tip=tip)
        if labelled:
            label, box = box.cut_top(15)
            canvas.text(pile.label, label.inset(-1, 0), _LABEL, canvas.colors.faint)
        _paint_pile(canvas, box, cast, pile, icon)


def _paint_pile(canvas: Canvas, box: Rect, cast: Cast, pile: _Shown, icon: float) -> None:
    x, y = box.x + icon / 2, box.centre[1]
    if pile.items is None:
        canvas.image(
            card_back(cast.design.look, canvas.px(icon * 0.74), canvas.px(icon * 0.94)),
            (x - icon * 0.1, y),
        )
        if pile.size > 1:
            paint_tag(canvas, str(pile.size), (x + icon * 0.3, y + icon * 0.2), 11.5, DARK_INK)
        return
    entries = list(pile.items.items())
    fits = max(1, int((box.width - icon) / (icon * 0.82) + 1.01))
    shown = entries if len(entries) <= fits else entries[len(entries) - max(1, fits - 1) :]
    places = len(shown) + (len(shown) < len(entries) and fits > 1)
    step = min(icon, (box.width - icon) / max(1, places - 1))
    for n, (item, count) in enumerate(shown):
        paint_item(canvas, cast.design.item(item), (x + n * step, y), icon, disc=True)
        if count > 1:
            paint_tag(
                canvas, f"×{count}", (x + n * step + icon * 0.42, y + icon * 0.24), 11, DARK_INK
            )
    if len(shown) < len(entries):
        paint_tag(canvas, f"+{len(entries) - len(shown)}", (box.right - 12, y), 11.5, DARK_INK)
