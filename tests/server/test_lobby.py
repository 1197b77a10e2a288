"""Opening, listing and closing tables over HTTP."""

import json
import re
from subprocess import Popen

import pytest

from helpers import THEMES, needs_unix, own_terminal, press_ctrl_c, run_python, write
from labyrinth import new_game
from served import fetch

pytestmark = pytest.mark.slow
TWO = {"theme": "treasures", "players": ["guest", "guest"]}


def test_a_table_opens_with_its_options_handicaps_and_seed_and_everyone_is_told_of_the_seed(server):
    rules, own = {"goal-deck": {"cards": 6}}, {"goal-deck": {"cards": 3}}
    table = server.open(seed=7, first=1, rules=rules, seat_rules={"0": own})
    assert table.link == f"{server.url}#{table.id}.{table.invite}"
    red, blue = table.seated()
    alike = new_game("treasures", 2, seed=7, first=1, rules=rules, seat_rules={0: own})
    assert blue.update["view"] == alike.view(1)
    assert blue.update["actions"] == list(map(str, alike.actions()))
    assert "chose its seed" in red.joined["notice"]
    assert server.open().join().joined["notice"] == ""


def test_without_the_key_nothing_can_be_opened_listed_read_or_closed(server):
    table = server.open()
    routes = [("POST", "tables"), ("GET", "tables"), ("DELETE", f"tables/{table.id}")]
    routes += [("GET", "themes"), ("GET", "themes/master"), ("POST", "setup")]
    for key in ("", "wrong", server.key[:-1], table.invite, table.watch):
        for method, path in routes:
            status, answer = server.api(method, path, TWO if method == "POST" else None, key)
            assert (status, answer["code"]) == (401, "bad-key")
    for path in ("", "/save", ".json", "/art/0/card"):
        assert fetch(f"{server.url}api/tables/{table.id}{path}")[0] in (404, 405)
    assert len(server.api("GET", "tables")[1]["tables"]) == 1


def test_a_bad_request_is_a_4xx_that_names_the_cause(server):
    path = write("mine.yaml", "extends: treasures").resolve()
    for body, cause in [
        (b"{", "makes no sense"),
        (b"[" * 9000, "makes no sense"),
        (b"\xff", "makes no sense"),
        (b" " * 20_000, "16 KB"),
        ({"players": ["guest"]}, "theme"),
        (TWO | {"theme": "treasure"}, "treasures"),
        (TWO | {"theme": str(path)}, "theme"),
        (TWO | {"theme": "mine.yaml"}, "theme"),
        (TWO | {"players": []}, "players"),
        (TWO | {"players": ["guest"] * 9}, "players"),
        (TWO | {"players": ["human", "guest"]}, "write `guest`"),
        (TWO | {"players": ["guest", "hardd"]}, "hard"),
        (TWO | {"first": 2}, "first"),
        (TWO | {"seed": "7"}, "seed"),
        (TWO | {"rules": {"goal-deck": {"cards": -1}}}, "cards"),
        (TWO | {"rules": {"nonsense": True}}, "nonsense"),
        (TWO | {"seat_rules": {"5": {"return-home": False}}}, "5"),
        (TWO | {"seat_rules": {"x": 3}}, "x"),
    ]:
        status, answer = server.api("POST", "tables", body)
        assert 400 <= status < 500 and cause in answer["message"] and answer["code"], (body, answer)
    assert server.api("GET", "tables")[1] == {"tables": []}


def test_every_installed_theme_is_offered_with_its_options(server):
    write(server.home / "themes/mine.yaml", "extends: junior\nname: Mine")
    themes = server.api("GET", "themes")[1]["themes"]
    assert themes == [*(f"labyrinth:{theme}" for theme in THEMES), "user:mine"]
    for theme in themes:
        status, setup = server.api("POST", "setup", {"theme": theme})
        assert status == 200
        server.open(theme, ["guest"] * setup["players"][-1])
    assert server.api("GET", "themes/user:mine")[1]["name"] == "Mine"
    options = server.api("POST", "setup", {"theme": "treasures"})[1]["options"]
    assert [o["by_seat"] for o in options if o["name"] == "cards"] == [True]


def test_the_list_says_how_each_table_stands_and_closing_one_sends_its_players_away(server):
    table = server.open("junior", ["guest", "guest", "easy"])
    ada = table.join(name="Ada")
    (listed,) = server.api("GET", "tables")[1]["tables"]
    assert (listed["name"], listed["players"][0], listed["empty"]) == ("Junior", "Ada", [1])
    assert (listed["state"], listed["link"]) == ("playing", table.link)
    assert server.api("DELETE", f"tables/{table.id}")[0] == 200
    assert "closed" in ada.last_words()[-1]["message"]
    assert not table.file.exists()
    assert server.api("DELETE", f"tables/{table.id}")[0] == 404


def test_it_prints_its_url_and_key_and_loads_no_graphics(serve):
    server = serve(first="import sys; sys.modules.update(arcade=None, pyglet=None)")
    assert server.printed == {"url": server.url, "key": server.key}
    assert re.fullmatch("[a-z2-7]{32}", server.key)
    art = server.open().join().joined["art"]["path"]
    for path in ("", "logo.webp", f"{art}96/tile/NE", f"{art}96/pawn/0", f"{art}96/token/owl"):
        assert fetch(server.url + path)[0] == 200


@pytest.mark.parametrize("stop", [press_ctrl_c, pytest.param(Popen.terminate, marks=needs_unix)])
def test_it_stops_quietly_with_players_at_its_tables(serve, stop):
    server = serve(popen=own_terminal())
    server.open("junior", ["hard", "guest"]).join().until(lambda update: update["actions"])
    stop(server.process)
    assert (server.process.wait(30), server.log.read_text()) == (0, "")


def test_a_second_server_is_told_that_the_port_or_the_tables_are_taken(server):
    def second(*arguments, **environment):
        done = run_python("-m", "labyrinth", "serve", *arguments, **environment)
        assert done.returncode == 1 and "Traceback" not in done.stderr
        return done.stderr

    assert "another program has that port" in second("--port", server.port)
    assert "another server is using these tables" in second(LABYRINTH_HOME=server.home)
    assert "should look like" in second("--url", "example.org")
    write("other/server/key", "short")
    assert "at least 20 letters" in second(LABYRINTH_HOME="other")


OUTSIDERS = """
from labyrinth import Rule

class Calm(Rule):
    name, help = "calm", "Nothing happens."

class Lazy:
    def __init__(self, seed): pass
    def choose(self, game): return game.actions()[0]
"""


def test_a_table_that_cannot_open_says_why_is_listed_so_and_harms_no_other(serve):
    server = serve("--plugin", write("mine.py", OUTSIDERS))
    cut, newer, wrong, later, sound = (server.open() for _ in range(5))
    ruled = server.open(rules={"calm": True})
    server.kill()
    cut.file.write_text("{")
    data = json.loads(newer.file.read_text("utf-8"))
    newer.file.write_text(json.dumps(data | {"table": data["table"] | {"format": 99}}))
    wrong.file.write_text(json.dumps(data | {"seed": "a secret"}))
    later.file.write_text(json.dumps(data | {"rules": [data["rules"][0] | {"version": 99}]}))
    server.arguments = []
    server.start()
    listed = {t["table"]: t for t in server.api("GET", "tables")[1]["tables"]}
    causes = {cut: "damaged", newer: "newer release", wrong: "damaged", ruled: "rule mine:calm"}
    causes[later] = "newer version of the rule"
    for table, cause in causes.items():
        (refusal,) = table.knock().last_words()
        assert refusal["code"] == "failed" and cause in refusal["message"]
        assert "secret" not in refusal["message"] and str(server.home) not in refusal["message"]
    for table, cause in (causes | {wrong: "`seed`"}).items():
        assert listed[table.id]["state"] == "damaged" and cause in listed[table.id]["fault"]
    assert (listed[sound.id]["fault"], sound.join().seat, cut.file.read_text()) == ("", 0, "{")


def test_the_owner_can_seat_another_bot_for_good_in_place_of_one_that_is_missing(serve):
    server = serve("--plugin", write("mine.py", OUTSIDERS))
    table = server.open(players=["lazy", "guest", "easy"])
    server.arguments = []
    server.restart()
    ada, owner = table.join(), table.owner()
    assert "mine:lazy is not installed" in ada.until(lambda update: update["stalled"])["stalled"]
    assert ada.ask("stand-in", seat=0)["code"] == "forbidden"
    assert owner.ask("stand-in", seat=2)["code"] == "illegal"
    assert owner.ask("stand-in", seat=0, bot="gentle")["type"] == "ok"
    assert ada.until(lambda update: update["actions"])["bots"] == ["gentle", None, "easy"]
    assert table.game().seats[0].bot == table.owner().joined["info"]["seats"][0]["bot"] == "gentle"
