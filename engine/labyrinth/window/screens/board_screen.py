"""What the game, puzzle and replay screens share: the board, and the panel beside it."""

from collections.abc import Hashable

from labyrinth.game.moment import Moment
from labyrinth.maze.notation import SPARE
from labyrinth.model.action import STAY
from labyrinth.window.board.layout import split_table
from labyrinth.window.play.controller import Table
from labyrinth.window.play.live_board import paint_board_motion, paint_table_board
from labyrinth.window.play.piles_panel import paint_holdings
from labyrinth.window.play.turn_panel import (
    GAP,
    paint_banner,
    paint_hand,
    paint_recent,
    paint_status,
    paint_verbs,
)
from labyrinth.window.screens.pages import log_pages, rules_pages
from labyrinth.window.ui.canvas import Canvas
from labyrinth.window.ui.geometry import Rect
from labyrinth.window.ui.screen import Screen
from labyrinth.window.ui.shell import Shell
from labyrinth.window.ui.widgets import Button, button_row


class TableScreen(Screen):
    def __init__(self, shell: Shell, moment: Moment) -> None:
        super().__init__(shell)
        self.sit_at(moment)

    def sit_at(self, moment: Moment) -> None:
        self.look = moment.match.design.look
        self.table = Table(self.shell, moment, self.changed)

    def changed(self) -> None:
        """The game has moved on, or back."""

    def tools(self) -> dict[str, Button]:
        """The buttons along the top, by the key that presses each."""
        raise NotImplementedError

    def menu_tool(self) -> Button:
        return Button("Menu", self.shell.home, "Go to the menu (Esc).")

    def reading_tools(self) -> dict[str, Button]:
        shell, session = self.shell, self.table.session
        return {
            "l": Button(
                "Log", lambda: shell.open(log_pages(shell, session)), "All that has happened (L)."
            ),
            "f1": Button(
                "Rules",
                lambda: shell.open(rules_pages(shell, session)),
                "How to play this game (F1).",
            ),
        }

    def paint(self, canvas: Canvas) -> None:
        layout, room = split_table(canvas.area, self.table.scene().frame, canvas.scale)
        paint_table_board(canvas, layout, self.table)
        canvas.shield(room)
        toolbar, room = room.cut_top(32, GAP)
        banner, room = room.cut_top(74, GAP)
        hand, room = room.cut_top(min(160, max(134, room.height * 0.27)), GAP)
        paint_banner(canvas, banner, self.table)
        paint_hand(canvas, hand, self.table, layout)
        self.paint_lower(canvas, self.paint_buttons(canvas, room))
        button_row(canvas, toolbar, list(self.tools().values()), 13, 4)

    def paint_buttons(self, canvas: Canvas, room: Rect) -> Rect:
        return paint_verbs(canvas, room, self.table)

    def paint_lower(self, canvas: Canvas, room: Rect) -> None:
        seats = len(self.table.session.cast.pawns)
        room = paint_status(canvas, room, self.table, keep=26 * (seats + 1))
        paint_recent(canvas, paint_holdings(canvas, room, self.table.session), self.table)

    def paint_motion(self, canvas: Canvas) -> None:
        if self.moving:
            layout, _ = split_table(canvas.area, self.table.scene().frame, canvas.scale)
            paint_board_motion(canvas, layout, self.table)

    @property
    def moving(self) -> bool:
        return bool(self.table.animations)

    @property
    def first_focus(self) -> Hashable:
        table, asking = self.table, self.table.asking
        if not table.ready:
            return ("seat", 0)  # somewhere harmless, in case Enter is pressed twice
        if asking.kind is None:
            return ("verb", next(reversed(asking.offered), ""))
        if asking.verb == "walk":
            return table.scene().pawns[table.session.moment.state.step.seat]
        if asking.kind == "push":
            return SPARE  # not an arrow, whose preview would hide the board as it is
        first: Hashable = asking.options()[0]
        return first if asking.kind == "cell" else ("choice", first)

    def tick(self, seconds: float) -> None:
        self.table.tick(seconds)

    def key(self, name: str) -> bool:
        table = self.table
        name = {"ctrl+z": "u", "ctrl+y": "y", "ctrl+shift+z": "y"}.get(name, name)
        if name == "escape" and table.ready and table.asking.from_a_button:
            table.back()
        elif name in ("r", "shift+r"):
            table.turn_spare(1 if name == "r" else -1)
        elif name == "s" and table.ready and STAY in table.session.legal:
            table.play(STAY)
        elif name == "c":
            table.peek()
        elif (tool := self.tools().get(name)) and tool.press:
            tool.press()
        else:
            return False
        return True

    def wheel(self, clicks: int) -> None:
        self.table.turn_spare(-clicks)

    def let_go(self) -> None:
        self.table.peek(False)

    def hidden(self) -> None:
        self.table.peek(False)
        self.table.animations.clear()
        self.table.stop_work()
