"""Several games at one table, where someone else may begin the next."""

import pytest

from helpers import WAIT, played_on
from labyrinth import Game, Seat
from labyrinth.client.in_process import LocalConnection
from labyrinth.client.inbox import Inbox
from labyrinth.game.game import begin
from labyrinth.game.themes import checked_design
from labyrinth.window.screens.people import person
from window.driver import host_behind
from window.screens.test_ending import about_to_win


def another_screen_asks(player, *requests):
    """Each is an action, or a rematch."""
    host = host_behind(player.board_screen)
    other = Inbox(LocalConnection(host))
    for request in requests:
        if request == "rematch":
            other.ask(request, revision=host.table.revision)
        else:
            other.ask("play", revision=host.table.revision, action=str(request))
    for _ in range(20):
        player.shell.tick(0.1)


@pytest.fixture
def at_the_results(player):
    player.start(about_to_win()).play(WAIT, "walk c1")
    player.settle()
    return player


def test_results_stay_until_their_player_leaves_them(at_the_results):
    player, place = at_the_results, at_the_results.spot("rematch").rect
    another_screen_asks(player, "rematch")
    assert "Red wins!" in player.text() and not player.has("rematch")
    assert player.spot("close").rect == place
    player.click("board")
    assert "Move 2 of 2" in player.text()
    player.click("back", "close")
    player.settle()
    assert (player.shell.top.overlay, player.controller.view["actor"]) == (False, 1)


def test_an_earlier_games_results_replay_and_log_open_again(at_the_results):
    player = at_the_results
    player.click("rematch")
    assert "Last game: Red wins!" in player.text()
    player.click("earlier")
    assert all(words in player.text() for words in ("1 of 1 found", "1 win at this table"))
    player.click("replay", "last", "log")
    assert "Red finds" in player.text()
    player.click("close", "back", "close")
    assert (player.controller.ready, player.moment.previous) == (True, None)


def test_the_results_turn_through_every_game(at_the_results):
    player = at_the_results
    player.click("rematch")
    host = host_behind(player.board_screen)
    host._set(host.table.at(played_on(Game(player.moment))._moment))
    player.wait(lambda: "Game 2 of 2" in player.text())
    second = player.text()
    player.click(("game", "left"))
    assert all(words in player.text() for words in ("Game 1 of 2", "1 of 1 found"))
    player.click(("game", "right"))
    assert player.text() == second


def test_whoever_was_away_at_the_end_is_shown_who_won_and_gets_their_win(player):
    player.start(about_to_win()).press("f1")
    another_screen_asks(player, WAIT, "walk c1", "rematch")
    player.click("close")
    player.wait(lambda: player.shell.top.overlay)
    assert all(words in player.text() for words in ("Red wins!", "To the new game"))
    assert person(player.shell.settings, "Red").wins == 1


def test_another_bot_can_take_the_seat_of_one_that_is_not_installed(player):
    seats = [Seat(bot="uninstalled:bot"), Seat()]
    player.start(Game(begin(checked_design("junior"), seats, 1, 0))).settle()
    if player.shell.top.overlay:
        player.click("close")
    player.click("another-bot")
    player.settle()
    assert (player.moment.actor, "Medium bot" in player.text()) == (1, True)
