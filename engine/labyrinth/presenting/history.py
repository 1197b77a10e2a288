"""A game's earlier positions, for the log and for replays."""

from collections.abc import Sequence
from functools import cache

from labyrinth.errors import IllegalAction
from labyrinth.game.moment import NO_HISTORY, Moment
from labyrinth.practice.hints import missed_turns
from labyrinth.presenting.guidance import hint_message
from labyrinth.presenting.prompts import missed_sentence
from labyrinth.presenting.snapshots import log_lines, seen_by, snapshot
from labyrinth.protocol.messages import Frame, Info, Log
from labyrinth.sentences import say


class History:
    def __init__(self, last: Moment) -> None:
        self._last = last
        self._finished = last.actor is None
        # In Python 3.11 a `cached_property` has one lock, on which every table would wait.
        self._moments = cache(last.history)
        self._missed = cache(lambda: missed_turns(last.history()) if last.actor is None else {})

    def log(self, id_: int, at: int | None, viewer: int | None) -> Log:
        moment = self._last
        if at is not None:
            _, moment, viewer = self._position(at, viewer)
        return {"type": "log", "id": id_, "lines": log_lines(moment.log_for(viewer))}

    def frame(
        self, id_: int, at: int | None, viewer: int | None, info: Info, bots: Sequence[str | None]
    ) -> Frame:
        at, moment, seat = self._position(at, viewer)
        before = seen_by(*self._position(at - 1, viewer)[1:], info).maze if at else None
        outcome, missed = moment.state.outcome, self._missed().get(at)
        prompt = outcome.reason if outcome else ""
        return {
            **snapshot(moment, seen_by(moment, seat, info), bots, prompt, before),
            "type": "frame",
            "id": id_,
            "at": at,
            "length": len(self._moments()) - 1,
            "missed": list(self._missed()) if self._finished else None,
            "hint": hint_message(moment, seat, info, missed, missed_sentence(missed.actions))
            if missed
            else None,
        }

    def _position(self, at: int | None, viewer: int | None) -> tuple[int, Moment, int | None]:
        if not self._last.match.has_history:
            raise IllegalAction(NO_HISTORY)
        at = len(self._moments()) - 1 if at is None else at
        if at not in range(len(self._moments())):
            raise IllegalAction(say("The game has no such move."))
        moment = self._moments()[at]
        # Once it is over nothing is secret, so each turn is shown as its player saw it.
        return at, moment, moment.state.turn_seat if self._finished else viewer
