"""Sealed choices and races, on the network."""

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

import at_once
import labyrinth
from helpers import ROOT, example_in, needs_unix, write
from served import NO_COUNTDOWN

pytestmark = pytest.mark.slow


@pytest.fixture
def server(serve):
    return serve("--plugin", at_once.__file__, first=NO_COUNTDOWN)


def test_a_play_in_a_shared_step_acts_once_across_a_restart(server):
    race, rush = server.open("junior", rules={"at_once:taps": True}), server.open("rush")
    racers, elves = race.seated(), rush.seated()
    racers[1].play("rest")
    assert racers[0].ask("play", action="tap", revision=0)["type"] == "ok"
    elves[1].play("seal top b")
    server.restart()
    red, _ = (race.join(racer.token) for racer in racers)  # it is paused until both are back
    answers = [red.ask("play", action="tap", revision=0, follows=n) for n in (0, 1, 1)]
    assert [answer.get("code") for answer in answers] == ["stale", None, "stale"]
    red, blue = (rush.join(elf.token) for elf in elves)
    assert blue.ask("play", action="seal top b", revision=0)["code"] == "stale"
    assert red.ask("play", action="seal left 2", revision=0)["type"] == "ok"
    assert [(e["kind"], e["seat"]) for e in red.update["events"][-2:]] == [
        ("pushed", 0),
        ("pushed", 1),
    ]


def test_a_program_that_was_overtaken_still_plays_and_hears_of_every_change(server):
    table = server.open("junior", rules={"at_once:taps": True})
    with labyrinth.connect(table.link) as red, labyrinth.connect(table.link) as blue:
        updates = (update for update in red if update.actions or update.revision)
        next(updates), next(update for update in blue if update.actions)
        assert (blue.play("rest"), red.play("tap")) == (True, True)
        late, own = next(updates), next(updates)
    assert [(u.events[0]["kind"], u.actions) for u in (late, own)] == [
        ("rest", []),
        ("tap", ["tap", "rest"]),
    ]


@needs_unix
@pytest.mark.parametrize("rule", ["throws", "taps"])
def test_the_manuals_client_plays_against_a_program_and_a_bot(server, rule):
    table = server.open("junior", ["guest", "guest", "easy"], rules={f"at_once:{rule}": True})
    os.symlink(ROOT / "node_modules", "node_modules")
    command = [
        "node",
        write("client.mjs", example_in("docs/protocol.md", "client.mjs")),
        table.link,
    ]
    with ThreadPoolExecutor() as threads, labyrinth.connect(table.link) as program:
        client = threads.submit(subprocess.run, command, capture_output=True, timeout=120)
        for update in program:
            if update.actions:
                program.play(update.actions[0])
    assert (client.result().returncode, client.result().stdout) == (0, b"Time is up.\n")
