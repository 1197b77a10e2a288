"""A table on disk: a saved game, with the table's own record in the same file."""

import re
import time
from pathlib import Path
from typing import Any, NamedTuple, NotRequired, TypedDict

import msgspec

from labyrinth.errors import SaveError
from labyrinth.files import stamp_of
from labyrinth.game.saves import read_json, read_save
from labyrinth.host.claims import Claim, Claims
from labyrinth.host.receipts import Receipt
from labyrinth.host.series import Result
from labyrinth.host.table import Table
from labyrinth.host.timing import stored_timing
from labyrinth.host.turn_timer import LONGEST_TURN, TurnTimer
from labyrinth.host.undo import AskedUndo
from labyrinth.protocol.links import TABLE_ID
from labyrinth.theme.nodes import plain_text

FORMAT = 2
_AN_HOUR = 3600


class Record(TypedDict):
    format: int
    id: str
    revision: int
    deal: int
    bots: list[str | None]
    guests: dict[int, str]
    seats_freed: int
    hints: bool
    seed_was_chosen: bool
    earlier: list[Result]
    receipts: dict[str, list[Receipt]]
    next_names: dict[int, str]
    asked: AskedUndo | None
    acted: NotRequired[list[int]]
    raced: NotRequired[float]
    eras: NotRequired[dict[int, int]]
    claims: NotRequired[dict[int, Claim]]
    denied_at: NotRequired[list[float]]
    turn_seconds: NotRequired[int]
    due: NotRequired[float]
    """When the timer runs out, by the server's uptime."""
    bot_is_next: NotRequired[bool]
    """Whether a guest waits for a bot's move, so that a server which starts must see to it."""
    port: NotRequired[int]
    """Where a window last listened for it."""


class Stored(NamedTuple):
    id: str
    table: Table
    port: int | None
    played_at: float | None = None


def record_of(id_: str, table: Table, ahead: float = 0) -> Record:
    """The server's uptime is so far `ahead` of `time.monotonic`."""
    record: Record = {
        "format": FORMAT,
        "id": id_,
        "revision": table.revision,
        "deal": table.deal,
        "bots": list(table.bots),
        "guests": dict(table.guests),
        "seats_freed": table.seats_freed,
        "hints": table.hints,
        "seed_was_chosen": table.seed_was_chosen,
        "earlier": list(table.earlier),
        "asked": table.asked,
        "next_names": dict(table.next_names),
        "receipts": {sender: list(own) for sender, own in table.receipts.items()},
    }
    if table.acted:
        record["acted"] = list(table.acted)
    if table.timing.seconds:
        record["raced"] = round(table.timing.seconds, 2)
    if table.eras:
        record["eras"] = dict(table.eras)
    if table.claims.open or table.claims.denied_at:
        record["claims"], record["denied_at"] = dict(table.claims.open), [*table.claims.denied_at]
    if table.timer.seconds:
        record["turn_seconds"] = table.timer.seconds
    if table.timer.due is not None:
        record["due"] = round(table.timer.due + ahead, 2)
    if any(map(table.bot_to_act, table.acting)) and table.waits_for_a_guest:
        record["bot_is_next"] = True
    return record


def _timer(record: Record, ahead: float) -> TurnTimer:
    """A time that makes no sense here is by another server's uptime, and the turn starts again."""
    fresh = TurnTimer(record.get("turn_seconds", 0)).started()
    if "due" not in record or not fresh.seconds:
        return fresh._replace(due=None)
    left = record["due"] - ahead - time.monotonic()
    return fresh._replace(due=record["due"] - ahead) if -_AN_HOUR < left < fresh.seconds else fresh


def read_record(save: dict[str, Any], path: Path) -> Record:
    data = save.get("table")
    if isinstance(data, dict) and type(data.get("format")) is int and data["format"] > FORMAT:
        raise SaveError(
            f"{path}: its table is in format {data['format']}, and needs a newer release"
        )
    if isinstance(data, dict) and data.get("format") == 1:
        data = data | {"earlier": [], "receipts": {}, "next_names": {}, "asked": None}
    try:
        record: Record = msgspec.convert(data, Record, str_keys=True)
        seats = range(len(save["seats"]))
        named = {*record["guests"], *record["next_names"], *record.get("claims", ())}
        if asked := record["asked"]:
            named |= {asked.seat, *asked.waiting_for}
        if len(record["bots"]) != len(seats) or not named <= set(seats):
            raise ValueError("its seats do not fit its game")
        if not re.fullmatch(TABLE_ID, record["id"]) or record.get("port", 0) not in range(65536):
            raise ValueError("its id or its port makes no sense")
        if not 0 <= record.get("turn_seconds", 0) <= LONGEST_TURN:
            raise ValueError("its timer makes no sense")
        if not all(
            re.fullmatch("[0-9a-f]{64}", c.holder) for c in record.get("claims", {}).values()
        ):
            raise ValueError("what has been asked of a seat makes no sense")
        if any(Path(result.file).name != result.file for result in record["earlier"]):
            raise ValueError("an earlier game of its own is in another folder")
    except (msgspec.ValidationError, ValueError) as error:
        raise SaveError(plain_text(f"{path}: its table is damaged: {error}")) from None
    return record


def read_table(path: Path, ahead: float = 0) -> Stored:
    moment = read_save(path)
    record = read_record(read_json(path), path)
    asked = record["asked"]
    table = Table(
        moment,
        tuple(record["bots"]),
        record["revision"],
        acted=tuple(record.get("acted", ())),
        timing=stored_timing(record.get("raced"), moment),
        deal=record["deal"],
        guests=record["guests"],
        seats_freed=record["seats_freed"],
        eras=record.get("eras", {}),
        claims=Claims(record.get("claims", {}), tuple(record.get("denied_at", ()))),
        timer=_timer(record, ahead),
        hints=record["hints"],
        seed_was_chosen=record["seed_was_chosen"],
        earlier=tuple(record["earlier"]),
        receipts=record["receipts"],
        asked=asked if asked and 0 < asked.actions < len(moment.history()) else None,
        next_names={seat: plain_text(name) for seat, name in record["next_names"].items()},
    )
    return Stored(record["id"], table, record.get("port"), (stamp_of(path) or [0])[0] / 1e9)
