"""A host whose players are at several screens."""

import contextlib
import logging
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Protocol, TypeVar

from labyrinth.errors import IllegalAction, LabyrinthError, PluginError, SaveError, cause_of
from labyrinth.game.moment import Moment
from labyrinth.host.host import Host
from labyrinth.host.jobs import Job
from labyrinth.host.reactions import Reactions
from labyrinth.host.receipts import KEEPING_THE_REVISION, Receipt, first_copy, with_receipt
from labyrinth.host.refusals import (
    Refusal,
    check_owner,
    check_revision,
    code_of,
    is_failure,
)
from labyrinth.host.seating import (
    SEAT_TAKEN,
    named,
    named_seats,
    seats_asked,
    why_not_called,
    with_claim_answered,
    with_guest,
)
from labyrinth.host.stand_ins import bot_asked_for, with_another_bot
from labyrinth.host.table import Client, Table
from labyrinth.host.trials import Unsaved
from labyrinth.model.random import wide_seed
from labyrinth.presenting.history import History
from labyrinth.protocol.messages import Admission, Answer, Company, Request, SeatRequest
from labyrinth.sentences import say

T = TypeVar("T")

_FAILED = say("A rule or a bot has failed, so nothing has changed. The host's log has the cause.")
_log = logging.getLogger(__name__)


class Keeper(Protocol):
    """Where a table is stored, and where its bots think."""

    def save(self, table: Table) -> None:
        """Raises SaveError, as do the next two."""

    def keep(self, table: Table) -> str:
        """Gives its finished game a file of its own, and returns that file's name."""

    def kept(self, file: str) -> Moment: ...

    def think(self, table: Table, work: Callable[[Moment], T]) -> T:
        """Called on a job's thread, as is the next."""

    def think_aside(self, work: Callable[[], T]) -> T:
        """For work that no game waits for, and that must keep none waiting."""


def discreetly(error: BaseException) -> LabyrinthError:
    """What a broken rule says may hold a secret or a path, so only the log is told."""
    if isinstance(error, LabyrinthError) and not is_failure(error):
        return error
    _log.warning("%s", error, exc_info=None if isinstance(error, LabyrinthError) else error)
    _log.debug("It came from here", exc_info=error)
    return Refusal("failed", _FAILED)


class NetworkHost(Host):
    """Nothing happens here unless it has been saved."""

    def __init__(self, table: Table, keeper: Keeper) -> None:
        super().__init__(table.moment)
        self.table, self._keeper = table, keeper
        self.job_done: Callable[[], object] = lambda: None
        """Called, on any thread, when there is work for `tick`."""
        self._owes_a_receipt = False
        self._reactions = Reactions()
        self._looked_at: dict[int, History] = {}
        """The one earlier game that is in memory."""

    def join(self, client: Client, admission: Admission | None = None) -> None:
        others = self._clients
        super().join(client, admission)
        self._tell_of_presence(others)

    def leave(self, client: Client) -> None:
        super().leave(client)
        self._tell_of_presence(self._clients)

    def _tell_of_presence(self, clients: list[Client]) -> None:
        with contextlib.suppress(PluginError):  # the next move will report it
            for client, shown in self._updates(self.table, clients, moved=False).items():
                client.show(*shown)

    def tick(self) -> None:
        if (timer := self.table.timer).left == 0 and not timer.is_up:
            self.table = replace(self.table, timer=timer._replace(is_up=True))
            self._tell_of_presence(self._clients)
        super().tick()

    @property
    def until_the_next_tick(self) -> float | None:
        timer = self.table.timer
        waits = (super().until_the_next_tick, None if timer.is_up else timer.left)
        return min((seconds for seconds in waits if seconds is not None), default=None)

    def seat_guest(self, seat: int, holder: str, name: str) -> None:
        """`join` tells of it."""
        self._set(with_guest(self.table, seat, holder, name), save=True, tell=False)

    def trial(self, game: int, at: int, seat: int) -> "NetworkHost":
        """For the holder of that seat alone."""
        table = Table.starting(self.trial_start(game, at, seat))
        table = replace(table, guests={seat: self.table.guests[seat]})
        return NetworkHost(table, Unsaved(self._keeper.think_aside))

    def change(self, table: Table) -> None:
        """Of anything but its position. It is saved, and everyone is told."""
        self._set(table, save=True)

    def once(self, client: Client, request: Request, act: Callable[[], object]) -> Receipt:
        """Act, unless this request has come before. Returns the receipt of its first coming."""
        before = self.table
        receipt = Receipt.of(request, before.seats_freed)
        if first := first_copy(before.receipts, client.sender, receipt):
            if first.refused:
                raise Refusal("stale", say("That request has been refused once already."))
            return first
        noted = replace(before, receipts=with_receipt(before.receipts, client.sender, receipt))
        self.table, self._owes_a_receipt = noted, True
        try:
            act()
            if self._owes_a_receipt:
                self._set(noted, tell=False)
        except BaseException as error:
            if self._owes_a_receipt:
                self.table = before
            if code_of(error) in ("stale", "illegal"):  # or its copy might come at a better time
                receipts = with_receipt(
                    before.receipts, client.sender, receipt._replace(refused=True)
                )
                self.table = replace(before, receipts=receipts)
            raise
        finally:
            self._owes_a_receipt = False
        return receipt

    def _set(
        self, table: Table, *, moved: bool = False, save: bool = False, tell: bool = True
    ) -> None:
        """A receipt reaches the disk in the same write as what it is for."""
        table = table.with_timer_after(self.table)
        super()._set(table, moved=moved, save=save or self._owes_a_receipt, tell=tell)
        self._owes_a_receipt = False

    def _answer(self, client: Client, request: Request) -> Answer | None:
        if request["type"] == "react":
            if reaction := self._reactions.checked(client, request):
                for each in self._clients:
                    each.deliver(reaction)
            return {"type": "ok", "id": request["id"], "revision": self.table.revision}
        if request["type"] not in KEEPING_THE_REVISION:
            return super()._answer(client, request)
        check_revision(self.table, request.get("revision", self.table.revision), client.seats)
        self.once(client, request, partial(self._act_on, client, request))
        return {"type": "ok", "id": request["id"], "revision": self.table.revision}

    def _act_on(self, client: Client, request: Request) -> None:
        match request["type"]:
            case "name":
                self._name(client, request.get("seat", client.viewer), request["name"])
            case "allow-seat" | "deny-seat":
                self.change(with_claim_answered(self.table, client, request, self._clients))
            case "allow-hints" | "forbid-hints":
                check_owner(client)
                self.change(replace(self.table, hints=request["type"] == "allow-hints"))
            case "stand-in" | "give-back":
                self._hand_over(client, request)
            case _:
                super()._answer(client, request)

    def _name(self, client: Client, seat: int | None, name: str) -> None:
        """The owner may name an empty seat, and by no name gives it its pawn's again."""
        if seat is None:
            raise Refusal("forbidden", say("Only a player has a name."))
        if beforehand := seat not in client.seats:
            check_owner(client)
            if self.table.guests.get(seat) != "":
                raise IllegalAction(SEAT_TAKEN)
        if (name or not beforehand) and (why := why_not_called(self.table, seat, name)):
            raise IllegalAction(why)
        self.change(named(self.table, seat, name))

    def _hand_over(self, client: Client, request: SeatRequest) -> None:
        """A person may take their own seat back."""
        seat, seats = request["seat"], self.table.moment.match.seats
        standing_in = request["type"] == "stand-in"
        if standing_in or seat not in client.seats:
            check_owner(client)
        if seat in range(len(seats)) and not seats[seat].bot:
            bot = bot_asked_for(request) if standing_in else None
            if bot != self.table.bots[seat]:
                self.change(self.table.handed(seat, bot))
        elif standing_in:
            self.change(with_another_bot(self.table, request))
        else:
            raise IllegalAction(say("That is not a person's seat."))

    def _save(self, table: Table) -> str:
        with _saving():
            self._keeper.save(table)
        return ""

    def _deal_again(self) -> None:
        """The finished game is safe in a file of its own before the table's is written over."""
        table = self.table
        with _saving():
            file = self._keeper.keep(table)
        self._set(table.dealt_again(wide_seed(), file), save=True)

    def _earlier(self, game: int) -> History:
        if game not in self._looked_at:
            try:
                self._looked_at = {game: History(self._keeper.kept(self.table.earlier[game].file))}
            except SaveError as error:
                _log.warning("%s", error)
                raise Refusal("failed", say("That game's file is missing or damaged.")) from None
        return self._looked_at[game]

    def _company(self, table: Table, clients: list[Client]) -> Company:
        return {
            "guests": sorted(table.guests),
            "empty": sorted(seat for seat, holder in table.guests.items() if not holder),
            "named": named_seats(table),
            "connected": [sum(s in c.seats for c in clients) for s in range(len(table.bots))],
            "watchers": sum(not (client.seats or client.owner) for client in clients),
            "asked": seats_asked(table, clients),
        }

    def _to_tell(self, error: LabyrinthError) -> LabyrinthError:
        return discreetly(error)

    def _start(self, work: Callable[[Moment], T]) -> Job[T]:
        return Job(partial(self._keeper.think, self.table, work), self.job_done)

    def _start_aside(self, work: Callable[[], T]) -> Job[T]:
        return Job(partial(self._keeper.think_aside, work))


@contextlib.contextmanager
def _saving() -> Iterator[None]:
    try:
        yield
    except SaveError as error:
        _log.warning("%s", error)
        cause = error.__cause__
        why = say(
            "The host cannot save the game, so nothing has changed: {cause}.",
            cause=cause_of(cause) if isinstance(cause, OSError) else say("it is too large"),
        )
        raise Refusal("unsaved", why) from None
