"""Picking or adding the person whose stars and streak are counted."""

from collections.abc import Hashable
from functools import partial

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.sentences import say
from labyrinth.window.screens.naming import NameForm, ask_for_name, ask_to_claim
from labyrinth.window.screens.people import Person, choose_playing, people, playing
from labyrinth.window.screens.people_screen import people_button
from labyrinth.window.screens.person_row import paint_person
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import (
    ROW,
    TALL,
    Button,
    button_row,
    close_button,
    page_count,
    pager,
    sheet,
)

_ACROSS, _EACH_PAGE = 3, 15


class WhoScreen(Screen):
    overlay = True

    def __init__(self, shell: Services) -> None:
        super().__init__(shell)
        shell.settings.refresh("people")
        self._page = 0

    @property
    def first_focus(self) -> Hashable:
        return ("person", playing(self.shell.settings).name)

    def _listed(self) -> list[Person]:
        now = playing(self.shell.settings)
        known = (each for each in people(self.shell.settings) if each.named or not each.name)
        return [now, *(each for each in known if each.name != now.name)]

    @property
    def _unclaimed(self) -> bool:
        """Whether the one who is playing has made progress, and has given no name."""
        return not playing(self.shell.settings).name and "" in self.shell.settings["people"]

    def paint(self, canvas: Canvas) -> None:
        listed = self._listed()
        pages, rows = (
            page_count(len(listed), _EACH_PAGE),
            page_count(len(listed[:_EACH_PAGE]), _ACROSS),
        )
        self._page = min(self._page, pages - 1)
        room = sheet(canvas, 700, 160 + (TALL + 6) * rows, say("Who is playing?"))
        corner = Rect(room.right - 160, room.y - 42, 160, 32)
        footer, room = room.cut_bottom(ROW, 20)
        about, room = room.cut_top(20, 10)
        canvas.text(say("Everyone has their own stars and streak."), about, 15, canvas.colors.faint)
        shown = listed[self._page * _EACH_PAGE :]
        for each, box in zip(shown, room.grid(_ACROSS, rows, 6), strict=False):
            paint_person(canvas, box, each, partial(self._pick, each.name), each is listed[0])
        pager(canvas, "page", corner, self._page, pages, partial(setattr, self, "_page"))
        buttons = [
            Button("add", say("New person"), self._add, sign="plus"),
            people_button(self.shell),
        ]
        if self._unclaimed:
            name, tip = partial(ask_for_name, self.shell, listed[0]), say("You keep your stars.")
            buttons.insert(0, Button("name", say("Give your name"), name, tip, sign="pen"))
        button_row(canvas, footer.cut_left(170 * len(buttons))[0], buttons)
        close_button(canvas, footer, self.close, say("Change nothing."))

    def _add(self) -> None:
        self.shell.open(NameForm(self.shell, say("What is your name?"), "", self._pick))

    def _pick(self, name: str) -> None:
        unclaimed = self._unclaimed
        choose_playing(self.shell.settings, name)
        self.close()
        if name and unclaimed:
            ask_to_claim(self.shell, playing(self.shell.settings).name)
