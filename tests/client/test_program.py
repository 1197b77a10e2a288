"""`labyrinth.connect`."""

import runpy
import socket
import sys

import pytest

import labyrinth
from helpers import example_in, write
from labyrinth import IllegalAction, TableError

pytestmark = pytest.mark.slow


def test_the_manuals_program_plays_to_the_end_and_a_watcher_sees_it(server, monkeypatch, capsys):
    table = server.open("junior", ["guest", "hard"])
    monkeypatch.setattr(sys, "argv", ["guest.py", table.link])
    with labyrinth.connect(table.watch_link) as watcher:
        runpy.run_path(write("guest.py", example_in("docs/python.md", "guest.py")))
        updates = list(watcher)
    game = table.game()
    assert capsys.readouterr().out.strip() == game.outcome.reason
    assert [update.revision for update in updates] == list(range(len(updates)))
    assert (watcher.seat, updates[-1].view) == (None, game.view(None))
    assert updates[1].events[0]["kind"] == "pushed"


def test_a_seats_own_link_takes_it_again_and_a_bad_move_is_an_error(server):
    table = server.open(players=["guest", "easy"])
    with labyrinth.connect(table.link, name="Ada") as first:
        link = first.link
    with labyrinth.connect(link) as again, labyrinth.connect(link) as twin:
        update, _ = next(iter(again)), next(iter(twin))
        assert (again.seat, update.view["names"][0]) == (0, "Ada")
        with pytest.raises(IllegalAction, match=r"[Pp]ush"):
            again.play("stay")
        for nonsense in ("x" * 300_000, "\ud800"):
            with pytest.raises(labyrinth.InvalidAction):
                again.play(nonsense)
        assert [seat.play(update.actions[0]) for seat in (again, twin)] == [True, False]


def test_being_turned_away_is_an_error_with_a_code(server):
    table = server.open(players=["guest", "easy"])
    with labyrinth.connect(table.link) as seat, socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        nowhere = table.link.replace(str(server.port), str(unused.getsockname()[1]))
        links = {"full": table.link, "bad-token": table.link + "x", "bad-link": server.url}
        for code, link in (links | {"unreachable": nowhere}).items():
            with pytest.raises(TableError) as refused:
                labyrinth.connect(link)
            assert refused.value.code == code
        table.owner().ask("free-seat", seat=0)
        with pytest.raises(TableError, match="freed this seat"):
            list(seat)


def test_the_systems_proxy_is_not_used(server, monkeypatch):
    table = server.open()
    for name in ("http_proxy", "ws_proxy", "all_proxy"):
        monkeypatch.setenv(name, "http://127.0.0.1:9")
    monkeypatch.setenv("no_proxy", "")
    with labyrinth.connect(table.link) as seat:
        assert seat.seat == 0
