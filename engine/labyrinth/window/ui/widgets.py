"""Buttons and the other controls."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.colors import BLACK, ink_on, mix, shade
from labyrinth.sentences import say

T = TypeVar("T")

ROW, TALL = 34, 44
FIELD_TEXT, FIELD_MARGIN = 15, 9
_TOOL_LABEL, _TOOL_GAP = 11.5, 4
Press = Callable[[], object]
_MOST_IN_A_RING = 20
"""A longer list of values stops at its ends, rather than going round."""


class Button(NamedTuple):
    """With no `press` it is greyed. It is known by its key, since labels change with language."""

    key: Hashable
    label: str
    press: Press | None
    tip: str = ""
    primary: bool = False
    sign: str = ""
    once: bool = False


def button(canvas: Canvas, rect: Rect, spec: Button, size: float = 14) -> None:
    """A sign goes beside its label or, on a tall and narrow button, above it."""
    colors = canvas.colors
    tip = spec.tip or spec.label
    pointed = canvas.hotspot(
        spec.key, rect, spec.press, tip, focusable=bool(spec.press), once=spec.once
    )
    if spec.press is None:
        fill, ink = mix(colors.panel, colors.button, 0.3), mix(colors.panel, colors.faint, 0.5)
    else:
        fill = shade(colors.accent if spec.primary else colors.button, 0.16 if pointed else 0)
        ink = ink_on(fill)
        canvas.panel(rect.moved(0, 1.5), BLACK, 7, opacity=0.35)
    canvas.panel(rect, fill, 7, shade(fill, 0.12))
    words, side = rect.inset(4, 0), min(size * 1.45, rect.height - 8)
    icon = words
    if spec.sign and spec.label and rect.height >= TALL > rect.width / 2.2:
        words, icon = rect.inset(2, 3).cut_bottom(15)
        size, side = _TOOL_LABEL, 22
    elif spec.sign and spec.label:
        both = min(words.width, side + 5 + canvas.width_of(spec.label, size, True) + 2)
        icon, words = Rect.around(rect.centre, both, rect.height).cut_left(side, 5)
    if spec.sign:
        canvas.sign(spec.sign, icon.centre, side, ink)
    canvas.text(spec.label, words, size, ink, bold=True, align="centre")


def button_row(
    canvas: Canvas, rect: Rect, specs: Sequence[Button], size: float = 14, gap: float = 6
) -> None:
    """Buttons that fill a row, each as wide as its label needs."""
    widths = [
        canvas.width_of(spec.label, size, True) + (30 if spec.sign else 0) + 20 * bool(spec.label)
        for spec in specs
    ]
    stretch = (rect.width - gap * (len(specs) - 1)) / (sum(widths) or 1)
    for spec, width in zip(specs, widths, strict=True):
        box, rect = rect.cut_left(width * stretch, gap)
        button(canvas, box, spec, size)


def tool_row(canvas: Canvas, rect: Rect, specs: Sequence[Button]) -> None:
    """Buttons of one width, but that a long label borrows from the short ones.

    If there is a free place, the last one takes that instead.
    """
    slots = max(5, len(specs))
    even = (rect.width - _TOOL_GAP * (slots - 1)) / slots
    needs = [max(34, canvas.width_of(spec.label, _TOOL_LABEL, True) + 8) for spec in specs]
    wide = len(specs) < slots and needs[-1] > even
    if wide:
        needs.pop()
    lacking = sum(max(0, need - even) for need in needs)
    lent = min(1, lacking / (sum(max(0, even - need) for need in needs) or 1))
    widths = [need + max(0, even - need) * (1 - lent) for need in needs]
    for spec, width in zip(specs, widths, strict=False):
        box, rect = rect.cut_left(width * even * len(widths) / sum(widths), _TOOL_GAP)
        button(canvas, box, spec, 13)
    if wide:
        button(canvas, rect.cut_left(2 * even + _TOOL_GAP)[0], specs[-1], 13)


def close_button(canvas: Canvas, footer: Rect, close: Press, tip: str) -> None:
    button(
        canvas, footer.cut_right(120)[0], Button("close", say("Close"), close, tip, True, "tick")
    )


def switch(
    canvas: Canvas, key: Hashable, row: Rect, label: str, on: bool, flip: Press, tip: str
) -> None:
    colors = canvas.colors
    if canvas.hotspot(key, row, flip, tip):
        canvas.panel(row.inset(-4, 0), colors.button, opacity=0.5)
    place, words = row.cut_right(48, 8)
    canvas.text(label, words, 15)
    track = Rect.around(place.centre, 46, 24)
    canvas.panel(track, colors.accent if on else colors.well, 12, "" if on else colors.edge)
    knob = Rect.around(track.at(0.74 if on else 0.26, 0.5), 18)
    canvas.panel(knob, colors.well if on else colors.faint, 9)
    if on:
        canvas.sign("tick", knob.centre, 14)


def stepper(
    canvas: Canvas,
    key: Hashable,
    rect: Rect,
    values: Sequence[Any],
    value: Any,
    choose: Callable[[Any], object],
    shown: str,
    tip: str,
    *,
    ends: bool = False,
) -> None:
    """A value between two arrows. An amount that has `ends` gets a minus and a plus."""
    at = values.index(value) if value in values else 0
    canvas.panel(rect, canvas.colors.well, 7)
    left, rest = rect.cut_left(32)
    right, middle = rest.cut_right(32)
    for box, name, step in ((left, "left", -1), (right, "right", 1)):
        goes_round = 1 < len(values) <= _MOST_IN_A_RING and not ends
        possible = goes_round or 0 <= at + step < len(values)
        press = partial(choose, values[(at + step) % len(values)]) if possible else None
        button(
            canvas,
            box,
            Button((key, name), "", press, tip, sign=("minus", "plus")[step > 0] if ends else name),
        )
    canvas.text(shown, middle.inset(3, 0), 14, bold=True, align="centre")


def labelled(canvas: Canvas, row: Rect, label: str, control_width: float = 170) -> Rect:
    """Write a label on the left of a row, and return the place for its control."""
    control, words = row.cut_right(control_width, 8)
    canvas.text(label, words, 15)
    return control


def pager(
    canvas: Canvas, key: str, rect: Rect, page: int, pages: int, turn: Callable[[int], object]
) -> None:
    if pages > 1:
        shown = say("{page} of {pages}", page=page + 1, pages=pages)
        stepper(
            canvas,
            key,
            Rect.around(rect.centre, 160, 32),
            range(pages),
            page,
            turn,
            shown,
            say("Turn the page."),
        )


def page_count(things: int, each: int) -> int:
    return max(1, -(-things // max(1, each)))


def paginated(
    things: Iterable[T], height_of: Callable[[T], float], room: float
) -> list[list[tuple[T, float]]]:
    """Each with its height, on as few pages as hold them."""
    pages: list[list[tuple[T, float]]] = [[]]
    used = 0.0
    for thing in things:
        height = min(room, height_of(thing))
        if used + height > room + 5:
            pages.append([])
            used = 0.0
        pages[-1].append((thing, height))
        used += height
    return pages


def sheet(canvas: Canvas, width: float, height: float, title: str) -> Rect:
    """A titled box in the middle of the screen. Returns the room under the title."""
    box = Rect.around(canvas.area.centre, width, min(height, canvas.area.height - 24))
    canvas.panel(box, canvas.colors.panel, 14, canvas.colors.edge)
    heading, body = box.inset(24, 18).cut_top(32, 10)
    canvas.text(title, heading, 23, canvas.colors.accent, bold=True)
    return body


def text_field(
    canvas: Canvas,
    key: Hashable,
    field: Rect,
    text: str,
    press: Press,
    tip: str,
    *,
    unset: str = "",
    beside: Callable[[Rect], Rect] = lambda words: words,
) -> None:
    """A box that is not being typed in: see TextBox for one that is.

    `unset` stands in for no text. `beside` paints something in it, and returns the rest.
    """
    colors, pointed = canvas.colors, canvas.hotspot(key, field, press, tip)
    canvas.panel(field, colors.well, 7, colors.faint if pointed else colors.edge)
    canvas.text(text or unset, beside(field.inset(FIELD_MARGIN, 0)), FIELD_TEXT)
