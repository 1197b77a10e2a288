"""A game's earlier positions, for the log, for replays and for a review."""

from collections.abc import Collection, Sequence
from functools import cache

from labyrinth.errors import IllegalAction
from labyrinth.game.moment import NO_HISTORY, Moment
from labyrinth.practice.hints import hint_for
from labyrinth.practice.judging import Verdict
from labyrinth.presenting.guidance import hint_message
from labyrinth.presenting.review import sentence
from labyrinth.presenting.snapshots import log_lines, seen_by, snapshot
from labyrinth.protocol.messages import Frame, HistoryRequest, Info, Log
from labyrinth.sentences import say

NO_SUCH_MOVE = say("The game has no such move.")


class History:
    def __init__(self, last: Moment) -> None:
        self.last = last
        self._finished = last.actor is None
        # In Python 3.11 a `cached_property` has one lock, on which every table would wait.
        self._moments = cache(last.history)

    def moments(self) -> Sequence[Moment]:
        if not self.last.match.has_history:
            raise IllegalAction(NO_HISTORY)
        return self._moments()

    def to_review(self) -> Sequence[Moment]:
        if not self._finished:
            raise IllegalAction(say("The game is not over yet."))
        return self.moments()

    def log(self, id_: int, at: int | None, viewer: int | None) -> Log:
        moment = self.last
        if at is not None:
            moment = self.moments()[_checked(at, self.moments())]
            viewer = self._viewer(moment, viewer)
        return {"type": "log", "id": id_, "lines": log_lines(moment.log_for(viewer))}

    def frame(
        self,
        request: HistoryRequest,
        viewer: int | None,
        info: Info,
        bots: Sequence[str | None],
        verdicts: Sequence[Verdict],
        seats: Collection[int],
    ) -> Frame:
        """`verdicts` are the review's so far. It marks the slips of `seats`, or of all if none."""
        moments, better = self.moments(), _better(verdicts, request.get("better"))
        own = (v for v in verdicts if v.better and (v.stint.seat in seats or not seats))
        slips = {verdict.at: verdict for verdict in own}
        if better:
            moments = [*moments[: better.at + 1]]
            for move in better.better:
                moments.append(moments[-1].after(*move))

        def viewer_at(at: int) -> int | None:
            return better.stint.seat if better else self._viewer(moments[at], viewer)

        at = _checked(request.get("at"), moments)
        moment, seat, hint = moments[at], viewer_at(at), None
        before = seen_by(moments[at - 1], viewer_at(at - 1), info).maze if at else None
        if not better and (slip := slips.get(at)) and slip.stint.seat == seat:
            facing = moment.facing(seat)
            way = hint_for(facing.state, [action for action, _ in slip.better])
            hint = hint_message(facing, seat, info, way, sentence(slip, moments))
        outcome = moment.state.outcome
        prompt = outcome.reason if outcome else ""
        return {
            **snapshot(moment, seen_by(moment, seat, info), bots, prompt, before),
            "type": "frame",
            "id": request["id"],
            "at": at,
            "length": len(self.moments()) - 1,
            "missed": sorted(slips) if self._finished else None,
            "hint": hint,
        }

    def _viewer(self, moment: Moment, viewer: int | None) -> int | None:
        """Once it is over nothing is secret, so each turn is shown as its player saw it."""
        return moment.state.turn_seat if self._finished else viewer


def _checked(at: int | None, moments: Sequence[Moment]) -> int:
    if at is not None and at not in range(len(moments)):
        raise IllegalAction(NO_SUCH_MOVE)
    return len(moments) - 1 if at is None else at


def _better(verdicts: Sequence[Verdict], number: int | None) -> Verdict | None:
    if number is not None and not (number in range(len(verdicts)) and verdicts[number].better):
        raise IllegalAction(NO_SUCH_MOVE)
    return None if number is None else verdicts[number]
