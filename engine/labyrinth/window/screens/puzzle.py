"""Fewest-turn puzzles, with a streak."""

from collections.abc import Hashable
from datetime import date
from functools import partial

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.client.local import start_daily_puzzle, start_puzzle
from labyrinth.protocol.messages import Answer
from labyrinth.sentences import joined, say
from labyrinth.window.play.follower import Arrival
from labyrinth.window.play.status_panel import paint_status
from labyrinth.window.play.turn_panel import GAP, paint_button_rows
from labyrinth.window.screens.board_screen import BoardScreen
from labyrinth.window.screens.joining import join
from labyrinth.window.ui.confetti import paint_burst
from labyrinth.window.ui.dialog import Dialog
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import ROW, Button, button_row

_SOLUTION_PAUSE = 0.5
_BURST = 1.3
_TO_CLIMB = 3
"""So many solved in one grade lead on to the next."""
_GRADES = {  # from the easiest: the button, its tip, and the title
    "first": (say("1 turn"), say("One turn, on a small board."), say("First puzzles")),
    "small": (say("2 turns"), say("Two turns, on a small board."), say("Small puzzle")),
    "easy": (say("Easy"), say("A new easy puzzle."), say("Easy puzzle")),
    "medium": (say("Medium"), say("A new medium puzzle."), say("Medium puzzle")),
    "hard": (say("Hard"), say("A new hard puzzle."), say("Hard puzzle")),
}


def new_puzzle(shell: Services) -> Screen:
    """Of the grade that was last chosen."""
    grade = shell.settings["puzzle_grade"]
    return join(shell, start_puzzle(grade if grade in _GRADES else "first"), PuzzleScreen)


class PuzzleScreen(BoardScreen):
    def __init__(self, shell: Services, arrival: Arrival, day: str = "") -> None:
        super().__init__(shell, arrival)
        puzzle = self.controller.info["puzzle"]
        assert puzzle is not None
        self._puzzle, self._day, self._follower = puzzle, day, self.controller.follower
        self._counts = not day or shell.settings["daily_solved"] != day
        """Whether this try still counts for the streak."""
        self._solved = False
        self._since_the_end: float | None = None
        self._to_show: list[str] | None = []
        """The solution's next actions; None while the host is being asked for them."""

    def _next(self, grade: str) -> None:
        self.shell.settings.change(puzzle_grade=grade)
        self._another()

    def _another(self) -> None:
        self.shell.show(new_puzzle(self.shell))

    def _daily(self) -> None:
        today = date.today()
        screen = partial(PuzzleScreen, day=today.isoformat())
        self.shell.show(join(self.shell, start_daily_puzzle(today), screen))

    def _retry(self, *, showing: bool = False) -> None:
        self.controller.playback.skip()
        self._notice_the_end(0)
        self.controller.locked, self._to_show = showing, []
        self._follower.request("rematch")

    def _ask_to_show_solution(self) -> None:
        question, cost = say("Watch it solved?"), say("That ends your streak.")
        self.shell.open(Dialog(self.shell, question, cost, (say("Show me"), self._show_solution)))

    def _show_solution(self) -> None:
        self._record(solved=False)
        self._retry(showing=True)

    def _hint(self) -> None:
        self._counts = False
        self.controller.ask_hint()

    def _record(self, solved: bool) -> None:
        settings = self.shell.settings
        if self._counts:
            settings.amend("streak", lambda streak: streak + 1 if solved else 0)
            settings.amend("best_streak", partial(max, settings["streak"]))
        if solved and self._day:
            settings.change(daily_solved=self._day)
        elif solved and not self._solved:
            self._climb()
        self._counts, self._solved = False, self._solved or solved

    def _climb(self) -> None:
        grades, grade, settings = list(_GRADES), self._puzzle["grade"], self.shell.settings
        settings.amend("stars", lambda stars: stars | {grade: stars.get(grade, 0) + 1})
        if settings["stars"][grade] == _TO_CLIMB and grade != grades[-1]:
            settings.change(puzzle_grade=grades[grades.index(grade) + 1])

    def changed(self) -> None:
        self._since_the_end = None
        self._notice_the_end(0)

    def hidden(self) -> None:
        super().hidden()
        self._notice_the_end(0)

    def _notice_the_end(self, seconds: float) -> None:
        outcome = self.controller.view["outcome"]
        if self._since_the_end is not None:
            self._since_the_end += seconds / (self.shell.tempo or 1e-9)
        elif outcome and not self.controller.playback.animations:
            won = bool(outcome["winners"]) and not self.controller.locked
            self._since_the_end = 0.0 if won else _BURST
            if not self.controller.locked:
                self._record(solved=won)
                self.shell.sound("win" if won else "")
                self.shell.repaint()

    @property
    def _celebrating(self) -> bool:
        since = self._since_the_end
        return bool(self.shell.tempo) and since is not None and since < _BURST

    @property
    def moving(self) -> bool:
        return super().moving or self._celebrating

    def skip(self) -> None:
        super().skip()
        self._since_the_end = _BURST if self._celebrating else self._since_the_end

    def paint_motion(self, canvas: Canvas) -> None:
        super().paint_motion(canvas)
        pawn = self.places.get(self.controller.scene["focus"])
        if self._celebrating and pawn:
            paint_burst(canvas, pawn.centre, 240, (self._since_the_end or 0) / _BURST, 60)

    def tick(self, seconds: float) -> None:
        """The solution is shown by following hints, which are exact in a puzzle."""
        super().tick(seconds)
        self._notice_the_end(seconds)
        controller, revision = self.controller, self._follower.revision
        if not controller.locked or not controller.our_turn or controller.busy:
            return
        if self._to_show == []:
            self._to_show = None
            self.inbox.ask("hint", revision=revision).then = partial(self._take_hint, revision)
        elif self._to_show and controller.playback.still_for >= _SOLUTION_PAUSE:
            self._follower.play(self._to_show.pop(0))

    def _take_hint(self, revision: int, answer: Answer) -> None:
        current = revision == self._follower.revision and self._to_show is None
        if current and answer["type"] == "hint":
            self._to_show = list(answer["hint"]["actions"])

    def tools(self) -> dict[str, Button]:
        follower = self._follower
        can_undo = self.controller.ready and follower.update["undo"]
        retry, solve = (
            (None, None) if follower.waiting else (self._retry, self._ask_to_show_solution)
        )
        hint = self._hint if self.controller.ready else None
        hint_tip = say("Show the next step (H). This puzzle then adds nothing to your streak.")
        return {
            "escape": self.menu_tool(),
            "u": self.undo_tool(partial(follower.request, "undo") if can_undo else None),
            "t": Button(
                "retry", say("Retry"), retry, say("Start this puzzle again (T)."), sign="turn"
            ),
            "h": Button("hint", say("Hint"), hint, hint_tip, sign="bulb"),
            "o": Button(
                "solution", say("Solution"), solve, say("Watch it solved (O)."), sign="eye"
            ),
            "f1": self.rules_tool(),
            "n": Button(
                "next", say("Next"), self._another, say("Another puzzle (N)."), sign="right"
            ),
        }

    @property
    def first_focus(self) -> Hashable:
        return "onward" if self.controller.view["outcome"] else super().first_focus

    def paint_buttons(self, canvas: Canvas, room: Rect) -> Rect:
        outcome = self.controller.view["outcome"]
        if not outcome:
            return super().paint_buttons(canvas, room)
        tool = self.tools()["n" if outcome["winners"] else "t"]
        label = say("Next puzzle") if outcome["winners"] else say("Try again")
        onward = tool._replace(label=label, primary=True, key="onward")
        return paint_button_rows(canvas, room, self.controller, [onward])

    def paint_lower(self, canvas: Canvas, room: Rect) -> None:
        settings, grade = self.shell.settings, self._puzzle["grade"]
        box, room = paint_status(canvas, room, self.controller, keep=140).cut_top(136, GAP)
        canvas.panel(box, canvas.colors.panel)
        title, rest = box.inset(10, 8).cut_top(26)
        canvas.text(
            say("Puzzle of the day") if self._day else _GRADES[grade][2], title, 18, bold=True
        )
        streak = say(
            "Streak {streak} · best {best}", streak=settings["streak"], best=settings["best_streak"]
        )
        canvas.text(streak, title, 14, canvas.colors.accent, bold=True, align="right")
        row, rest = rest.cut_bottom(ROW, 4)
        stars, words = rest.cut_right(0 if self._day else 30 * _TO_CLIMB)
        climbed = settings["stars"].get(grade, 0)
        for number, place in enumerate(() if self._day else stars.grid(_TO_CLIMB)):
            canvas.picture("⭐", place.centre, 30, 1 if number < climbed else 0.18)
        ways = say(
            "Only one series of pushes solves it.",
            "{count} series of pushes solve it.",
            count=self._puzzle["solutions"],
        )
        rule = say("Running out of turns ends your streak.")
        if not self._counts:
            rule = say("This one no longer counts for your streak.")
        rule = "" if self.controller.view["outcome"] else rule
        canvas.paragraph(joined("\n", [ways, rule]), words.moved(0, 6), 13.5, canvas.colors.faint)
        button_row(canvas, row, self._choices(), 12.5, 3)

    def _choices(self) -> list[Button]:
        chosen = None if self._day else self._puzzle["grade"]
        buttons = [
            Button(("grade", grade), label, partial(self._next, grade), tip, grade == chosen)
            for grade, (label, tip, _) in _GRADES.items()
        ]
        tip = say("The same puzzle for everyone today.")
        if self.shell.settings["daily_solved"] == date.today().isoformat():
            tip = say("The same puzzle for everyone today. You have solved it.")
        return [*buttons, Button("daily", say("Today’s"), self._daily, tip, bool(self._day))]
