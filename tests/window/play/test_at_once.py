"""The window in a step that it shares with a seat at another screen."""

from at_once import throwing
from hosted import Seated
from labyrinth.client.in_process import LocalConnection
from labyrinth.host.host import Host
from labyrinth.host.table import Table
from labyrinth.window.screens.game import GameScreen
from labyrinth.window.screens.joining import join


def at_seats(player, monkeypatch, game, *seats):
    host = Host(game._moment)
    with monkeypatch.context() as patch:
        patch.setattr(Table, "people", seats)
        connection = LocalConnection(host)
    player.restart(lambda shell: join(shell, connection, GameScreen))
    return host


def test_a_rivals_choice_leaves_the_hint_and_the_focus_and_refuses_no_click(player, monkeypatch):
    host = at_seats(player, monkeypatch, throwing(3), 2)
    red, blue, controller = Seated(host, 0), Seated(host, 1), player.controller
    assert "Your turn" in player.text()
    player.press("h")
    player.wait(lambda: controller.hint)
    player.press("tab")
    focus = player.shell.pointed_spot().key
    red.play("throw rock")
    player.wait(lambda: controller.follower.revision == 1)
    assert (bool(controller.hint), player.shell.pointed_spot().key) == (True, focus)
    controller.go_on("throw ...")
    red.ask("undo")
    player.wait(lambda: controller.follower.revision == 2)
    assert controller.chooser.chosen == "throw ..."
    blue.play("throw rock")
    controller.follower.inbox.collect()
    player.click(("choice", "paper"))
    assert host.table.moment.state.actors == (0,)


def test_a_seat_that_has_chosen_waits_for_all_the_others(player, monkeypatch):
    at_seats(player, monkeypatch, throwing(3), 1)
    player.controller.go_on("throw rock")
    names = player.controller.view["names"]
    assert f"Playing at once Waiting for {names[0]} and {names[2]}." in player.text()
