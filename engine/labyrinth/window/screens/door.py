"""At someone else's table with no seat yet: picking an empty one, or asking for one back."""

from collections.abc import Hashable
from functools import partial

from labyrinth.art.appearance import Appearance, read_appearance
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.client.guest import GuestConnection
from labyrinth.client.inbox import Inbox
from labyrinth.protocol.messages import DoorSeat, Doorway
from labyrinth.sentences import joined, say
from labyrinth.window.screens.game import GameScreen
from labyrinth.window.screens.joining import JoiningScreen
from labyrinth.window.ui.screen import Services
from labyrinth.window.ui.widgets import ROW, Button, button, sheet

_SEAT, _NUMBER = 68, 120
_ALL_TAKEN = say("Every seat is taken. If one of them is yours, you can ask for it.")


class DoorScreen(JoiningScreen):
    def __init__(self, shell: Services, guest: GuestConnection) -> None:
        super().__init__(shell, Inbox(guest), GameScreen)
        self._guest = guest
        self._shown: tuple[Doorway, Appearance] | None = None
        self._message = ""
        self._has_chosen = False

    @property
    def first_focus(self) -> Hashable:
        seats = self._offered(self._shown[0]) if self._shown else ()
        return next((("seat", each["seat"]) for each in seats), "close")

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        refusal, before = self._guest.turned_away, self._shown and self._shown[0]
        if not refusal or not (door := refusal.door) or door is before:
            return
        if door == before and door["asked"]:
            return
        self._message = refusal.message
        if before and before["asked"] and not door["asked"]:
            self._message = say("You were not let in.")
        elif refusal.code == "full" and not door["asked"] and not _empty(door):
            self._message = _ALL_TAKEN
        appearance = read_appearance(door["appearance"], self._guest.locate)
        self._shown, self.look, self._has_chosen = (door, appearance), appearance.look, False
        self.shell.refocus()

    @staticmethod
    def _offered(door: Doorway) -> list[DoorSeat]:
        if asked := door["asked"]:
            return [each for each in door["seats"] if each["seat"] == asked["seat"]]
        return _empty(door) or door["seats"]

    def paint(self, canvas: Canvas) -> None:
        if not self._shown or self.trouble:
            super().paint(canvas)
            return
        door, appearance = self._shown
        seats, asked = self._offered(door), door["asked"]
        height = 168 + _SEAT * len(seats) + _NUMBER * bool(asked)
        footer, room = sheet(canvas, 680, height, door["name"]).cut_bottom(ROW, 10)
        words, room = room.cut_top(42, 4)
        canvas.paragraph(self._message, words, 16)
        if asked:
            box, room = room.cut_bottom(_NUMBER - 10, 10)
            caption, number = box.cut_top(30)
            tell = say("Tell them this number, so that they know it is you.")
            canvas.text(tell, caption, 15, align="centre")
            canvas.text(
                str(asked["number"]), number, 60, canvas.colors.accent, bold=True, align="centre"
            )
        for seat, row in zip(seats, room.grid(1, max(1, len(seats)), 6), strict=False):
            canvas.panel(row, canvas.colors.well)
            icon, rest = row.inset(8, 3).cut_left(row.height - 6, 8)
            canvas.pawn(appearance.pawns[seat["seat"]], icon.centre, icon.width)
            _paint_words(canvas, rest if asked else self._paint_button(canvas, rest, seat), seat)
        leave = Button("close", say("Menu"), self.shell.home, say("Go to the menu."), sign="home")
        button(canvas, footer.cut_right(130)[0], leave)

    def _paint_button(self, canvas: Canvas, row: Rect, seat: DoorSeat) -> Rect:
        place, row = row.cut_right(170, 8)
        label = say("Take this seat") if seat["empty"] else say("Ask for this seat")
        press = None if self._has_chosen else partial(self._choose, seat)
        spec = Button(("seat", seat["seat"]), label, press, primary=seat["empty"], once=True)
        button(canvas, Rect.around(place.centre, place.width, ROW), spec)
        return row

    def _choose(self, seat: DoorSeat) -> None:
        self._has_chosen = True
        (self._guest.take if seat["empty"] else self._guest.ask_for)(seat["seat"])


def _empty(door: Doorway) -> list[DoorSeat]:
    return [each for each in door["seats"] if each["empty"]]


def _paint_words(canvas: Canvas, room: Rect, seat: DoorSeat) -> None:
    handicap = joined(" · ", seat["handicap"]) or say("No handicap")
    name, line = Rect.around(room.centre, room.width, 42).grid(1, 2)
    canvas.text(seat["name"], name, 16, bold=True)
    canvas.text(handicap, line, 13, canvas.colors.faint)
    canvas.hotspot(("handicap", seat["seat"]), line, tip=handicap, focusable=False)
