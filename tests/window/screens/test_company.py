"""The window at a table that lasts: reactions, seats that come back, a timer and missed moves."""

import time

import pytest

from helpers import WAIT
from hosted import Seated
from labyrinth import new_game
from labyrinth.canvas.geometry import Rect
from labyrinth.client import guest
from labyrinth.client.in_process import LocalConnection
from labyrinth.host.host import Host
from labyrinth.protocol.links import TableLink
from labyrinth.settings import Settings
from labyrinth.window.play import turn_clock
from labyrinth.window.screens.game import GameScreen
from labyrinth.window.screens.join_form import joined_screen
from labyrinth.window.screens.joining import join
from labyrinth.window.screens.people import person
from served import Socket, eventually
from window.screens.test_ending import about_to_win
from window.screens.test_guests import all_is_closed, invite  # noqa: F401

pytestmark = pytest.mark.slow

TICKET = "a ticket of someone who lost it all"


def come(player, table, **settings):
    link = TableLink.parse(table.link)
    return player.restart(lambda shell: joined_screen(shell, link, ""), **settings)


def sit(player, table, **settings):
    come(player, table, **settings).wait(lambda: hasattr(player.shell.top, "controller"))
    return player


def knock(link, **more):
    link = TableLink.parse(link)
    socket = Socket(f"ws{link.api.removeprefix('http')}socket")
    socket.send({"type": "join", "protocol": 1, "token": link.token, **more})
    return socket


def ask_for(link, seat):
    refusal = knock(link, ask=seat, picking=True, ticket=TICKET).next("refused")
    return refusal["door"]["asked"]["number"]


def test_reactions_go_by_mouse_and_key_show_for_three_seconds_and_can_be_muted(player, server):
    table = server.open("junior")
    sit(player, table)
    rival, reactions, shell = table.join(), player.controller.reactions, player.shell
    player.settle()
    player.click(("react", "wow"))
    player.wait(lambda: reactions.pictures == {0: "reaction/wow/0"}, 0)
    player.press("_2")
    rival.ask("react", reaction="wave")
    player.wait(lambda: reactions.pictures == {0: "reaction/clap/0", 1: "reaction/wave/1"}, 0)
    still = shell.canvas()
    shell.tick(2.9)
    assert (len(shell.motion().stamps), shell.canvas()) == (2, still)
    player.move_to((0, 0))
    shell.tick(0.2)
    assert shell.motion().stamps == []
    player.click("settings", "reactions", "close")
    shell.tick(0)
    rival.ask("react", reaction="oops"), rival.ask("name", name="Ada")
    player.wait(lambda: "Ada" in player.text(), 0)
    assert (reactions.pictures, player.has(("react", "wow"))) == ({}, False)
    assert Settings()["reactions"] is False


def test_a_reaction_made_while_the_board_was_covered_is_not_shown_late(player, server):
    table = server.open("junior")
    inbox = sit(player, table).board_screen.inbox
    player.press("f1")
    table.join().ask("react", reaction="wave")
    eventually(lambda: inbox.collect() or inbox.reactions)
    player.click("close")
    player.shell.tick(0)
    assert player.controller.reactions.pictures == {}


@pytest.mark.parametrize("theme", ["treasures", "rings"])
def test_a_bubble_is_on_the_board_and_leaves_its_pawn_in_sight(player, theme):
    scene = player.start(new_game(theme, 4, seed=1)).controller.scene
    board, places = Rect(*scene["stage"]["box"]), {s[0]: s[2:4] for s in scene["sprites"]}
    for seat, (x, y, size) in enumerate(scene["bubbles"]):
        bubble, pawn = Rect.around((x, y), size), places[f"pawn {seat}"]
        assert board.inset(-1).overlap(bubble) == pytest.approx(size * size)
        assert not bubble.holds(pawn) and bubble.inset(-size / 2).holds(pawn)


def test_with_no_company_there_are_no_reactions(player):
    player.click("play")
    player.settle()
    assert not player.has(("react", "wave"))


def test_the_owner_names_a_seat_and_its_link_leaves_the_screen_once_it_is_used(player):
    invitation = invite(player, 0, 1)
    player.click(("name", 1))
    player.shell.typed("Mia")
    player.press("enter")
    player.click(("seat-link", 1))
    player.wait(lambda: "for Mia alone" in player.text())
    code = player.shell.top._code
    assert len(code) == 11 and code in player.text()
    assert knock(player.link_on_screen()).next("joined")["seat"] == 1
    player.wait(lambda: "for Mia alone" not in player.text())
    assert (player.link_on_screen(), code in player.text()) == (invitation, False)


def test_at_a_full_table_the_owner_is_asked_on_the_guests_screen_and_at_the_board(player):
    link = invite(player, 1)
    knock(link, name="Ada").next("joined")
    player.wait(lambda: not player.shell.top.overlay)
    player.click("guests", ("tab", "invitation"))
    player.wait(lambda: "Every seat is taken" in player.text())
    number = ask_for(link, 1)
    question = f"Someone asks for Ada’s seat. Their screen shows {number}."
    player.wait(lambda: question in player.text())
    player.click("close", ("allow-seat", 1, number))
    player.wait(lambda: question not in player.text())
    assert knock(link, ticket=TICKET).next("joined")["seat"] == 1


def test_a_guest_is_asked_until_they_have_had_their_say(player, server):
    table = server.open(players=["guest"] * 3)
    sit(player, table)
    other, _ = table.join(), table.join()
    number = ask_for(table.link, 2)
    player.wait(lambda: player.has(("allow-seat", 2, number)))
    player.click(("allow-seat", 2, number))
    player.wait(lambda: "Someone asks" not in player.text())
    assert other.ask("deny-seat", seat=2)["type"] == "ok"


def test_a_guest_picks_among_seats_that_differ_though_another_is_quicker(player, server):
    rules = {"1": {"goal-deck": {"cards": 3}}}
    table = server.open(players=["guest"] * 3, seat_rules=rules, names=[None, None, "Mia"])
    come(player, table).wait(lambda: player.has(("seat", 2)))
    assert all(words in player.text() for words in ("Mia", "Cards to find: 3"))
    table.join(seat=2)
    player.click(("seat", 2))
    player.wait(lambda: "That seat is not empty" in player.text())
    assert not player.has(("seat", 2))
    player.choose(("seat", 1))
    player.wait(lambda: hasattr(player.shell.top, "controller"))
    assert player.controller.joined["seat"] == 1


def test_a_guest_asks_for_a_seat_and_gets_it_even_after_closing_the_window(
    player, server, monkeypatch
):
    monkeypatch.setattr(guest, "_KNOCK_EVERY", 0.05)
    table = server.open("junior")
    first, _ = table.seated()

    def ask():
        player.click(("seat", 1))
        (asked,) = first.until(lambda update: update["company"]["asked"])["company"]["asked"]
        player.wait(lambda: str(asked["number"]) in player.text())
        return str(asked["number"])

    come(player, table).wait(lambda: player.has(("seat", 1)))
    ask()
    first.ask("deny-seat", seat=1)
    first.until(lambda update: not update["company"]["asked"])
    player.wait(lambda: "You were not let in" in player.text())
    number = ask()
    come(player, table).wait(lambda: number in player.text())
    table.owner().ask("allow-seat", seat=1)
    player.wait(lambda: hasattr(player.shell.top, "controller"))
    assert player.controller.joined["seat"] == 1


@pytest.mark.parametrize(
    ("seconds", "text"),
    [(14 * 86400 - 1, "13 d"), (86400, "24 h"), (7199, "119 min"), (119, "1:59"), (0, "0:00")],
)
def test_the_time_left_is_in_the_largest_unit_of_which_there_are_two(seconds, text):
    assert turn_clock.roughly(seconds) == text


def test_the_clock_is_painted_again_only_when_it_reads_otherwise(player, server, monkeypatch):
    table = server.open("junior", ["guest", "easy"], turn_seconds=5 * 3600 + 1800)
    sit(player, table).settle()
    still, clock = player.shell.canvas(), time.monotonic
    for ahead, text, same in ((600, "5 h", True), (3600, "4 h", False)):
        monkeypatch.setattr(turn_clock.time, "monotonic", lambda ahead=ahead: clock() + ahead)
        player.shell.tick(0.1)
        assert (text in player.text(), player.shell.canvas() is still) == (True, same)


def after_a_turn_of_six(player, server):
    """The others' ten moves are more than a window would show, if it were merely behind."""
    (theme := server.home / "themes/six.yaml").parent.mkdir(parents=True, exist_ok=True)
    theme.write_text(
        "extends: treasures\nplayers: {max: 6}\nboard: {homes: [a1, g1, g7, a7, d1, d7]}"
    )
    table = server.open("six", ["guest"] * 6)
    sit(player, table)
    others = table.seated(5)
    player.settle()
    player.click(player.first_offer())
    player.settle()
    player.click(("verb", "stay"))
    player.wait(lambda: player.controller.follower.revision == 2)
    return table, others


def revisions_shown(player):
    shown, controller = [], player.controller
    player.wait(lambda: shown.append(controller.follower.revision) or controller.ready)
    return list(dict.fromkeys(shown))


def test_whoever_comes_back_is_shown_each_missed_move_or_skips_them(player, server):
    table, others = after_a_turn_of_six(player, server)
    player.restart()
    for other in others:
        other.play(), other.play("stay")
    sit(player, table, animation="normal")
    assert "while you were away" in player.text()
    assert revisions_shown(player) == list(range(2, 13))
    for skip in (lambda: player.click("skip"), lambda: player.press("space")):
        sit(player, table, animation="normal")
        skip()
        assert (player.controller.follower.revision, player.controller.ready) == (12, True)


def test_after_a_break_only_what_was_not_seen_is_shown(player, server, monkeypatch):
    _, others = after_a_turn_of_six(player, server)
    others[0].play(), others[0].play("stay")
    player.wait(lambda: player.controller.follower.revision == 4)
    player.shell.settings.change(animation="normal")
    remote = player.board_screen.inbox.connection._remote
    with monkeypatch.context() as broken:
        broken.setattr(remote, "_converse", lambda: guest.Trouble("unreachable", "", final=False))
        remote._hang_up()
        eventually(lambda: remote.trouble)
        for other in others[1:]:
            other.play(), other.play("stay")
    assert revisions_shown(player) == list(range(4, 13))


def test_an_end_that_was_missed_is_announced_once_and_not_tallied_by_coming_back(player):
    host = Host(about_to_win()._moment)
    connection, sounds = LocalConnection(host), []
    Seated(host, 0, 1).play(WAIT, "walk c1")
    for update in [message for message in connection._waiting if message["type"] == "update"][:-1]:
        update["past"] = True
    player.restart(lambda shell: join(shell, connection, GameScreen), animation="normal")
    player.shell.speaker = lambda name, volume: sounds.append(name)
    player.wait(lambda: player.shell.top.overlay)
    player.click("close")
    player.shell.tick(1)
    assert (sounds.count("win"), player.shell.top.overlay) == (1, False)
    assert person(player.shell.settings, "Red").wins == 0
