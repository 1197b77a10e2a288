"""A host whose players are at several screens."""

import contextlib
import logging
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Protocol, TypeVar

from labyrinth.bots.registry import bot_key
from labyrinth.errors import IllegalAction, LabyrinthError, PluginError, SaveError, cause_of
from labyrinth.game.moment import Moment
from labyrinth.host.host import Host
from labyrinth.host.jobs import Job
from labyrinth.host.messages import Admission, Answer, Company, Request, SeatRequest
from labyrinth.host.refusals import Refusal, is_failure
from labyrinth.host.table import Client, Table
from labyrinth.model.random import wide_seed
from labyrinth.sentences import say
from labyrinth.theme.nodes import plain_text

T = TypeVar("T")

LONGEST_NAME = 40
_STAND_IN = "labyrinth:medium"
_FAILED = say("A rule or a bot has failed, so nothing has changed. The host's log has the cause.")
_log = logging.getLogger(__name__)


class Keeper(Protocol):
    """Where a table is stored, and where its bots think."""

    def save(self, table: Table) -> None:
        """Raises SaveError."""

    def think(self, table: Table, work: Callable[[Moment], T]) -> T:
        """Called on a job's thread."""


def discreetly(error: BaseException) -> LabyrinthError:
    """What a broken rule says may hold a secret or a path, so only the log is told."""
    if isinstance(error, LabyrinthError) and not is_failure(error):
        return error
    _log.warning("%s", error, exc_info=None if isinstance(error, LabyrinthError) else error)
    _log.debug("It came from here", exc_info=error)
    return Refusal("failed", _FAILED)


def check_owner(client: Client) -> None:
    if not client.owner:
        raise Refusal("forbidden", say("Only the table's owner can do that."))


class NetworkHost(Host):
    """Nothing happens here unless it has been saved."""

    def __init__(self, table: Table, keeper: Keeper) -> None:
        super().__init__(table.moment)
        self.table, self._keeper = table, keeper
        self.job_done: Callable[[], object] = lambda: None
        """Called, on any thread, when there is work for `tick`."""

    def join(self, client: Client, admission: Admission | None = None) -> None:
        others = self._clients
        super().join(client, admission)
        self._tell_of_presence(others)

    def leave(self, client: Client) -> None:
        super().leave(client)
        self._tell_of_presence(self._clients)

    def _tell_of_presence(self, clients: list[Client]) -> None:
        with contextlib.suppress(PluginError):  # the next move will report it
            for client, update in self._updates(self.table, clients, moved=False).items():
                client.deliver(update)

    def seat_guest(self, seat: int, holder: str, name: str) -> None:
        """An empty seat is taken, from the bot that stood in, if one did. `join` tells of it."""
        table = _handed(self._named(seat, name) if name.strip() else self.table, seat, None)
        self._set_with_names(replace(table, guests={**table.guests, seat: holder}), tell=False)

    def change_holder(self, seat: int, holder: str) -> None:
        """With none the seat is empty, and has its pawn's name again."""
        if seat not in self.table.guests:
            raise IllegalAction(say("That is not a guest's seat."))
        table = self.table if holder else self._named(seat, "")
        guests: Mapping[int, str] = {**table.guests, seat: holder}
        self._set_with_names(replace(table, guests=guests, seats_freed=table.seats_freed + 1))

    def _named(self, seat: int, wanted: str) -> Table:
        """A name that another seat has gets a number."""
        moment = self.table.moment
        taken = {s.name.casefold() for n, s in enumerate(moment.match.seats) if n != seat}
        name = " ".join(plain_text(wanted).split())[:LONGEST_NAME].strip()
        if all(unicodedata.category(character)[0] in "CMZ" for character in name):  # invisible
            name = moment.match.pawns[seat].name
        forms = (name if number == 1 else f"{name} {number}" for number in count(1))
        name = next(form for form in forms if form.casefold() not in taken)
        who = replace(moment.match.seats[seat], name=name)
        return replace(self.table, moment=moment.reseated(seat, who), asked=None)

    def _set_with_names(self, table: Table, *, tell: bool = True) -> None:
        renamed = table.moment is not self.table.moment
        self._set(table, save=True, tell=tell)
        if renamed:
            self._infos.clear()

    def _answer(self, client: Client, request: Request) -> Answer | None:
        match request["type"]:
            case "name" if client.viewer is None:
                raise Refusal("forbidden", say("Only a player has a name."))
            case "name":
                self._set_with_names(self._named(client.seats[0], request["name"]))
            case "allow-hints" | "forbid-hints":
                check_owner(client)
                self._set(replace(self.table, hints=request["type"] == "allow-hints"), save=True)
            case "stand-in" | "give-back":
                self._hand_over(client, request)
            case _:
                return super()._answer(client, request)
        return {"type": "ok", "id": request["id"], "revision": self.table.revision}

    def _hand_over(self, client: Client, request: SeatRequest) -> None:
        """A person may take their own seat back."""
        seat, seats, bot = request["seat"], self.table.moment.match.seats, None
        if request["type"] == "stand-in" or seat not in client.seats:
            check_owner(client)
        if seat not in range(len(seats)) or seats[seat].bot:
            raise IllegalAction(say("That is not a person's seat."))
        if request["type"] == "stand-in":
            try:
                bot = bot_key(request.get("bot", _STAND_IN))
            except PluginError as error:
                raise Refusal("bad-message", str(error)) from None
        if bot != self.table.bots[seat]:
            self._set(_handed(self.table, seat, bot), save=True)

    def _save(self, table: Table) -> str:
        try:
            self._keeper.save(table)
        except SaveError as error:
            _log.warning("%s", error)
            cause = error.__cause__
            why = say(
                "The host cannot save the game, so nothing has changed: {cause}.",
                cause=cause_of(cause) if isinstance(cause, OSError) else say("it is too large"),
            )
            raise Refusal("unsaved", why) from None
        return ""

    def _deal_again(self) -> None:
        self._set(self._next_deal(wide_seed()), save=True)

    def _company(self, table: Table, clients: list[Client]) -> Company:
        return {
            "guests": sorted(table.guests),
            "empty": sorted(seat for seat, holder in table.guests.items() if not holder),
            "connected": [sum(s in c.seats for c in clients) for s in range(len(table.bots))],
            "watchers": sum(not (client.seats or client.owner) for client in clients),
        }

    def _to_tell(self, error: LabyrinthError) -> LabyrinthError:
        return discreetly(error)

    def _start(self, work: Callable[[Moment], T]) -> Job[T]:
        return Job(partial(self._keeper.think, self.table, work), self.job_done)


def _handed(table: Table, seat: int, bot: str | None) -> Table:
    bots = (*table.bots[:seat], bot, *table.bots[seat + 1 :])
    return replace(table, bots=bots, stalled="", asked=None, undone=())
