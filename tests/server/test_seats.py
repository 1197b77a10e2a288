"""Links, seats and presence, and what a table's owner can do with them."""

import pytest

from served import Socket

pytestmark = pytest.mark.slow
TICKET = "a ticket that is long enough"


def token_in(answer):
    return answer["links"][0]["url"].rpartition(".")[2]


def codes(messages):
    return [message.get("code", message["type"]) for message in messages]


def test_nobody_acts_until_every_guest_has_come_and_presence_changes_no_revision(server):
    table = server.open(players=["guest", "easy", "guest"])
    first = table.join(name="Ada")
    assert (first.seat, first.update["actions"], first.update["awaited"]) == (0, [], 1)
    assert first.ask("play", action="push top b NE")["code"] == "not-your-turn"
    second = table.join()
    update = first.until(lambda update: update["actions"])
    assert (second.seat, update["revision"], second.update["actions"]) == (2, 0, [])
    assert second.ask("play", action=update["actions"][0])["code"] == "not-your-turn"
    assert first.ask("play", action="stay")["code"] == "illegal"
    assert first.play()["revision"] == 1


def test_nothing_is_sent_before_a_good_join_or_after_a_refused_one(server):
    table, other = server.open(), server.open()
    red, _ = table.seated()
    silent = Socket(table.address)
    refused = [table.knock(token) for token in ("wrong", other.invite, server.key, table.invite)]
    red.play()
    assert [codes(socket.last_words()) for socket in refused] == [*[["bad-token"]] * 3, ["full"]]
    silent.send({"type": "log", "id": 1})
    assert codes(silent.last_words()) == ["bad-message"]
    nowhere = Socket(table.address.replace(table.id, "a" * 16))
    nowhere.send({"type": "join", "protocol": 1, "token": table.invite})
    assert nowhere.last_words() == refused[0].heard
    assert "protocol 1" in table.knock(protocol=2).next()["message"]


def test_an_invitation_takes_only_empty_seats_and_a_freed_seat_gets_a_new_token(server):
    table = server.open()
    leaver, _ = table.join(name="Ada", ticket=TICKET), table.join()
    leaver.close()
    assert codes(table.knock().last_words()) == ["full"]
    leaver = table.join(leaver.token)
    assert table.owner().ask("free-seat", seat=0)["type"] == "ok"
    assert codes(leaver.last_words())[-1] == "bad-token"
    assert codes(table.knock(leaver.token).last_words()) == ["bad-token"]
    newcomer = table.join(ticket=TICKET)
    assert (newcomer.seat, newcomer.update["view"]["names"][0]) == (0, "Red")
    assert newcomer.token != leaver.token


def test_the_token_is_the_identity_and_the_owner_can_issue_a_seat_again(server):
    table = server.open()
    ada, twin = table.join(name="Ada"), table.join(name="ada")
    assert twin.update["view"]["names"] == ["Ada", "ada 2"]
    again = table.join(ada.token, name="Ada")
    assert (again.seat, again.update["view"]["names"][0]) == (0, "Ada")
    found = table.join(token_in(table.owner().ask("reissue-seat", seat=0)))
    assert (found.seat, found.update["view"]["names"][0]) == (0, "Ada")
    assert found.update["actions"]
    for lost in (ada, again, table.knock(ada.token)):
        assert codes(lost.last_words())[-1] == "bad-token"


def test_a_join_whose_answer_was_lost_takes_no_second_seat(server):
    table = server.open()
    assert [table.join(ticket=TICKET).seat for _ in range(3)] == [0, 0, 0]
    assert codes(table.knock(ticket="guessable").last_words()) == ["bad-message"]


def test_a_double_tap_and_a_resend_after_reconnecting_act_once(server):
    table = server.open("master")
    red, _ = table.seated()
    red.play()
    move = {"type": "play", "id": 70, "revision": 1, "action": "stay"}
    red.send(move)
    red.send(move)
    assert codes([red.next() for _ in range(3)]) == ["update", "ok", "stale"]
    again = table.join(red.token)
    again.send(move)
    assert (again.next()["code"], again.caught_up()["revision"]) == ("stale", 2)


def test_two_tabs_both_work_and_presence_counts_sockets(server):
    table = server.open()
    red, blue = table.seated()
    tab, watcher = table.join(red.token), table.join(table.watch)
    assert watcher.update["company"] == {
        "guests": [0, 1],
        "empty": [],
        "named": [],
        "asked": [],
        "connected": [2, 1],
        "watchers": 1,
    }
    red.play()
    tab.play("stay")
    red.close()
    blue.until(lambda update: update["revision"] == 2 and update["company"]["connected"] == [1, 1])
    tab.close()
    assert blue.until(lambda update: update["company"]["connected"] == [0, 1])["revision"] == 2


def test_a_bot_stands_in_for_someone_who_leaves_and_gives_the_seat_back(server):
    table = server.open()
    (red, blue), owner = table.seated(), table.owner()
    red.close()
    assert owner.ask("stand-in", seat=0, bot="easy")["type"] == "ok"
    assert blue.until(lambda update: update["actions"])["bots"] == ["easy", None]
    red = table.join(red.token)
    assert blue.ask("give-back", seat=0)["code"] == "forbidden"
    assert red.ask("give-back", seat=0)["type"] == "ok"
    blue.play()
    blue.play("stay")
    assert red.until(lambda update: update["actions"])["bots"] == [None, None]
    assert owner.ask("stand-in", seat=9)["code"] == "illegal"
    assert owner.ask("stand-in", seat=0, bot="nobody")["code"] == "bad-message"


def test_only_the_owner_changes_seats_and_hints_or_gets_links(server):
    table = server.open()
    red, _ = table.seated()
    requests = ["free-seat", "reissue-seat", "stand-in", "invitation", "watching-link"]
    for socket in (red, table.join(table.watch, key="wrong")):
        for request in (*requests, "forbid-hints", "allow-hints"):
            assert socket.ask(request, seat=1)["code"] == "forbidden"
    owner = table.owner()
    assert token_in(owner.ask("invitation")) == table.invite
    assert token_in(owner.ask("watching-link")) == table.watch
    owner.ask("forbid-hints")
    assert red.ask("hint")["code"] == "forbidden"
    owner.ask("allow-hints")
    assert red.ask("hint")["hint"]["actions"][0] in red.update["actions"]


def test_a_watcher_sees_what_an_onlooker_may_and_changes_nothing(server):
    table = server.open()
    red, _ = table.seated()
    red.play()
    watcher = table.join(table.watch)
    assert (watcher.seat, watcher.update["view"]) == (None, table.game().view(None))
    for request in ("play", "hint", "peek", "preview", "undo", "rematch", "retry", "name"):
        assert watcher.ask(request, action="stay", name="X")["type"] == "refused"


def test_an_undo_that_needs_consent_waits_for_it(server):
    table = server.open()
    red, blue = table.seated()
    red.play()
    red.play("stay")
    red.ask("undo")
    assert blue.until(lambda update: update["undo_asked"])["revision"] == 2
    assert blue.ask("allow-undo")["revision"] == 3
    assert table.game().view(0)["step"] == "walk"


def test_a_rematch_keeps_the_seats_and_links_and_deals_anew(server):
    table = server.open("junior", ["guest", "easy"], seed=1)
    ada = table.join(name="Ada")
    assert ada.ask("rematch")["code"] == "illegal"
    board = ada.update["view"]["board"]
    table.owner().ask("stand-in", seat=0)
    last = ada.until(lambda update: update["view"]["outcome"])["revision"]
    ada.ask("give-back", seat=0)
    assert ada.ask("rematch")["revision"] == last + 1
    assert (ada.update["deal"], ada.update["view"]["actor"]) == (1, 1)
    assert ada.update["view"]["board"] != board
    again = table.join(ada.token)
    assert (again.update["view"]["names"][0], again.joined["notice"]) == ("Ada", "")


def test_a_ticket_finds_its_seat_though_another_has_been_freed_since(server):
    table = server.open()
    _, ada = table.join(), table.join(ticket=TICKET, name="\u200b")
    table.owner().ask("free-seat", seat=0)
    again = table.join(ticket=TICKET)
    assert (again.seat, again.token, again.update["view"]["names"][1]) == (1, ada.token, "Blue")


def test_a_yes_to_one_undo_is_no_yes_to_another_and_a_stand_in_does_not_speak_for_anyone(server):
    table = server.open(players=["guest"] * 3)
    red, blue, green = table.seated(3)
    for seat in (red, blue):
        seat.play()
        seat.play("stay")
    table.owner().ask("stand-in", seat=1)
    red.caught_up()
    red.ask("undo")
    assert red.update["undo_asked"] == {"seat": 0, "waiting_for": [1, 2], "others_too": True}
    green.caught_up()
    assert green.ask("allow-undo", seat=1)["code"] == "stale"
    assert green.ask("give-back", seat=2)["type"] == green.ask("allow-undo", seat=0)["type"] == "ok"
    assert green.update["undo_asked"]["waiting_for"] == [1]
