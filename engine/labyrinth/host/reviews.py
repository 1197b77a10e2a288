"""The reviews of a table's finished games. One goes on only while someone keeps asking for it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from labyrinth.game.moment import Moment
from labyrinth.host.jobs import Job
from labyrinth.practice.judging import Verdict, judge_some

Work = Callable[[], list[Verdict]]

_SECONDS = 1.0
"""For one job. Progress is told, and other tables' reviews get their go, between jobs."""
_MOST_KEPT = 4


@dataclass
class _Review:
    verdicts: list[Verdict] = field(default_factory=list)
    job: Job[list[Verdict]] | None = None
    is_whole: bool = False


class Reviews:
    def __init__(self, start: Callable[[Work], Job[list[Verdict]]]) -> None:
        self._start = start
        self._kept: dict[object, _Review] = {}

    def so_far(self, last: Moment) -> Sequence[Verdict]:
        return self._kept.get(_identity(last), _Review()).verdicts if self._kept else ()

    def continued(self, last: Moment) -> Sequence[Verdict]:
        """What is known, with more on its way. It raises what a rule has raised."""
        review = self._kept.setdefault(_identity(last), _Review())
        self._kept = dict(list(self._kept.items())[-_MOST_KEPT:])
        if (job := review.job) and job.done:
            review.job = None
            review.verdicts += (more := job.result())
            review.is_whole = not more
        if not (review.job or review.is_whole):
            review.job = self._start(partial(judge_some, last, len(review.verdicts), _SECONDS))
        return review.verdicts


def _identity(last: Moment) -> object:
    """A new name makes new moments of the same game, and an undo may lead to another end."""
    return last.match.seed, last.match.first, tuple(last.script().moves())
