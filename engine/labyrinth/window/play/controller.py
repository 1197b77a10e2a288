"""Play at the board: clicks, animations, hints and bots' turns. It paints nothing."""

from collections.abc import Callable
from functools import partial
from typing import Any

from labyrinth.errors import LabyrinthError
from labyrinth.game.moment import Moment
from labyrinth.host.jobs import Job
from labyrinth.maze.notation import Cell, Entry, Push
from labyrinth.maze.tile import turn_sides
from labyrinth.model.action import STAY, Action
from labyrinth.practice.hints import Hint, find_hint
from labyrinth.window.board.animation import Animation, animations_for
from labyrinth.window.board.scene import Scene, read_scene
from labyrinth.window.play.action_builder import Asking
from labyrinth.window.play.session import Session, bot_action
from labyrinth.window.ui.shell import Shell

_BOT_PAUSE = 0.45


class Table:
    def __init__(
        self, shell: Shell, moment: Moment, changed: Callable[[], object] = lambda: None
    ) -> None:
        self.shell = shell
        self.session = Session(moment)
        self.animations: list[Animation] = []
        self.elapsed = 0.0
        self.locked = False
        """Whether nobody plays here, as in a replay."""
        self.stalled = False
        """Whether a bot has failed, and waits to be told to try again."""
        self._changed = changed
        self._thinking: Job[Action] | None = None
        self._hinting: Job[Hint] | None = None
        self._scenes: dict[int | None, Scene] = {}
        self._reset()

    def _reset(self) -> None:
        self.stop_work()
        self.hint: Hint | None = None
        self.asking = Asking(self.session.legal, self.session.verbs)
        self.spare_sides: str = self.session.view()["spare"]
        self.stalled = False
        self._scenes.clear()
        self._reaches: dict[Push, list[Cell]] = {}
        self._waited = 0.0
        self.shell.refocus()

    def stop_work(self) -> None:
        for job in (self._thinking, self._hinting):
            if job:
                job.cancel()
        self._thinking = self._hinting = None

    @property
    def ready(self) -> bool:
        """Whether a person may act."""
        return self.session.person_to_act and not self.animations and not self.locked

    def scene(self) -> Scene:
        viewer = self.session.viewer
        if viewer not in self._scenes:
            self._scenes[viewer] = read_scene(self.session.view())
        return self._scenes[viewer]

    def shown_hint(self) -> Hint | None:
        """A hint gives the target away, so it shows only when the target may."""
        session, actor = self.session, self.session.moment.actor
        if self.locked or actor is None:
            return self.hint
        return (
            self.hint
            if session.view()["seeking"][actor] == session.view_of(actor)["seeking"][actor]
            else None
        )

    def reach_after(self, push: Push) -> list[Cell]:
        if self.asking.from_a_button:
            return [cell for cell in self.asking.options(push) if isinstance(cell, Cell)]
        if push not in self._reaches:
            try:
                self._reaches[push] = self.session.reach_after(push)
            except LabyrinthError:
                self._reaches[push] = []  # the push itself will report the broken rule
        return self._reaches[push]

    # What people do

    def turn_spare(self, quarters: int = 1) -> None:
        if self.ready and self.asking.kind == "push":
            self.spare_sides = turn_sides(self.spare_sides, quarters % 4)

    def click_entry(self, entry: Entry) -> None:
        push = Push(entry, self.spare_sides)
        self._click("push", push, Action("push", push))

    def click_cell(self, cell: Cell) -> None:
        actor = self.session.moment.state.step.seat
        if (
            self.ready
            and not self.asking.from_a_button
            and cell == self.scene().pawns[actor]
            and STAY in self.session.legal
        ):
            self.play(STAY)
        else:
            self._click("cell", cell, Action("walk", cell))

    def _click(self, kind: str, value: Any, plain_action: Action) -> None:
        if not self.ready:
            return
        if self.asking.kind == kind and value in self.asking.options():
            self.choose(value)
        elif self.asking.from_a_button:
            self.shell.say("That cannot be chosen. Pick one that is lit up, or go back.")
        else:
            self.shell.say(self.session.moment.why_not(plain_action) or "")

    def begin(self, verb: str) -> None:
        if self.ready:
            self._go_on(self.asking.begin(verb))

    def choose(self, value: Any) -> None:
        self._go_on(self.asking.choose(value))

    def back(self) -> None:
        self.asking.back()
        self.shell.refocus()

    def _go_on(self, action: Action | None) -> None:
        if action:
            self.play(action)
        self.shell.refocus()

    def peek(self, peeking: bool = True) -> None:
        peeking = peeking and self.ready and self.session.owner is None
        if peeking != self.session.peeking:
            self.session.peeking = peeking
            if peeking:
                self._turn_spare_as_hinted()
            self.shell.repaint()

    def ask_hint(self) -> None:
        self.peek()
        if self.ready and self.hint is None and self._hinting is None:
            self._hinting = Job(partial(find_hint, self.session.moment))

    def _turn_spare_as_hinted(self) -> None:
        if (hint := self.shown_hint()) and hint.actions[0].verb == "push":
            self.spare_sides = hint.actions[0].args[0].sides

    # Changing the game

    def play(self, action: Action) -> None:
        self.change(partial(self.session.play, action), animate=True)

    def change(self, change: Callable[[], object], *, animate: bool = False) -> None:
        self.peek(False)
        before = self.scene()
        change()
        self._reset()
        events = self.session.moment.seen_by(self.session.viewer) if animate else []
        self.animations = animations_for(before, events, self.scene()) if animate else []
        self.elapsed = 0.0
        for animation in self.animations[: 1 if self.shell.tempo else None]:
            self.shell.sound(animation.sound)
        if not self.shell.tempo:
            self.animations = []
        self._changed()

    def tick(self, seconds: float) -> None:
        if self.animations:
            self._animate(seconds)
        elif self._hinting and self._hinting.done:
            job, self._hinting = self._hinting, None
            self.hint = job.result()
            self._turn_spare_as_hinted()
            if not self.shown_hint():
                self.shell.say("The hint is secret: hold Hint, H or your card to see it.")
            self.shell.repaint()
        elif self.session.moment.actor is not None and not (
            self.session.person_to_act or self.locked or self.stalled
        ):
            self._let_bot_play(seconds)

    def _animate(self, seconds: float) -> None:
        self.elapsed += min(seconds, 0.1) / (self.shell.tempo or 1e-9)
        if self.elapsed >= self.animations[0].seconds:
            self.animations.pop(0)
            self.elapsed = 0.0
            if self.animations:
                self.shell.sound(self.animations[0].sound)
            self.shell.refocus()

    def _let_bot_play(self, seconds: float) -> None:
        self._thinking = self._thinking or Job(partial(bot_action, self.session.moment))
        self._waited += seconds
        pause = _BOT_PAUSE * (0.4 if self.session.view()["step"] == "walk" else 1)
        if self._thinking.done and self._waited >= pause * self.shell.tempo:
            job, self._thinking, self.stalled = self._thinking, None, True
            self.play(job.result())
