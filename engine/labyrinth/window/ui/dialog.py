"""A message, or a question to confirm."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from labyrinth.window.ui.canvas import LEADING, Canvas
from labyrinth.window.ui.screen import Screen
from labyrinth.window.ui.widgets import ROW, Button, button_row, sheet

if TYPE_CHECKING:
    from labyrinth.window.ui.shell import Shell


class Dialog(Screen):
    overlay = True

    def __init__(
        self,
        shell: "Shell",
        title: str,
        text: str,
        confirm: tuple[str, Callable[[], object]] | None = None,
    ) -> None:
        super().__init__(shell)
        self.title, self.text, self._confirm = title, text, confirm

    def paint(self, canvas: Canvas) -> None:
        lines = len(canvas.lines(self.text, 512, 15))
        room = sheet(canvas, 560, 130 + lines * 15 * LEADING, self.title)
        row, words = room.cut_bottom(ROW, 14)
        canvas.paragraph(self.text, words, 15)
        buttons = [Button("OK", self.close, "Close this message.", primary=True)]
        if self._confirm:
            buttons = [
                Button("Cancel", self.close, "Change nothing."),
                Button(self._confirm[0], self._go_ahead, primary=True),
            ]
        button_row(canvas, row.cut_right(130 * len(buttons))[0], buttons)

    def _go_ahead(self) -> None:
        assert self._confirm is not None
        self.close()
        self._confirm[1]()
