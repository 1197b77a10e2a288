"""For a table's owner: giving an empty seat the name of whoever is to take it."""

from collections.abc import Callable, Hashable

from labyrinth.canvas.canvas import Canvas
from labyrinth.sentences import say
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.text_box import TextBox
from labyrinth.window.ui.widgets import ROW, Button, button_row, sheet

_LONGEST = 40


class SeatNameForm(Screen):
    overlay = True

    def __init__(
        self, shell: Services, name: str, unset: str, save: Callable[[str], object]
    ) -> None:
        """`unset` is what the seat is called with no name."""
        super().__init__(shell)
        self._name, self._unset, self._save = TextBox(shell, name, _LONGEST), unset, save

    @property
    def first_focus(self) -> Hashable:
        return "name"

    def paint(self, canvas: Canvas) -> None:
        footer, room = sheet(canvas, 480, 170, say("Who will sit here?")).cut_bottom(ROW, 14)
        self._name.paint(canvas, "name", room.cut_top(ROW + 4)[0], say("Name"), self._unset)
        buttons = [
            Button("close", say("Cancel"), self.close, say("Change nothing.")),
            Button("confirm", say("Save"), self._confirm, primary=True),
        ]
        button_row(canvas, footer.cut_right(260)[0], buttons)

    def typed(self, text: str) -> None:
        self._name.typed(text)

    def key(self, name: str) -> bool:
        in_the_field = self.shell.focused in (None, "name")
        if name == "enter" and in_the_field:
            self._confirm()
            return True
        for_a_button = not in_the_field and name in ("left", "right", "space")
        return (not for_a_button and self._name.key(name)) or super().key(name)

    def _confirm(self) -> None:
        self.close()
        self._save(self._name.text.strip())
