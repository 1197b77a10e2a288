import os
import time
from functools import partial
from pathlib import Path

import pytest

from labyrinth import new_game
from labyrinth.host.jobs import Job
from labyrinth.host.thinking import bot_action
from labyrinth.server import thinkers
from served import eventually

pytestmark = pytest.mark.slow


def test_a_review_tells_nothing_before_the_end_and_outlasts_a_rematch(server):
    table = server.open("junior", ["guest", "hard"], seed=1)
    guest, owner = table.join(), table.owner()
    assert guest.ask("review")["message"] == "The game is not over yet."
    assert guest.ask("replay", at=0, better=0)["code"] == "illegal"
    owner.ask("stand-in", seat=0, bot="gentle")
    owner.until(lambda update: update["verdict"])
    owner.ask("give-back", seat=0)
    first = guest.ask("review")
    assert (first["judged"], len(first["lines"]), first["points"]) == (0, 2, [])
    owner.ask("rematch")
    assert guest.ask("review")["code"] == "illegal"
    while (review := guest.ask("review", game=0))["judged"] < review["total"]:
        time.sleep(0.1)
    assert {point["seat"] for point in review["points"]} == {0}
    slip = next(point for point in review["points"] if point["better_end"])
    true, better = (
        guest.ask("replay", game=0, at=slip["better_end"], better=number)["view"]
        for number in (None, slip["number"])
    )
    assert true != better


def test_a_player_tries_a_finished_game_again_without_touching_the_table(server):
    table = server.open("junior", ["guest", "guest"], seed=1)
    (guest, _), owner = table.seated(), table.owner()
    trying = {"game": 0, "at": 0, "key": "first"}
    assert table.knock(guest.token, trying=trying).next("refused")["code"] == "illegal"
    for seat in (0, 1):
        owner.ask("stand-in", seat=seat, bot="easy")
    end = owner.until(lambda update: update["verdict"])
    assert table.knock(table.watch, trying=trying).next("refused")["code"] == "bad-token"
    too_late = trying | {"at": end["revision"]}
    assert table.knock(guest.token, trying=too_late).next("refused")["code"] == "illegal"
    trial = table.join(guest.token, trying=trying)
    assert trial.update["bots"] == [None, "medium"]
    trial.play(), trial.play("stay")
    trial.until(lambda update: update["view"]["turn"] == 2)
    assert table.join(guest.token, trying=trying).update["view"]["turn"] == 2
    assert table.join(guest.token, trying=trying | {"key": "next"}).update["view"]["turn"] == 0
    assert trial.last_words()[-1]["code"] == "bad-token"
    assert table.join(guest.token).update["view"]["outcome"] == end["view"]["outcome"]


def test_no_bot_waits_for_a_review(monkeypatch):
    monkeypatch.setattr(thinkers, "_SLOW", 600)
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    pool, game = thinkers.Thinkers(), new_game("junior", seed=1)
    game.save(path := Path("game.json").resolve())
    try:
        review = Job(partial(pool.think_aside, path, partial(time.sleep, 600)))
        eventually(lambda: list(pool._all))
        bot = Job(partial(pool.think, path, game._moment, partial(bot_action, bot="easy")))
        assert bot.wait(30) and not review.done
        assert bot.result() in map(str, game.actions())
    finally:
        pool.stop()
