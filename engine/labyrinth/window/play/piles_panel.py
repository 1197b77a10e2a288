"""Who holds what: a row for each seat, and one for the table."""

from collections import Counter
from typing import NamedTuple

from labyrinth.art.colors import DARK_INK, WHITE
from labyrinth.art.figures import card_back, pawn_figure
from labyrinth.maze.notation import own_spare
from labyrinth.model.view import View
from labyrinth.sentences import joined, say
from labyrinth.window.board.appearance import Appearance
from labyrinth.window.board.item_painting import describe, paint_item
from labyrinth.window.board.tile_painting import paint_tile
from labyrinth.window.play.controller import Controller
from labyrinth.window.ui.canvas import Canvas
from labyrinth.window.ui.geometry import Rect
from labyrinth.window.ui.widgets import paint_tag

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
        _Shown(n, label, pile["count"], Counter(pile["items"]) if pile["items"] else None)
        for n, (pile, label) in enumerate(zip(view["piles"], view["pile_labels"], strict=True))
        if pile["owner"] == owner and pile["count"]
    ]


def paint_holdings(canvas: Canvas, room: Rect, controller: Controller) -> Rect:
    """Returns the room left below."""
    view, appearance = controller.view, controller.appearance
    owners: list[int | None] = [seat for team in teams_of(view) for seat in team]
    owners += [None] if _piles_of(view, None) else []
    height = max(_ROW_HEIGHTS[0], min(_ROW_HEIGHTS[1], (room.height + _GAP) / len(owners) - _GAP))
    for owner in owners:
        row, room = room.cut_top(height, _GAP)
        active = owner is not None and owner == view["actor"]
        if owner is not None and view["teams"]:
            row = _paint_team(canvas, row, view, owner)
        canvas.panel(row, canvas.colors.panel, 8, WHITE if active else "", 2)
        who, piles = row.inset(6, 4 if height > 46 else 1).cut_left(min(160, row.width * 0.33), 4)
        if owner is None:
            canvas.text(say("On the table"), who.inset(4, 0), 13, canvas.colors.faint)
        else:
            _paint_seat(canvas, who, controller, owner)
            if face := controller.scene.faces.get(own_spare(owner)):
                spare, piles = piles.cut_right(piles.height, 6)
                paint_tile(canvas, appearance, face, spare)
                tip = say("{who}’s spare", who=view["names"][owner])
                canvas.hotspot(("spare", owner), spare, tip=tip, focusable=False)
        paint_piles(canvas, piles, appearance, view, owner)
    return room


def teams_of(view: View) -> list[list[int]]:
    """A seat with no partner is a team of one."""
    return view["teams"] or [[seat] for seat in range(len(view["pawns"]))]


def _paint_team(canvas: Canvas, row: Rect, view: View, seat: int) -> Rect:
    """A strip beside the rows of a team, with its points. Returns what is left of the row."""
    team = next(team for team in view["teams"] if seat in team)
    strip, row = row.cut_left(30, 3)
    if seat == team[0]:
        strip = strip._replace(height=len(team) * (strip.height + _GAP) - _GAP)
        points = sum(line["points"] for line in view["scores"] if line["seat"] in team)
        canvas.panel(strip, canvas.colors.button)
        canvas.text(str(points), strip, 14, canvas.colors.accent, bold=True, align="centre")
        tip = say(
            "{who} are partners, with {count} point.",
            "{who} are partners, with {count} points.",
            who=[view["names"][member] for member in team],
            count=points,
        )
        canvas.hotspot(("team", seat), strip, tip=tip, focusable=False)
    return row


def _paint_seat(canvas: Canvas, room: Rect, controller: Controller, seat: int) -> None:
    view = controller.view
    lines = [line for line in view["scores"] if line["seat"] == seat]
    bot = controller.snapshot["bots"][seat]
    name, points = view["names"][seat], sum(line["points"] for line in lines)
    tip = [say("{who} ({level} bot)", who=name, level=bot) if bot else name]
    tip += [say("{label}: {points}", label=s["label"], points=s["points"]) for s in lines]
    canvas.hotspot(("seat", seat), room, tip=joined("\n", tip))
    icon, words = room.cut_left(min(38, room.height), 4)
    canvas.image(pawn_figure(controller.appearance.pawns[seat], canvas.px(icon.width)), icon.centre)
    if room.height < 32:
        score, words = words.cut_right(28, 2)
        canvas.text(name, words, 13, bold=True)
        canvas.text(str(points) if lines else "", score, 13, align="right")
        return
    top, bottom = Rect.around(words.centre, words.width, 34).cut_top(18)
    canvas.text(name, top, 14, bold=True)
    total = say("{count} point", "{count} points", count=points) if lines else ""
    level = bot.rpartition(":")[2] if bot else ""
    canvas.text(joined(" · ", [total, level]), bottom, 12, canvas.colors.faint)


def paint_piles(
    canvas: Canvas, room: Rect, appearance: Appearance, view: View, owner: int | None
) -> None:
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
        canvas.hotspot(("pile", pile.number), box, tip=_pile_tip(appearance, pile))
        if labelled:
            label, box = box.cut_top(15)
            canvas.text(pile.label, label.inset(-1, 0), _LABEL, canvas.colors.faint)
        _paint_pile(canvas, box, appearance, pile, icon)


def _pile_tip(appearance: Appearance, pile: _Shown) -> str:
    if pile.items is None:
        return say("{pile}: {count} face down", pile=pile.label, count=pile.size)
    described = [(describe(appearance.item(id_)), count) for id_, count in pile.items.items()]
    names = [
        say("{what} × {count}", what=what, count=n) if n > 1 else what for what, n in described
    ]
    return say("{pile}: {items}", pile=pile.label, items=joined(", ", names))


def _paint_pile(
    canvas: Canvas, box: Rect, appearance: Appearance, pile: _Shown, icon: float
) -> None:
    x, y = box.x + icon / 2, box.centre[1]
    if pile.items is None:
        canvas.image(
            card_back(appearance.look, canvas.px(icon * 0.74), canvas.px(icon * 0.94)),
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
        paint_item(canvas, appearance.item(item), (x + n * step, y), icon, disc=True)
        if count > 1:
            paint_tag(
                canvas, f"×{count}", (x + n * step + icon * 0.42, y + icon * 0.24), 11, DARK_INK
            )
    if len(shown) < len(entries):
        paint_tag(canvas, f"+{len(entries) - len(shown)}", (box.right - 12, y), 11.5, DARK_INK)
