"""Try: play the game now, or have bots play it many times."""

from collections.abc import Callable
from functools import partial

from labyrinth.canvas.canvas import Canvas
from labyrinth.canvas.geometry import Rect
from labyrinth.editing.trial import GAMES, Trial, minutes_for, playtest_of
from labyrinth.painting.playtest import paint_playtests
from labyrinth.sentences import say
from labyrinth.theme.design import Design
from labyrinth.window.editor.bench import Bench, Tab, failing_plainly
from labyrinth.window.editor.controls import progress_bar
from labyrinth.window.ui.widgets import ROW, TALL, Button, button, button_row, labelled, stepper


class TryTab(Tab):
    def __init__(self, bench: Bench, play: Callable[[Design, int], object]) -> None:
        super().__init__(bench)
        self._play, self._players = play, 2
        self.trial: Trial | None = None
        self._tried: Design | None = None
        """The game that the results are true of."""
        self._shown, self._running = 0, False

    def paint(self, canvas: Canvas, room: Rect) -> None:
        design = self.project.design
        if design is None or not self.project.plays:
            canvas.paragraph(say("Mend the game first."), room.inset(10), 16, canvas.colors.faint)
            return
        players = min(design.players, key=lambda count: abs(count - self._players))
        row, room = room.cut_top(ROW, 8)
        choose, tip = partial(setattr, self, "_players"), say("Bots take the other seats.")
        place = labelled(canvas, row, say("Players"))
        stepper(canvas, "players", place, design.players, players, choose, str(players), tip)
        row, room = room.cut_top(TALL - 4, 8)
        tip = say("Leaving the game brings you back here.")
        play = Button(
            "play", say("Play it now"), partial(self._play_now, design, players), tip, True, "play"
        )
        bots = Button(
            "bots", say("Let bots play"), partial(self._start, design, players), sign="robot"
        )
        running = self._running and self.trial and not self.trial.job.done
        stop = Button("stop", say("Stop"), self._stop, sign="pause")
        button_row(canvas, row, [play, stop if running else bots])
        if (trial := self.trial) is None:
            text = say(
                "Bots play {games} games, and show how long yours lasts and whether each seat "
                "has a fair chance.",
                games=GAMES,
            )
            canvas.paragraph(text, room.inset(4, 8), 15, canvas.colors.faint)
            return
        played = trial.played[: self._shown]
        if running:
            row, room = room.cut_top(14, 4)
            progress_bar(canvas, row, len(played), GAMES)
        if not played:
            return
        seats = [pawn.name for pawn in trial.series.design.pawns_for(len(trial.series.bots))]
        title = say("Results") if self._tried is design else say("Before your change")
        playtest = playtest_of(trial.series, played, title, seats)
        if playtest.lengths and self._tried is design and not running:
            row, room = room.cut_bottom(32, 6)
            self._paint_minutes(canvas, row, minutes_for(playtest.lengths), design)
        paint_playtests(canvas, room.inset(-10, -4), [playtest])

    def _paint_minutes(self, canvas: Canvas, row: Rect, minutes: int, design: Design) -> None:
        if minutes != design.minutes:
            place, row = row.cut_right(170, 8)
            tip = say("It now says {minutes} minutes.", minutes=design.minutes)
            press = partial(self._tell_the_menu, minutes)
            button(canvas, place, Button("minutes", say("Say so on the menu"), press, tip), 13)
        text = say("People may take about {minutes} minutes.", minutes=minutes)
        canvas.text(text, row.inset(6, 0), 15, canvas.colors.accent, bold=True)

    def _tell_the_menu(self, minutes: int) -> None:
        self.bench.change(lambda change: change.set(("minutes",), minutes))
        self._tried = self.project.design

    def _play_now(self, design: Design, players: int) -> None:
        self._stop()
        self._play(design, players)

    def _start(self, design: Design, players: int) -> None:
        with failing_plainly():
            self.trial, self._shown, self._running = Trial(design, players), 0, True
        self._tried = design
        self.bench.when_done(self.trial.job, lambda _: None)

    def _stop(self) -> None:
        if self.trial:
            self.bench.stop(self.trial.job)
        self._running = False

    def tick(self) -> None:
        if self.trial and len(self.trial.played) != self._shown:
            self._shown = len(self.trial.played)
            self.shell.repaint()
