"""The right-hand side of the menu: players and options for the chosen theme."""

from functools import partial

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.game.game import MAX_NAME
from labyrinth.host.seats import GUEST
from labyrinth.presenting.titles import bot_title
from labyrinth.sentences import joined, say
from labyrinth.window.menu.handicap import HandicapScreen, handicap_summary
from labyrinth.window.menu.pawn_picker import PawnPicker, paint_wins
from labyrinth.window.menu.setup import Setup
from labyrinth.window.screens.options import OptionList
from labyrinth.window.screens.people import person
from labyrinth.window.ui.screen import Services
from labyrinth.window.ui.text_box import TextBox
from labyrinth.window.ui.widgets import (
    ROW,
    Button,
    button,
    button_row,
    stepper,
    text_field,
)

_HANDICAP = 20
_PICK_A_PAWN = say("Pick a pawn, or someone who has played before.")
_PICK_A_COLOR = say("Pick a colour, or someone who has played before.")
_YOUNG = say("A hand shows what to do, and the rules are gentler if they can be.")
_TABS = {
    "players": (say("Players"), say("Who plays, and who starts.")),
    "options": (say("Options"), say("Change this game's rules.")),
}


class SetupPanel:
    def __init__(self, shell: Services, setup: Setup) -> None:
        self._shell, self.setup = shell, setup
        self.naming: int | None = None
        """The seat whose name is being typed."""
        self._box = TextBox(shell)
        self._typed = False
        self._tab = "players"
        self._options = OptionList(setup.choose)

    def paint(self, canvas: Canvas, room: Rect) -> None:
        tabs, room = room.cut_top(32, 8)
        buttons = [
            Button(("tab", tab), label, partial(self._open, tab), tip, tab == self._tab)
            for tab, (label, tip) in _TABS.items()
        ]
        button_row(canvas, tabs, buttons)
        (self._paint_players if self._tab == "players" else self._paint_options)(canvas, room)

    def _open(self, tab: str) -> None:
        self.finish_naming()
        self._tab = tab

    def _paint_players(self, canvas: Canvas, room: Rect) -> None:
        setup, count = self.setup, len(self.setup.seats)
        handicaps = bool(setup.options_for(0))
        under = _HANDICAP if room.height >= 32 + (32 + _HANDICAP) * count else 0
        each = (room.height - under * count) / (count + 1)
        gap = max(0, min(6, each - 32))
        height = min(ROW + 4, each - gap)
        row, room = room.cut_top(height, gap)
        narrow, wide = row.cut_left(row.width * 0.42, 8)
        players = say("{count} player", "{count} players", count=count)
        stepper(
            canvas,
            "players",
            narrow,
            setup.player_counts,
            count,
            self._resize,
            players,
            say("How many play."),
        )
        if count > 1 and not setup.is_a_race:
            first, who = partial(setattr, setup, "first"), setup.name(setup.first)
            shown, tip = say("First: {who}", who=who), say("Who starts.")
            stepper(canvas, "first", wide, range(count), setup.first, first, shown, tip)
        for seat, pawn in enumerate(setup.pawns):
            row, room = room.cut_top(height + under, gap)
            row, line = row.cut_top(height)
            left = height + under * 0.7
            icon, row = row.cut_left(left, 6)
            if under:
                line = self._paint_young(canvas, line.cut_left(left, 6)[1], seat)
                if handicaps:
                    self._paint_handicap(canvas, line, seat)
            else:
                row = self._paint_small_buttons(canvas, row, seat)
            icon = icon._replace(width=left, height=height + under - 2 * bool(under))
            tip = _PICK_A_PAWN if setup.design.plan.homes else _PICK_A_COLOR
            press = partial(self._open_sheet, PawnPicker, seat)
            button(canvas, icon, Button(("pawn", seat), "", press, tip))
            canvas.pawn(pawn, icon.centre, min(left, icon.height) - 2)
            kind, field = row.cut_right(170, 6)
            self._paint_name(canvas, field, seat)
            bot = setup.seats[seat].bot
            shown = bot_title(bot) if bot else say("Person")
            shown = say("Guest") if bot == GUEST else shown
            tip = say("A person at this screen, a guest on a phone or another computer, or a bot.")
            stepper(
                canvas,
                ("seat", seat),
                kind,
                setup.kinds,
                bot,
                partial(setup.seat_kind, seat),
                shown,
                tip,
            )

    def _paint_small_buttons(self, canvas: Canvas, row: Rect, seat: int) -> Rect:
        """With many players, a seat has no room for a second line. Returns the rest of the row."""
        setup = self.setup
        if setup.options_for(seat):
            box, row = row.cut_right(32, 4)
            tip, on = handicap_summary(setup, seat), bool(setup.handicap(seat))
            press = partial(self._open_sheet, HandicapScreen, seat)
            button(canvas, box, Button(("handicap", seat), "", press, tip, on, "sliders"))
        box, row = row.cut_right(32, 4)
        if setup.seats[seat].bot in (None, GUEST):
            flip, on = partial(self._flip_young, seat), setup.is_young(seat)
            tip = joined("\n", [say("Young child"), _YOUNG])
            button(canvas, box, Button(("young", seat), "", flip, tip, on))
            canvas.picture("🧒", box.centre, 28)
        return row

    def _paint_young(self, canvas: Canvas, line: Rect, seat: int) -> Rect:
        """Returns the rest of the line."""
        if self.setup.seats[seat].bot not in (None, GUEST):
            return line
        label, on, colors = say("Young child"), self.setup.is_young(seat), canvas.colors
        box, line = line.cut_right(min(170, canvas.width_of(label, 13) + 42))
        pointed = canvas.hotspot(("young", seat), box, partial(self._flip_young, seat), _YOUNG)
        ink = colors.text if pointed else colors.accent if on else colors.faint
        icon, words = box.inset(8, 0).cut_left(16, 6)
        canvas.panel(Rect.around(icon.centre, 16), colors.accent if on else colors.well, 4, ink)
        if on:
            canvas.sign("tick", icon.centre, 14, colors.well)
        canvas.text(label, words, 13, ink)
        return line

    def _flip_young(self, seat: int) -> None:
        self.finish_naming()
        self.setup.set_young(seat, not self.setup.is_young(seat))

    def _paint_handicap(self, canvas: Canvas, line: Rect, seat: int) -> None:
        tip = say("Make the game easier, or harder, for this player.")
        icon, words = line.inset(6, 0).cut_left(15, 4)
        summary = handicap_summary(self.setup, seat)
        if self.setup.handicap(seat) and canvas.width_of(summary, 13) > words.width:
            summary, tip = say("Has a handicap"), summary
        press, colors = partial(self._open_sheet, HandicapScreen, seat), canvas.colors
        pointed = canvas.hotspot(("handicap", seat), line, press, tip)
        ink = (
            colors.text if pointed else colors.accent if self.setup.handicap(seat) else colors.faint
        )
        canvas.sign("sliders", icon.centre, 15, ink)
        canvas.text(summary, words, 13, ink)

    def _open_sheet(self, sheet: type[PawnPicker | HandicapScreen], seat: int) -> None:
        self.finish_naming()
        self._shell.open(sheet(self._shell, self.setup, seat))

    def finish_naming(self) -> None:
        seat, self.naming = self.naming, None
        if seat is not None and self._typed:
            self.setup.settle_name(seat)
        self._typed = False

    def key(self, name: str) -> None:
        self._box.key(name)
        self._rename()

    def typed(self, text: str) -> None:
        self._box.typed(text)
        self._rename()

    def _rename(self) -> None:
        name = self._box.text.lstrip()
        if self.naming is not None and name != self.setup.seats[self.naming].name:
            self.setup.rename(self.naming, name)
            self._typed = True

    def _start_naming(self, seat: int) -> None:
        self.finish_naming()
        self.naming = seat
        self._box = TextBox(self._shell, self.setup.seats[seat].name, MAX_NAME)

    def paint_length(self, canvas: Canvas, row: Rect) -> Rect:
        """Returns the rest of the row."""
        if (short := self.setup.short) is None:
            return row
        box, row = row.cut_left(170, 8)
        shown = say("Short game") if short else say("Full game")
        tip = say("A short game has less to find.")
        stepper(canvas, "length", box, (False, True), short, self.setup.choose_length, shown, tip)
        return row

    def _resize(self, players: int) -> None:
        self.finish_naming()
        self.setup.resize(players)

    def _paint_name(self, canvas: Canvas, field: Rect, seat: int) -> None:
        setup, tip = self.setup, say("Click, then type a name.")
        if seat == self.naming:
            self._box.paint(canvas, ("name", seat), field, tip, setup.name(seat))
            return
        wins = 0 if setup.seats[seat].bot else person(setup.settings, setup.name(seat)).wins
        text_field(
            canvas,
            ("name", seat),
            field,
            setup.seats[seat].name,
            partial(self._start_naming, seat),
            tip,
            unset=setup.name(seat),
            beside=lambda words: paint_wins(canvas, words, wins),
        )

    def _paint_options(self, canvas: Canvas, room: Rect) -> None:
        options = self.setup.offered()
        if not options:
            canvas.text(
                say("This game has no options."), room.cut_top(ROW)[0], 15, canvas.colors.faint
            )
        self._options.paint(canvas, room, options)
