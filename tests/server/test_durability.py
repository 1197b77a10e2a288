"""Restarts, kills, a full disk, and tables that are not in use."""

import json
import random
import sys
import threading
import time
from pathlib import Path

import pytest

import labyrinth
from helpers import LONG, ROOT, write
from served import Opened, eventually

pytestmark = pytest.mark.slow


def test_tables_seats_tokens_and_the_key_outlive_a_restart_before_the_start_too(server):
    begun, waiting, untouched = server.open(), server.open(), server.open()
    red, blue = begun.seated()
    red.play()
    red.ask("undo")
    red.play()
    begun.owner().ask("forbid-hints")
    ada, key = waiting.join(name="Ada"), server.key
    server.restart()
    assert server.key == key
    again = begun.join(red.token).update
    assert (again["revision"], again["view"], again["hints"]) == (3, red.update["view"], False)
    assert (again["undo"], begun.join(blue.token).seat) == ("free", 1)
    assert (waiting.join().seat, waiting.join(ada.token).update["view"]["names"][0]) == (1, "Ada")
    assert untouched.join().seat == 0


def test_a_table_in_format_1_opens_by_its_old_links(serve):
    kept = ROOT / "tests/tables/1"
    tokens = json.loads((kept / "tokens.json").read_bytes())
    write("server-home/server/key", f"\ufeff{tokens['key']}\r\n")
    write(f"server-home/server/tables/{tokens['table']}.json", (kept / "table.json").read_bytes())
    table = Opened(serve(), tokens | {"link": "", "watch_link": ""})
    update = table.join(tokens["seat"]).update
    assert (update["revision"], update["hints"], update["view"]["names"][0]) == (1, False, "Zoë")
    assert (update["can_replay"], table.join().seat, table.join(table.watch).seat) == (
        True,
        1,
        None,
    )


def test_what_was_acknowledged_survives_every_kill_and_the_clients_carry_on(server):
    table, chance = server.open("grand"), random.Random(1)
    acknowledged, stop, failures = {}, threading.Event(), []
    kills = 100 if LONG else 25

    def play(seat):
        """Nobody walks, so the game does not end."""
        try:
            for update in seat:
                if stop.is_set():
                    return
                if update.actions:
                    action = "stay" if "stay" in update.actions else chance.choice(update.actions)
                    if seat.play(action):
                        acknowledged[update.revision] = action
        except labyrinth.LabyrinthError as error:
            failures.extend([] if stop.is_set() else [error])

    with labyrinth.connect(table.link) as red, labyrinth.connect(table.link) as blue:
        for seat in (red, blue):
            threading.Thread(target=play, args=[seat], daemon=True).start()
        for _ in range(kills):
            before = len(acknowledged)
            eventually(lambda before=before: failures or len(acknowledged) > before)
            time.sleep(chance.random() * 0.03)
            server.kill()
            promised, saved = dict(acknowledged), json.loads(table.file.read_bytes())["actions"]
            assert {revision: saved[revision] for revision in promised} == promised
            assert not failures
            server.start()
        stop.set()
    assert table.game().view(None)["turn"] >= kills // 2


FULL_WHEN_TOLD = """
import errno, os
sync = os.fsync
def fsync(file):
    if os.path.exists("disk-is-full"):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    sync(file)
os.fsync = fsync
"""


def test_a_full_disk_refuses_the_action_and_says_so_and_play_goes_on_once_there_is_room(serve):
    server = serve(first=FULL_WHEN_TOLD)
    table, empty = server.open(), server.open()
    red, blue = table.seated()
    saved = table.file.read_bytes()
    Path("disk-is-full").touch()
    refusal = red.ask("play", action=red.update["actions"][0])
    assert refusal["code"] == "unsaved" and "no space" in refusal["message"].lower()
    assert str(server.home) not in refusal["message"]
    assert (blue.caught_up()["revision"], table.file.read_bytes()) == (0, saved)
    assert empty.knock().next()["code"] == "unsaved"
    assert server.api("POST", "tables", {"theme": "junior", "players": ["easy"] * 2})[0] == 507
    assert len(list(table.file.parent.iterdir())) == 2
    Path("disk-is-full").unlink()
    assert (red.play()["revision"], empty.join().seat) == (1, 0)


@pytest.mark.skipif(sys.platform != "linux", reason="it limits another process's files")
def test_a_write_that_the_system_cuts_short_loses_nothing_and_a_bot_can_try_again(server):
    import resource

    table = server.open(players=["guest", "easy"])
    red = table.join(paced=True)
    red.play()
    red.play("stay")
    limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (2000, limits[1]))
    red.ask("shown")
    assert "cannot save" in red.until(lambda update: update["stalled"])["stalled"]
    assert table.game().actor == 1
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
    assert red.ask("retry")["type"] == "ok"
    assert red.until(lambda update: update["actions"])["revision"] == 4


HASTY = """
import gc, sys, threading, time, weakref
from labyrinth.host.network_host import NetworkHost
from labyrinth.server import headless, tables
headless._SWEEP, tables.IDLE_SECONDS = 0.1, 3
hosts, make = weakref.WeakSet(), NetworkHost.__init__
NetworkHost.__init__ = lambda host, *more: hosts.add(host) or make(host, *more)
def count():
    while True:
        gc.collect()
        print("in memory:", len(hosts), file=sys.stderr, flush=True)
        time.sleep(0.1)
threading.Thread(target=count, daemon=True).start()
"""


def test_an_idle_table_leaves_memory_and_comes_back_when_it_is_wanted(serve):
    server = serve(first=HASTY)

    def in_memory(count):
        return eventually(lambda: server.log.read_text().endswith(f"in memory: {count}\n"))

    table, _ = server.open(), server.open()
    red, blue = table.seated()
    in_memory(1)
    red.play()
    red.close()
    blue.close()
    in_memory(0)
    assert table.join(red.token).update["view"] == red.update["view"]
