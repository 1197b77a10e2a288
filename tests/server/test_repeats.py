"""A request that comes twice acts once."""

import asyncio
import json
import random
from collections import Counter
from pathlib import Path

import pytest

from helpers import hoop
from labyrinth import Game, PluginError, make_bot
from labyrinth.host.table import Table
from labyrinth.server import room
from labyrinth.server.app import Server
from labyrinth.server.door import Door, Site
from labyrinth.server.requests import _SHAPES, as_request
from labyrinth.server.table_folder import TableFolder
from labyrinth.server.tables import Tables

SITE = Site("k" * 32, ["http://127.0.0.1/"])
ONLY_ASKING = {"why-not", "preview", "path", "hint", "peek", "log", "replay", "shown", "ping"}
ONLY_ASKING |= {"invitation", "watching-link", "look", "asking-link", "seat-link", "catch-up"}
ONLY_ASKING |= {"review"}
OF_A_SCREEN = {"pause", "resume", "react", "lesson"}
"""They say how a connection or its player stands, and change no table."""
CHANGING = sorted(set(_SHAPES) - ONLY_ASKING - OF_A_SCREEN)
ONE_TO_FIND = {"goal": ["ball"], "deck": []}
VOTES = {"allow-seat", "deny-seat"}
OWNERS = {"stand-in", "free-seat", "reissue-seat", "allow-hints", "forbid-hints"}


class Wire:
    """In place of a socket."""

    language = "en"

    def __init__(self, join):
        self.join, self.heard, self.open = join, [], True

    def send(self, text):
        self.heard.append(json.loads(text))

    def close(self):
        self.open = False


class Evening:
    """Three guests and an owner at one table, on a server that is restarted now and then."""

    def __init__(self, seed):
        self.chance, self.thoughts, self.ids = random.Random(seed), 0, 0
        self.server, self.folder = Server(SITE), Path(f"{seed}/tables")
        self.folder.mkdir(parents=True)

    def think(self, path, moment, work):
        """Every bot stalls, so that only requests change the table."""
        self.thoughts += "bot" in work.args[-1].keywords
        raise PluginError("it has no idea")

    def think_aside(self, path, work):
        return []

    async def begin(self):
        game = hoop("junior", ("a1", "e5", "a5"), items={"ball": "c1"}, piles=ONE_TO_FIND)
        table = Table(game._moment, (None,) * 3, guests=dict.fromkeys(range(3), ""))
        self.id = await Tables(self.server, TableFolder(self.folder), self).open(table)
        self.door = Door(SITE, self.id)
        self.owner = Wire({"token": self.door.watching, "key": SITE.key})
        self.guests, self.askers = {}, []
        await self.restart()

    async def restart(self):
        self.room = await Tables(self.server, TableFolder(self.folder), self).find(self.id)
        for wire in (self.owner, *(wire for wire in self.guests.values() if wire.open)):
            await self.room.join(wire, wire.join)
        await self.settle()

    async def seat(self, token):
        await self.room.join(wire := Wire({"token": token}), wire.join)
        joined = wire.heard[0]
        wire.join, self.guests[joined["seat"]] = {"token": joined["token"]}, wire

    async def settle(self):
        host = self.room.host
        while host.thinking.is_busy or self.room._tasks:
            await asyncio.sleep(0.001)

    def standing(self):
        table = self.room.host.table
        seats = table.moment.match.seats, table.bots, dict(table.guests), table.seats_freed
        seats += (dict(table.claims.open),)
        return table.revision, seats, table.asked, table.hints, table.deal, self.thoughts

    def invent(self):
        chance, table = self.chance, self.room.host.table
        apt = ["allow-undo", "deny-undo"] * bool(table.asked) + ["redo"] * bool(table.undone)
        apt += ["give-back"] * 2 * any(table.bots) + ["retry"] * bool(table.stalled)
        apt += ["allow-seat", "deny-seat"] * bool(table.claims.open)
        apt += ["play", "undo"] if table.moment.actor is not None else ["rematch"] * 2
        type_ = chance.choice(chance.choice([apt, apt, CHANGING, sorted(_SHAPES)]))
        seat = chance.choice([chance.randrange(3), table.moment.actor or 0])
        action = "stay"
        if type_ == "play" and table.moment.actor is not None:
            seat, action = table.moment.actor, make_bot("easy", 1).choose(Game(table.moment))
        self.ids += 1
        request = {"type": type_, "id": self.ids, "revision": table.revision, "action": str(action)}
        request |= {"name": f"No. {self.ids}", "chosen": "", "reaction": "clap", "stage": 0}
        request |= {} if "undo" in type_ else {"seat": seat}
        request |= {"seat": min(table.claims.open, default=0)} if type_ in VOTES else {}
        return self.owner if type_ in OWNERS else self.guests[seat], as_request(request)

    async def ask(self, wire, request):
        """The answer, and whether anything has changed."""
        before, wire.heard = self.standing(), []
        await self.room.handle(wire, request)
        await self.settle()
        (answer,) = [message for message in wire.heard if message.get("id") == request["id"]]
        return answer, self.standing() != before

    async def fill_the_seats(self, answer):
        if answer["type"] == "links" and not all(wire.open for wire in self.guests.values()):
            await self.seat(answer["links"][0]["url"].rpartition(".")[2])
        if self.chance.random() < 0.05:
            asking = {"token": self.door.asking, "ask": 2, "ticket": f"{self.ids:022}"}
            await self.room.join(Wire(asking), asking)
            self.askers.append({"token": self.door.asking, "ticket": asking["ticket"]})
        for join in self.askers if not all(wire.open for wire in self.guests.values()) else ():
            await self.room.join(wire := Wire(join), join)
            self.guests |= {2: wire} if wire.open else {}
        while not all(self.room.host.table.guests.values()):
            await self.seat(self.door.invitation)
        await self.settle()


async def play_an_evening(seed, acted, repeated):
    evening, late = Evening(seed), []
    await evening.begin()
    await evening.fill_the_seats({"type": ""})
    for _ in range(60):
        wire, request = evening.invent()
        first, changed = await evening.ask(wire, request)
        await evening.fill_the_seats(first)
        acted[request["type"]] += changed
        if first["type"] != "refused" or request["type"] in ONLY_ASKING:
            late.append((wire, request, first))
        if first["type"] != "refused" and evening.chance.random() < 0.05:
            await evening.restart()
        while len(late) > evening.chance.randrange(3, 9):
            wire, request, first = late.pop(evening.chance.choice([0, 0, -2]))
            if wire.open:
                second, changed = await evening.ask(wire, request)
                assert not changed, (seed, request, second)
                assert first["type"] != "links" or request["type"] in ONLY_ASKING or second == first
                repeated.add(request["type"])


def test_every_kind_of_request_acts_once_though_it_comes_again_after_others(monkeypatch):
    monkeypatch.setattr(room, "_BURST", 1000)
    acted, repeated = Counter(), set()
    for seed in range(16):
        asyncio.run(play_an_evening(seed, acted, repeated))
    assert (sorted(+acted), repeated) == (CHANGING, set(_SHAPES))


@pytest.mark.slow
def test_a_seat_that_is_freed_twice_over_keeps_its_newcomer_even_after_a_restart(server):
    table = server.open()
    table.seated()
    assert table.owner().ask("free-seat", seat=1, id=1)["type"] == "ok"
    newcomer = table.join()
    server.restart()
    owner = table.owner()
    assert owner.ask("free-seat", seat=1, id=1)["type"] == "ok"
    assert table.join(newcomer.token).seat == 1
    owner.ask("free-seat", seat=1, id=2)
    assert table.knock(newcomer.token).next()["code"] == "bad-token"


@pytest.mark.slow
def test_an_undo_is_asked_once_and_a_vote_outlasts_a_new_name_but_not_an_old_yes(server):
    table = server.open()
    red, blue = table.seated()
    red.play()
    red.play("stay")
    red.ask("undo", id=100)
    blue.caught_up()
    blue.ask("deny-undo")
    assert blue.ask("allow-undo", id=100)["code"] == "illegal"
    red.ask("undo", id=100)
    assert blue.caught_up()["undo_asked"] is None
    red.ask("undo")
    assert blue.ask("allow-undo", id=100)["type"] == "refused"
    red.ask("name", name="Ada")
    assert blue.caught_up()["undo_asked"]["waiting_for"] == [1]
    server.restart()
    blue = table.join(blue.token)
    assert blue.ask("allow-undo")["revision"] == 3
    assert (blue.update["view"]["names"][0], blue.update["view"]["step"]) == ("Ada", "walk")


@pytest.mark.slow
def test_a_program_may_give_all_its_requests_one_id(server):
    owner = server.open().owner()
    for request, hints in (("forbid-hints", False), ("allow-hints", True), ("forbid-hints", False)):
        owner.ask(request, id=1)
        assert owner.update["hints"] == hints
