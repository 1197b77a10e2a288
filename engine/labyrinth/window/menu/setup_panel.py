"""The right-hand side of the menu: players and options for the chosen theme."""

from functools import partial

from labyrinth.art.figures import pawn_figure
from labyrinth.hooks.options import title_of
from labyrinth.sentences import say
from labyrinth.window.menu.setup import Setup
from labyrinth.window.ui.canvas import Canvas
from labyrinth.window.ui.geometry import Rect
from labyrinth.window.ui.widgets import (
    ROW,
    Button,
    button_row,
    labelled,
    page_count,
    pager,
    stepper,
    switch,
)

_TABS = {
    "players": (say("Players"), say("Who plays, and who starts.")),
    "options": (say("Options"), say("Change this game's rules.")),
}


class SetupPanel:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.naming: int | None = None
        """The seat whose name is being typed."""
        self._tab = "players"
        self._page = 0

    def paint(self, canvas: Canvas, room: Rect) -> None:
        tabs, room = room.cut_top(32, 8)
        buttons = [
            Button(("tab", tab), label, partial(self._open, tab), tip, tab == self._tab)
            for tab, (label, tip) in _TABS.items()
        ]
        button_row(canvas, tabs, buttons)
        (self._paint_players if self._tab == "players" else self._paint_options)(canvas, room)

    def _open(self, tab: str) -> None:
        self._tab, self.naming = tab, None

    def _paint_players(self, canvas: Canvas, room: Rect) -> None:
        setup, count = self.setup, len(self.setup.seats)
        gap = max(0, min(6, (room.height - 32 * (count + 1)) / (count + 1)))
        height = min(ROW + 4, room.height / (count + 1) - gap)
        row, room = room.cut_top(height, gap)
        left, right = row.cut_left(row.width * 0.42, 8)
        players = say("{count} player", "{count} players", count=count)
        stepper(
            canvas,
            "players",
            left,
            setup.design.players,
            count,
            self._resize,
            players,
            say("How many play."),
        )
        first = partial(setattr, setup, "first")
        stepper(
            canvas,
            "first",
            right,
            range(count),
            setup.first,
            first,
            say("First: {who}", who=setup.name(setup.first)),
            say("Who starts."),
        )
        for seat, pawn in enumerate(setup.pawns):
            row, room = room.cut_top(height, gap)
            icon, row = row.cut_left(height, 6)
            canvas.image(pawn_figure(pawn, canvas.px(height)), icon.centre)
            kind, field = row.cut_right(164, 8)
            self._paint_name(canvas, field, seat)
            bot = setup.seats[seat].bot
            shown = say("{level} bot", level=title_of(bot)) if bot else say("Person")
            tip = say("A person or a bot plays this seat.")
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

    def _resize(self, players: int) -> None:
        self.naming = None
        self.setup.resize(players)

    def _paint_name(self, canvas: Canvas, field: Rect, seat: int) -> None:
        colors, typing = canvas.colors, seat == self.naming
        pointed = canvas.hotspot(
            ("name", seat),
            field,
            partial(setattr, self, "naming", seat),
            say("Click, then type a name."),
        )
        canvas.panel(
            field,
            colors.well,
            7,
            colors.accent if typing else colors.faint if pointed else colors.edge,
        )
        words, name = field.inset(9, 0), self.setup.seats[seat].name
        while typing and name and canvas.width_of(name, 15) > words.width - 4:
            name = name[1:]
        canvas.text(
            name or self.setup.name(seat), words, 15, "" if name or not typing else colors.edge
        )
        if typing:
            canvas.fill(
                Rect(words.x + canvas.width_of(name, 15) + 1, field.y + 8, 1.5, field.height - 16),
                colors.accent,
            )

    def _paint_options(self, canvas: Canvas, room: Rect) -> None:
        options = self.setup.options()
        if not options:
            canvas.text(
                say("This game has no options."), room.cut_top(ROW)[0], 15, canvas.colors.faint
            )
        each = max(2, int((room.height + 4) / (ROW + 4)))
        each -= len(options) > each
        pages = page_count(len(options), each)
        self._page = min(self._page, pages - 1)
        pager(
            canvas,
            "options",
            room.cut_bottom(32)[0],
            self._page,
            pages,
            partial(setattr, self, "_page"),
        )
        for option in options[self._page * each :][:each]:
            row, room = room.cut_top(ROW, 4)
            key, choose = (option.rule, option.name), partial(self.setup.choose, option)
            if isinstance(option.value, bool):
                switch(
                    canvas,
                    key,
                    row,
                    option.label,
                    option.value,
                    partial(choose, not option.value),
                    option.tip,
                )
            else:
                control = labelled(canvas, row, option.label, 150)
                stepper(
                    canvas,
                    key,
                    control,
                    option.values,
                    option.value,
                    choose,
                    str(option.value).capitalize(),
                    option.tip,
                )
