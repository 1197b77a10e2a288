"""A level of the journey, or the puzzle of a day."""

from collections.abc import Callable, Hashable
from datetime import date
from functools import partial
from typing import NamedTuple

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.client.connection import Connection
from labyrinth.protocol.messages import Answer
from labyrinth.sentences import say
from labyrinth.window.play.follower import Arrival
from labyrinth.window.play.status_panel import paint_status
from labyrinth.window.play.turn_panel import paint_button_rows
from labyrinth.window.screens.board_screen import BoardScreen
from labyrinth.window.screens.joining import join
from labyrinth.window.screens.progress import Progress
from labyrinth.window.screens.stars import MOST_STARS, map_button, paint_stars, streak_sentence
from labyrinth.window.ui.confetti import paint_burst
from labyrinth.window.ui.dialog import Dialog
from labyrinth.window.ui.screen import Screen, Services
from labyrinth.window.ui.widgets import Button, Press

_SOLUTION_PAUSE = 0.5
_BURST = 1.3


class Puzzle(NamedTuple):
    id: str | date
    """A level's, or the day whose puzzle it is."""
    title: str
    about: str
    par: int
    """A level's. A day's puzzle wins no stars, and so needs none."""
    connect: Callable[[], Connection]
    leave: Press
    onward: Button


class _Attempt(NamedTuple):
    """What one try hands on to the next."""

    counts: bool
    """For the streak."""
    helped: bool = False
    showing: bool = False


def new_puzzle(shell: Services, puzzle: Puzzle, attempt: _Attempt | None = None) -> Screen:
    progress = Progress(shell.settings)
    solved = (
        puzzle.id in progress.days if isinstance(puzzle.id, date) else progress.stars.get(puzzle.id)
    )
    screen = partial(PuzzleScreen, puzzle=puzzle, attempt=attempt or _Attempt(counts=not solved))
    return join(shell, puzzle.connect(), screen)


class PuzzleScreen(BoardScreen):
    def __init__(
        self, shell: Services, arrival: Arrival, puzzle: Puzzle, attempt: _Attempt
    ) -> None:
        super().__init__(shell, arrival)
        self.puzzle, self._follower = puzzle, self.controller.follower
        self._progress = Progress(shell.settings)
        self._counts, self._helped, self.controller.locked = attempt
        self._since_the_end: float | None = None
        self._to_show: list[str] | None = []
        """The solution's next actions; None while the host is being asked for them."""

    @property
    def _won(self) -> bool:
        outcome = self.controller.view["outcome"]
        return bool(outcome and outcome["winners"] == [0] and not self.controller.locked)

    @property
    def _stars(self) -> int:
        """What solving it in this turn is worth."""
        late = max(0, self.controller.view["turn"] + 1 - self.puzzle.par)
        return max(1, MOST_STARS - late - self._helped)

    def _retry(self, *, showing: bool = False) -> None:
        """Help is forgotten once the player has solved it, so that every star can be won."""
        self.controller.playback.skip()
        self._notice_the_end(0)
        attempt = _Attempt(self._counts, showing or (self._helped and not self._won), showing)
        self.shell.show(new_puzzle(self.shell, self.puzzle, attempt))

    def _ask_to_show_solution(self) -> None:
        question, cost = say("Watch it solved?"), say("That counts as a hint.")
        cost = say("That ends your streak.") if self._counts else cost
        self.shell.open(Dialog(self.shell, question, cost, (say("Show me"), self._show_solution)))

    def _show_solution(self) -> None:
        self._record(solved=False)
        self._retry(showing=True)

    def _hint(self) -> None:
        self._counts, self._helped = False, True
        self.controller.ask_hint()

    def _record(self, solved: bool) -> None:
        if self._counts:
            self._progress.record_try(solved)
        self._counts = False
        if solved and isinstance(self.puzzle.id, date):
            self._progress.record_day(self.puzzle.id)
        elif solved:
            self._progress.record_level(str(self.puzzle.id), self._stars)

    def changed(self) -> None:
        self._since_the_end = None
        self._notice_the_end(0)

    def hidden(self) -> None:
        super().hidden()
        self._notice_the_end(0)

    def _notice_the_end(self, seconds: float) -> None:
        if self._since_the_end is not None:
            self._since_the_end += seconds / (self.shell.tempo or 1e-9)
        elif self.controller.view["outcome"] and not self.controller.playback.animations:
            self._since_the_end = 0.0 if self._won else _BURST
            if not self.controller.locked:
                self._record(solved=self._won)
                self.shell.sound("win" if self._won else "")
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
        self._follower.explain(answer)
        current = revision == self._follower.revision and self._to_show is None
        if current and answer["type"] == "hint":
            self._to_show = list(answer["hint"]["actions"])

    def tools(self) -> dict[str, Button]:
        follower = self._follower
        can_undo = self.controller.ready and follower.update["undo"]
        hint = self._hint if self.controller.ready else None
        hint_tip = say("Show the next step (H). That costs a star.")
        if isinstance(self.puzzle.id, date):
            hint_tip = say("Show the next step (H). This puzzle then adds nothing to your streak.")
        solve = self._ask_to_show_solution
        return {
            "escape": map_button(self.puzzle.leave),
            "u": self.undo_tool(partial(follower.request, "undo") if can_undo else None),
            "t": Button(
                "retry", say("Retry"), self._retry, say("Start this puzzle again (T)."), sign="turn"
            ),
            "h": Button("hint", say("Hint"), hint, hint_tip, sign="bulb"),
            "o": Button(
                "solution", say("Solution"), solve, say("Watch it solved (O)."), sign="eye"
            ),
            "f1": self.rules_tool(),
        }

    @property
    def first_focus(self) -> Hashable:
        return "onward" if self.controller.view["outcome"] else super().first_focus

    def paint_buttons(self, canvas: Canvas, room: Rect) -> Rect:
        if not self.controller.view["outcome"]:
            return super().paint_buttons(canvas, room)
        again = self.tools()["t"]._replace(label=say("Try again"))
        onward = (self.puzzle.onward if self._won else again)._replace(key="onward", primary=True)
        return paint_button_rows(canvas, room, self.controller, [onward])

    def paint_lower(self, canvas: Canvas, room: Rect) -> None:
        box = paint_status(canvas, room, self.controller, keep=140).cut_top(170)[0]
        canvas.panel(box, canvas.colors.panel)
        title, rest = box.inset(12, 8).cut_top(26, 2)
        canvas.text(self.puzzle.title, title, 18, bold=True)
        streak, rest = rest.cut_bottom(18, 2)
        canvas.text(streak_sentence(self._progress), streak, 13, canvas.colors.faint)
        row, rest = rest.cut_bottom(44, 2)
        if not isinstance(self.puzzle.id, date):
            self._paint_worth(canvas, row)
        elif not self.controller.view["outcome"]:
            rule = say("Running out of turns ends your streak.")
            rule = rule if self._counts else say("This one no longer counts for your streak.")
            canvas.paragraph(rule, row, 13.5)
        canvas.paragraph(self.puzzle.about, rest, 15, canvas.colors.accent)

    def _paint_worth(self, canvas: Canvas, row: Rect) -> None:
        """The stars that can still be won, or were."""
        stars, words = row.cut_left(row.height * 2.7, 8)
        over = self.controller.locked or (self.controller.view["outcome"] and not self._won)
        paint_stars(canvas, stars, 0 if over else self._stars)
        text = say(
            "For three stars, take {count} turn and no hint.",
            "For three stars, take {count} turns and no hint.",
            count=self.puzzle.par,
        )
        if self._won and self._stars == MOST_STARS:
            text = say("Nobody could do it in fewer turns!")
        canvas.paragraph(text, words.inset(0, 4), 13.5)
