"""A local connection made to behave like a distant one, and to check all that crosses it."""

import json
import math
import random
from dataclasses import replace

from labyrinth import Random
from labyrinth.client.in_process import LocalConnection
from labyrinth.game.redealing import deal_again
from labyrinth.host.host import Host
from labyrinth.host.table import Client
from labyrinth.sentences import readers_language

QUESTIONS = ("look", "why-not", "preview", "path", "log", "replay")


def plain(value):
    """A tuple is sent as a list. Anything else must come back as it went."""
    if isinstance(value, dict):
        return {key: plain(inner) for key, inner in value.items()}
    return list(map(plain, value)) if isinstance(value, list | tuple) else value


def through_json(message):
    copy = json.loads(json.dumps(message, allow_nan=False))
    assert copy == plain(message)
    return copy


def with_other_secrets(table, viewer, number):
    """The same table to that viewer's eyes, with another seed and all else dealt again."""
    moment = table.moment
    state = deal_again(moment.state, viewer, Random(number))
    return replace(table, moment=replace(moment, state=state, match=replace(moment.match, seed=0)))


def _is_of_the_present(request):
    return request.get("at") is None and request.get("game") is None


class SlowWire(LocalConnection):
    """Each message is late by some calls of `receive`. Answers overtake, and are overtaken."""

    longest = 5

    def __init__(self, host):
        self.types, self.twins_differed = set(), 0
        self._chance, self._now = random.Random(1), 0
        self._up, self._news, self._answers = [], [], []
        self._asked = {}
        self._host = host
        self._client = Client(
            host.table.people, self._from_host, math.inf, owner=True, language=readers_language()
        )
        host.join(self._client)

    def _due(self):
        return self._now + self._chance.randint(2, self.longest)

    def send(self, request):
        self._asked[request["id"]] = request
        self._up.append((self._due(), through_json(request)))

    def _from_host(self, message):
        self.types.add(message["type"])
        self._check(message)
        queue = self._answers if "id" in message else self._news
        queue.append((self._due(), through_json(message)))

    def receive(self):
        self._now += 1
        while self._up and self._up[0][0] <= self._now:
            self._host.handle(self._client, self._up.pop(0)[1])
        self._host.tick()
        messages = [message for due, message in self._answers if due <= self._now]
        self._answers = [waiting for waiting in self._answers if waiting[0] > self._now]
        while self._news and self._news[0][0] <= self._now:
            messages.append(self._news.pop(0)[1])
        return messages

    def _check(self, message):
        """It holds no seed, and would be the same whatever the others' secrets were."""
        table = self._host.table
        seed = table.moment.match.seed
        assert seed < 1_000_000 or str(seed) not in json.dumps(message)
        if table.moment.actor is None:
            return
        request = self._asked.get(message.get("id"), {})
        peeks = message["type"] == "secrets" or request.get("peeking")
        viewer = table.moment.actor if peeks else self._client.viewer
        twin = with_other_secrets(table, viewer, self._now)
        self.twins_differed += twin.moment.state.piles != table.moment.state.piles
        if message["type"] == "update":
            info = self._host.info_in(self._client.language)
            told, _ = twin.update_for(self._client, info, moved=message["mover"] is not None)
            if "stage" not in message["scene"]:
                assert told["scene"].pop("stage") is self._client.stage
            if message["race"] and "courses" not in message["race"]:
                assert told["race"].pop("courses") == self._client.courses
            # The twin's last action seems to have changed hidden piles, so its undo differs.
            assert message == told | {"undo": message["undo"]}
        elif request.get("type") in (*QUESTIONS, "peek") and _is_of_the_present(request):
            answers, other = [], Host(twin.moment)
            other.table = twin
            other.handle(replace(self._client, deliver=answers.append), request)
            assert plain(answers) == plain([message])
