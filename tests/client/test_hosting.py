"""A table that a window hosts."""

from contextlib import closing
from pathlib import Path

import pytest

from helpers import finished, saves
from labyrinth import Seat, load_game
from labyrinth.client.hosting import host_again, host_game
from labyrinth.game.saves import write_save
from labyrinth.game.themes import changed_design, checked_design
from labyrinth.host.save_folder import latest_unfinished
from labyrinth.host.table import Table
from labyrinth.server.records import record_of
from served import Socket

pytestmark = pytest.mark.slow


def owner_at(connection):
    link = connection.server.own_link
    socket = Socket(f"ws{link.api.removeprefix('http')}socket")
    socket.send({"type": "join", "protocol": 1, "token": link.token})
    socket.until(lambda update: True)
    return socket


def test_a_rematch_leaves_the_finished_game_among_the_saves_and_the_table_still_has_it(monkeypatch):
    monkeypatch.setattr("labyrinth.server.room._PATIENCE", 0)
    design = changed_design(checked_design("treasures"), {"goal-deck": {"cards": 1}})
    seats = [Seat(bot="guest"), Seat(bot="easy")]
    with closing(host_game(design, seats, 1, 0, None)) as connection, Socket.opened:
        owner = owner_at(connection)
        owner.ask("stand-in", seat=0, bot="easy")
        ending = owner.until(lambda update: update["verdict"])["view"]
        owner.ask("give-back", seat=0)
        owner.ask("rematch")
    assert sorted(load_game(path).actor is None for path in saves()) == [False, True]
    with closing(host_again(latest_unfinished(), None)) as connection, Socket.opened:
        assert owner_at(connection).ask("replay", game=0)["view"]["outcome"] == ending["outcome"]


def test_a_rematch_does_not_write_over_a_file_that_the_user_has_named():
    table = Table(finished("junior")._moment, (None, None), guests={1: "someone"})
    write_save(table.moment, mine := Path("mine.json"), table=record_of("a" * 16, table))
    with closing(host_again(mine, None)) as connection, Socket.opened:
        assert owner_at(connection).ask("rematch")["type"] == "ok"
    assert load_game(mine).actor is None
    assert load_game(latest_unfinished()).view(None)["turn"] == 0
