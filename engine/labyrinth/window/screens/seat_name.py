"""For a table's owner: giving an empty seat the name of whoever is to take it."""

from collections.abc import Callable, Hashable

from labyrinth.art.scripts import less_a_letter
from labyrinth.canvas.canvas import Canvas
from labyrinth.sentences import say
from labyrinth.theme.nodes import plain_text
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import ROW, Button, button_row, sheet, text_field

_LONGEST = 40


class SeatNameForm(Screen):
    overlay = True

    def __init__(
        self, shell: Services, name: str, unset: str, save: Callable[[str], object]
    ) -> None:
        """`unset` is what the seat is called with no name."""
        super().__init__(shell)
        self._name, self._unset, self._save = name, unset, save

    @property
    def first_focus(self) -> Hashable:
        return "name"

    def paint(self, canvas: Canvas) -> None:
        footer, room = sheet(canvas, 480, 170, say("Who will sit here?")).cut_bottom(ROW, 14)
        field, repaint, tip = room.cut_top(ROW + 4)[0], self.shell.repaint, say("Name")
        text_field(canvas, "name", field, self._name, repaint, tip, typing=True, unset=self._unset)
        buttons = [
            Button("close", say("Cancel"), self.close, say("Change nothing.")),
            Button("confirm", say("Save"), self._confirm, primary=True),
        ]
        button_row(canvas, footer.cut_right(260)[0], buttons)

    def typed(self, text: str) -> None:
        self._name = (self._name + plain_text(text)).lstrip()[:_LONGEST]

    def key(self, name: str) -> bool:
        in_the_field = self.shell.focused in (None, "name")
        if name == "backspace":
            self._name = less_a_letter(self._name)
        elif name == "ctrl+v":
            self.typed(self.shell.clipboard.get_clipboard_text())
        elif name == "enter" and in_the_field:
            self._confirm()
        elif not (name == "space" and in_the_field):
            return super().key(name)
        return True

    def _confirm(self) -> None:
        self.close()
        self._save(self._name.strip())
