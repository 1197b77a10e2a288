"""A timer for a turn."""

import json

import pytest

from labyrinth.files import read_limited
from labyrinth.game.saves import MAX_BYTES
from served import eventually

pytestmark = pytest.mark.slow

A_DAY = 24 * 3600


def test_only_a_second_to_two_weeks_is_taken_and_without_it_nothing_is_left(server):
    body = {"theme": "junior", "players": ["guest", "guest"]}
    for seconds in (0, -1, 14 * A_DAY + 1, "60", True):
        status, failure = server.api("POST", "tables", body | {"turn_seconds": seconds})
        assert status == 400 and "turn_seconds" in failure["message"]
    assert server.open().seated()[0].update["seconds_left"] is None


def test_it_starts_when_all_have_come_and_with_each_turn_and_no_undo_winds_it_back(server):
    table = server.open(turn_seconds=14 * A_DAY)
    first = table.join()
    assert first.update["seconds_left"] is None
    second = table.join()

    def due():
        return json.loads(read_limited(table.file, MAX_BYTES))["table"]["due"]

    start = due()
    assert 0 <= 14 * A_DAY - second.update["seconds_left"] < 60
    first.play(), first.ask("undo"), first.ask("name", name="Ada"), first.play()
    assert due() == start
    first.play()
    assert due() > start


def test_a_bot_finishes_the_turn_and_only_that_turn(server):
    table = server.open(turn_seconds=1)
    _, second = table.seated()
    second.until(lambda update: update["actions"])
    prompts = [message.get("prompt") for message in second.heard]
    assert "Time is up, so a bot finishes the turn." in prompts
    assert second.update["bots"] == [None, None] and second.update["seconds_left"] > 0


def test_it_survives_a_restart_does_not_count_the_downtime_and_needs_nobody_there(serve):
    server = serve()
    table = server.open(turn_seconds=A_DAY)
    token = table.seated()[0].token
    uptime = server.home / "server/uptime"
    server.kill()
    uptime.write_text(str(int(uptime.read_text()) + 3600 * 1000))  # an hour of running
    server.first = (  # and a week of being down
        "import time; now, tick = time.time, time.monotonic\n"
        "time.time, time.monotonic = lambda: now() + 6e5, lambda: tick() + 6e5"
    )
    server.start()
    assert abs(A_DAY - 3600 - table.join(token).update["seconds_left"]) < 60
    noted = uptime.read_text()
    eventually(lambda: uptime.read_text() > noted)

    server.kill()
    uptime.write_text(str(int(uptime.read_text()) + (A_DAY - 3600) * 1000))
    server.start()
    eventually(lambda: table.game().actor == 1)


@pytest.mark.parametrize("hours", [-1e5, 1e5])
def test_a_table_from_another_server_starts_its_turn_again(serve, hours):
    server = serve()
    table = server.open(turn_seconds=A_DAY)
    token = table.seated()[0].token
    server.kill()
    save = json.loads(read_limited(table.file, MAX_BYTES))
    save["table"]["due"] += hours * 3600
    table.file.write_text(json.dumps(save))
    server.start()
    eventually(
        lambda: (
            json.loads(read_limited(table.file, MAX_BYTES))["table"]["due"] != save["table"]["due"]
        )
    )
    update = table.join(token).update
    assert update["revision"] == 0 and update["seconds_left"] > A_DAY - 60


def test_a_race_has_no_timer(server):
    assert server.open("dash", turn_seconds=60).seated()[0].update["seconds_left"] is None
