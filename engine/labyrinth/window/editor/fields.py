"""The editor's text fields. One at a time is typed in."""

from collections.abc import Callable, Hashable
from functools import partial

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.sentences import spoken
from labyrinth.window.ui.screen import Services
from labyrinth.window.ui.text_box import TextBox
from labyrinth.window.ui.widgets import text_field

_PAUSE = 0.4
"""In seconds. After it, what has been typed so far is applied."""
Apply = Callable[[str], object]


class Fields:
    def __init__(self, shell: Services) -> None:
        self._shell = shell
        self._open: tuple[Hashable, TextBox, Apply] | None = None
        self._applied, self._rested = "", 0.0

    def paint(
        self,
        canvas: Canvas,
        key: Hashable,
        rect: Rect,
        text: str,
        apply: Apply,
        tip: str,
        *,
        unset: str = "",
        shown: str = "",
        longest: int = 200,
    ) -> None:
        """`shown` stands in for a long text, until it is typed in."""
        if self._open and self._open[0] == key:
            self._open[1].paint(canvas, key, rect, tip, unset)
        else:
            begin = partial(self.begin, key, text, apply, longest)
            text_field(canvas, key, rect, shown or text, begin, tip, unset=unset)

    def begin(self, key: Hashable, text: str, apply: Apply, longest: int) -> None:
        self.finish()
        box = TextBox(self._shell, spoken(text), longest)
        self._open, self._applied = (key, box, apply), box.text

    def finish(self) -> None:
        try:
            self._apply()
        finally:
            self._open = None

    def _apply(self) -> None:
        if self._open and (text := self._open[1].text) != self._applied:
            self._applied = text
            self._open[2](text.strip())
            self._shell.repaint()

    def tick(self, seconds: float) -> None:
        self._rested += seconds
        if self._rested >= _PAUSE:
            self._apply()

    def key(self, name: str) -> bool:
        if not self._open:
            return False
        self._rested = 0
        if name in ("enter", "escape", "tab", "shift+tab", "up", "down"):
            self.finish()
            return name in ("enter", "escape")
        return self._open[1].key(name)

    def typed(self, text: str) -> None:
        if self._open:
            self._rested = 0
            self._open[1].typed(text)
