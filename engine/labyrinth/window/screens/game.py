"""A game in play."""

from collections.abc import Hashable
from functools import partial

from labyrinth.art.palette import WARNING
from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.protocol.messages import Snapshot, Update
from labyrinth.sentences import say
from labyrinth.window.play import guide
from labyrinth.window.play.best_times import keep_time
from labyrinth.window.play.company_panel import paint_company
from labyrinth.window.play.follower import Arrival
from labyrinth.window.play.leader import Leader
from labyrinth.window.play.race_board import paint_race_rows, press_key
from labyrinth.window.play.reactions_panel import (
    paint_bubbles,
    paint_reaction_buttons,
    react_by_key,
)
from labyrinth.window.play.turn_clock import clock_text
from labyrinth.window.play.turn_panel import GAP, paint_button_rows
from labyrinth.window.screens.board_screen import BoardScreen
from labyrinth.window.screens.ending import EndingScreen, fetch_end
from labyrinth.window.screens.guests import GuestsScreen
from labyrinth.window.screens.replay import ReplayScreen
from labyrinth.window.screens.settings import SettingsScreen
from labyrinth.window.screens.tally import count_game
from labyrinth.window.ui.dialog import Dialog
from labyrinth.window.ui.screen import Services
from labyrinth.window.ui.widgets import Button

_REVEALED = say(
    "Something has been revealed since then, such as a card or another player's advice. "
    "If you go back, the log will say so."
)
_LAST_GAME = 26
_LEAVING = say(
    "The game stops for everyone. Continue brings it back, and their phones will find it again."
)


def _winners(update: Update) -> list[list[int]]:
    """Of each finished game at this table."""
    ends = [*update["earlier"], update["view"]["outcome"]]
    return [end["winners"] for end in ends if end]


def replay_screen(shell: Services, arrival: Arrival) -> ReplayScreen:
    return ReplayScreen(shell, arrival, game_screen=GameScreen)


class GameScreen(BoardScreen):
    def __init__(self, shell: Services, arrival: Arrival) -> None:
        super().__init__(shell, arrival)
        self._follower = self.controller.follower
        self._guide = guide.Guide(self.controller)
        self._leader = Leader(self.controller)
        self._unsaved = ""
        self._announced = len(arrival.update["earlier"])
        """How many of the table's games need no results opened for them."""
        present = next(each for each in (arrival.update, *self.inbox.updates) if not each["past"])
        self._tallied = len(_winners(present))
        """Once for each game, however often its end is taken back or opened again."""
        self._notice = arrival.joined["notice"]
        self._inviting = arrival.joined["owner"] and bool(arrival.update["awaited"])
        self._clock = clock_text(self.controller)

    def changed(self) -> None:
        self._guide.moved_on()
        self._leader.moved_on()
        keep_time(self.shell.settings, self._follower.update)
        self._announced = min(self._announced, len(_winners(self._follower.update)))
        unsaved = self._follower.update["unsaved"]
        if unsaved and not self._unsaved:
            self.shell.tell(
                say(
                    "{error}. Play goes on, and saving is tried again after each move.",
                    error=unsaved,
                )
            )
        self._unsaved = unsaved

    @property
    def hand_at(self) -> Hashable:
        return self._leader.target(self.places)

    def key(self, name: str) -> bool:
        if name == "space" and self._follower.update["past"]:
            self.skip()
            return True
        controller = self.controller
        return (
            press_key(controller.racer, name) or react_by_key(controller, name) or super().key(name)
        )

    def skip(self) -> None:
        self._follower.skip()

    def paint_motion(self, canvas: Canvas) -> None:
        super().paint_motion(canvas)
        if self.controller.reactions.pictures:
            paint_bubbles(self.painter(canvas)[0], self.controller)

    def tools(self) -> dict[str, Button]:
        controller, update = self.controller, self._follower.update
        over = update["view"]["actor"] is None
        at_rest = not controller.busy and (controller.our_turn or update["stalled"] or over)
        redo = partial(self._follower.request, "redo") if at_rest and update["can_redo"] else None
        unseen = update["viewer"] is None and any(update["has_secrets"])  # they may hide the moves
        hint = controller.ask_hint if controller.ready and (controller.actions or unseen) else None
        hint_tip = say("Show a good move (H), which Enter then plays.")
        if not update["hints"]:
            hint, hint_tip = None, say("There are no hints at this table.")
        elif update["viewer"] is None:
            hint_tip = say("Show a good move (H). Keep it held if your card is secret.")
        can_undo = at_rest or (update["company"] and not controller.busy)
        redo_tip = say("Play again what you took back (Y).")
        guests_tip = say("Links and seats (G).")
        third = {"y": Button("redo", say("Redo"), redo, redo_tip, sign="redo")}
        if controller.joined["owner"]:
            third = {
                "g": Button("guests", say("Guests"), self._show_guests, guests_tip, sign="people")
            }
        return {
            "escape": self.menu_tool()._replace(
                press=self._leave, tip=say("Go to the menu (Esc). Continue brings you back.")
            ),
            "u": self.undo_tool(self._undo if can_undo and update["undo"] else None),
            **third,
            "h": Button("hint", say("Hint"), hint, hint_tip, sign="bulb"),
            "l": self.log_tool(),
            "f1": self.rules_tool(),
            "f2": Button(
                "settings",
                say("Settings"),
                lambda: self.shell.open(SettingsScreen(self.shell)),
                say("Settings (F2)."),
                sign="sliders",
            ),
        }

    def _leave(self) -> None:
        update = self._follower.update
        company = update["company"] if self.controller.joined["owner"] else None
        if company and any(company["connected"][seat] for seat in company["guests"]):
            leave = (say("Leave"), self.shell.home)
            self.shell.open(Dialog(self.shell, say("Leave your guests?"), _LEAVING, leave))
        else:
            self.shell.home()

    def _undo(self) -> None:
        undo = partial(self._follower.request, "undo")
        if self._follower.update["undo"] == "revealing":
            confirm = (say("Take back"), undo)
            self.shell.open(Dialog(self.shell, say("Take it back?"), _REVEALED, confirm))
        else:
            undo()

    def _show_guests(self) -> None:
        self.shell.open(GuestsScreen(self.shell, self.controller))

    def paint_buttons(self, canvas: Canvas, room: Rect) -> Rect:
        """A question from another screen goes below, so that it moves no button of the turn."""
        room = paint_race_rows(canvas, room, self.controller)
        if self.controller.in_lanes and not self._follower.update["stalled"]:
            return paint_company(canvas, room, self.controller)
        if self.controller.view["actor"] is not None:
            room = super().paint_buttons(canvas, room)
        else:
            tip = say("The winners and the scores.")
            press = partial(self._show_results, len(self._follower.update["earlier"]))
            results = Button("results", say("Results"), press, tip, True, "cup")
            room = paint_button_rows(canvas, room, self.controller, [results])
        return paint_company(canvas, room, self.controller)

    def paint_lower(self, canvas: Canvas, room: Rect) -> None:
        needed = 26 * (len(self.controller.appearance.pawns) + 2)
        if room.height >= needed + _LAST_GAME * bool(self._follower.update["earlier"]):
            room = paint_reaction_buttons(canvas, room, self.controller)
        if self._unsaved:
            line, room = room.cut_top(16, 4)
            warning = say("This game is not being saved.")
            canvas.text(warning, line, 13, WARNING, bold=True, align="centre")
            canvas.hotspot("unsaved", line, tip=self._unsaved)
        if self._follower.update["earlier"]:
            line, room = room.cut_bottom(_LAST_GAME, 2)
            self._paint_last_game(canvas, line)
        tip, rest = room.cut_bottom(guide.HEIGHT, GAP)
        fits = rest.height >= needed
        super().paint_lower(canvas, rest if self._guide.showing and fits else room)
        if self._guide.showing:
            self._guide.paint(canvas, tip)

    def _paint_last_game(self, canvas: Canvas, line: Rect) -> None:
        earlier = self._follower.update["earlier"]
        tip = say("The results of each game at this table.")
        pointed = canvas.hotspot(
            "earlier", line, partial(self._show_results, len(earlier) - 1), tip
        )
        canvas.panel(line, canvas.colors.button if pointed else canvas.colors.panel, 7)
        icon, words = line.inset(8, 0).cut_left(16, 6)
        arrow, words = words.cut_right(14, 4)
        canvas.sign("cup", icon.centre, 16)
        canvas.sign("right", arrow.centre, 14, canvas.colors.faint)
        canvas.text(say("Last game: {verdict}", verdict=earlier[-1]["verdict"]), words, 13)

    def tick(self, seconds: float) -> None:
        if self._notice:
            notice, self._notice = self._notice, ""
            self.shell.open(Dialog(self.shell, say("About this game"), notice))
            return
        if self._inviting:
            self._inviting = False
            self._show_guests()
            return
        self.controller.racer.pause(False)
        super().tick(seconds)
        self._leader.tick(seconds)
        if (clock := clock_text(self.controller)) != self._clock:
            self._clock = clock
            self.shell.repaint()
        winners = _winners(self._follower.update)
        if len(winners) > self._announced and not self.controller.busy and self.shell.top is self:
            self._announced = len(winners)
            self.shell.sound("win" if winners[-1] else "push")
            self._tally()
            self._show_results(len(winners) - 1, celebrate=True)

    def hidden(self) -> None:
        super().hidden()
        self.controller.racer.pause(True)
        if self.controller.race and self.controller.race["running"]:
            self._follower.catch_up()  # so that the pause shows under a dialog
        self._tally()

    def _tally(self) -> None:
        for winners in _winners(self._follower.update)[self._tallied :]:
            self._tallied += 1
            count_game(self.controller, winners)

    def _show_results(self, game: int, *, celebrate: bool = False) -> None:
        def show(end: Snapshot) -> None:
            if self.shell.top is self:
                self.shell.open(
                    EndingScreen(
                        self.shell, self.controller, game, end, GameScreen, celebrate=celebrate
                    )
                )

        fetch_end(self.controller, game, show)
