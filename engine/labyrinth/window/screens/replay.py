"""Stepping through a game in both directions."""

from collections.abc import Hashable
from functools import partial

from labyrinth.game.moment import Moment
from labyrinth.practice.hints import missed_turns
from labyrinth.window.play.live_board import HINT_COLOR
from labyrinth.window.play.turn_panel import GAP, hint_text
from labyrinth.window.screens.board_screen import TableScreen
from labyrinth.window.ui.canvas import Canvas
from labyrinth.window.ui.geometry import Rect
from labyrinth.window.ui.palette import WARNING
from labyrinth.window.ui.shell import Shell
from labyrinth.window.ui.widgets import ROW, Button, button_row

_MOST_STOPS = 100


class ReplayScreen(TableScreen):
    def __init__(self, shell: Shell, last: Moment) -> None:
        self._moments = last.history()
        self._finished = last.actor is None
        self._missed = missed_turns(self._moments) if self._finished else {}
        self.at = 0
        super().__init__(shell, self._moments[0])
        self.table.locked = True
        self.go(0)

    def go(self, index: int) -> None:
        index = max(0, min(index, len(self._moments) - 1))
        moment, session = self._moments[index], self.table.session
        if self._finished:  # nothing is secret any more, so show each turn as its player saw it
            session.people = [moment.state.turn_seat]
        forward, self.at = index == self.at + 1, index
        self.table.change(partial(session.go_to, moment), animate=forward)
        self.table.hint = self._missed.get(index)

    @property
    def first_focus(self) -> Hashable:
        return "Next"

    def tools(self) -> dict[str, Button]:
        leave = (
            Button("Back", self.close, "Leave the replay (Esc).")
            if self in self.shell.screens[1:]
            else self.menu_tool()
        )
        later = [index for index in self._missed if index > self.at] or list(self._missed)
        tip = "Go to the next turn in which a target was within reach, and missed (M)."
        missed = Button(
            f"Missed finds: {len(self._missed)}",
            partial(self.go, later[0]) if later else None,
            tip,
            key="Missed",
        )
        return {
            "escape": leave,
            **({"m": missed} if self._finished else {}),
            **self.reading_tools(),
        }

    def _steps(self) -> dict[str, Button]:
        last = len(self._moments) - 1
        steps = (
            ("home", "First", "first", 0, "The start (Home)."),
            ("left", "Previous", "left", self.at - 1, "One move back (Left)."),
            ("right", "Next", "right", self.at + 1, "One move on (Right)."),
            ("end", "Last", "last", last, "The end (End)."),
        )
        return {
            key: Button(label, partial(self.go, to), tip, sign=sign)
            for key, label, sign, to, tip in steps
        }

    def paint_buttons(self, canvas: Canvas, room: Rect) -> Rect:
        row, room = room.cut_top(ROW, GAP)
        count, row = row.cut_right(130, GAP)
        button_row(canvas, row, list(self._steps().values()))
        canvas.text(f"Move {self.at} of {len(self._moments) - 1}", count, 14, align="centre")
        line, room = room.cut_top(18, GAP)
        self._paint_timeline(canvas, line)
        if hint := self.table.hint:
            note, room = room.cut_top(20, GAP)
            text = hint_text(hint, self.table).partition(". ")[0]
            canvas.text(f"Missed: {text}.", note, 14, HINT_COLOR, bold=True, align="centre")
        return room

    def _paint_timeline(self, canvas: Canvas, line: Rect) -> None:
        last, track = max(1, len(self._moments) - 1), line.inset(7, 6)
        canvas.panel(track, canvas.colors.button, 3)
        for index in self._missed:
            canvas.fill(Rect.around(track.at(index / last, 0.5), 2, 14), WARNING)
        canvas.panel(Rect.around(track.at(self.at / last, 0.5), 14), canvas.colors.accent, 7)
        stops = min(_MOST_STOPS, last + 1)
        for stop, box in enumerate(line.grid(stops)):
            canvas.hotspot(
                ("stop", stop),
                box,
                partial(self.go, round(stop * last / (stops - 1))),
                focusable=False,
            )

    def key(self, name: str) -> bool:
        if (step := self._steps().get(name)) and step.press:
            step.press()
            return True
        return super().key(name)

    def wheel(self, clicks: int) -> None:
        self.go(self.at - clicks)
