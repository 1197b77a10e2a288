"""A finished table and one after a rematch, as a released server left them.

`seen.json` has their tokens, and what that server last told seat 0.
"""

import json
import os
import shutil

import pytest

from helpers import ROOT, write
from served import Opened

pytestmark = pytest.mark.slow

KEPT = ROOT / "tests/tables/1"
POSITION = ("actor", "board", "spare", "pawns", "items", "targets", "piles", "names", "turn")


def test_they_open_whole_by_their_old_links_however_old_and_play_on(serve):
    write("server-home/server/key", json.loads((KEPT / "tokens.json").read_bytes())["key"])
    folder = shutil.copytree(KEPT / "played", "server-home/server/tables")
    for entry in os.scandir(folder):
        os.utime(entry, (1e9, 1e9))
    server, tables = serve(), {}
    for name, seen in json.loads((KEPT / "seen.json").read_bytes()).items():
        table = Opened(server, seen | {"link": "", "watch_link": ""})
        tables[name] = table, (zoe := table.join(seen["seat"]))
        update, log = zoe.update, zoe.ask("log")["lines"]
        assert (update["revision"], update["deal"]) == (seen["revision"], seen["deal"])
        assert [update["view"][key] for key in POSITION] == [seen["view"][key] for key in POSITION]
        assert [line["seat"] for line in log] == [line["seat"] for line in seen["log"]]
        assert sum("Ada takes back" in line["text"] for line in log) == 1
        assert (update["can_replay"], zoe.joined["notice"]) == (True, "")
        assert table.join(table.watch).seat is None

    _, zoe = tables["finished"]
    winners = zoe.update["view"]["outcome"]["winners"]
    assert zoe.ask("rematch")["type"] == "ok"
    assert [game["winners"] for game in zoe.caught_up()["earlier"]] == [winners]

    table, zoe = tables["rematch"]
    assert table.owner().ask("stand-in", seat=1, bot="easy")["type"] == "ok"
    zoe.until(lambda update: update["actions"])
    zoe.play()
