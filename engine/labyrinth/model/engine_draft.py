"""The engine's side of a draft: what it does between the rules' turns at it."""

from dataclasses import replace
from functools import lru_cache

from labyrinth.frozen import Frozen
from labyrinth.maze.board import Board, frame_of, pushed
from labyrinth.maze.notation import Cell, Entry, Push
from labyrinth.model.draft import Draft
from labyrinth.model.state import State
from labyrinth.model.values import Event, Outcome, Step
from labyrinth.sentences import say


class EngineDraft(Draft):
    """Rules are handed this as a Draft. What it adds is not public."""

    __slots__ = ()

    def hand_to(self, rule: str) -> None:
        """Whose chance is drawn, and whose events are emitted, from now on. The engine is ""."""
        self._work.author = rule

    def count_action(self) -> None:
        self._set(_played=self._played + 1)

    def push(self, seat: int, push: Push) -> None:
        moves = frame_of(self.board).moves[push.entry]
        self._set(
            steps=self.steps[1:],
            board=pushed(self.board, push),
            pawns=tuple([moves.get(cell, cell) for cell in self.pawns]),
            tokens=Frozen({item: moves.get(cell, cell) for item, cell in self.tokens.items()}),
            last_push=push,
        )
        text = _push_sentence(self.names[seat], push.entry)
        self._queue(Event("pushed", seat, text=text, args=(push,)))

    def announce(self, event: Event) -> None:
        self._queue(event)

    def next_event(self) -> tuple[Event, str] | None:
        """The event that has waited longest, with the rule that emitted it."""
        return self._work.events.popleft() if self._work.events else None

    @property
    def events_waiting(self) -> int:
        return len(self._work.events)

    @property
    def used_chance(self) -> bool:
        return bool(self._work.streams)

    def changed_since_asked(self) -> bool:
        changed, self._work.changed = self._work.changed, False
        return changed

    def begin_turn(self, seat: int) -> None:
        steps = (*self.steps, Step("push", seat), Step("walk", seat))
        self._set(turn_seat=seat, steps=steps, _next_seat=None, _turn_over=False)
        self._queue(Event("turn_started", seat))

    def move_on(self) -> None:
        """With no step left: end the turn or, if the rules have heard that, begin the next."""
        if not self._turn_over:
            self.__dict__["_turn_over"] = True  # no rule can read it, so it is no change
            self._queue(Event("turn_ended", self.turn_seat))
            return
        following = (self.turn_seat + 1) % len(self.pawns)
        if self._next_seat is None and following == self._facts.first:
            self._queue(Event("round_ended", self.turn_seat))
        self._set(turn=self.turn + 1)
        self.begin_turn(following if self._next_seat is None else self._next_seat)

    def end_game(self, outcome: Outcome) -> None:
        self._set(outcome=outcome)
        self._queue(Event("game_ended", self.turn_seat, text=outcome.reason))

    def drop_steps(self) -> None:
        self._set(steps=())

    def replace_board(self, board: Board, homes: tuple[Cell, ...]) -> None:
        self._set(board=board, _facts=replace(self._facts, homes=homes))

    def as_state(self) -> State:
        return self._but()


@lru_cache(maxsize=1024)  # bots try thousands of pushes a turn
def _push_sentence(who: str, entry: Entry) -> str:
    return say("{who} pushes the spare in at {entry}.", who=who, entry=entry)
