"""Fewest-turn puzzles, with a streak."""

from datetime import date
from functools import partial

from labyrinth.client.local import start_daily_puzzle, start_puzzle
from labyrinth.host.messages import Answer
from labyrinth.sentences import joined, say
from labyrinth.window.play.follower import Arrival
from labyrinth.window.play.turn_panel import GAP, paint_recent, paint_status
from labyrinth.window.screens.board_screen import BoardScreen
from labyrinth.window.screens.joining import join
from labyrinth.window.ui.canvas import Canvas
from labyrinth.window.ui.geometry import Rect
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import ROW, Button, button, button_row

_SOLUTION_PAUSE = 0.5
_GRADES = {  # the button, its tip, and the title
    "easy": (say("Easy"), say("A new easy puzzle."), say("Easy puzzle")),
    "medium": (say("Medium"), say("A new medium puzzle."), say("Medium puzzle")),
    "hard": (say("Hard"), say("A new hard puzzle."), say("Hard puzzle")),
}


def new_puzzle(shell: Services) -> Screen:
    """Of the grade that was last chosen."""
    grade = shell.settings["puzzle_grade"]
    return join(shell, start_puzzle(grade if grade in _GRADES else "easy"), PuzzleScreen)


class PuzzleScreen(BoardScreen):
    def __init__(self, shell: Services, arrival: Arrival, day: str = "") -> None:
        super().__init__(shell, arrival)
        puzzle = self.controller.info["puzzle"]
        assert puzzle is not None
        self._puzzle, self._day, self._follower = puzzle, day, self.controller.follower
        self._counts = not day or shell.settings["daily_solved"] != day
        """Whether this try still counts for the streak."""
        self._to_show: list[str] | None = []
        """The solution's next actions; None while the host is being asked for them."""

    def _next(self, grade: str) -> None:
        self.shell.settings.change(puzzle_grade=grade)
        self.shell.show(new_puzzle(self.shell))

    def _daily(self) -> None:
        today = date.today()
        screen = partial(PuzzleScreen, day=today.isoformat())
        self.shell.show(join(self.shell, start_daily_puzzle(today), screen))

    def _retry(self, *, showing: bool = False) -> None:
        self.controller.playback.skip()
        self.controller.locked, self._to_show = showing, []
        self._follower.request("rematch")

    def _show_solution(self) -> None:
        self._record(solved=False)
        self._retry(showing=True)

    def _record(self, solved: bool) -> None:
        settings = self.shell.settings
        if self._counts:
            streak = settings["streak"] + 1 if solved else 0
            settings.change(streak=streak, best_streak=max(streak, settings["best_streak"]))
        if solved and self._day:
            settings.change(daily_solved=self._day)
        self._counts = False

    def changed(self) -> None:
        outcome = self.controller.view["outcome"]
        if outcome and not self.controller.locked:
            self._record(solved=bool(outcome["winners"]))
            self.shell.sound("win" if outcome["winners"] else "")

    def tick(self, seconds: float) -> None:
        """The solution is shown by following hints, which are exact in a puzzle."""
        super().tick(seconds)
        controller, revision = self.controller, self._follower.revision
        if not controller.locked or not controller.our_turn or controller.busy:
            return
        if self._to_show == []:
            self._to_show = None
            self.inbox.ask("hint", revision).then = partial(self._take_hint, revision)
        elif self._to_show and controller.playback.still_for >= _SOLUTION_PAUSE:
            self._follower.play(self._to_show.pop(0))

    def _take_hint(self, revision: int, answer: Answer) -> None:
        current = revision == self._follower.revision and self._to_show is None
        if current and answer["type"] == "hint":
            self._to_show = list(answer["hint"]["actions"])

    def tools(self) -> dict[str, Button]:
        follower = self._follower
        can_undo = self.controller.ready and follower.update["undo"]
        retry, solve = (None, None) if follower.waiting else (self._retry, self._show_solution)
        another = partial(self._next, self._puzzle["grade"])
        return {
            "escape": self.menu_tool(),
            "u": self.undo_tool(partial(follower.request, "undo") if can_undo else None),
            "t": Button("retry", say("Retry"), retry, say("Start this puzzle again (T).")),
            "h": Button(
                "solution",
                say("Solution"),
                solve,
                say("Watch it solved, which ends your streak (H)."),
            ),
            "f1": self.rules_tool(),
            "n": Button("next", say("Next"), another, say("Another of this grade (N).")),
        }

    def paint_buttons(self, canvas: Canvas, room: Rect) -> Rect:
        outcome = self.controller.view["outcome"]
        if not outcome:
            return super().paint_buttons(canvas, room)
        row, room = room.cut_top(ROW, GAP)
        tool = self.tools()["n" if outcome["winners"] else "t"]
        label = say("Next puzzle") if outcome["winners"] else say("Try again")
        button(canvas, row, tool._replace(label=label, primary=True, key=("seat", 0)))
        return room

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
        row, words = rest.cut_bottom(ROW, 4)
        ways = say(
            "Only one series of pushes solves it.",
            "{count} series of pushes solve it.",
            count=self._puzzle["solutions"],
        )
        rule = say("Running out of turns ends your streak.")
        if not self._counts:
            rule = say("This one no longer counts for your streak.")
        canvas.paragraph(joined("\n", [ways, rule]), words.moved(0, 6), 14, canvas.colors.faint)
        button_row(canvas, row, self._choices())
        paint_recent(canvas, room, self.controller)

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
