"""A window's connection to a table that it hosts for guests."""

from collections.abc import Sequence
from pathlib import Path

from labyrinth.client.connection import Connection
from labyrinth.client.in_process import start_trial
from labyrinth.client.remote import RemoteConnection
from labyrinth.model.values import Seat
from labyrinth.server.addresses import Listening, listening_for
from labyrinth.server.one_table import OneTable
from labyrinth.server.opening import new_table, new_table_id
from labyrinth.server.records import Stored, read_table
from labyrinth.theme.design import Design


class HostingConnection(RemoteConnection):
    """It joins as any client does, for the people at this screen. Closing it stops the server."""

    can_try = True

    def __init__(self, stored: Stored, path: Path | None, listening: Listening | None) -> None:
        self.server = OneTable(stored, path, listening or listening_for())
        super().__init__(self.server.own_link, paced=True)

    def locate(self, name: str) -> str:
        return self.server.room.host.pictures.locate(name)

    def try_from(self, game: int, at: int, seat: int) -> Connection:
        return start_trial(self.server.room.host, game, at, seat)

    def close(self) -> None:
        super().close()
        self.server.stop()


def host_game(
    design: Design, seats: Sequence[Seat], seed: int | None, first: int, listening: Listening | None
) -> HostingConnection:
    stored = Stored(new_table_id(), new_table(design, seats, seed, first), None)
    return HostingConnection(stored, None, listening)


def host_again(path: Path, listening: Listening | None) -> HostingConnection:
    return HostingConnection(read_table(path), path, listening)
