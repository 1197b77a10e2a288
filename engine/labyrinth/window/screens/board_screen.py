"""What the game, puzzle and replay screens share: the board, and the panel beside it."""

from collections.abc import Hashable
from functools import partial

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.painting.painter import Painter
from labyrinth.protocol.messages import Answer
from labyrinth.protocol.scenes import MORE
from labyrinth.sentences import readers_language, say
from labyrinth.window.play.chooser import HELD
from labyrinth.window.play.controller import Controller
from labyrinth.window.play.follower import Arrival
from labyrinth.window.play.live_board import paint_board_motion, paint_live_board
from labyrinth.window.play.seats_panel import LEAST_ROW, paint_seats
from labyrinth.window.play.status_panel import paint_status
from labyrinth.window.play.turn_panel import BANNER, GAP, paint_banner, paint_hand, paint_verbs
from labyrinth.window.screens.pages import log_pages
from labyrinth.window.screens.rules import rules_pages
from labyrinth.window.ui.hand import paint_hand_at, paint_ring_at
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.split import split_screen
from labyrinth.window.ui.widgets import TALL, Button, Press, tool_row


class BoardScreen(Screen):
    def __init__(self, shell: Services, arrival: Arrival) -> None:
        super().__init__(shell)
        self.inbox = arrival.inbox
        self.controller = Controller(shell, arrival, self.changed)
        self.look = self.controller.appearance.look
        self.places: dict[Hashable, Rect] = {}
        """Where each hotspot was last painted."""
        self._tapping_for = 0.0

    def changed(self) -> None:
        """The game has moved on, or back."""

    @property
    def hand_at(self) -> Hashable:
        """The hotspot that a hand points at, for a player who does not read."""
        return None

    def tools(self) -> dict[str, Button]:
        """The buttons along the bottom, by the key that presses each."""
        raise NotImplementedError

    def menu_tool(self) -> Button:
        return Button(
            "menu", say("Menu"), self.shell.home, say("Go to the menu (Esc)."), sign="home"
        )

    def log_tool(self, at: int | None = None, game: int | None = None) -> Button:
        return Button(
            "log",
            say("Log"),
            partial(self._ask_for_log, at, game),
            say("All that has happened (L)."),
            sign="list",
        )

    def rules_tool(self) -> Button:
        return Button(
            "rules", say("Rules"), self._show_rules, say("How to play this game (F1)."), sign="book"
        )

    def undo_tool(self, press: Press | None) -> Button:
        return Button("undo", say("Undo"), press, say("Take back your last move (U)."), sign="undo")

    def _show_rules(self) -> None:
        self.shell.open(rules_pages(self.shell, self.controller.info, self.controller.locate))

    def _ask_for_log(self, at: int | None, game: int | None) -> None:
        game = self.controller.follower.earlier_game(game)
        self.inbox.ask("log", at=at, game=game).then = self._show_log
        self.inbox.deliver()

    def _show_log(self, answer: Answer) -> None:
        if answer["type"] == "log" and self.shell.top is self:
            self.shell.open(log_pages(self.shell, answer["lines"], self.controller.appearance))

    def painter(self, canvas: Canvas) -> tuple[Painter, Rect]:
        """For the board, with the room beside it."""
        box = self.controller.playback.coming["scene"]["stage"]["box"]
        board, room = split_screen(canvas.area, box[2] / box[3])
        return Painter(canvas, self.controller.appearance, board, box), room

    def paint(self, canvas: Canvas) -> None:
        painter, room = self.painter(canvas)
        paint_live_board(painter, self.controller)
        canvas.shield(room)
        toolbar, room = room.cut_bottom(TALL, GAP)
        banner, room = room.cut_top(min(100, max(76, room.height * 0.125)), GAP)
        hand, room = room.cut_top(min(176, max(134, room.height * 0.28)), GAP)
        paint_banner(canvas, banner, self.controller)
        paint_hand(canvas, hand, self.controller)
        self.paint_lower(canvas, self.paint_buttons(canvas, room))
        tool_row(canvas, toolbar, list(self.tools().values()))
        self.places = {spot.key: spot.rect for spot in canvas.hotspots}

    def paint_buttons(self, canvas: Canvas, room: Rect) -> Rect:
        return paint_verbs(canvas, room, self.controller)

    def paint_lower(self, canvas: Canvas, room: Rect) -> None:
        rows = len(self.controller.appearance.pawns) + 2 * bool(self.controller.standings["team"])
        room = paint_status(canvas, room, self.controller, keep=LEAST_ROW * (rows + 1))
        paint_seats(canvas, room, self.controller)

    def paint_motion(self, canvas: Canvas) -> None:
        if self.moving or canvas.dragged:
            seats = range(len(self.controller.appearance.pawns))
            rows = {s: self.places.get("our team") or self.places.get(("seat", s)) for s in seats}
            owners = {seat: row.at(0.22, 0.62) for seat, row in rows.items() if row}
            paint_board_motion(self.painter(canvas)[0], self.controller, owners)
        if (target := self.places.get(self.hand_at)) and not canvas.dragged:
            paint_ring_at(canvas, target)
            paint_hand_at(canvas, target, self._tapping_for)

    def skip(self) -> None:
        self.controller.playback.skip()

    @property
    def moving(self) -> bool:
        tapping = self.shell.tempo and self.hand_at
        return bool(self.controller.playback.animations or self.controller.racer.effects or tapping)

    @property
    def resting_focus(self) -> Hashable:
        """A hint, though, is there to be played by Enter, and so is what the hand points at."""
        return (
            None if self.hand_at or (self.controller.ready and self.controller.hinted) else BANNER
        )

    @property
    def first_focus(self) -> Hashable:
        controller, chooser = self.controller, self.controller.chooser
        if self.hand_at or not controller.ready:
            return self.hand_at
        if controller.hinted and (key := chooser.way_to(controller.hinted)):
            return key
        if chooser.pose:
            return HELD  # not an arrow, whose preview would hide the board as it is
        offers, verbs = chooser.offers, chooser.choice.get("verbs", ())
        plain = [verb for verb in verbs if not verb["gives"].endswith(MORE)] or verbs
        on_verbs = [("verb", verb["key"]) for verb in (*plain[-1:], *verbs)]
        keys = [controller.scene["focus"], *(key for key in offers if key not in on_verbs)]
        return next((key for key in (*keys, *on_verbs) if key in offers), None)

    def tick(self, seconds: float) -> None:
        self._tapping_for += seconds * bool(self.shell.tempo)
        self.controller.tick(seconds)

    def key(self, name: str) -> bool:
        controller = self.controller
        name = {"ctrl+z": "u", "ctrl+y": "y", "ctrl+shift+z": "y"}.get(name, name)
        if name == "escape" and controller.ready and controller.chooser.chosen:
            controller.back()
        elif (
            name in ("enter", "space") and controller.playback.animations and not controller.locked
        ):
            self.skip()
        elif (
            name == "enter" and self.shell.focused in (None, self.first_focus) and controller.hinted
        ):
            return controller.play_hint()
        elif name in ("r", "shift+r"):
            controller.turn_spare(1 if name == "r" else -1)
        elif name == "c":
            controller.toggle_peek()
        elif (tool := self.tools().get(name)) and tool.press:
            tool.press()
        else:
            return controller.press_shortcut(name)
        return True

    def wheel(self, clicks: int) -> None:
        self.controller.turn_spare(-clicks)

    def let_go(self) -> None:
        self.controller.let_go()

    def language_changed(self) -> None:
        self.inbox.connection.read_in(readers_language())
        self.controller.tick(0)

    def hidden(self) -> None:
        self.controller.pressed_row = None
        self.controller.hide_secrets()
        self.controller.playback.skip()
        self.controller.racer.effects.clear()
        self.controller.reactions.covered()

    def removed(self) -> None:
        self.inbox.connection.close()
