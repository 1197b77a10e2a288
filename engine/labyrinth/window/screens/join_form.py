"""Joining someone else's table by its link."""

from functools import partial

from labyrinth.art.palette import WARNING
from labyrinth.canvas.canvas import Canvas
from labyrinth.client.guest import GuestConnection
from labyrinth.errors import TableError, sentence_of
from labyrinth.protocol.links import TableLink
from labyrinth.sentences import say
from labyrinth.window.screens.door import DoorScreen
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.text_box import Form, TextBox
from labyrinth.window.ui.widgets import ROW, Button, button, button_row, sheet, text_field

_LONGEST = 500
_ABOUT = say(
    "Paste the link that you were sent. You need none of the game's themes or plugins. To invite "
    "others to your own game, set their seats to Guest."
)


def joined_screen(shell: Services, link: TableLink, name: str) -> Screen:
    name = name.strip() or shell.settings["guest_name"]
    return DoorScreen(shell, GuestConnection(link, name, shell.settings))


class JoinForm(Form):
    def __init__(self, shell: Services) -> None:
        name = TextBox(shell, shell.settings["guest_name"], _LONGEST)
        super().__init__(shell, link=TextBox(shell, "", _LONGEST), name=name)
        self._error = ""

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
            if key == self.field:
                self.boxes[key].paint(canvas, key, field, label)
            else:
                press = partial(self._enter, key)
                text_field(canvas, key, field, self.boxes[key].text, press, label)
            if key == "link":
                tip = say("Paste the link (Ctrl+V).")
                button(
                    canvas, side, Button("paste", say("Paste"), self._paste_link, tip, sign="copy")
                )
        buttons = [
            Button("close", say("Cancel"), self.close, say("Back to the menu (Esc).")),
            Button(
                "confirm", say("Join"), self.confirm, say("Take a seat, or watch."), True, "people"
            ),
        ]
        button_row(canvas, footer.cut_right(260)[0], buttons)

    def tick(self, seconds: float) -> None:
        """Typing follows the keyboard's focus."""
        if (focused := self.shell.focused) in self.boxes and focused != self.field:
            self._enter(str(focused))
            self.shell.repaint()

    def _enter(self, field: str) -> None:
        self.field = field
        self.boxes[field].key("ctrl+a")

    def _paste_link(self) -> None:
        self._enter("link")
        self.key("ctrl+v")

    def confirm(self) -> None:
        try:
            link = TableLink.parse(self.boxes["link"].text.strip())
        except TableError as error:
            self._error = sentence_of(error)
            return
        self.shell.settings.change(guest_name=self.boxes["name"].text.strip())
        self.shell.show(joined_screen(self.shell, link, ""))
