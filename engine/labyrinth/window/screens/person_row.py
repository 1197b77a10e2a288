"""A person as the sheets that list people show them: a pawn, a name and their stars."""

from dataclasses import replace

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.theme.look import PLAIN_PAWNS, Pawn
from labyrinth.window.screens.people import Person
from labyrinth.window.ui.widgets import Press

_NO_COLOR = "#9aa0ab"


def pawn_of(person: Person) -> Pawn:
    """A plain one in their colour, since each game has its own figures."""
    own = replace(PLAIN_PAWNS[0], color=person.color or _NO_COLOR)
    return next((pawn for pawn in PLAIN_PAWNS if pawn.color == person.color), own)


def paint_person(canvas: Canvas, box: Rect, person: Person, press: Press, chosen: bool) -> None:
    colors = canvas.colors
    pointed = canvas.hotspot(("person", person.name), box, press, person.label)
    fill = colors.button if pointed or chosen else colors.well
    canvas.panel(box, fill, 8, colors.accent if chosen else "", 2)
    art, words = box.inset(8, 0).cut_left(32, 6)
    canvas.pawn(pawn_of(person), art.centre, 34)
    if stars := person.all_stars:
        count, words = words.cut_right(canvas.width_of(str(stars), 13, True) + 3)
        star, words = words.cut_right(22, 2)
        canvas.picture("⭐", star.centre, 24)
        canvas.text(str(stars), count, 13, colors.accent, bold=True)
    canvas.text(person.label, words, 15, "" if person.named else colors.faint, bold=True)
