"""Picking a seat's pawn, and who sits there from those who have played before."""

from collections.abc import Hashable
from functools import partial

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.sentences import say
from labyrinth.window.menu.setup import Setup
from labyrinth.window.screens.people import Person, people
from labyrinth.window.screens.people_screen import people_button
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import ROW, Button, button, close_button, sheet

_MOST_PEOPLE, _ACROSS = 9, 3


def paint_wins(canvas: Canvas, box: Rect, wins: int) -> Rect:
    """At the right of a box. Returns the rest of it."""
    if not wins:
        return box
    count, box = box.cut_right(canvas.width_of(str(wins), 13, True) + 3, 1)
    cup, box = box.cut_right(16, 4)
    canvas.sign("cup", cup.centre, 16)
    canvas.text(str(wins), count, 13, canvas.colors.accent, bold=True)
    return box


class PawnPicker(Screen):
    overlay = True

    def __init__(self, shell: Services, setup: Setup, seat: int) -> None:
        super().__init__(shell)
        self._setup, self._seat = setup, seat

    def _free_people(self) -> list[Person]:
        setup = self._setup
        others = [setup.name(n).casefold() for n in range(len(setup.seats)) if n != self._seat]
        known = [person for person in people(self.shell.settings) if person.named]
        return [p for p in known if p.name.casefold() not in others][:_MOST_PEOPLE]

    @property
    def first_focus(self) -> Hashable:
        return ("pick", self._setup.homes[self._seat])

    def paint(self, canvas: Canvas) -> None:
        free = self._free_people()
        pawns, rows = self._setup.all_pawns, -(-len(free) // _ACROSS)
        below = 34 + (ROW + 6) * rows if rows else 0
        title = say("Pick your pawn") if self._setup.design.plan.homes else say("Pick your colour")
        room = sheet(canvas, max(620, 112 * len(pawns) + 48), 300 + below, title)
        footer, room = room.cut_bottom(ROW, 10)
        shelf, room = room.cut_top(168, 10)
        shelf = Rect.around(shelf.centre, min(shelf.width, 150 * len(pawns)), shelf.height)
        for home, box in enumerate(shelf.grid(len(pawns), 1, 8)):
            self._paint_pawn(canvas, box, home)
        if rows:
            heading, room = room.cut_top(22, 6)
            canvas.text(say("Or say who is playing"), heading, 15, canvas.colors.faint)
            for person, box in zip(free, room.grid(_ACROSS, rows, 6), strict=False):
                tip = say("With the pawn and the handicap that they last had.")
                press = partial(self._seat_person, person)
                button(canvas, box, Button(("person", person.name), "", press, tip))
                canvas.text(
                    person.name, paint_wins(canvas, box.inset(10, 0), person.wins), 15, bold=True
                )
            button(canvas, footer.cut_left(150)[0], people_button(self.shell))
        close_button(canvas, footer, self.close, say("Back to the menu (Esc)."))

    def _paint_pawn(self, canvas: Canvas, box: Rect, home: int) -> None:
        setup, colors = self._setup, canvas.colors
        pawn, homes = setup.all_pawns[home], setup.homes
        starts = setup.design.plan.starts
        tip = say("It starts on {cell}.", cell=starts[home]) if starts else ""
        pointed = canvas.hotspot(("pick", home), box, partial(self._pick, home), tip)
        edge = colors.accent if homes[self._seat] == home else ""
        canvas.panel(box, colors.button if pointed else colors.well, 10, edge, 3)
        owner, rest = box.inset(6).cut_bottom(16)
        name, art = rest.cut_bottom(20)
        canvas.pawn(pawn, art.centre, min(art.width, art.height))
        canvas.text(pawn.name, name, 15, bold=True, align="centre")
        if home in homes and homes[self._seat] != home:
            canvas.text(say("Swap"), owner, 12, colors.faint, align="centre")

    def _pick(self, home: int) -> None:
        self._setup.choose_pawn(self._seat, home)
        self.close()

    def _seat_person(self, person: Person) -> None:
        self._setup.seat_person(self._seat, person)
        self.close()
