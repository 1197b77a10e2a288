"""Picking or adding the person whose stars and streak are counted."""

from collections.abc import Hashable
from functools import partial

from labyrinth.canvas.canvas import Canvas
from labyrinth.sentences import say
from labyrinth.window.screens.naming import NameForm, ask_for_name
from labyrinth.window.screens.people import choose_playing, people, playing
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import ROW, TALL, Button, button, button_row, sheet


class WhoScreen(Screen):
    overlay = True

    def __init__(self, shell: Services) -> None:
        super().__init__(shell)
        shell.settings.refresh("people")

    @property
    def first_focus(self) -> Hashable:
        return ("person", playing(self.shell.settings).name)

    def paint(self, canvas: Canvas) -> None:
        now = playing(self.shell.settings)
        known = [each for each in people(self.shell.settings) if each.named or not each.name]
        footer, room = sheet(canvas, 620, 330, say("Who is playing?")).cut_bottom(ROW, 14)
        for each, box in zip(known, room.cut_top(4 * TALL + 18)[0].grid(3, 4, 6), strict=False):
            pick = partial(self._pick, each.name)
            button(canvas, box, Button(("person", each.name), each.label, pick, "", each == now))
        form = NameForm(self.shell, say("What is your name?"), "", self._pick)
        add = partial(self.shell.open, form) if now.name else partial(ask_for_name, self.shell, now)
        buttons = [
            Button("add", say("New person") if now.name else say("Give your name"), add),
            Button("close", say("Close"), self.close, primary=True, sign="tick"),
        ]
        button_row(canvas, footer, buttons)

    def _pick(self, name: str) -> None:
        choose_playing(self.shell.settings, name)
        self.close()
