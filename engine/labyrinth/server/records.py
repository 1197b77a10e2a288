"""A table on disk: a saved game, with the table's own record in the same file."""

import re
from pathlib import Path
from typing import Any, NamedTuple, NotRequired, TypedDict

import msgspec

from labyrinth.errors import SaveError
from labyrinth.game.saves import read_json, read_save
from labyrinth.host.receipts import Receipt
from labyrinth.host.series import Result
from labyrinth.host.table import Table
from labyrinth.host.timing import stored_timing
from labyrinth.host.undo import AskedUndo
from labyrinth.protocol.links import TABLE_ID
from labyrinth.theme.nodes import plain_text

FORMAT = 2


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
    port: NotRequired[int]
    """Where a window last listened for it."""


class Stored(NamedTuple):
    id: str
    table: Table
    port: int | None


def record_of(id_: str, table: Table) -> Record:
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
    return record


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
        named = {*record["guests"], *record["next_names"]}
        if asked := record["asked"]:
            named |= {asked.seat, *asked.waiting_for}
        if len(record["bots"]) != len(seats) or not named <= set(seats):
            raise ValueError("its seats do not fit its game")
        if not re.fullmatch(TABLE_ID, record["id"]) or record.get("port", 0) not in range(65536):
            raise ValueError("its id or its port makes no sense")
        if any(Path(result.file).name != result.file for result in record["earlier"]):
            raise ValueError("an earlier game of its own is in another folder")
    except (msgspec.ValidationError, ValueError) as error:
        raise SaveError(plain_text(f"{path}: its table is damaged: {error}")) from None
    return record


def read_table(path: Path) -> Stored:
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
        hints=record["hints"],
        seed_was_chosen=record["seed_was_chosen"],
        earlier=tuple(record["earlier"]),
        receipts=record["receipts"],
        asked=asked if asked and 0 < asked.actions < len(moment.history()) else None,
        next_names={seat: plain_text(name) for seat, name in record["next_names"].items()},
    )
    return Stored(record["id"], table, record.get("port"))
