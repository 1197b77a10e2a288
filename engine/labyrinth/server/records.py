"""A table on disk: a saved game, with the table's own record in the same file."""

import re
from pathlib import Path
from typing import NamedTuple, NotRequired, TypedDict

import msgspec

from labyrinth.errors import SaveError
from labyrinth.game.saves import read_json, read_save
from labyrinth.host.links import TABLE_ID
from labyrinth.host.table import Table
from labyrinth.theme.nodes import plain_text

FORMAT = 1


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
    port: NotRequired[int]
    """Where a window last listened for it."""


class Stored(NamedTuple):
    id: str
    table: Table
    port: int | None


def record_of(id_: str, table: Table) -> Record:
    return {
        "format": FORMAT,
        "id": id_,
        "revision": table.revision,
        "deal": table.deal,
        "bots": list(table.bots),
        "guests": dict(table.guests),
        "seats_freed": table.seats_freed,
        "hints": table.hints,
        "seed_was_chosen": table.seed_was_chosen,
    }


def read_table(path: Path) -> Stored:
    moment, data = read_save(path), read_json(path).get("table")
    if isinstance(data, dict) and type(data.get("format")) is int and data["format"] > FORMAT:
        raise SaveError(
            f"{path}: its table is in format {data['format']}, and needs a newer release"
        )
    try:
        record: Record = msgspec.convert(data, Record, str_keys=True)
        seats = range(len(moment.match.seats))
        if len(record["bots"]) != len(seats) or not set(record["guests"]) <= set(seats):
            raise ValueError("its seats do not fit its game")
        if not re.fullmatch(TABLE_ID, record["id"]) or record.get("port", 0) not in range(65536):
            raise ValueError("its id or its port makes no sense")
    except (msgspec.ValidationError, ValueError) as error:
        raise SaveError(plain_text(f"{path}: its table is damaged: {error}")) from None
    table = Table(
        moment,
        tuple(record["bots"]),
        record["revision"],
        deal=record["deal"],
        guests=record["guests"],
        seats_freed=record["seats_freed"],
        hints=record["hints"],
        seed_was_chosen=record["seed_was_chosen"],
    )
    return Stored(record["id"], table, record.get("port"))
