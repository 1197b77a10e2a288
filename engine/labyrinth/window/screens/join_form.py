"""Joining someone else's table by its link."""

from collections.abc import Hashable
from functools import partial

from labyrinth.art.palette import WARNING
from labyrinth.canvas.canvas import Canvas
from labyrinth.client.guest import GuestConnection
from labyrinth.errors import TableError, sentence_of
from labyrinth.protocol.links import TableLink
from labyrinth.sentences import say
from labyrinth.window.screens.door import DoorScreen
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.text_box import TextBox
from labyrinth.window.ui.widgets import ROW, Button, button, button_row, sheet, text_field

_LONGEST = 500
_ABOUT = say(
    "Paste the link that you were sent. You need none of the game's themes or plugins. To invite "
    "others to your own game, set their seats to Guest."
)


def joined_screen(shell: Services, link: TableLink, name: str) -> Screen:
    name = name.strip() or shell.settings["guest_name"]
    return DoorScreen(shell, GuestConnection(link, name, shell.settings))


class JoinForm(Screen):
    overlay = True

    def __init__(self, shell: Services) -> None:
        super().__init__(shell)
        self._boxes = {
            "link": TextBox(shell, "", _LONGEST),
            "name": TextBox(shell, shell.settings["guest_name"], _LONGEST),
        }
        self._field, self._error = "link", ""

    @property
    def first_focus(self) -> Hashable:
        return self._field

    def paint(self, canvas: Canvas) -> None:
        footer, room = sheet(canvas, 680, 290, say("Join a table")).cut_bottom(ROW, 14)
        about, room = room.cut_top(42, 8)
        color = WARNING if self._error else canvas.colors.faint
        canvas.paragraph(self._error or _ABOUT, about, 14, color)
        for key, label in (("link", say("Link")), ("name", say("Your name"))):
            row, room = room.cut_top(ROW + 4, 10)
            words, field = row.cut_left(100)
            canvas.text(label, words, 15)
            side, field = field.cut_right(100, 8)
            if key == self._field:
                self._boxes[key].paint(canvas, key, field, label)
            else:
                press = partial(self._enter, key)
                text_field(canvas, key, field, self._boxes[key].text, press, label)
            if key == "link":
                tip = say("Paste the link (Ctrl+V).")
                button(
                    canvas, side, Button("paste", say("Paste"), self._paste_link, tip, sign="copy")
                )
        buttons = [
            Button("close", say("Cancel"), self.close, say("Back to the menu (Esc).")),
            Button(
                "confirm", say("Join"), self._join, say("Take a seat, or watch."), True, "people"
            ),
        ]
        button_row(canvas, footer.cut_right(260)[0], buttons)

    def tick(self, seconds: float) -> None:
        """Typing follows the keyboard's focus."""
        if (focused := self.shell.focused) in self._boxes and focused != self._field:
            self._enter(str(focused))
            self.shell.repaint()

    def _enter(self, field: str) -> None:
        self._field = field
        self._boxes[field].key("ctrl+a")

    def _paste_link(self) -> None:
        self._enter("link")
        self.key("ctrl+v")

    def typed(self, text: str) -> None:
        self._boxes[self._field].typed(text)

    def key(self, name: str) -> bool:
        in_a_field = self.shell.focused in (None, *self._boxes)
        if name == "enter" and in_a_field:
            self._join()
            return True
        for_a_button = not in_a_field and name in ("left", "right", "space")
        return (not for_a_button and self._boxes[self._field].key(name)) or super().key(name)

    def _join(self) -> None:
        try:
            link = TableLink.parse(self._boxes["link"].text.strip())
        except TableError as error:
            self._error = sentence_of(error)
            return
        self.shell.settings.change(guest_name=self._boxes["name"].text.strip())
        self.shell.show(joined_screen(self.shell, link, ""))
