"""A row for each seat at the end: all that it holds, its secret hand, and its score."""

import math
from typing import NamedTuple

from labyrinth.art.figures import card_back
from labyrinth.art.named import draw_named
from labyrinth.art.panels import panel
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect, eased
from labyrinth.colors import DARK_INK, PAPER, WHITE
from labyrinth.model.view import points_of
from labyrinth.painting.painter import paint_item
from labyrinth.protocol.messages import Snapshot
from labyrinth.sentences import joined, say
from labyrinth.window.play.controller import Controller
from labyrinth.window.play.seats_panel import paint_name, teams_of
from labyrinth.window.screens.people import person

_EACH_CARD, _ALL_CARDS, _COUNTING = 0.4, 4.0, 1.4
"""Seconds. Many cards are turned faster, so that nobody tires of it."""
_CARD, _BUBBLE = 44, 60
_MATCH = "#2fb457"


class _Row(NamedTuple):
    seat: int
    whole: Rect
    who: Rect
    things: Rect
    hand: Rect
    scores: list[Rect]


class Results:
    def __init__(self, controller: Controller, end: Snapshot, winners: list[int]) -> None:
        self._controller, self._end, self._winners = controller, end, winners
        self._view, self._standings = view, standings = end["view"], end["standings"]
        labels = list(dict.fromkeys(line["label"] for line in view["scores"]))
        self._labels = labels if standings["on_points"] and len(labels) > 1 else []
        teams = sorted(teams_of(view), key=lambda t: (t[0] not in winners, -points_of(view, t)))
        self._ranked = [seat for team in teams for seat in team]
        self._hands = {seat: standings["seats"][seat]["hand"] for seat in reversed(self._ranked)}
        self._cards = [(seat, n) for seat, hand in self._hands.items() for n in range(len(hand))]
        self._each = min(_EACH_CARD, _ALL_CARDS / max(1, len(self._cards)))
        self.seconds = self._each * len(self._cards) + _COUNTING

    def _rows(self, room: Rect) -> list[_Row]:
        rows, cards = [], max(map(len, self._hands.values()))
        boxes = room.cut_top(18 * bool(self._labels))[1].grid(1, len(self._ranked), 4)
        for seat, whole in zip(self._ranked, boxes, strict=True):
            who, rest = whole.inset(8, 3).cut_left(230, 6)
            columns = len(self._labels) + 1
            scores, rest = rest.cut_right(
                min(rest.width * 0.45, 78 * columns if self._labels else 150), 6
            )
            hand, things = rest.cut_right(min(rest.width * 0.4, _CARD * cards), 10)
            rows.append(_Row(seat, whole, who, things, hand, scores.grid(columns)))
        return rows

    def paint(self, canvas: Canvas, room: Rect) -> None:
        rows = self._rows(room)
        for number, label in enumerate([*self._labels, say("Total")] if self._labels else ()):
            heading = rows[0].scores[number]._replace(y=room.y, height=16)
            canvas.text(label, heading, 12, canvas.colors.faint, align="centre")
            canvas.hotspot(("column", number), heading, tip=label, focusable=False)
        for row in rows:
            edge = canvas.colors.accent if row.seat in self._winners else ""
            canvas.panel(row.whole, canvas.colors.well, 8, edge, 2)
            self._paint_who(canvas, row.who, row.seat)
            self._paint_things(canvas, row.things, row.seat)

    def _paint_who(self, canvas: Canvas, room: Rect, seat: int) -> None:
        name, bot = self._view["names"][seat], self._end["bots"][seat]
        icon, words = room.cut_left(min(56, room.height), 4)
        canvas.pawn(self._controller.appearance.pawns[seat], icon.centre, icon.width)
        if (wins := self._wins(seat)) and words.height >= 38:
            words, tally = Rect.around(words.centre, words.width, 40).cut_top(22)
            cup, tally = tally.cut_left(16, 4)
            canvas.sign("cup", cup.centre, 16)
            canvas.text(wins, tally, 13, canvas.colors.accent)
        paint_name(canvas, words, name, bot, 16)

    def _wins(self, seat: int) -> str:
        """In a series, the table's count. Otherwise a person's own, if they play at this screen."""
        controller, update = self._controller, self._controller.follower.latest
        if update["earlier"]:
            count = update["tally"][seat]
            text = say("{count} win at this table", "{count} wins at this table", count=count)
        else:
            here = seat in controller.joined["seats"] and not self._end["bots"][seat]
            count = person(controller.shell.settings, self._view["names"][seat]).wins * here
            text = say("{count} win", "{count} wins", count=count)
        return text if count else ""

    def paint_bubbles(self, canvas: Canvas, room: Rect) -> None:
        pictures = self._controller.reactions.pictures
        for row in (row for row in self._rows(room) if row.seat in pictures):
            bubble = draw_named(self._controller.appearance, pictures[row.seat], canvas.px(_BUBBLE))
            canvas.image(bubble, row.who.cut_left(min(56, row.who.height))[0].centre)

    def _paint_things(self, canvas: Canvas, room: Rect, seat: int) -> None:
        """Every one of them, on as many lines as makes them largest."""
        appearance, items = self._controller.appearance, self._standings["seats"][seat]["held"]
        tip = joined(", ", (appearance.about[id_] for id_ in items))
        canvas.hotspot(("things", seat), room, tip=tip, focusable=False)
        sizes = {
            n: min(42, room.height / n, room.width / (-(-len(items) // n) or 1))
            for n in range(1, 9)
        }
        lines = max(sizes, key=sizes.__getitem__)
        size, columns = sizes[lines], -(-len(items) // lines)
        block = Rect(room.x, room.centre[1] - size * lines / 2, size * columns, size * lines)
        for item, box in zip(items, block.grid(columns, lines), strict=False):
            paint_item(canvas, appearance, item, box.inset(size * 0.02))

    def paint_changing(self, canvas: Canvas, room: Rect, time: float) -> None:
        """The cards turn over, the winner's last, and then the scores count up."""
        counted = eased((time - self._each * len(self._cards)) / _COUNTING)
        for row in self._rows(room):
            hand, held = self._hands[row.seat], self._standings["seats"][row.seat]["held"]
            for number, (item, box) in enumerate(
                zip(hand, row.hand.grid(len(hand), 1, 3), strict=True)
            ):
                turned = eased(time / self._each - self._cards.index((row.seat, number)))
                self._paint_card(canvas, box, item, item in held, turned)
            for label, box in zip(self._labels, row.scores, strict=False):
                points = round(points_of(self._view, [row.seat], label) * counted)
                canvas.text(str(points), box, 16, align="centre")
            self._paint_total(canvas, row.scores[-1], row.seat, counted)

    def _paint_total(self, canvas: Canvas, box: Rect, seat: int, counted: float) -> None:
        progress, color = self._standings["seats"][seat], canvas.colors.accent
        on_points = self._standings["on_points"]
        total = points_of(self._view, [seat]) if on_points else len(progress["found"])
        text, size = str(round(total * counted)), 24
        if not self._labels:
            text, size = (progress["text"] if counted == 1 else text), 17
        canvas.text(text, box, size, color, bold=True, align="centre")

    def _paint_card(
        self, canvas: Canvas, room: Rect, id_: str, matched: bool, turned: float
    ) -> None:
        box = Rect.around(room.centre, min(_CARD, room.width), min(room.height, _CARD * 1.3))
        pixels = (canvas.px(box.width), canvas.px(box.height))
        across = abs(math.cos(math.pi * turned))
        edge = _MATCH if matched else canvas.colors.edge
        face = panel(*pixels, canvas.px(6), PAPER, edge, canvas.px(3 if matched else 1))
        shown = card_back(canvas.look, *pixels) if turned < 0.5 else face
        canvas.stretch(shown, Rect.around(box.centre, box.width * across, box.height))
        if turned > 0.8:
            paint_item(canvas, self._controller.appearance, id_, box.inset(3), disc=False)
            canvas.panel(box.inset(1), PAPER, 6, opacity=0 if matched else 0.45)
        if turned == 1 and matched:
            tick = Rect.around(box.at(0.85, 0.1), 18)
            canvas.panel(tick, _MATCH, 9, DARK_INK)
            canvas.sign("tick", tick.centre, 14, WHITE)
