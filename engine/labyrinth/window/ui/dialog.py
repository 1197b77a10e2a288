"""A message, or a question to confirm."""

from collections.abc import Callable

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
    ) -> None:
        super().__init__(shell)
        self.title, self.text, self._confirm = title, text, confirm
        self._cancel = cancel or say("Cancel")

    def paint(self, canvas: Canvas) -> None:
        lines = len(canvas.lines(self.text, 512, 15))
        room = sheet(canvas, 560, 130 + lines * canvas.line_height(15), self.title)
        row, words = room.cut_bottom(ROW, 14)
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
