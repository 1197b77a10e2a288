"""Fewest-turn puzzles, with a streak."""

import secrets
from datetime import date
from functools import partial

from labyrinth.game.themes import checked_design
from labyrinth.practice.puzzles import GRADES, Puzzle, make_puzzle, puzzle_of_the_day
from labyrinth.theme.finding import bundled_themes
from labyrinth.window.play.turn_panel import GAP, paint_recent, paint_status
from labyrinth.window.screens.board_screen import TableScreen
from labyrinth.window.ui.canvas import Canvas
from labyrinth.window.ui.geometry import Rect
from labyrinth.window.ui.shell import Shell
from labyrinth.window.ui.widgets import ROW, Button, button, button_row

_SOLUTION_PAUSE = 0.5


class PuzzleScreen(TableScreen):
    def __init__(self, shell: Shell) -> None:
        self._design = checked_design(bundled_themes()[0].path)
        grade = shell.settings["puzzle_grade"]
        puzzle = make_puzzle(
            self._design, grade if grade in GRADES else next(iter(GRADES)), secrets.randbits(48)
        )
        super().__init__(shell, puzzle.start)
        self._pose(puzzle)

    def _pose(self, puzzle: Puzzle, day: str = "") -> None:
        self.puzzle, self._day = puzzle, day
        self._counts = not day or self.shell.settings["daily_solved"] != day
        """Whether this try still counts for the streak."""
        self._retry()

    def _next(self, grade: str) -> None:
        self.shell.settings.change(puzzle_grade=grade)
        self._pose(make_puzzle(self._design, grade, secrets.randbits(48)))

    def _daily(self) -> None:
        today = date.today()
        self._pose(puzzle_of_the_day(self._design, today), today.isoformat())

    def _retry(self) -> None:
        self._showing: list[str] = []
        self._waited = 0.0
        self.sit_at(self.puzzle.start)

    def _show_solution(self) -> None:
        self._record(solved=False)
        self._retry()
        self._showing, self.table.locked = list(self.puzzle.solution), True

    def _record(self, solved: bool) -> None:
        settings = self.shell.settings
        if self._counts:
            streak = settings["streak"] + 1 if solved else 0
            settings.change(streak=streak, best_streak=max(streak, settings["best_streak"]))
        if solved and self._day:
            settings.change(daily_solved=self._day)
        self._counts = False

    def changed(self) -> None:
        outcome = self.table.session.view()["outcome"]
        if outcome and not self.table.locked:
            self._record(solved=bool(outcome["winners"]))
            self.shell.sound("win" if outcome["winners"] else "")

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        self._waited = 0.0 if self.moving else self._waited + seconds
        if self._showing and self._waited >= _SOLUTION_PAUSE:
            self._waited = 0.0
            self.table.play(self.table.session.moment.read(self._showing.pop(0)))

    def tools(self) -> dict[str, Button]:
        table = self.table
        point = table.session.undo_point() if table.ready else None
        undo = partial(table.change, partial(table.session.undo, point)) if point else None
        return {
            "escape": self.menu_tool(),
            "u": Button("Undo", undo, "Take back your last move (U)."),
            "t": Button("Retry", self._retry, "Start this puzzle again (T)."),
            "h": Button(
                "Solution", self._show_solution, "Watch it solved, which ends your streak (H)."
            ),
            "f1": self.reading_tools()["f1"],
            "n": Button(
                "Next", partial(self._next, self.puzzle.grade), "Another of this grade (N)."
            ),
        }

    def paint_buttons(self, canvas: Canvas, room: Rect) -> Rect:
        outcome = self.table.session.view()["outcome"]
        if not outcome:
            return super().paint_buttons(canvas, room)
        row, room = room.cut_top(ROW, GAP)
        tool = self.tools()["n" if outcome["winners"] else "t"]
        label = "Next puzzle" if outcome["winners"] else "Try again"
        button(canvas, row, tool._replace(label=label, primary=True, key=("seat", 0)))
        return room

    def paint_lower(self, canvas: Canvas, room: Rect) -> None:
        puzzle, settings = self.puzzle, self.shell.settings
        box, room = paint_status(canvas, room, self.table, keep=140).cut_top(136, GAP)
        canvas.panel(box, canvas.colors.panel)
        title, rest = box.inset(10, 8).cut_top(26)
        canvas.text(
            "Puzzle of the day" if self._day else f"{puzzle.grade.capitalize()} puzzle",
            title,
            18,
            bold=True,
        )
        streak = f"Streak {settings['streak']} · best {settings['best_streak']}"
        canvas.text(streak, title, 14, canvas.colors.accent, bold=True, align="right")
        row, words = rest.cut_bottom(ROW, 4)
        ways = (
            "Only one series of pushes solves"
            if puzzle.solutions == 1
            else f"{puzzle.solutions} series of pushes solve"
        )
        rule = (
            "Running out of turns ends your streak."
            if self._counts
            else "This one no longer counts for your streak."
        )
        canvas.paragraph(f"{ways} it.\n{rule}", words.moved(0, 6), 14, canvas.colors.faint)
        buttons = [
            Button(
                grade.capitalize(),
                partial(self._next, grade),
                f"A new {grade} puzzle.",
                not self._day and grade == puzzle.grade,
            )
            for grade in GRADES
        ]
        solved = settings["daily_solved"] == date.today().isoformat()
        tip = "The same puzzle for everyone today." + (" You have solved it." if solved else "")
        button_row(canvas, row, [*buttons, Button("Today’s", self._daily, tip, bool(self._day))])
        paint_recent(canvas, room, self.table)
