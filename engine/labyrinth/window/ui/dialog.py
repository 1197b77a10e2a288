"""A message, or a question to confirm."""

from collections.abc import Callable

from labyrinth.art.palette import WARNING
from labyrinth.canvas.canvas import Canvas
from labyrinth.sentences import say
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import ROW, Button, button_row, sheet


class Dialog(Screen):
    overlay = True

    def __init__(
        self,
        shell: Services,
        title: str,
        text: str,
        confirm: tuple[str, Callable[[], object]] | None = None,
        cancel: str = "",
        warning: str = "",
    ) -> None:
        super().__init__(shell)
        self.title, self.text, self._confirm = title, text, confirm
        self._cancel, self._warning = cancel or say("Cancel"), warning

    def paint(self, canvas: Canvas) -> None:
        def height(text: str, width: float) -> float:
            return len(canvas.lines(text, width, 15)) * canvas.line_height(15) if text else 0

        warned = height(self._warning, 484) + 32 if self._warning else 0
        room = sheet(canvas, 560, 130 + warned + height(self.text, 512), self.title)
        row, words = room.cut_bottom(ROW, 14)
        if self._warning:
            box, words = words.cut_top(warned - 12, 12)
            canvas.panel(box, "#3a1210", 10, WARNING, 2)
            canvas.paragraph(self._warning, box.inset(14, 10), 15)
        canvas.paragraph(self.text, words, 15)
        buttons = [Button("close", say("OK"), self.close, say("Close this message."), True)]
        if self._confirm:
            buttons = [
                Button("close", self._cancel, self.close, say("Change nothing.")),
                Button("confirm", self._confirm[0], self._go_ahead, primary=True),
            ]
        button_row(canvas, row.cut_right(150 * len(buttons))[0], buttons)

    def _go_ahead(self) -> None:
        assert self._confirm is not None
        self.close()
        self._confirm[1]()


class ErrorDialog(Dialog):
    """A file is bad, or a plugin is broken."""

    def __init__(self, shell: Services, error: str) -> None:
        super().__init__(shell, say("Something went wrong"), error)
