"""A picture of many games between bots: how long they are, and who wins from which seat."""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from labyrinth.art.palette import WARNING
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.sentences import joined, say

_MOST_BARS = 24
_GAP = 12


class SeatWins(NamedTuple):
    name: str
    color: str
    rate: float
    interval: Sequence[float]


class Playtest(NamedTuple):
    title: str
    lengths: Sequence[int]
    """In turns, of the games that ended."""
    unfinished: int
    ties: int
    seats: Sequence[SeatWins]


def paint_playtests(canvas: Canvas, room: Rect, tests: Sequence[Playtest]) -> None:
    """One under another, with the same scale of lengths."""
    lengths = [length for test in tests for length in test.lengths] or [1]
    step = _round_step((max(lengths) - min(lengths) + 1) / _MOST_BARS)
    bars = range(min(lengths) // step * step, max(lengths) + 1, step)
    for test, box in zip(tests, room.grid(1, len(tests), _GAP), strict=True):
        canvas.panel(box, canvas.colors.panel, 12)
        head, rest = box.inset(16, 10).cut_top(28, 4)
        counts, title = head.cut_right(head.width * 0.55, _GAP)
        canvas.text(test.title, title, 19, bold=True)
        canvas.text(_counts(test), counts, 14, WARNING if test.unfinished else "", align="right")
        if test.lengths:
            is_wide = rest.width > 700
            first, second = rest.grid(2, 1, 3 * _GAP) if is_wide else rest.grid(1, 2, _GAP)
            _paint_lengths(canvas, first, test.lengths, bars)
            _paint_seats(canvas, second, test.seats)
        else:
            canvas.text(say("No game came to an end."), rest, 17, WARNING, align="centre")


def _round_step(least: float) -> int:
    tens = 10 ** max(0, math.floor(math.log10(least)))
    return next(int(tens * times) for times in (1, 2, 5, 10) if tens * times >= least)


def _counts(test: Playtest) -> str:
    games = say("{count} game", "{count} games", count=len(test.lengths) + test.unfinished)
    ties = say("{count} tie", "{count} ties", count=test.ties)
    unfinished = say("{count} did not end", "{count} did not end", count=test.unfinished)
    return joined(" · ", [games, ties if test.ties else "", unfinished if test.unfinished else ""])


def _paint_lengths(canvas: Canvas, room: Rect, lengths: Sequence[int], bars: range) -> None:
    caption, room = room.cut_top(22, 4)
    legend, room = room.cut_bottom(18)
    canvas.text(say("How many games took so many turns."), legend, 12.5, canvas.colors.faint)
    axis, room = room.cut_bottom(20, 3)
    middle = round(median(lengths))
    text = say(
        "Half of the games take up to {count} turn, counting everyone’s.",
        "Half of the games take up to {count} turns, counting everyone’s.",
        count=middle,
    )
    canvas.text(text, caption, 14)
    counts = Counter(length // bars.step * bars.step for length in lengths)
    tallest, every = max(counts.values()), -(-len(bars) // 8)
    for number, (start, box) in enumerate(zip(bars, room.grid(len(bars), 1, 2), strict=True)):
        if count := counts[start]:
            bar = box.cut_bottom((box.height - 16) * count / tallest)[0]
            canvas.fill(bar, canvas.colors.accent)
            label = Rect.around(bar.at(0.5, 0), bar.width + 8, 14).moved(0, -8)
            canvas.text(str(count), label, 10.5, canvas.colors.faint, align="centre")
        if number % every == 0:
            at = box.centre[0] if bars.step == 1 else box.x
            canvas.text(str(start), Rect.around((at, axis.centre[1]), 50, 20), 12, align="centre")
    canvas.fill(Rect(room.x, room.bottom, room.width, 1), canvas.colors.faint)


def _verdict(seats: Sequence[SeatWins]) -> str:
    best, worst = (pick(seats, key=lambda seat: seat.rate) for pick in (max, min))
    if best.interval[0] > worst.interval[1]:
        return say("{best} wins clearly more often than {worst}.", best=best.name, worst=worst.name)
    return say("No seat is clearly favoured.")


def _paint_seats(canvas: Canvas, room: Rect, seats: Sequence[SeatWins]) -> None:
    caption, room = room.cut_top(22, 4)
    canvas.text(_verdict(seats), caption, 14)
    caption, room = room.cut_bottom(18, 2)
    text = say("Wins by seat. Each line shows what may be down to luck.")
    canvas.text(text, caption, 12.5, canvas.colors.faint)
    room = Rect.around(room.centre, room.width, min(room.height, 56 * len(seats)))
    for seat, row in zip(seats, room.grid(1, len(seats), 4), strict=True):
        name, row = row.cut_left(120, 6)
        figure, track = row.cut_right(50, 6)
        track = Rect.around(track.centre, track.width, min(track.height, 30))
        canvas.text(seat.name, name, 14)
        canvas.fill(track, canvas.colors.well)
        if seat.rate:
            canvas.fill(track.cut_left(track.width * seat.rate)[0], seat.color)
        low, high = (track.at(share, 0.5) for share in seat.interval)
        line = Rect(low[0], low[1] - 1, high[0] - low[0], 2)
        parts = line, *(Rect.around(end, 2, track.height * 0.55) for end in (low, high))
        for edge, color in ((1, canvas.colors.well), (0, canvas.colors.text)):
            for part in parts:
                canvas.fill(part.inset(-edge), color)
        percent = say("{percent}%", percent=round(100 * seat.rate))
        canvas.text(percent, figure, 15, bold=True, align="right")
