import random
import subprocess
import sys
from pathlib import Path

import pytest

from helpers import WAIT, facing_the_owl, needs_unix, saves
from hosted import Seated
from labyrinth import load_game, new_game
from labyrinth.client.local import resume_game
from labyrinth.host.host import Host
from labyrinth.host.save_folder import SaveFile
from labyrinth.host.table import Client

SAVER = """
import os, random, sys, time
import labyrinth
from labyrinth.client.local import start_game
from labyrinth.game.themes import checked_design

design = checked_design("treasures")
for line in sys.stdin:
    number, delay = line.split()
    os.environ["LABYRINTH_HOME"] = f"home-{number}"
    started, told = os.pipe()
    if not (child := os.fork()):
        connection = start_game(design, [labyrinth.Seat()] * 2, int(number), 0)
        while True:
            *_, update = (m for m in connection.receive() if m["type"] == "update")
            action, revision = random.choice(update["actions"]), update["revision"]
            connection.send({"type": "play", "id": 1, "revision": revision, "action": action})
            os.write(told, b".")
    os.close(told)
    os.read(started, 1)
    time.sleep(float(delay))
    os.kill(child, 9)
    os.waitpid(child, 0)
    print(1 + len(os.read(started, 100_000)), flush=True)
    os.close(started)
"""


@needs_unix
@pytest.mark.slow
def test_200_kills_at_random_times_each_leave_a_save_that_lacks_one_action_at_most():
    chance = random.Random(1)
    orders = "".join(f"{number} {chance.uniform(0, 0.02)}\n" for number in range(200))
    result = subprocess.run(
        [sys.executable, "-c", SAVER], input=orders, capture_output=True, text=True
    )
    counts = [int(count) for count in result.stdout.split()]
    assert len(counts) == 200, result.stderr
    for number, finished in enumerate(counts):
        (path,) = Path(f"home-{number}/saves").glob("*.json")
        # One more action may have been under way, saved or not.
        assert len(load_game(path)._moment.history()) - 1 in (finished, finished + 1)


def test_the_game_is_on_disk_before_anyone_hears_of_the_action():
    host, found = Host(facing_the_owl()._moment, SaveFile()), []
    client = Client((0,), lambda message: found.append((message["type"], len(saves()))))
    host.join(client)
    host.handle(client, {"type": "play", "id": 1, "revision": 0, "action": WAIT})
    assert found == [("joined", 0), ("update", 0), ("update", 1), ("ok", 1)]


def test_two_hosts_on_one_save_do_not_overwrite_each_other():
    new_game("treasures", seed=1).save("game.json")
    hosts = [resume_game(Path("game.json"))._host for _ in range(2)]
    screens = [Seated(host, 0, 1) for host in hosts]
    for number, screen in enumerate(screens):
        screen.play(screen.update["actions"][number])
    for screen in screens:
        screen.play("stay")
    for screen, path in zip(screens, ["game.json", *saves()], strict=True):
        assert load_game(path).view(None) == screen.update["view"]
