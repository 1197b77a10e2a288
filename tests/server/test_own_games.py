"""A browser's list of games, and the cookie that keeps its seats."""

import json
import re
from http.client import HTTPConnection

import pytest

from labyrinth.server.own_games import MOST_IN_THE_COOKIE
from served import PATIENCE, eventually, fetch

pytestmark = pytest.mark.slow


class Browser:
    def __init__(self, server):
        self.server, self.cookie = server, ""

    def ask(self, *seats, headers=(), **more):
        held = [{"table": table.id, "token": token, "player": 1} for table, token in seats]
        body = json.dumps({"seats": held, **more}).encode()
        headers = {"Content-Type": "application/json", "Cookie": self.cookie, **dict(headers)}
        status, content, self.headers = fetch(
            f"{self.server.url}api/own/games", "POST", body, **headers
        )
        self.cookie = self.headers.get("Set-Cookie", self.cookie).partition(";")[0]
        return json.loads(content) if status == 200 else status

    def standings(self):
        return [(game["table"], game["waits"], game["state"]) for game in self.ask()["games"]]


def test_the_cookie_alone_lists_what_waits_first_and_what_is_finished_last(server):
    browser = Browser(server)
    over = server.open("junior", ["guest", "hard"], seed=1)
    player = over.join()
    player.ask("stand-in", seat=0)
    over.owner().ask("stand-in", seat=0, bot="hard")
    winners = player.until(lambda update: update["verdict"])["view"]["outcome"]["winners"]
    ours, theirs = server.open(names=["Ada", "Bo"]), server.open(first=1)
    tokens = [table.seated()[0].token for table in (ours, theirs)]
    browser.ask((over, player.token), (theirs, tokens[1]), (ours, tokens[0]))
    expected = [(ours.id, "turn", "playing"), (theirs.id, "", "playing"), (over.id, "", "finished")]
    assert browser.standings() == expected
    in_memory = browser.ask()
    server.restart()
    from_the_files = browser.ask()
    assert from_the_files["tag"] == in_memory["tag"]
    first, second, last = from_the_files["games"]
    assert (first["players"], second["actors"], last["winners"]) == (["Ada", "Bo"], [1], winners)
    assert ours.join(first["token"]).seat == 0


def following(browser, tag):
    connection = HTTPConnection("127.0.0.1", browser.server.port, timeout=PATIENCE)
    headers = {"Content-Type": "application/json", "Cookie": browser.cookie}
    connection.request("POST", "/api/own/games", json.dumps({"seats": [], "known": tag}), headers)
    return connection.getresponse()


def test_a_list_has_a_line_for_each_change_until_it_is_empty_and_sets_no_cookie(server):
    browser, table = Browser(server), server.open()
    first, second = table.seated()
    with following(browser, browser.ask((table, second.token))["tag"]) as answer:
        for player, waits in ((first, "turn"), (second, "")):
            player.caught_up(), player.play(), player.play()
            assert json.loads(answer.readline())["games"][0]["waits"] == waits
        server.api("DELETE", f"tables/{table.id}")
        assert [json.loads(line)["games"] for line in answer] == [[]]
    assert "Set-Cookie" not in answer.headers


def test_a_list_that_does_not_change_ends_in_time_and_an_old_one_is_answered_at_once(serve):
    server = serve(first="from labyrinth.server import own_games; own_games._LONGEST_WAIT = 0.1")
    browser, table = Browser(server), server.open()
    own = browser.ask((table, table.join().token))
    assert list(map(json.loads, following(browser, own["tag"]))) == [own]
    assert list(map(json.loads, following(browser, "old"))) == [own, own]


def test_a_game_waits_for_whoever_must_allow_an_undo(server):
    browser, table = Browser(server), server.open()
    first, second = table.seated()
    for player in (first, second):
        player.caught_up(), player.play(), player.play()
    assert browser.ask((table, second.token))["games"][0]["waits"] == ""
    first.caught_up(), first.ask("undo")
    assert browser.standings() == [(table.id, "question", "playing")]
    server.restart()
    assert browser.standings() == [(table.id, "question", "playing")]


def test_a_stranger_sees_nothing_and_no_link_but_a_seats_lists_a_table(server):
    table, browser = server.open(names=["Ada", "Bo"]), Browser(server)
    player = table.join()
    assert (
        browser.ask((table, table.invite), (table, table.watch), (table, "a" * 26))["games"] == []
    )
    assert "Set-Cookie" not in browser.headers
    assert len(browser.ask((table, player.token))["games"]) == 1
    table.owner().ask("free-seat", seat=0)
    assert browser.ask()["games"] == []
    assert player.token not in browser.cookie


def test_the_cookie_is_no_use_to_another_site_or_to_a_script(server):
    table, browser = server.open(), Browser(server)
    browser.ask((table, table.join().token))
    flags = browser.headers["Set-Cookie"].split("; ")[1:]
    assert {"HttpOnly", "SameSite=Strict"} < {*flags} and not re.search("Path|Domain", str(flags))
    assert not any(name.lower().startswith("access-control") for name in browser.headers)
    for origin in ("http://elsewhere.example", "http://127.0.0.1:1", "null"):
        assert browser.ask(headers={"Origin": origin}) == 403
    assert browser.ask(headers={"Content-Type": "text/plain"}) == 403  # as a form would send it
    assert fetch(f"{server.url}api/own/games", Cookie=browser.cookie)[0] == 405
    browser.ask(headers={"Origin": server.url.replace("http", "https").rstrip("/")})
    assert browser.headers["Set-Cookie"].endswith("Secure")


def test_a_full_cookie_fits_and_drops_unknown_tables_before_games_in_play(server):
    table, browser = server.open(), Browser(server)
    letters = "abcdefghijklmnopqrstuvwxyz"
    unknown = [f"{one}{two}{'a' * 40}1" for one in letters[:4] for two in letters]
    browser.cookie = f"labyrinth-seats={'.'.join(unknown)}.nonsense"
    browser.ask((table, table.join().token))
    assert len(browser.headers["Set-Cookie"]) < 4096
    assert browser.cookie.split(".")[1:] == unknown[: MOST_IN_THE_COOKIE - 1]
    assert browser.standings() == [(table.id, "", "playing")]


def test_a_bot_plays_on_when_its_rival_has_left_even_after_a_restart(serve):
    thinking = "from labyrinth.host import thinking; thinking.Thinking.start_bots = lambda *_: 0"
    server = serve(first=thinking)
    table, browser = server.open(players=["guest", "easy"]), Browser(server)
    player = table.join()
    player.play(), player.play(), player.close()
    assert browser.ask((table, player.token))["games"][0]["actors"] == [1]
    server.first = ""
    server.restart()
    eventually(lambda: browser.standings() == [(table.id, "turn", "playing")])


def test_the_lobby_says_whose_turn_it_is_in_a_sealed_step_too(server):
    table = server.open("rush")
    first, _ = table.seated()
    assert server.api("GET", "tables")[1]["tables"][0]["actors"] == [0, 1]
    first.play()
    assert server.api("GET", "tables")[1]["tables"][0]["actors"] == [1]
