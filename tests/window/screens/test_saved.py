import json
from pathlib import Path

from helpers import played_on, saves, write
from labyrinth import Game, load_game, new_game
from labyrinth.host.save_folder import saves_folder


def test_every_action_is_saved_and_a_new_game_never_overwrites_an_unfinished_one(player):
    for count in (1, 2):
        player.restart().click("play")
        player.play(player.controller.actions[0])
        assert len(saves()) == count
        assert load_game(saves()[0]).view(0) == Game(player.moment).view(0)
    latest = Game(player.moment).view(0)
    player.restart().click("continue")
    assert Game(player.moment).view(0) == latest


def test_a_disk_that_cannot_be_written_is_reported_and_play_goes_on(player):
    blocker = write(saves_folder(), "a file where the folder should be")
    player.start(new_game("treasures", seed=1)).play_like_a_bot()
    assert "cannot be saved" in player.shell.message
    assert "not being saved" in player.text()
    blocker.unlink()
    player.play("stay")
    assert "not being saved" not in player.text()
    assert len(load_game(saves()[0])._moment.history()) == 3


def test_the_list_shows_each_game_and_a_damaged_one_is_left_until_deleted(player):
    damaged = write(saves_folder() / "damaged.json", '{"format": 1, "th')
    played_on(new_game("junior", seed=1)).save(saves_folder() / "done.json")
    player.restart().click("saved")
    assert all(words in player.text() for words in ("Junior", "most points", "cut short"))
    player.click(("delete", damaged), "close")
    assert damaged.exists()
    player.click(("delete", damaged), "confirm", ("open", saves_folder() / "done.json"))
    player.settle()
    assert (damaged.exists(), player.has("rematch")) == (False, True)


def test_a_save_that_replays_differently_opens_and_says_so(player):
    played_on(new_game("treasures", seed=1), 4).save("game.json")
    data = json.loads(Path("game.json").read_text(encoding="utf-8")) | {"seed": 2}
    write(saves_folder() / "game.json", json.dumps(data))
    player.restart().click("continue")
    player.shell.tick(0.1)
    assert "cannot be undone or replayed" in player.text()
    player.click("close")
    assert not player.has("undo")
