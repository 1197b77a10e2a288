"""How a hosted game stands at one revision, and what each client is told of that."""

import time
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from labyrinth.frozen import EMPTY
from labyrinth.game.game import begin
from labyrinth.game.moment import Moment
from labyrinth.hooks.installed import in_full
from labyrinth.host.claims import Claims
from labyrinth.host.receipts import Receipts
from labyrinth.host.series import Result
from labyrinth.host.timing import Timing, stored_timing
from labyrinth.host.turn_timer import TurnTimer
from labyrinth.host.undo import AskedUndo, TakeBack, end_showed_secrets, take_back
from labyrinth.language.languages import ENGLISH, PLAIN_ENGLISH, Language, load_language
from labyrinth.model.internals import worked_out
from labyrinth.model.sharing import open_steps
from labyrinth.presenting.history import History
from labyrinth.presenting.leading import seconds_before_the_hand
from labyrinth.presenting.prompts import (
    LOOK_AWAY,
    TIME_IS_UP,
    WHILE_AWAY,
    prompt_for_guests,
    prompt_to_act,
    prompt_to_wait,
)
from labyrinth.presenting.races import prompt_before_it_runs, race_info
from labyrinth.presenting.shared_screen import OpenActions, open_actions
from labyrinth.presenting.snapshots import seen_by, snapshot
from labyrinth.protocol.messages import Company, Info, Message, Race, Update, YoungSeat
from labyrinth.protocol.scenes import Course, Stage
from labyrinth.scene.maze import Maze
from labyrinth.scene.seen import Seen
from labyrinth.sentences import joined, reading, spoken

STAND_IN = in_full("medium")
"""The bot that plays for a person, unless another is asked for."""
_MOST_ACTED = 500
"""It is written with every move, so it trades a table's size against how late a play may come."""


@dataclass(eq=False)
class Client:
    """A connection, as its host knows it. With no seat it watches."""

    seats: tuple[int, ...]
    deliver: Callable[[Message], object]
    patience: float = 0
    """For how many seconds bots wait until it has `shown` a position, so as not to run ahead."""
    shown: int = -1
    owner: bool = False
    language: str = ENGLISH
    sender: str = ""
    """The same for each of one person's connections."""
    showing: Maze | None = None
    """The board of its last update, from which the next is animated."""
    stage: Stage | None = None
    courses: list[Course] | None = None
    paused: bool = False
    """Whether something covers its board."""
    seen: int | None = None
    """The last revision that it saw before it joined, if it wants what it has missed."""
    _reader: Language = PLAIN_ENGLISH

    @property
    def reader(self) -> Language:
        """Its language is loaded once, since looking for catalogues would slow every move."""
        if self._reader.code != self.language:
            self._reader = load_language(self.language)
        return self._reader

    @property
    def viewer(self) -> int | None:
        return self.seats[0] if len(self.seats) == 1 else None

    def show(self, update: Update, maze: Maze) -> None:
        """A stage that it has already is not sent again, and nor are a race's courses."""
        scene, race = update["scene"].copy(), update["race"]
        if race and race["courses"] == self.courses:
            race = race.copy()
            del race["courses"]
        elif race:
            self.courses = race["courses"]
        if (stage := scene["stage"]) is self.stage:
            del scene["stage"]
        self.deliver({**update, "scene": scene, "race": race})
        self.showing, self.stage = maze, stage


@dataclass(frozen=True)
class Table:
    moment: Moment
    bots: tuple[str | None, ...]
    """Who plays each seat now."""
    revision: int = 0
    """A counter of its own, since the number of actions played repeats after an undo."""
    undone: tuple[TakeBack, ...] = ()
    acted: tuple[int, ...] = ()
    """In a shared step, the seat that made each revision since it opened, the latest last."""
    stalled: str = ""
    stalled_seat: int = 0
    timing: Timing = Timing()  # noqa: RUF009
    unsaved: str = ""
    deal: int = 0
    hints: bool = True
    asked: AskedUndo | None = None
    guests: Mapping[int, str] = EMPTY
    """For each seat that is taken by invitation, its token's hash, or nothing while it is empty."""
    seats_freed: int = 0
    eras: Mapping[int, int] = EMPTY
    """What that count became when each seat last changed hands."""
    claims: Claims = Claims()  # noqa: RUF009
    timer: TurnTimer = TurnTimer()  # noqa: RUF009
    is_past: bool = False
    """Whether it is only shown to someone who missed it."""
    seed_was_chosen: bool = False
    earlier: tuple[Result, ...] = ()
    receipts: Receipts = EMPTY
    next_names: Mapping[int, str] = EMPTY
    """Of seats that have changed hands since the game ended. It keeps its own players' names."""

    @classmethod
    def starting(cls, moment: Moment, raced: object = None) -> "Table":
        bots = tuple(seat.bot for seat in moment.match.seats)
        return cls(moment, bots, timing=stored_timing(raced, moment))

    @cached_property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, bot in enumerate(self.bots) if bot is None)

    @property
    def names(self) -> list[str]:
        """Of those who sit here now."""
        return [self.next_names.get(n, seat.name) for n, seat in enumerate(self.moment.match.seats)]

    @cached_property
    def awaited(self) -> int:
        """How many guests must still come before anyone may act."""
        empty = [seat for seat, held in self.guests.items() if not held and not self.bots[seat]]
        return 0 if self.moment.actor is None else len(empty)

    @cached_property
    def acting(self) -> tuple[int, ...]:
        """The seats that may act now, the one that has waited longest first."""
        if self.awaited or self.is_held_up or self.is_past:
            return ()
        return tuple(step.seat for step in open_steps(self.moment.state))

    @property
    def is_held_up(self) -> bool:
        """Whether it is at a race that is paused, or is being counted down."""
        return self.moment.is_racing and not self.timing.flag.running

    @property
    def racers(self) -> list[int]:
        """The people in the present race."""
        return [seat for seat in self.moment.state.actors if not self.bots[seat]]

    def timed(self, clients: Collection[Client], *, afresh: bool = False) -> "Table":
        """With the race's timing as it is now. `afresh` says that this is another race."""
        racing, timing, now = self.moment.is_racing, self.timing, time.monotonic()
        if not racing and timing.is_stopped and not timing.away:
            return self
        racers = set(self.racers if racing else ())
        away = racers.difference(*(client.seats for client in clients))
        screens = [c for c in clients if (racers & {*c.seats} if racers else c.owner)]
        covered = screens and all(c.paused and racers <= {*c.seats} for c in screens)
        may_run = racing and bool(clients) and not (self.awaited or away or covered)
        timing = timing.read(now, may_run=False) if afresh else timing
        return replace(self, timing=timing.read(now, may_run=may_run, away=tuple(sorted(away))))

    def bot_to_act(self, seat: int) -> str | None:
        bot = self.bots[seat] or (STAND_IN if self.timer.is_up else None)
        return bot if bot and seat in self.acting else None

    @property
    def waits_for_a_guest(self) -> bool:
        """Whether someone will want their turn, so that bots must play on with nobody here."""
        return any(holder and not self.bots[seat] for seat, holder in self.guests.items())

    def with_timer_after(self, before: "Table") -> "Table":
        """It starts with each turn, and with each question that is put to someone else."""
        if not self.timer.seconds:
            return self
        now, then = ({*table.acting} & {*table.people} for table in (self, before))
        if not now or self.moment.is_racing:
            return replace(self, timer=TurnTimer(self.timer.seconds))
        turns = {(table.deal, table.moment.state.turn) for table in (self, before)}
        goes_on = self.timer.due is not None and len(turns) == 1 and (now <= then or self.acted)
        return self if goes_on else replace(self, timer=self.timer.started())

    def seats_to_play(self, client: Client) -> list[int]:
        """Those of a client's seats that it may play now. It is offered the first."""
        return [seat for seat in self.acting if seat in client.seats and not self.bots[seat]]

    def since(self, seats: Collection[int]) -> int:
        """The earliest revision after which only other seats have acted, in this shared step."""
        others = takewhile(lambda seat: seat not in seats, reversed(self.acted))
        return self.revision - len(list(others))

    def acts_after(self, revision: int, seats: Collection[int]) -> int | None:
        """How often these seats have acted since then. None if the present step was not open."""
        if not 0 <= (at := len(self.acted) - (self.revision - revision)) <= len(self.acted):
            return None
        return sum(seat in seats for seat in self.acted[at:])

    @cached_property
    def history(self) -> History:
        return History(self.moment)

    @property
    def is_final(self) -> bool:
        """Whether its game has ended for good. A player who has left cannot agree to an undo."""
        now = self.moment
        return bool(self.next_names) or worked_out(
            now.state, "final", lambda: end_showed_secrets(now)
        )

    def can_redo(self, client: Client) -> bool:
        return bool(self.undone) and self.undone[-1].seat in self.seats_to_play(client)

    @property
    def deciding(self) -> list[int]:
        """Who has a say in an undo: also someone whom a bot stands in for, whose moves may go."""
        seats = enumerate(self.moment.match.seats)
        return [n for n, seat in seats if not seat.bot and self.guests.get(n) != ""]

    def take_back(self, client: Client) -> TakeBack | None:
        others = tuple(seat for seat in self.deciding if seat not in client.seats)
        asking = set(client.seats) & set(self.people)
        closed = self.awaited or self.is_past or self.is_final
        return None if closed else take_back(self.moment, asking, others)

    def at(
        self, moment: Moment, undone: tuple[TakeBack, ...] = (), by: int | None = None
    ) -> "Table":
        """`by` is the seat that has changed it, if that leaves a shared step open."""
        for seat, name in self.next_names.items():
            moment = moment.reseated(seat, replace(moment.match.seats[seat], name=name))
        acted, stalled = (
            ((), "") if by is None else ((*self.acted, by)[-_MOST_ACTED:], self.stalled)
        )
        return replace(
            self,
            moment=moment,
            revision=self.revision + 1,
            undone=undone,
            acted=acted,
            stalled=stalled,
            asked=None,
            next_names=EMPTY,
        )

    def played(self, action: str, seat: int) -> "Table":
        moment = self.moment.play(action, seat)
        return self.at(moment, by=seat if moment.same_step else None)

    def taken_back(self, back: TakeBack) -> "Table":
        by = back.seat if back.is_unseen else None
        return self.at(back.made(self.moment), (*self.undone, back), by)

    def redone(self) -> "Table":
        *earlier, back = self.undone
        moment = back.made_good(self.moment)
        return self.at(moment, tuple(earlier), back.seat if back.is_unseen else None)

    def handed(self, seat: int, bot: str | None) -> "Table":
        """To a bot, or back to its person. One who leaves is no longer asking for an undo."""
        bots = (*self.bots[:seat], bot, *self.bots[seat + 1 :])
        asked = None if self.asked and self.asked.seat == seat else self.asked
        return replace(self, bots=bots, stalled="", asked=asked, undone=())

    def dealt_again(self, seed: int | None, kept_in: str) -> "Table":
        match = self.moment.match
        start = begin(match.design, match.seats, seed, (match.first + 1) % len(match.seats))
        earlier = (*self.earlier, Result.of(self.moment, kept_in))
        table = replace(self.at(start), unsaved="", timing=Timing())
        return replace(table, deal=self.deal + 1, seed_was_chosen=False, earlier=earlier)

    def offered(self, seat: int | None, viewer: int | None) -> OpenActions:
        """Of a seat that may act, to its own screen or to one that it shares."""
        if seat is None:
            return OpenActions(())
        moment = self.moment.facing(seat)
        if viewer is not None:
            return OpenActions(moment.state.actions())
        return worked_out(self.moment.state, ("open", seat), lambda: open_actions(moment))

    def update_for(
        self,
        client: Client,
        info: Info,
        company: Company | None = None,
        *,
        moved: bool = False,
        like: Maze | None = None,
    ) -> tuple[Update, Maze]:
        """At a shared screen the view's actor is the seat whose go it is there."""
        seat = next(iter(self.seats_to_play(client)), None)
        moment = self.moment.facing(seat if client.viewer is None else None)
        with reading(client.reader):
            offered = self.offered(seat, client.viewer).actions
            seen = seen_by(moment, client.viewer, info, offered, like or client.showing)
            prompt = self._prompt_for(seat, client.viewer)
            return self._update(client, seen, prompt, company, moved), seen.maze

    def _young(self, client: Client, race: Race | None) -> YoungSeat | None:
        """People at one screen go in turn, unless each has a lane."""
        for seat in self.seats_to_play(client)[: None if race and race["lanes"] else 1]:
            if self.moment.match.seats[seat].young:
                return {"seat": seat, "wait": seconds_before_the_hand(self.moment, seat)}
        return None

    def _prompt_for(self, seat: int | None, viewer: int | None) -> str:
        if self.is_past or self.timer.is_up:
            return WHILE_AWAY if self.is_past else TIME_IS_UP
        if self.awaited:
            return prompt_for_guests(self.awaited)
        if self.is_held_up:
            return prompt_before_it_runs(self.moment, self.timing.flag)
        if seat is None:
            return prompt_to_wait(self.moment.state, self.bots, bool(self.stalled))
        moment, offered = self.moment.facing(seat), self.offered(seat, viewer)
        prompt = prompt_to_act(moment.state, *offered)
        overlooked = viewer is None and any(map(moment.is_secret, offered.actions))
        return joined(" ", [prompt, LOOK_AWAY]) if overlooked else prompt

    def _race(self, client: Client, seen: Seen) -> Race:
        own = [seat for seat in self.racers if seat in client.seats]
        seconds = self.timing.seconds if self.bots == (None,) and client.seats else None
        return race_info(self.moment, seen, own, self.timing.flag, seconds)

    def _update(
        self, client: Client, seen: Seen, prompt: str, company: Company | None, moved: bool
    ) -> Update:
        moment, back, asked = self.moment, self.take_back(client), self.asked
        ends, left = [*self.earlier, moment.state.outcome], self.timer.left
        won = [seat for end in ends if end for seat in end.winners]
        before = client.showing if moved else None
        race = self._race(client, seen) if seen.racing else None
        return {
            **snapshot(moment, seen, self.bots, prompt, before),
            "type": "update",
            "revision": self.revision,
            "since": self.since(client.seats),
            "deal": self.deal,
            "earlier": [result.described() for result in self.earlier],
            "tally": list(map(won.count, moment.state.seats)),
            "past": self.is_past,
            "seconds_left": left and round(left, 2),
            "actions": list(map(str, seen.tree.legal)),
            "word_labels": seen.word_labels,
            "undo": back and ("asking" if back.needs else "revealing" if back.reveals else "free"),
            "undo_asked": asked.described() if asked else None,
            "hints": self.hints,
            "awaited": self.awaited,
            "company": company,
            "race": race,
            "young": self._young(client, race),
            "can_redo": self.can_redo(client),
            "can_replay": moment.match.has_history,
            "stalled": spoken(self.stalled),
            "stalled_seat": self.stalled_seat if self.stalled else None,
            "unsaved": spoken(self.unsaved),
        }
