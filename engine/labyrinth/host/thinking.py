"""The jobs in which a host's bots and hints think: when each starts, and when it is dropped."""

import time
from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Any, NamedTuple, TypeVar

from labyrinth.bots.registry import make_bot, stored_bot
from labyrinth.game.game import Game
from labyrinth.game.moment import Moment
from labyrinth.host.jobs import Job
from labyrinth.host.refusals import STALE, Refusal, refused
from labyrinth.host.table import Client, Table
from labyrinth.host.timing import bot_is_due
from labyrinth.model.random import derive_seed
from labyrinth.protocol.messages import Hinted
from labyrinth.sentences import say

T = TypeVar("T")


class Thought(NamedTuple):
    revision: int
    job: Job[str]


class _Hinting(NamedTuple):
    id: int
    seat: int
    job: Job[Hinted]


class Thinking:
    def __init__(self, seats: range, start: Callable[[Callable[[Moment], Any]], Job[Any]]) -> None:
        """`start` sets work going on the table's present moment."""
        self._start = start
        self._bots: dict[int, Thought] = {}
        self._hints: dict[Client, _Hinting] = {}
        self._changed_at = dict.fromkeys(seats, time.monotonic())
        """For each seat, leaving out what the others have done in a shared step."""
        self._news_at = 0.0
        """When a race last began to run, or someone in it found something."""

    @property
    def is_busy(self) -> bool:
        return bool(self._bots or self._hints)

    def start_hint(
        self, client: Client, id_: int, seat: int, work: Callable[[Moment], Hinted]
    ) -> None:
        if client in self._hints:
            raise Refusal("too-fast", say("A hint is on its way."))
        self._hints[client] = _Hinting(id_, seat, self._start(partial(_facing, seat, work)))

    def finished_hints(self) -> Iterator[tuple[Client, int, Job[Hinted]]]:
        """Each with who asked for it, and the request's id."""
        for client in [client for client, hinting in self._hints.items() if hinting.job.done]:
            id_, _, job = self._hints.pop(client)
            yield client, id_, job

    def start_bots(self, table: Table, clients: Collection[Client]) -> None:
        for seat, bot in self._idle_bots(table, clients).items():
            if self._until_it_starts(seat, table, clients) == 0:
                job = self._start(partial(_facing, seat, partial(bot_action, bot=bot)))
                self._bots[seat] = Thought(table.revision, job)

    def finished_thought(self, seat: int) -> Thought | None:
        return self._bots.pop(seat) if seat in self._bots and self._bots[seat].job.done else None

    def until_a_bot_starts(self, table: Table, clients: Collection[Client]) -> float | None:
        """In seconds; None if none is waiting to."""
        idle = self._idle_bots(table, clients)
        return min((self._until_it_starts(seat, table, clients) for seat in idle), default=None)

    def follow(self, before: Table, table: Table, *, news: bool) -> None:
        """Drop what the change has overtaken. After `news`, a bot in a race stops to look."""
        if news:
            self._news_at = time.monotonic()
        for seat in table.moment.state.seats:
            moved_on = table.since([seat]) > before.revision
            if moved_on or table.bot_to_act(seat) != before.bot_to_act(seat):
                self._changed_at[seat] = time.monotonic()
                self._stop_work(seat)

    def forget(self, client: Client) -> None:
        if client in self._hints:
            self._hints.pop(client).job.cancel()

    def stop_bots(self) -> None:
        for seat in list(self._bots):
            self._stop_work(seat)

    def _stop_work(self, seat: int) -> None:
        if thought := self._bots.pop(seat, None):
            thought.job.cancel()
        for client in [client for client, hinting in self._hints.items() if hinting.seat == seat]:
            id_, _, job = self._hints.pop(client)
            job.cancel()
            client.deliver(refused(id_, Refusal("stale", STALE), client.language))

    def _idle_bots(self, table: Table, clients: Collection[Client]) -> dict[int, str]:
        """Those that may act and are not yet thinking, by seat."""
        seats = table.acting if (clients or table.waits_for_a_guest) and not table.stalled else ()
        return {s: bot for s in seats if (bot := table.bot_to_act(s)) and s not in self._bots}

    def _until_it_starts(self, seat: int, table: Table, clients: Collection[Client]) -> float:
        """In seconds. A bot waits for the screens to show how it came to act."""
        if table.moment.is_racing:
            due = bot_is_due(table.bots[seat] or "", self._changed_at[seat], self._news_at)
            return max(0, due - time.monotonic())
        since = table.since([seat])
        behind = [] if table.timer.is_up else [c for c in clients if c.shown < since]
        patience = max((client.patience for client in behind), default=0)
        return max(0, self._changed_at[seat] + patience - time.monotonic())


def _facing(seat: int, work: Callable[[Moment], T], moment: Moment) -> T:
    return work(moment.facing(seat))


def bot_action(moment: Moment, bot: str) -> str:
    """The bot's seed comes from the game's, so a game that is loaded goes on as it would have."""
    seed = derive_seed(moment.match.seed, moment.state.step.seat, "bot")
    return str(make_bot(stored_bot(bot), seed).choose(Game(moment)))
