"""A line of text that is being typed, with a caret and a selection."""

from bisect import bisect_left, bisect_right
from collections.abc import Hashable
from functools import partial
from itertools import accumulate

from labyrinth.art.scripts import letters_of, runs_leftward
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Point, Rect
from labyrinth.theme.nodes import plain_text
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import FIELD_MARGIN, FIELD_TEXT


class TextBox:
    """It starts with all of its text selected. Its screen hands it keys and typing."""

    def __init__(self, shell: Services, text: str = "", longest: int = 200) -> None:
        self._shell, self._longest = shell, longest
        self.text = text

    @property
    def text(self) -> str:
        return self._text

    @text.setter
    def text(self, text: str) -> None:
        self._text = plain_text(text)
        self._anchor, self._caret = 0, len(self._text)
        self._scrolled = 0
        """Where the part that shows begins."""

    @property
    def _selection(self) -> tuple[int, int]:
        return min(self._anchor, self._caret), max(self._anchor, self._caret)

    def key(self, name: str) -> bool:
        """Whether it took the key. A space comes again as typing, and is put in then."""
        bare = name.removeprefix("shift+")
        start, end = self._selection
        stops = _stops(self._text)
        before = stops[max(0, bisect_left(stops, self._caret) - 1)]
        after = stops[min(len(stops) - 1, bisect_right(stops, self._caret))]
        moves = {"left": before, "right": after, "home": 0, "end": len(self._text)}
        if name == bare and start < end:
            moves |= {"left": start, "right": end}
        if bare in moves:
            self._move(moves[bare], selecting=name != bare)
        elif bare in ("backspace", "delete"):
            if start == end:
                self._anchor = before if bare == "backspace" else after
            self._replace("")
        elif name == "ctrl+a":
            self._anchor, self._caret = 0, len(self._text)
        elif name in ("ctrl+c", "ctrl+x"):
            if start < end:
                self._shell.clipboard.set_clipboard_text(self._text[start:end])
            if name == "ctrl+x":
                self._replace("")
        elif name == "ctrl+v":
            self.typed(self._shell.clipboard.get_clipboard_text().strip("\r\n"))
        else:
            return bare == "space"
        return True

    def typed(self, text: str) -> None:
        start, end = self._selection
        text, room = plain_text(text), max(0, self._longest - len(self._text) + end - start)
        # One more than fits shows whether the last letter is whole.
        if fitting := max(stop for stop in _stops(text[: room + 1]) if stop <= room):
            self._replace(text[:fitting])

    def _replace(self, text: str) -> None:
        start, end = self._selection
        self._text = self._text[:start] + text + self._text[end:]
        stops = _stops(self._text)  # what now stands side by side may have become one letter
        self._move(stops[bisect_left(stops, start + len(text))], selecting=False)

    def _move(self, to: int, selecting: bool) -> None:
        self._anchor, self._caret = self._anchor if selecting else to, to

    def paint(
        self, canvas: Canvas, key: Hashable, field: Rect, tip: str = "", unset: str = ""
    ) -> None:
        """`unset` stands in for no text."""
        colors, words = canvas.colors, field.inset(FIELD_MARGIN, 0)
        shown = self._scroll(canvas, words.width - 4)
        first, last = shown[0], shown[-1]
        text = self._text[first:last]
        places = {stop: canvas.width_of(self._text[first:stop], FIELD_TEXT) for stop in shown}
        if runs_leftward(next(filter(str.isalpha, text), "a")):
            places = {stop: places[last] - x for stop, x in places.items()}

        follow = partial(self._follow, places, field.width, canvas.dragged == key)
        canvas.hotspot(key, field, self._shell.repaint, tip, follow=follow)
        canvas.panel(field, colors.well, 7, colors.accent)
        line = words.inset(0, max(3, (field.height - canvas.line_height(FIELD_TEXT)) / 2))
        left, right = sorted(places[min(last, max(first, end))] for end in self._selection)
        if left < right:
            canvas.fill(Rect(line.x + left, line.y, right - left, line.height), colors.accent, 0.35)
        canvas.text(text, words, FIELD_TEXT)
        if not self._text:
            canvas.text(unset, words, FIELD_TEXT, colors.edge)
        canvas.fill(Rect(line.x + places[self._caret], line.y, 1.5, line.height), colors.accent)

    def _scroll(self, canvas: Canvas, room: float) -> list[int]:
        """As little as keeps the caret in sight and the box full. Returns the stops that show."""
        stops = _stops(self._text)

        def fits(start: int, end: int) -> bool:
            return canvas.width_of(self._text[start:end], FIELD_TEXT) <= room

        def earliest_with(end: int) -> int:
            return stops[bisect_left(stops, True, key=lambda start: fits(start, end))]

        latest = min(self._scrolled, self._caret, earliest_with(len(self._text)))
        stops = stops[bisect_left(stops, max(latest, earliest_with(self._caret))) :]
        self._scrolled = stops[0]
        showing = bisect_left(stops, True, key=lambda end: not fits(stops[0], end))
        return stops[: max(showing, bisect_right(stops, self._caret))]

    def _follow(self, places: dict[int, float], width: float, dragging: bool, at: Point) -> None:
        x, stops = at[0] * width - FIELD_MARGIN, _stops(self._text)
        nearest = min(places, key=lambda stop: abs(places[stop] - x))
        index = bisect_left(stops, nearest)
        if not 0 <= at[0] <= 1:  # beyond the box, a drag brings more into sight
            index += 1 if nearest == max(places) else -1
        self._move(stops[max(0, min(len(stops) - 1, index))], selecting=dragging)


class Form(Screen):
    """A sheet with lines to type, by their hotspots' keys. Enter in any of them confirms it."""

    overlay = True

    def __init__(self, shell: Services, **boxes: TextBox) -> None:
        super().__init__(shell)
        self.boxes, self.field = boxes, next(iter(boxes))

    @property
    def first_focus(self) -> Hashable:
        return self.field

    def confirm(self) -> None:
        raise NotImplementedError

    def typed(self, text: str) -> None:
        self.boxes[self.field].typed(text)

    def key(self, name: str) -> bool:
        in_a_field = self.shell.focused in (None, *self.boxes)
        if name == "enter" and in_a_field:
            self.confirm()
            return True
        for_a_button = not in_a_field and name in ("left", "right", "space")
        return (not for_a_button and self.boxes[self.field].key(name)) or super().key(name)


def _stops(text: str) -> list[int]:
    """Where a caret may stand."""
    return [0, *accumulate(map(len, letters_of(text)))]
