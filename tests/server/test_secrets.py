"""What a seat, a log and a file may hold."""

import json
import random
import re
import shutil
from dataclasses import replace
from itertools import count

import pytest

from helpers import THEMES
from labyrinth import new_game
from labyrinth.game.redealing import deal_again
from labyrinth.game.saves import write_save
from labyrinth.game.script import Script
from labyrinth.model.random import Random
from served import NO_COUNTDOWN, Socket, fetch

pytestmark = pytest.mark.slow


def differently_dealt(theme):
    """Two games that differ in all that seat 0 cannot see, and moves that tell it none of that."""
    start, chance = new_game(theme, 2, seed=5)._moment, random.Random(1)
    deals = [replace(start, state=deal_again(start.state, 0, Random(salt))) for salt in range(2)]
    moments, actions = deals, []
    while len(actions) < 10 and moments[0].actor is not None:
        shared = [a for a in moments[0].state.actions() if a in moments[1].state.actions()]
        for action in chance.sample(shared, len(shared)):
            after = [moment.play(action) for moment in moments]
            kinds = [[event.kind for event in moment.seen_by(None)] for moment in after]
            if kinds[0] == kinds[1] and not any(moment.revealed() for moment in after):
                actions.append((moments[0].actor, action))
                moments = after
                break
        else:
            break
    return deals, actions


def transcript(socket, table):
    """All that it has heard, less its token, its table's name and where its ids began."""
    text = json.dumps(socket.heard).replace(socket.token, "").replace(table.id, "")
    return re.sub(r'"id": (\d+)', lambda id_: f'"id": {int(id_[1]) % 10_000}', text)


def recording(table, actions):
    """All that seat 0 hears while both seats ask for everything that there is."""
    sockets = table.seated()
    for seat, action in actions:
        for socket in sockets:
            socket.caught_up()
            for request in ("peek", "hint", "preview", "why-not", "path", "log", "replay"):
                if socket.seat == 0 or (request == "peek" and socket.seat == seat):
                    socket.ask(request, action=str(action))
            socket.ask("play", action="walk z9")
        sockets[0].ask("look", chosen="", tried=str(action), refused=["a1", ""], peeking=True)
        sockets[seat].play(action)
    sockets[0].caught_up()
    sockets[0].ask("undo")
    sockets[1].caught_up()
    sockets[1].ask("allow-undo")
    sockets[0].caught_up()
    return transcript(sockets[0], table)


def test_all_traffic_to_a_seat_is_the_same_whatever_the_others_secrets_are(serve, monkeypatch):
    quick = "from labyrinth.server import requests; requests.MOST_A_SECOND = 1000"
    server = serve(first=f"{quick}; {NO_COUNTDOWN}")
    monkeypatch.setattr(Socket, "most_a_second", 800)
    cases = {theme: differently_dealt(theme) for theme in THEMES}
    tables = {theme: [server.open(theme), server.open(theme)] for theme in THEMES}
    server.kill()
    for theme, (deals, _) in cases.items():
        for table, deal in zip(tables[theme], deals, strict=True):
            record = json.loads(table.file.read_bytes())["table"]
            lost = replace(deal, match=replace(deal.match, lost=Script().playing(("stay", None))))
            write_save(lost, table.file, to_send=False, table=record)
    server.start()
    differing = [theme for theme, (d, _) in cases.items() if d[0].state.piles != d[1].state.piles]
    assert {"treasures", "pokemon", "master", "bonus", "powers", "together"} <= set(differing)
    for theme, (_, actions) in cases.items():
        one, other = (recording(table, actions) for table in tables[theme])
        assert one == other, theme
    assert min(len(cases[theme][1]) for theme in ("treasures", "master")) >= 6


def test_nor_does_it_turn_on_a_sealed_choice(server):
    heard = set()
    for choice in (0, -1):
        table = server.open("rush", seed=1, first=1)
        red, blue = table.seated()
        blue.play(blue.update["actions"][choice])
        red.caught_up()
        for request in ("peek", "hint", "preview", "log", "replay"):
            assert red.ask(request, action=red.update["actions"][0])["type"] != "refused"
        heard.add(transcript(red, table))
    assert len(heard) == 1


def test_the_seed_has_128_bits_and_is_in_no_message_or_download(server):
    tables = [server.open("master") for _ in range(8)]
    seeds = [json.loads(table.file.read_bytes())["seed"] for table in tables]
    assert len(set(seeds)) == 8 and max(seeds).bit_length() >= 124
    table = tables[0]
    sockets = [*table.seated(), table.owner()]
    for _ in range(12):
        sockets[table.game().actor].play(table.good_move())
    for socket, at in zip(sockets, count()):
        frame = socket.ask("replay", at=at)
        assert frame["viewer"] == socket.seat
        assert socket.caught_up()["view"] == table.game().view(socket.seat)
        assert str(seeds[0]) not in json.dumps(socket.heard)
    art = sockets[0].joined["art"]["path"]
    for path in (f"{art}file/{table.id}.json", f"{art}file/..%2F{table.id}.json", "server/key"):
        assert fetch(server.url + path)[0] == 404


def test_a_wide_seed_uses_all_its_bits_and_outlives_saving(server):
    table = server.open()
    data = json.loads(table.file.read_bytes())
    assert table.game()._moment.match.has_history
    board = table.game().view(None)["board"]
    wide = type(table.game()._moment.match.seed)
    assert new_game("treasures", seed=wide(data["seed"])).view(None)["board"] == board
    for bit in (0, 64, 127):
        other = new_game("treasures", seed=wide(data["seed"] ^ 1 << bit))
        assert other.view(None)["board"] != board


def test_tokens_are_long_and_are_in_no_file_and_no_log(serve):
    server = serve("--debug")
    table = server.open()
    red, blue = table.seated()
    red.play()
    red.send("not json " + red.token)
    table.knock(blue.token + "x").last_words()
    fetch(f"{server.url}{red.token}?{table.invite}", Host="elsewhere.example")
    tokens = [table.invite, table.watch, red.token, blue.token]
    assert len(set(tokens)) == 4
    assert all(re.fullmatch("[a-z2-7]{26}", token) for token in tokens)
    files = [path for path in [server.log, *server.home.rglob("*")] if path.is_file()]
    written = b"".join(path.read_bytes() for path in files if path.name != "key")
    assert not [token for token in (*tokens, server.key) if token.encode() in written]


def test_a_stolen_table_file_opens_nothing(serve):
    server, thief = serve(), serve(home="thief")
    table = server.open()
    table.seated()
    stored = json.loads(table.file.read_bytes())["table"]["guests"]["0"]
    assert table.knock(stored).next()["code"] == "bad-token"
    shutil.copy(table.file, thief.home / "server/tables")
    thief.restart()
    (listed,) = thief.api("GET", "tables")[1]["tables"]
    assert table.knock(listed["watch"]).next()["code"] == "bad-token"
