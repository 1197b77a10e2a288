"""The same messages over plain requests."""

import json

import pytest

from served import eventually, fetch

pytestmark = pytest.mark.slow


class Line:
    def __init__(self, table, token=None):
        self.url = f"{table.server.url}api/tables/{table.id}/line"
        join = {"type": "join", "protocol": 1, "token": token or table.invite}
        self.first = json.loads(fetch(self.url, "POST", json.dumps(join).encode())[1])
        self.heard, self.headers = self.first["messages"], {"Labyrinth-Line": self.first["line"]}

    def send(self, *messages):
        body = "\n".join(map(json.dumps, messages)).encode()
        return fetch(self.url, "PUT", body, **self.headers)[0]

    def read(self):
        status, content, _ = fetch(f"{self.url}?wait=no", **self.headers)
        self.heard += json.loads(content).get("messages", [])
        return status

    def answer(self, id_):
        return eventually(lambda: self.read() and [m for m in self.heard if m.get("id") == id_])[0]


def test_a_line_plays_in_order_beside_a_socket_and_leaves_when_it_is_closed(server):
    table = server.open()
    line, rival = Line(table), table.join()
    assert [message["type"] for message in line.first["messages"][:2]] == ["joined", "update"]
    push = {"type": "play", "id": 1, "revision": 0, "action": str(table.good_move())}
    line.send(push, push | {"id": 2}, {"type": "play", "id": 3, "revision": 1, "action": "stay"})
    assert [line.answer(id_).get("code") for id_ in (1, 2, 3)] == [None, "stale", None]
    assert rival.caught_up()["actions"]
    assert fetch(line.url, "DELETE", **line.headers)[0] == 200
    rival.until(lambda update: update["company"]["connected"] == [0, 1])
    eventually(lambda: line.read() == 404)


def test_a_refused_join_leaves_no_line_and_a_wrong_secret_finds_none(server):
    table = server.open()
    line = Line(table, "a" * 26)
    assert line.first["closed"] and line.heard[0]["code"] == "bad-token"
    eventually(lambda: line.read() == 404)
    good = Line(table)
    assert fetch(good.url, Origin="http://elsewhere.example", **good.headers)[0] == 403
    assert fetch(good.url)[0] == 404


def test_a_line_that_nobody_reads_is_dropped(serve):
    server = serve(first="from labyrinth.server import lines; lines._LONGEST_SILENCE = 0.5")
    table = server.open()
    rival, _ = table.join(), Line(table)
    rival.until(lambda update: not update["awaited"])
    rival.until(lambda update: update["company"]["connected"] == [1, 0])


def test_a_line_has_the_limits_of_a_socket(server):
    line = Line(server.open())
    line.send(*({"type": "ping", "id": id_} for id_ in range(150)))
    assert line.answer(149)["code"] == "too-fast"
    assert line.send({"type": "name", "id": 1, "name": "a" * 20_000}) == 413
