"""A real server in a process of its own, on loopback, and a bare client for it."""

import json
import os
import ssl
import subprocess
import sys
import time
import urllib.error
import urllib.request
from collections import deque
from contextlib import ExitStack
from functools import cache
from itertools import count
from pathlib import Path

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from labyrinth import load_game, make_bot

PATIENCE = 60
NO_COUNTDOWN = "from labyrinth.host import timing; timing.COUNTDOWN = 0"
_TELL_THE_PORT = """
import socket
def telling(*arguments, create=socket.create_server, **options):
    listener = create(*arguments, **options)
    print(listener.getsockname()[1], flush=True)
    return listener
socket.create_server = telling
"""
"""A public URL does not tell it, and Wine does not know which process has which socket."""


def eventually(look):
    """Its first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return value


_usual_context = cache(ssl.create_default_context)
"""Reading the system's certificates is slow, and Python 3.12 does it even for plain HTTP."""


def fetch(url, method="GET", body=None, context=None, **headers):
    """The status, the content and the headers, with no proxy."""
    context = context or _usual_context()
    handlers = urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=context)
    request = urllib.request.Request(url, body, headers, method=method)
    try:
        answer = urllib.request.build_opener(*handlers).open(request, timeout=PATIENCE)
    except urllib.error.HTTPError as refusal:
        answer = refusal
    with answer:
        return answer.status, answer.read(), answer.headers


class Served:
    def __init__(self, *arguments, home="server-home", first="", popen=(), **environment):
        """`first` is Python for its process to run before it starts. `popen` has more options."""
        self.popen = dict(popen)
        self.home, self.port = Path(home).resolve(), 0
        self.log = Path(f"{home}.log").resolve()
        self.arguments, self.first = list(map(str, arguments)), first
        self.environment = {k: str(v) for k, v in environment.items()}
        self.start()

    def start(self):
        script = f"{_TELL_THE_PORT}{self.first}\nfrom labyrinth.cli.main import main\nmain()"
        command = [sys.executable, "-c", script, "serve", "--json", "--port", str(self.port)]
        environment = os.environ | {"LABYRINTH_HOME": str(self.home), "DISPLAY": ""}
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*command, "--host", "127.0.0.1", *self.arguments],
                stdout=subprocess.PIPE,
                stderr=log,
                env=environment | self.environment,
                **self.popen,
            )
        port, line = self.process.stdout.readline(), self.process.stdout.readline()
        assert line, self.log.read_text()
        self.printed = json.loads(line)
        self.key = self.printed["key"]
        self.port = int(port)
        self.url = f"http://127.0.0.1:{self.port}/"

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def restart(self):
        self.kill()
        self.start()

    def api(self, method, path, body=None, key=None, **headers):
        content = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        key = self.key if key is None else key
        status, answer, _ = fetch(
            f"{self.url}api/{path}", method, content, Authorization=f"Bearer {key}", **headers
        )
        return status, json.loads(answer)

    def open(self, theme="treasures", players=("guest", "guest"), **more):
        status, opened = self.api("POST", "tables", {"theme": theme, "players": players, **more})
        assert status == 201, opened
        return Opened(self, opened)


class Opened:
    def __init__(self, server, opened):
        self.server, self.id = server, opened["table"]
        self.invite, self.watch = opened["invite"], opened["watch"]
        self.link, self.watch_link = opened["link"], opened["watch_link"]
        self.file = server.home / "server/tables" / f"{self.id}.json"
        self.address = f"ws://127.0.0.1:{server.port}/api/tables/{self.id}/socket"

    def knock(self, token=None, **more):
        socket = Socket(self.address)
        socket.send({"type": "join", "protocol": 1, "token": token or self.invite, **more})
        return socket

    def join(self, token=None, **more):
        socket = self.knock(token, **more)
        socket.joined = socket.next("joined")
        socket.seat, socket.token = socket.joined["seat"], socket.joined["token"]
        socket.next("update")
        return socket

    def seated(self, count=2):
        """Once each has heard that all are there."""
        sockets = [self.join() for _ in range(count)]
        for socket in sockets:
            socket.until(lambda update: not update["awaited"])
        return sockets

    def owner(self):
        return self.join(self.watch, key=self.server.key)

    def game(self):
        """The truth, as it is on disk."""
        return load_game(self.file)

    def good_move(self, bot="easy"):
        return make_bot(bot, 1).choose(self.game())


class Socket:
    """It keeps all that it hears."""

    opened = ExitStack()
    most_a_second = 80  # so as to keep under the server's limit
    _first_ids = count(10_000, 10_000)

    def __init__(self, address, **options):
        connecting = connect(address, proxy=None, max_size=None, close_timeout=0.2, **options)
        self.ws = self.opened.enter_context(connecting)
        self.heard, self.update, self._id = [], None, next(self._first_ids)
        self._asked_at = deque([0], maxlen=self.most_a_second)

    def send(self, message):
        self.ws.send(json.dumps(message) if isinstance(message, dict) else message)

    def next(self, type_=None):
        message = json.loads(self.ws.recv(PATIENCE))
        self.heard.append(message)
        self.update = message if message["type"] == "update" else self.update
        assert type_ in (None, message["type"]), message
        return message

    def until(self, holds):
        while not (self.update and holds(self.update)):
            self.next()
        return self.update

    def ask(self, type_, **more):
        self._id += 1
        id_ = more.get("id", self._id)
        time.sleep(max(0, self._asked_at[0] + 1 - time.monotonic()))
        self._asked_at.append(time.monotonic())
        self.send({"type": type_, "id": id_, "revision": self.update["revision"], **more})
        while (message := self.next()).get("id") != id_:
            pass
        return message

    def caught_up(self):
        revision = self.ask("ping")["revision"]
        return self.until(lambda update: update["revision"] == revision)

    def play(self, action=None):
        offered = self.caught_up()["actions"]
        answer = self.ask("play", action=str(action or offered[0]))
        assert answer["type"] == "ok", answer
        return answer

    def last_words(self):
        """All that it is still sent before the server hangs up."""
        start = len(self.heard)
        try:
            while True:
                self.next()
        except ConnectionClosed:
            return self.heard[start:]

    def close(self):
        self.ws.close()
