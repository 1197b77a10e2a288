"""Making the game easier, or harder, for one player."""

from functools import partial

from labyrinth.canvas.canvas import Canvas
from labyrinth.sentences import joined, say
from labyrinth.window.menu.setup import Setup
from labyrinth.window.screens.options import OptionList
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import ROW, Button, button, close_button, sheet


def handicap_summary(setup: Setup, seat: int) -> str:
    parts = []
    for option in setup.handicap(seat):
        value = option.value
        shown = (
            (say("yes") if value else say("no")) if isinstance(value, bool) else option.shown(value)
        )
        parts.append(say("{option}: {value}", option=option.label, value=shown))
    return joined(" · ", parts) or say("No handicap")


class HandicapScreen(Screen):
    overlay = True

    def __init__(self, shell: Services, setup: Setup, seat: int) -> None:
        super().__init__(shell)
        self._setup, self._seat = setup, seat
        self._list = OptionList(partial(setup.choose_for, seat))

    def paint(self, canvas: Canvas) -> None:
        setup, seat = self._setup, self._seat
        options, name = setup.offered(seat), canvas.shortened(setup.name(seat), 260, 23, True)
        room = sheet(canvas, 520, 160 + (ROW + 4) * len(options), say("Rules for {who}", who=name))
        footer, room = room.cut_bottom(ROW, 10)
        about, room = room.cut_top(20, 10)
        canvas.text(say("These are for this player alone."), about, 14, canvas.colors.faint)
        self._list.paint(canvas, room, options)
        clear = partial(setup.clear_handicap, seat) if setup.handicap(seat) else None
        reset = Button("reset", say("No handicap"), clear, say("The same rules as the others."))
        button(canvas, footer.cut_left(140)[0], reset)
        close_button(canvas, footer, self.close, say("Back to the menu (Esc)."))
