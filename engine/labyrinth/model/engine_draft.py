"""The engine's side of a draft: what it does between the rules' turns at it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypeVar

from labyrinth.frozen import EMPTY, Frozen
from labyrinth.maze.board import Board
from labyrinth.maze.notation import Cell
from labyrinth.model.core_events import turn_event
from labyrinth.model.draft import Draft, Work
from labyrinth.model.secrecy import sees
from labyrinth.model.sharing import sent_to_the_back
from labyrinth.model.state import State
from labyrinth.model.values import Event, Outcome, SealedChoice

T = TypeVar("T")


class EngineDraft(Draft):
    """Rules are handed this as a Draft. What it adds is not public."""

    __slots__ = ()

    work: Work = vars(Draft)["_work"]  # the slot itself, which is quicker than a property
    push_unchecked = Draft._push
    announce = Draft._queue

    def count_action(self) -> None:
        self.__dict__["_played"] += 1

    def walk_unchecked(self, seat: int, path: tuple[Cell, ...]) -> None:
        """From where the pawn stands, through neighbours with no wall between."""
        self._walk(seat, path, min(1, len(path) - 1))

    def begin_a_racers_action(self) -> None:
        """The race's Steps are copied, so that one which a rule adds is never taken for them."""
        run = self._work.shared = [replace(step) for step in self._open_steps()]
        self._set(steps=(*run, *self.steps[len(run) :]))

    def end_a_racers_action(self) -> bool:
        """Returns whether the race goes on."""
        run, self._work.shared = self._work.shared, ()
        self._set(steps=sent_to_the_back(self.steps, run[0]))
        return any(self.step is step for step in run)

    def unseal(self) -> Iterator[SealedChoice]:
        """Each sealed choice in turn, with its Step at the front until it has been played."""
        choices = [SealedChoice(replace(step), action) for step, action in self._sealed]
        self._work.shared = [choice.step for choice in choices]
        self._work.unsealed = Frozen({step.seat: action for step, action in choices})
        self._set(steps=(*self._work.shared, *self.steps), _sealed=())
        for choice in choices:
            if len(others := self._steps_without([choice.step])) < len(self.steps):
                self._set(steps=(choice.step, *others))
                yield choice
                self._set(steps=self._steps_without([choice.step]))
        self._work.shared, self._work.unsealed = (), EMPTY

    def luck_of(self, seat: int) -> tuple[bool, bool, bool]:
        """Whether chance was drawn; whether that was before the turn ended; and whether a rule
        has looked at a secret that this seat cannot see."""
        work = self._work
        drawn, read = bool(work.streams), work.secrets_read
        peeked = bool(read) and any(not sees(self, seat, s.audience, s.owner) for s in read)
        return drawn, drawn if work.chance_in_turn is None else work.chance_in_turn, peeked

    def ask_with_secrets(self, state: State, ask: Callable[[State], T]) -> T:
        """Ask something of this draft's state, and count the secrets read for it as read here."""
        if not self._secrets:
            return ask(state)
        for seat in state.seats:  # a seat's own targets and score may rest on its secrets
            state.targets(seat), state.points(seat)
        state._take_reads()
        answer = ask(state)
        self._work.secrets_read += tuple(state._take_reads())
        return answer

    def begin_turn(self, seat: int) -> None:
        self._set(turn_seat=seat, _next_seat=None, _turn_over=False)
        self.__dict__["steps"] = self.steps + self._facts.judge.turn(self, seat)
        self._queue(turn_event("turn_started", seat))

    def move_on(self) -> None:
        """With no step left: end the turn or, if the rules have heard that, begin the next."""
        if self._opening:
            first = self.turn_seat if self._next_seat is None else self._next_seat
            self._set(_opening=False, _first=first)
            self.begin_turn(first)
            return
        if not self._turn_over:
            if self._work.chance_in_turn is None:
                self._work.chance_in_turn = bool(self._work.streams)
            self.__dict__["_turn_over"] = True  # no rule can read it, so it is no change
            self._queue(turn_event("turn_ended", self.turn_seat))
            return
        following = (self.turn_seat + 1) % len(self._facts.names)
        if self._next_seat is None and following == self._first:
            self._queue(turn_event("round_ended", self.turn_seat))
        self._set(turn=self.turn + 1)
        self.begin_turn(following if self._next_seat is None else self._next_seat)

    def end_game(self, outcome: Outcome) -> None:
        self._set(outcome=outcome)
        self._queue(Event("game_ended", self.turn_seat, text=outcome.reason))

    def drop_steps(self) -> None:
        self._set(steps=())

    def replace_board(self, board: Board, homes: tuple[Cell, ...]) -> None:
        self._set(board=board, _facts=replace(self._facts, homes=homes))

    as_state = State._but
