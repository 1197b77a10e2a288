"""Beside the replay of a finished game: who stood better, and the turning points."""

from collections.abc import Callable
from functools import partial

from labyrinth.art.graphs import graph
from labyrinth.art.palette import WARNING
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Point, Rect
from labyrinth.colors import DARK_INK, HINT
from labyrinth.protocol.messages import Answer, Reviewed, TurningPoint
from labyrinth.sentences import say
from labyrinth.window.play.controller import Controller
from labyrinth.window.play.turn_panel import GAP
from labyrinth.window.ui.widgets import ROW, Button, button, button_row, stepper

_BETWEEN_ASKINGS = 0.2
_PRAISE = "#7fe3a0"
_LINE, _APART = 3, 12


class ReviewPanel:
    def __init__(
        self,
        controller: Controller,
        game: int | None,
        watch: Callable[[TurningPoint, bool], object],
    ) -> None:
        """`watch` plays a turning point on the board: its better turn, or else the true one."""
        self._controller, self._game, self._watch = controller, game, watch
        self._review: Reviewed | None = None
        self._until_asking: float | None = 0.0
        """None while an answer is awaited, and once there is no more to come."""
        self.seat = 0
        self.point: TurningPoint | None = None

    def tick(self, seconds: float) -> None:
        if self._until_asking is not None and self._until_asking <= seconds:
            follower, self._until_asking = self._controller.follower, None
            follower.inbox.ask("review", game=follower.earlier_game(self._game)).then = self._take
        elif self._until_asking:
            self._until_asking -= seconds

    def _take(self, answer: Answer) -> None:
        self._controller.follower.explain(answer)
        if answer["type"] == "review":
            self.seat = self.seat if self.seat in answer["seats"] else answer["seats"][0]
            self._review = answer
            self._until_asking = None if self._is_whole else _BETWEEN_ASKINGS
            self._controller.shell.repaint()

    @property
    def _is_whole(self) -> bool:
        return self._review is not None and self._review["judged"] == self._review["total"]

    @property
    def _points(self) -> list[TurningPoint]:
        points = self._review["points"] if self._review else ()
        return [point for point in points if point["seat"] == self.seat]

    def pick(self, number: int) -> None:
        if number < len(self._points):
            self.point = self._points[number]
            self._watch(self.point, False)

    def start_of(self, at: int) -> int:
        """Of the turning point that is being watched there, if one is."""
        point = self.point
        inside = point and point["start"] <= at <= max(point["end"], point["better_end"] or 0)
        return point["start"] if point and inside else at

    def _choose_seat(self, seat: int) -> None:
        self.seat, self.point = seat, None

    def paint_graph(self, canvas: Canvas, box: Rect, share: float) -> Rect:
        """With a bar at that share of the game. Returns the part that the game is spread over."""
        colors, pawns = canvas.colors, self._controller.appearance.pawns
        canvas.panel(box, colors.well, 8)
        canvas.text(say("Who stood better"), box.inset(20, 4).cut_top(18)[0], 12.5, colors.faint)
        plot = box.inset(12, 14).cut_right(8 + _APART * len(pawns))[1]
        lines = self._review["lines"] if self._review else []

        def place(at: Point, seat: int) -> Point:
            """Sides that stand equal are drawn side by side."""
            number = next(n for n, line in enumerate(lines) if seat in line["seats"])
            x, y = plot.at(at[0], 1 - at[1])
            return x, y + (number - (len(lines) - 1) / 2) * min(_LINE + 1, 16 / len(lines))

        def pixels(at: Point) -> Point:
            return (at[0] - box.x) * canvas.scale, (at[1] - box.y) * canvas.scale

        bar = box.cut_top(22)[1]._replace(x=plot.at(share, 0)[0] - 1, width=2)
        canvas.fill(bar, colors.text)
        paths = {line["seats"][0]: line["places"] for line in lines}
        drawn = tuple(
            (pawns[seat].color, tuple(pixels(place(at, seat)) for at in places))
            for seat, places in paths.items()
        )
        size = canvas.px(box.width), canvas.px(box.height)
        canvas.image(graph(*size, drawn, canvas.px(_LINE)), box.centre)
        for line in lines:
            for seat in line["seats"]:
                x, y = place(line["places"][-1], seat)
                canvas.pawn(pawns[seat], (x + 14 + _APART * seat, y), 24)
        for number, point in enumerate(self._points, 1):
            disc = Rect.around(place(point["place"], self.seat), 20)
            canvas.panel(disc, _color(point), 10, DARK_INK)
            canvas.text(str(number), disc, 12, DARK_INK, bold=True, align="centre")
        return plot

    def paint(self, canvas: Canvas, room: Rect) -> Rect:
        """Returns the room that is left."""
        review, colors = self._review, canvas.colors
        box, room = room.cut_top(min(room.height, 176), GAP)
        canvas.panel(box, colors.panel)
        row, rest = box.inset(8).cut_top(ROW - 2, 6)
        if not (review and self._is_whole):
            canvas.text(say("Looking for the turning points…"), row, 15, align="centre")
            bar = rest.inset(20, 0).cut_top(10)[0]
            canvas.panel(bar, colors.well, 5)
            share = review["judged"] / review["total"] if review else 0
            canvas.panel(bar.cut_left(10 + (bar.width - 10) * share)[0], colors.accent, 5)
            return room
        if len(seats := review["seats"]) > 1:
            who, row = row.cut_left(100, 6)
            tip = say("See another player's turning points.")
            stepper(canvas, "whose", who, seats, self.seat, self._choose_seat, "", tip)
            canvas.pawn(self._controller.appearance.pawns[self.seat], who.centre, who.height)
        self._paint_tabs(canvas, row)
        buttons, words = rest.cut_bottom(ROW, 4)
        if hint := self._controller.hint:
            canvas.paragraph(hint["text"], rest, 15, HINT, align="centre")
        elif self.point:
            canvas.paragraph(self.point["text"], words, 15, _color(self.point), align="centre")
            button_row(canvas, buttons, self._buttons(self.point), 13)
        elif self._points:
            canvas.paragraph(say("Pick a turning point to see it."), rest, 15, align="centre")
        else:
            canvas.paragraph(say("No slips in this game. Well played!"), rest, 15, align="centre")
        return room

    def _paint_tabs(self, canvas: Canvas, row: Rect) -> None:
        for number, (point, box) in enumerate(zip(self._points, row.grid(3, 1, 4), strict=False)):
            tip = say("Turning point {number} (key {number}).", number=number + 1)
            press, chosen = partial(self.pick, number), point is self.point
            button(canvas, box, Button(("point", number), point["title"], press, tip, chosen), 13)
            canvas.fill(box.inset(10, 2).cut_bottom(3)[0], _color(point))

    def _buttons(self, point: TurningPoint) -> list[Button]:
        watch = partial(self._watch, point)
        tip = say("Watch the turn again.")
        again = Button("played", say("As played"), partial(watch, False), tip, sign="play")
        tip = say("Watch a better turn on the board (B).")
        better = Button("better", say("The better turn"), partial(watch, True), tip, True, "bulb")
        return [again, better] if point["better_end"] else [again]


def _color(point: TurningPoint) -> str:
    return WARNING if point["better_end"] else _PRAISE
