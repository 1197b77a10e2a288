"""A client for tests of the host, which keeps all that it is sent."""

import time

from labyrinth.host.table import Client
from slow_wire import through_json


class Seated:
    def __init__(self, host, *seats, patience=0):
        self.host, self.messages = host, []
        self.client = Client(seats, lambda m: self.messages.append(through_json(m)), patience)
        host.join(self.client)
        self.joined = self.messages[0]

    @property
    def update(self):
        return next(m for m in reversed(self.messages) if m["type"] == "update")

    def ask(self, type_, action=None, **more):
        """The answer, once it has come."""
        id_ = len(self.messages)
        request = {"type": type_, "id": id_, "revision": self.update["revision"], "action": action}
        self.host.handle(self.client, request | more)
        self.wait(lambda: any(m.get("id") == id_ for m in self.messages))
        (answer,) = [m for m in self.messages if m.get("id") == id_]
        return answer

    def play(self, *actions):
        for action in actions:
            assert self.ask("play", action)["type"] == "ok"

    def wait(self, done):
        deadline = time.monotonic() + 60
        while not done():
            assert time.monotonic() < deadline, "the host never got there"
            self.host.tick()
            time.sleep(0.001)
