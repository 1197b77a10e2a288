from functools import partial

import pytest

from helpers import HOOP, WAIT, finished, play, played_on, saves
from labyrinth import Game, load_game, new_game
from labyrinth.protocol.links import TableLink
from labyrinth.testing import drawn_game
from labyrinth.window.screens.game import replay_screen
from labyrinth.window.screens.join_form import joined_screen
from window.driver import screen_for


def test_a_replay_steps_both_ways_and_plays_the_better_turn(player):
    piles = {"goal": [["eevee"], ["snivy"]], "deck": [[], []]}
    game = drawn_game(
        "pokemon", HOOP, pawns=["a1", "e5"], spare="┼", items={"eevee": "c1"}, piles=piles
    )
    play(game, WAIT, "stay", WAIT, "stay", WAIT, "walk c1")
    player.restart(screen_for(game, replay_screen))
    player.click("next", "next", "next", "previous")
    assert "Move 2 of 6" in player.text()
    player.press("end")
    assert player.controller.view["outcome"]
    player.wait(lambda: player.has(("point", 0)))
    assert "Who stood better" in player.text()
    player.press("1")
    assert "There was a way to win in this very turn." in player.text()
    player.wait(lambda: "Move 2 of 6" in player.text())
    assert player.controller.view["pawns"][0] == "a1"
    player.press("b")
    player.wait(lambda: player.controller.view["pawns"][0] == "c1")
    assert "of 6" not in player.text()
    player.press("right")
    assert "Move 3 of 6" in player.text() and player.controller.view["pawns"][0] == "a1"


def test_a_replay_of_an_unfinished_game_keeps_its_secrets(player):
    game = played_on(new_game("treasures", seed=1), 4)
    player.restart(screen_for(game, replay_screen)).press("c", release=False)
    assert (player.controller.view, "stood better" in player.text()) == (
        new_game("treasures", seed=1).view(None),
        False,
    )


def test_a_replay_plays_by_itself_until_it_is_paused_or_ends(player):
    player.restart(screen_for(played_on(new_game("junior", seed=1), 6), replay_screen))
    player.click("autoplay")
    player.wait(lambda: "Move 3 of 6" in player.text())
    player.press("p")
    player.shell.tick(5)
    player.shell.tick(5)
    assert "Move 3 of 6" in player.text()
    player.press("p")
    player.wait(lambda: "Move 6 of 6" in player.text())


def test_a_game_is_tried_again_from_a_turning_point_against_a_bot(player):
    game = finished("junior", bot="gentle")
    player.restart(screen_for(game, replay_screen)).wait(lambda: player.has(("point", 0)))
    player.click(("point", 0))
    start = player.shell.top._review.point["start"]
    player.wait(lambda: f"Move {start + 1} of" in player.text())
    player.press("t")
    assert player.controller.view["board"] == Game(game._moment.history()[start]).view(0)["board"]
    assert player.controller.snapshot["bots"] == [None, "medium"]
    player.play(player.controller.actions[0])
    (new,) = saves()
    assert len(load_game(new)._moment.history()) == start + 2


@pytest.mark.slow
def test_a_guest_in_a_window_tries_again_at_the_server(player, server):
    table = server.open("junior", ["guest", "easy"], seed=1, rules={"shared-goal": {"cards": 2}})
    guest, owner = table.join(), table.owner()
    owner.ask("stand-in", seat=0, bot="easy")
    owner.until(lambda update: update["verdict"])
    link = TableLink(server.url, table.id, guest.token)
    player.restart(partial(joined_screen, link=link, name=""))
    player.wait(lambda: "chose its seed" in player.text())
    player.click("close")
    player.wait(lambda: player.has("replay"))
    player.click("replay")
    player.wait(lambda: player.has("try"))
    player.click("try")
    player.wait(lambda: player.has("undo") or player.has("hint"))
    assert (player.controller.view["turn"], player.controller.our_turn) == (0, True)
    assert not player.board_screen.inbox.connection.can_try
