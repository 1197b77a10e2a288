"""A new table."""

from collections.abc import Sequence
from dataclasses import replace

from labyrinth.game.game import begin
from labyrinth.host.seats import GUEST
from labyrinth.host.table import Table
from labyrinth.model.random import wide_seed
from labyrinth.model.values import Seat
from labyrinth.server.keys import random_text
from labyrinth.theme.design import Design


def new_table_id() -> str:
    return random_text(16)


def new_table(design: Design, seats: Sequence[Seat], seed: int | None, first: int) -> Table:
    guests = {number: "" for number, seat in enumerate(seats) if seat.bot == GUEST}
    seats = [replace(seat, bot=None) if seat.bot == GUEST else seat for seat in seats]
    moment = begin(design, seats, wide_seed() if seed is None else seed, first)
    return replace(Table.starting(moment), guests=guests, seed_was_chosen=seed is not None)
