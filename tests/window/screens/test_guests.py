"""The window as a table's host, and as someone else's guest."""

import gc
import socket

import psutil
import pytest

import labyrinth
from helpers import UNDER_WINE, saves, write
from labyrinth.art.pictures import picture
from labyrinth.client.remote import RemoteConnection
from labyrinth.protocol.links import TableLink
from labyrinth.window.screens.join_form import joined_screen
from pictured import middle, raster
from served import Socket, eventually
from window.driver import Driver

pytestmark = pytest.mark.slow


def ports():
    if UNDER_WINE:  # which does not know which process has which socket
        ours = [s for s in gc.get_objects() if type(s) is socket.socket and s.fileno() >= 0]
        asked = socket.SOL_SOCKET, socket.SO_ACCEPTCONN
        return {each.getsockname()[1] for each in ours if each.getsockopt(*asked)}
    return {c.laddr.port for c in psutil.Process().net_connections() if c.status == "LISTEN"}


@pytest.fixture(autouse=True)
def all_is_closed(player):
    before = ports()
    yield
    player.restart()
    Socket.opened.close()
    assert ports() <= before


def invite(player, *seats):
    """From the menu, where a person sits first and `easy` second. Returns the link on screen."""
    player.click(*((("seat", seat), "left") for seat in seats for _ in range(1 + 2 * seat)), "play")
    return player.link_on_screen()


def test_nothing_listens_until_there_is_a_guest_and_the_qr_code_seats_one(player):
    before = ports()
    player.click("play")
    player.settle()
    assert ports() == before
    link = invite(player.restart(), 1)
    assert len(ports() - before) == 1 and "Waiting for 1 more player" in player.text()
    with labyrinth.connect(link, name="Ada") as ada:
        player.wait(lambda: not player.shell.top.overlay)
        player.settle()
        player.play_like_a_bot()
        player.play_like_a_bot()
        assert next(update for update in ada if update.actions).revision == 2
        assert "Ada" in player.text() and "Away" not in player.text()
    player.wait(lambda: "Away" in player.text())


def test_continue_brings_the_table_back_with_the_same_links(player):
    link = invite(player, 1)
    with labyrinth.connect(link) as ada:
        player.wait(lambda: not player.shell.top.overlay)
        player.settle()
        player.play_like_a_bot()
        player.press("escape")
        assert "The game stops for everyone" in player.text()
        player.click("confirm", "continue")
        player.wait(lambda: hasattr(player.shell.top, "controller"))
        player.settle()
        player.play_like_a_bot()
        assert ada.play(next(update for update in ada if update.actions).actions[0])
    player.press("g")
    assert player.link_on_screen() != link and "can watch" in player.text()
    player.click(("tab", "invitation"))
    assert player.link_on_screen() == link
    assert TableLink.parse(link).token not in saves()[0].read_text("utf-8")


def test_with_every_seat_a_guest_the_window_shows_no_secret(player):
    link = invite(player, 0, 1)
    with labyrinth.connect(link) as ada, labyrinth.connect(link):
        player.wait(lambda: not player.shell.top.overlay)
        (target,) = next(iter(ada)).view["targets"]
        player.press("c", release=False)
        assert player.controller.view["seeking"] == [[], []]
        assert player.controller.appearance.items[target["item"]].name not in player.text()


def test_the_owner_lets_a_bot_stand_in_issues_a_seat_again_and_frees_it(player):
    link = invite(player, 1)
    ada = labyrinth.connect(link, name="Ada")
    player.wait(lambda: not player.shell.top.overlay)
    player.press("g")
    for button, state in (("stand-in", "A bot stands in"), ("give-back", "Connected")):
        player.click((button, 1))
        player.wait(lambda state=state: state in player.text())
    player.click(("reissue", 1), "confirm")
    player.wait(lambda: "for Ada alone" in player.text())
    with pytest.raises(labyrinth.TableError, match="new link"):
        list(ada)
    with labyrinth.connect(player.link_on_screen()) as again:
        assert again.seat == 1
    player.click(("free", 1), "confirm")
    player.wait(lambda: "Empty" in player.text())
    assert player.link_on_screen() == link


def test_the_window_joins_from_the_menu_plays_and_finds_its_seat_again(player, server):
    table = server.open("junior", ["guest", "guest"])
    player.click("join", "confirm")
    assert "not a link" in player.text()
    player.shell.top.typed(f" {table.link}\n")
    player.click("name")
    player.shell.top.typed("Zoë")
    player.click("confirm")
    player.wait(lambda: hasattr(player.shell.top, "controller"))
    rival = table.join()
    assert rival.update["view"]["names"][0] == "Zoë"
    player.restart(lambda shell: joined_screen(shell, TableLink.parse(table.link), ""))
    player.settle()
    server.restart()
    player.click(player.first_offer())
    player.wait(lambda: player.controller.follower.revision == 1)
    player.settle()  # the answer to the push may come after its update
    player.click(("verb", "stay"))
    player.wait(lambda: player.has("undo"))
    rival = table.join(rival.token)
    rival.play()
    rival.play("stay")
    rival.ask("undo")
    player.wait(lambda: player.has("allow-undo"))
    player.click("allow-undo")
    assert eventually(lambda: rival.caught_up()["actions"])


def test_a_window_that_joins_gets_the_hosts_pictures_and_is_told_if_it_cannot_sit(player, server):
    write(server.home / "themes/ours/owl.png", raster("blue"))
    write(
        server.home / "themes/ours/theme.yaml",
        "extends: treasures\nitems: {owl: {picture: owl.png}}",
    )
    link = TableLink.parse(server.open("ours", ["guest", "easy"]).link)
    player.restart(lambda shell: joined_screen(shell, link, "")).settle()
    owl = player.controller.appearance.items["owl"].picture
    assert str(server.home) not in owl and middle(picture(owl, 32))[2] > 250
    other = Driver().restart(lambda shell: joined_screen(shell, link._replace(token="x"), ""))
    other.wait(lambda: "Ask for a new one" in other.text())


def test_the_commands_host_and_join(cli, opened, server):
    assert cli("play", "junior", "--players", "human,guest")[0] == 0
    assert cli("join", server.open().link, "--name", "Ada")[0] == 0
    eventually(lambda: "Ada" in server.api("GET", "tables")[1]["tables"][0]["players"])
    for screen in opened:
        screen.removed()
    status, printed = cli("join", "nonsense")
    assert status == 1 and "not a link" in printed
    status, printed = cli("simulate", "junior", "--players", "guest,easy")
    assert status != 0 and "guest" in printed


def test_while_the_connection_is_lost_an_undo_is_not_kept_for_later(player, server):
    table = server.open("junior", ["guest", "easy"])
    player.restart(lambda shell: joined_screen(shell, TableLink.parse(table.link), "")).settle()
    player.click(player.first_offer())
    player.wait(lambda: player.controller.ready and player.has("undo"))
    server.kill()
    player.wait(lambda: "connection is lost" in player.text())
    player.click("undo")
    assert "connection is lost" in player.shell.message
    server.start()
    player.wait(lambda: "connection is lost" not in player.text() and player.controller.ready)
    assert player.controller.view["step"] == "walk"


@pytest.mark.parametrize(("how", "empty"), [("free-seat", [0]), ("reissue-seat", [])])
def test_a_window_that_loses_its_seat_offers_no_move_and_takes_no_seat(player, server, how, empty):
    table = server.open("junior", ["guest", "easy"])
    player.restart(lambda shell: joined_screen(shell, TableLink.parse(table.link), "")).settle()
    (owner := table.owner()).ask(how, seat=0)
    player.wait(lambda: player.controller.follower.inbox.connection.trouble)
    player.shell.tick(1)
    assert (player.controller.ready, "Your turn" in player.text()) == (False, False)
    assert owner.caught_up()["company"]["empty"] == empty


@pytest.mark.parametrize("key", ["scene", "past"])
def test_a_table_whose_updates_lack_a_key_is_said_to_be_too_old(player, server, monkeypatch, key):
    receive = RemoteConnection.receive

    def as_of_old(self):
        return [{k: v for k, v in message.items() if k != key} for message in receive(self)]

    monkeypatch.setattr(RemoteConnection, "receive", as_of_old)
    link = TableLink.parse(server.open("junior", ["guest", "easy"]).link)
    player.restart(lambda shell: joined_screen(shell, link, ""))
    player.wait(lambda: "older Labyrinth" in player.text())
    assert player.has("close")
