"""Clients and plugins that misbehave harm nobody else."""

import base64
import json
import socket
import struct
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from helpers import write
from labyrinth.server.requests import _SHAPES
from served import Socket, eventually, fetch

pytestmark = pytest.mark.slow


def test_a_malformed_message_is_refused_and_the_socket_goes_on(server):
    red, _ = server.open().seated()
    play = {"type": "play", "id": 1, "revision": 0}
    for message, id_ in [
        *((text, None) for text in ("", "{", "null", "[]", "[" * 9000, b"\0binary", "NaN")),
        ({"id": 1}, 1),
        ({"type": "dance", "id": 1}, 1),
        ({"type": ["play"], "id": 1}, 1),
        ({"type": "join", "id": 1}, 1),
        (play, 1),
        (play | {"action": 7}, 1),
        (play | {"action": "stay", "revision": "0"}, 1),
        (play | {"action": "stay", "revision": False}, 1),
        (play | {"action": "stay", "id": "1"}, None),
        (play | {"action": "\ud800"}, None),
    ]:
        red.send(message)
        answer = red.next("refused")
        assert (answer["code"], answer["id"]) == ("bad-message", id_), message
    assert red.ask("play", action=red.update["actions"][0], unknown="key")["type"] == "ok"


def test_any_request_gets_one_answer_that_is_no_failure(server):
    table = server.open("master")
    table.seated()[1].close()
    owner = table.owner()
    owner.ask("free-seat", seat=0)
    player = table.join(key=server.key)
    words = st.sampled_from(
        ["push", "walk", "top", "b", "NE", "z99", "offer", "advise", "...", "7"]
    )
    texts = st.text(max_size=20) | st.lists(words, max_size=5).map(" ".join)
    numbers = st.integers(-2, 3) | st.integers(-(2**70), 2**70)
    fields = dict.fromkeys(("action", "name", "bot"), texts) | {"seat": numbers, "at": numbers}

    @settings(max_examples=240)
    @given(st.sampled_from(sorted(_SHAPES)), st.fixed_dictionaries(fields))
    def check(type_, more):
        assert player.ask(type_, **more).get("code") != "failed"

    check()
    assert server.log.read_text() == ""


def test_a_message_past_16_kb_is_refused_and_a_huge_one_closes_the_socket(server):
    red, blue = server.open().seated()
    padded = json.dumps({"type": "ping", "id": 1}).ljust(16 * 1024)
    red.send(padded)
    red.next("ok")
    red.send(padded + " ")
    refusal = red.next("refused")
    assert "16 KB" in refusal["message"] and refusal["id"] == 1
    with pytest.raises(ConnectionClosed):
        blue.send("x" * 5_000_000)
        blue.until(lambda update: False)
    red.play()


def test_a_flood_is_refused_and_then_dropped_while_another_table_plays(server):
    (flooder, _), (red, _) = server.open().seated(), server.open().seated()
    for id_ in range(300):
        flooder.send({"type": "log", "id": id_})
    red.play()
    answers = {m["id"]: m.get("code") for m in (flooder.next() for _ in range(300))}
    assert len(answers) == 300 and set(answers.values()) == {None, "too-fast"}
    assert [answers[id_] for id_ in range(95)] == [None] * 95
    with pytest.raises(ConnectionClosed):
        for _ in range(1000):
            for _ in range(50):
                flooder.send("{}")
            for _ in range(50):
                flooder.next()
    red.play()


def test_a_table_takes_50_sockets_and_watchers_cannot_lock_a_player_out(server):
    table = server.open()
    watchers = [Socket(table.address, max_queue=None) for _ in range(50)]
    for watcher in watchers:
        watcher.send({"type": "join", "protocol": 1, "token": table.watch})
        watcher.next("joined")
    (refusal,) = table.knock(table.watch).last_words()
    assert (refusal["code"], "50" in refusal["message"]) == ("full", True)
    assert table.join().update["company"]["watchers"] == 49
    assert watchers[-1].last_words()[-1]["code"] == "full"


def test_a_server_takes_2000_tables(server):
    table = server.open()
    for number in range(1998):
        id_ = base64.b32encode(number.to_bytes(10)).decode().lower()
        table.file.with_stem(id_).write_bytes(b"")
    server.restart()
    server.open()
    status, refusal = server.api("POST", "tables", {"theme": "junior", "players": ["easy"] * 2})
    assert (status, refusal["code"], "2,000" in refusal["message"]) == (429, "full", True)


def test_a_client_that_never_reads_is_dropped_and_costs_no_memory(server):
    table = server.open("grand")
    (red, blue), raw = table.seated(), socket.socket()
    blue.close()
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    raw.connect(("127.0.0.1", server.port))
    deaf = Socket(table.address, sock=raw, max_queue=1)
    deaf.send({"type": "join", "protocol": 1, "token": table.watch})
    red.until(lambda update: update["company"]["watchers"] == 1)
    process, push = psutil.Process(server.process.pid), red.update["actions"][0]
    before = process.memory_info().rss
    while red.update["company"]["watchers"]:
        assert red.update["revision"] < 1000
        assert red.ask("play", action=push)["type"] == red.ask("undo")["type"] == "ok"
    assert process.memory_info().rss - before < 20_000_000


GONE_BEFORE_ANSWERED = """
import asyncio, itertools, sys
if sys.platform == "win32":  # Windows has this error for it, which Wine never gives
    accept, calls = asyncio.IocpProactor.accept, itertools.count()
    def every_other(self, listener):
        if next(calls) % 2:
            return accept(self, listener)
        (failed := asyncio.Future()).set_exception(OSError(22, "no longer available", None, 64))
        return failed
    asyncio.IocpProactor.accept = every_other
"""


def test_callers_who_are_cut_off_neither_stop_it_listening_nor_fill_its_log(serve):
    server = serve(first=GONE_BEFORE_ANSWERED)
    at_once = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
    for request in [b"", b"GET / HT", b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"] * 5:
        with socket.create_connection(("127.0.0.1", server.port)) as caller:
            caller.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, at_once)
            caller.sendall(request)
    assert (fetch(server.url)[0], server.log.read_text()) == (200, "")


BROKEN = """
import os, sys
from labyrinth import Rule, hook

class Broken(Rule):
    name, help = "broken", "It fails at the first walk."
    schema = {"how": {"type": "string", "default": "raise"}}

    @hook
    def on_event(self, draft, event):
        if event.kind == "walked":
            if self.options["how"] == "exit":
                sys.exit(1)
            raise RuntimeError(f"the card is {draft.pile('goal', 1)}")
"""


@pytest.mark.parametrize("how", ["raise", "exit"])
def test_a_plugin_that_raises_changes_nothing_tells_no_secret_and_harms_no_other_table(serve, how):
    server = serve("--plugin", write("broken.py", BROKEN), tracebacks=True)
    rules = {"broken": {"how": how}}
    (red, blue), (other, _) = server.open(rules=rules).seated(), server.open().seated()
    red.play()
    refusal = red.ask("play", action="stay")
    assert refusal["code"] == "failed" and "card is" not in refusal["message"]
    assert how == "exit" or "the card is" in server.log.read_text()
    assert blue.caught_up()["revision"] == 1
    bots = server.open(players=["hard", "guest"], rules=rules).join()
    assert "card is" not in bots.until(lambda update: update["stalled"])["stalled"]
    other.play()
    server.open(players=["easy", "guest"]).join().until(lambda update: update["actions"])


HANGING = """
import time
from labyrinth import Rule, hook

class Hanging(Rule):
    name, help = "hanging", "It never returns from a push."

    @hook
    def on_event(self, draft, event):
        if event.kind == "pushed":
            open("hung", "w").close()
            time.sleep(9999)
"""


def test_a_rule_that_never_returns_holds_up_only_its_table_which_can_be_closed(serve):
    server, rules = serve("--plugin", write("hanging.py", HANGING)), {"hanging": True}
    server.open(players=["hard", "guest"], rules=rules).join()
    eventually(Path("hung").exists)
    red, _ = (table := server.open(rules=rules)).seated()
    red.send({"type": "play", "id": 1, "revision": 0, "action": red.update["actions"][0]})
    server.open(players=["easy", "guest"]).join().until(lambda update: update["actions"])
    assert "was stopped" not in server.log.read_text()
    assert server.api("DELETE", f"tables/{table.id}")[0] == 200 and not table.file.exists()
    server.process.terminate()
    server.process.wait(30)


def test_a_table_that_is_closed_during_a_slow_move_does_not_come_back(serve):
    slow = HANGING.replace("time.sleep(9999)", "while not os.path.exists('go'): time.sleep(0.05)")
    server = serve("--plugin", write("hanging.py", f"import os{slow}"))
    red, _ = (table := server.open(rules={"hanging": True})).seated()
    red.send({"type": "play", "id": 1, "revision": 0, "action": red.update["actions"][0]})
    eventually(Path("hung").exists)
    assert server.api("DELETE", f"tables/{table.id}")[0] == 200
    Path("go").touch()
    assert red.last_words()[-1]["code"] == "bad-token"
    assert table.knock(red.token).next("refused")["code"] == "bad-token"
    eventually(lambda: not table.file.exists())


def test_a_bots_process_ends_with_a_server_that_is_killed(serve):
    server = serve("--plugin", write("hanging.py", HANGING))
    server.open(players=["hard", "guest"], rules={"hanging": True}).join()
    eventually(Path("hung").exists)
    children = psutil.Process(server.process.pid).children()
    server.kill()

    def has_ended(child):
        with suppress(psutil.NoSuchProcess):
            return child.status() == psutil.STATUS_ZOMBIE
        return True

    assert children and eventually(lambda: all(map(has_ended, children)))


def test_a_page_of_another_site_is_refused_and_so_is_a_name_pointed_here(server):
    table, own = server.open(), server.url.rstrip("/")
    for origin in ("https://elsewhere.example", "null", "http://127.0.0.1:1", f"{own}.example"):
        with pytest.raises(InvalidStatus, match="403"):
            Socket(table.address, origin=origin)
        assert server.api("GET", "tables", Origin=origin)[0] == 403
    Socket(table.address, origin=own)
    for host, status in [
        ("elsewhere.example", 403),
        ("127.0.0.1.elsewhere.example:80", 403),
        ("family-pc.local:8765", 200),
        ("192.168.1.20:8765", 200),
        ("[::1]:8765", 200),
    ]:
        assert fetch(server.url, Host=host)[0] == status, host
