"""A table that a window hosts."""

from contextlib import closing

import pytest

from helpers import saves
from labyrinth import Seat, load_game
from labyrinth.client.hosting import host_again, host_game
from labyrinth.game.themes import changed_design, checked_design
from labyrinth.host.save_folder import latest_unfinished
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
