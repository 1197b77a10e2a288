"""For a table's owner: giving an empty seat the name of whoever is to take it."""

from collections.abc import Callable

from labyrinth.canvas.canvas import Canvas
from labyrinth.sentences import say
from labyrinth.window.ui.screen import Services
from labyrinth.window.ui.text_box import Form, TextBox
from labyrinth.window.ui.widgets import ROW, Button, button_row, sheet

_LONGEST = 40


class SeatNameForm(Form):
    def __init__(
        self, shell: Services, name: str, unset: str, save: Callable[[str], object]
    ) -> None:
        """`unset` is what the seat is called with no name."""
        self._name, self._unset, self._save = TextBox(shell, name, _LONGEST), unset, save
        super().__init__(shell, name=self._name)

    def paint(self, canvas: Canvas) -> None:
        footer, room = sheet(canvas, 480, 170, say("Who will sit here?")).cut_bottom(ROW, 14)
        self._name.paint(canvas, "name", room.cut_top(ROW + 4)[0], say("Name"), self._unset)
        buttons = [
            Button("close", say("Cancel"), self.close, say("Change nothing.")),
            Button("confirm", say("Save"), self.confirm, primary=True),
        ]
        button_row(canvas, footer.cut_right(260)[0], buttons)

    def confirm(self) -> None:
        self.close()
        self._save(self._name.text.strip())
