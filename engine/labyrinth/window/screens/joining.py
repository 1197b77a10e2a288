"""Waiting for a host's first messages."""

from collections.abc import Callable

from labyrinth.art.palette import WARNING
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.client.connection import Connection, Trouble
from labyrinth.client.inbox import Inbox
from labyrinth.sentences import say
from labyrinth.window.play.follower import Arrival
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import ROW, Button, button

MakeScreen = Callable[[Services, Arrival], Screen]


def join(shell: Services, connection: Connection, make_screen: MakeScreen) -> Screen:
    """The screen for a connection or, if the host has yet to speak, one that waits for it."""
    inbox = Inbox(connection)
    arrival = _arrival(inbox)
    return make_screen(shell, arrival) if arrival else JoiningScreen(shell, inbox, make_screen)


def _arrival(inbox: Inbox) -> Arrival | None:
    """It waits for the present position, which comes after any that were missed."""
    inbox.collect()
    if inbox.joined and any(not update["past"] for update in inbox.updates):
        return Arrival(inbox, inbox.joined, inbox.updates.popleft())
    return None


class JoiningScreen(Screen):
    def __init__(self, shell: Services, inbox: Inbox, make_screen: MakeScreen) -> None:
        super().__init__(shell)
        self._inbox, self._make_screen = inbox, make_screen
        self._handed_on = False
        self.trouble: Trouble | None = None

    def paint(self, canvas: Canvas) -> None:
        words, row = Rect.around(canvas.area.centre, 640, 130 + ROW).cut_top(130)
        title, why = words.cut_top(60)
        if trouble := self.trouble:
            canvas.text(say("You could not join"), title, 23, bold=True, align="centre")
            canvas.paragraph(trouble.message, why, 15, WARNING, align="centre")
        else:
            canvas.text(say("Opening the game…"), why, 23, bold=True, align="centre")
        label = say("Menu") if trouble else say("Cancel")
        leave = Button("close", label, self.shell.home, say("Go to the menu."))
        button(canvas, Rect.around(row.centre, 130, ROW), leave)

    def tick(self, seconds: float) -> None:
        if arrival := _arrival(self._inbox):
            self._handed_on = True
            self.shell.replace(self, self._make_screen(self.shell, arrival))
        elif (trouble := self._inbox.connection.trouble) and trouble.final and not self.trouble:
            self.trouble = trouble
            self.shell.repaint()

    def removed(self) -> None:
        if not self._handed_on:
            self._inbox.connection.close()
