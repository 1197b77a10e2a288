"""What the game, puzzle and replay screens share: the board, and the panel beside it."""

from collections.abc import Hashable
from functools import partial

from labyrinth.host.messages import Answer
from labyrinth.maze.notation import SPARE
from labyrinth.sentences import say
from labyrinth.window.board.layout import split_screen
from labyrinth.window.play.controller import Controller
from labyrinth.window.play.follower import Arrival
from labyrinth.window.play.live_board import paint_board_motion, paint_live_board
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
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import Button, Press, button_row


class BoardScreen(Screen):
    def __init__(self, shell: Services, arrival: Arrival) -> None:
        super().__init__(shell)
        self.inbox = arrival.inbox
        self.controller = Controller(shell, arrival, self.changed)
        self.look = self.controller.appearance.look

    def changed(self) -> None:
        """The game has moved on, or back."""

    def tools(self) -> dict[str, Button]:
        """The buttons along the top, by the key that presses each."""
        raise NotImplementedError

    def menu_tool(self) -> Button:
        return Button("menu", say("Menu"), self.shell.home, say("Go to the menu (Esc)."))

    def log_tool(self, at: int | None = None) -> Button:
        return Button(
            "log", say("Log"), partial(self._ask_for_log, at), say("All that has happened (L).")
        )

    def rules_tool(self) -> Button:
        return Button("rules", say("Rules"), self._show_rules, say("How to play this game (F1)."))

    def undo_tool(self, press: Press | None) -> Button:
        return Button("undo", say("Undo"), press, say("Take back your last move (U)."))

    def _show_rules(self) -> None:
        self.shell.open(rules_pages(self.shell, self.controller.info, self.controller.locate))

    def _ask_for_log(self, at: int | None) -> None:
        self.inbox.look_back("log", at).then = self._show_log
        self.inbox.deliver()

    def _show_log(self, answer: Answer) -> None:
        if answer["type"] == "log" and self.shell.top is self:
            self.shell.open(log_pages(self.shell, answer["lines"], self.controller.appearance))

    def paint(self, canvas: Canvas) -> None:
        layout, room = split_screen(canvas.area, self.controller.scene.frame, canvas.scale)
        paint_live_board(canvas, layout, self.controller)
        canvas.shield(room)
        toolbar, room = room.cut_top(32, GAP)
        banner, room = room.cut_top(74, GAP)
        hand, room = room.cut_top(min(160, max(134, room.height * 0.27)), GAP)
        paint_banner(canvas, banner, self.controller)
        paint_hand(canvas, hand, self.controller, layout)
        self.paint_lower(canvas, self.paint_buttons(canvas, room))
        button_row(canvas, toolbar, list(self.tools().values()), 13, 4)

    def paint_buttons(self, canvas: Canvas, room: Rect) -> Rect:
        return paint_verbs(canvas, room, self.controller)

    def paint_lower(self, canvas: Canvas, room: Rect) -> None:
        seats = len(self.controller.appearance.pawns)
        room = paint_status(canvas, room, self.controller, keep=26 * (seats + 1))
        paint_recent(canvas, paint_holdings(canvas, room, self.controller), self.controller)

    def paint_motion(self, canvas: Canvas) -> None:
        if self.moving:
            layout, _ = split_screen(canvas.area, self.controller.scene.frame, canvas.scale)
            paint_board_motion(canvas, layout, self.controller)

    @property
    def moving(self) -> bool:
        return bool(self.controller.playback.animations)

    @property
    def first_focus(self) -> Hashable:
        controller, builder = self.controller, self.controller.builder
        if not controller.ready:
            return ("seat", 0)  # somewhere harmless, in case Enter is pressed twice
        if builder.kind is None:
            plain = [action.verb for action in builder.legal if not action.args]
            return ("verb", next(reversed(plain or builder.offered), ""))
        if builder.verb == "walk":
            return controller.actors_cell
        if builder.kind == "push":
            return SPARE  # not an arrow, whose preview would hide the board as it is
        first = builder.options()[0]
        if builder.kind == "piece":
            return controller.scene.tokens.get(first)
        return first if builder.kind in ("cell", "entry") else ("choice", first)

    def tick(self, seconds: float) -> None:
        self.controller.tick(seconds)

    def key(self, name: str) -> bool:
        controller = self.controller
        name = {"ctrl+z": "u", "ctrl+y": "y", "ctrl+shift+z": "y"}.get(name, name)
        if name == "escape" and controller.ready and controller.builder.under_way:
            controller.back()
        elif name in ("r", "shift+r"):
            controller.turn_spare(1 if name == "r" else -1)
        elif name == "s":
            controller.stay()
        elif name == "c":
            controller.toggle_peek()
        elif (tool := self.tools().get(name)) and tool.press:
            tool.press()
        else:
            return False
        return True

    def wheel(self, clicks: int) -> None:
        self.controller.turn_spare(-clicks)

    def let_go(self) -> None:
        self.controller.let_go()

    def hidden(self) -> None:
        self.controller.hide_secrets()
        self.controller.playback.skip()

    def removed(self) -> None:
        self.inbox.connection.close()
