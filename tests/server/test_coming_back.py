"""Picking a seat, carrying it elsewhere, asking for it back, and what was missed meanwhile."""

import pytest

pytestmark = pytest.mark.slow

TICKET = "a ticket of someone who lost it all"
HANDICAP = {"1": {"goal-deck": {"cards": 3}}}


def token_in(answer):
    return answer["links"][0]["url"].rpartition(".")[2]


def at_the_door(table, token=None, **more):
    return table.knock(token, picking=True, **{"ticket": TICKET, **more}).next("refused")


def test_a_guest_picks_only_among_seats_that_differ(server):
    assert server.open().join(picking=True).seat == 0
    table = server.open(players=["guest"] * 3, seat_rules=HANDICAP, names=[None, None, "Mia"])
    refusal = at_the_door(table)
    assert refusal["code"] == "pick-a-seat"
    seats = [(s["name"], s["empty"], s["handicap"]) for s in refusal["door"]["seats"]]
    assert seats == [("Red", True, []), ("Yellow", True, ["Cards to find: 3"]), ("Mia", True, [])]
    assert table.join(seat=1, name="Kit").seat == 1
    for seat in (1, 3, -1):
        assert table.knock(seat=seat).next("refused")["code"] == "full"
    assert table.join(seat=2, name="Dad").update["view"]["names"] == ["Red", "Kit", "Mia"]
    assert table.join(picking=True).seat == 0


@pytest.mark.parametrize("meant", [{"names": [None, "Mia"]}, {"seat_rules": HANDICAP}])
def test_the_last_seat_is_not_given_unasked_if_it_is_meant_for_someone(server, meant):
    table = server.open(**meant)
    table.join(seat=0)
    assert at_the_door(table)["code"] == "pick-a-seat"


def test_a_player_who_is_lost_is_not_put_in_the_seat_that_a_bot_plays(server):
    table = server.open(players=["guest"] * 3)
    lost, _ = table.join(), table.join()
    table.owner().ask("stand-in", seat=2)
    lost.caught_up(), lost.play()
    assert [seat["empty"] for seat in at_the_door(table)["door"]["seats"]] == [False, False, True]


def test_a_guest_takes_the_seat_that_the_game_waits_for(server):
    table = server.open(players=["guest"] * 3)
    owner = table.owner()
    owner.ask("stand-in", seat=0), owner.ask("stand-in", seat=1)
    guest = table.join(picking=True)
    assert (guest.seat, guest.update["awaited"]) == (2, 0)
    # Under Wine, a server that is killed while it starts a thinker leaves that hanging.
    guest.until(lambda update: update["actions"])


def test_the_owner_names_an_empty_seat_and_its_link_opens_that_seat_until_it_is_freed(server):
    table = server.open(players=["guest"] * 3)
    owner, guest = table.owner(), table.join()
    assert guest.ask("name", seat=2, name="Mia")["code"] == "forbidden"
    assert guest.ask("seat-link", seat=2)["code"] == "forbidden"
    assert owner.ask("name", seat=0, name="Mia")["code"] == "illegal"
    assert owner.ask("seat-link", seat=0)["code"] == "illegal"
    assert owner.ask("name", seat=2, name="Mia")["type"] == "ok"
    token = token_in(owner.ask("seat-link", seat=2))
    owner.ask("free-seat", seat=0)
    server.restart()
    assert [table.join(token).seat, table.join(token).update["view"]["names"][2]] == [2, "Mia"]
    table.owner().ask("free-seat", seat=2)
    assert table.knock(token).next("refused")["code"] == "bad-token"


@pytest.mark.parametrize("name", ["  ", "\u3164\u2800", "blue", "Blau"])
def test_a_blank_name_or_another_pawns_is_refused_with_a_word(server, name):
    table = server.open()
    player = table.join(name=name)
    assert player.ask("name", name=name)["code"] == "illegal"
    assert player.caught_up()["view"]["names"] == ["Red", "Blue"]
    body = {"theme": "treasures", "players": ["guest"] * 2, "names": [name]}
    assert server.api("POST", "tables", body)[0] == 400


def test_a_long_name_is_cut_between_whole_characters(server):
    player = server.open().join(name="a" * 38 + "👩‍👩‍👧")
    assert player.update["view"]["names"][0] == "a" * 38


def test_a_seat_is_carried_by_a_link_or_a_code_for_as_long_as_it_is_held(server):
    table = server.open()
    player, _ = table.seated()
    answer = player.ask("seat-link", seat=0)
    typed = answer["code"].replace("O", "0").replace("-", " ").lower()
    status, link = server.api("POST", "code", {"code": typed}, key="")
    assert (status, link) == (200, {"table": table.id, "token": token_in(answer)})
    assert server.api("POST", "code", {"code": "AAAAA-AAAAA"}, key="")[0] == 404
    other_device = table.join(link["token"])
    assert other_device.seat == 0 and player.ask("ping")["type"] == "ok"
    table.owner().ask("reissue-seat", seat=0)
    assert other_device.last_words()[-1]["code"] == "bad-token"
    assert table.knock(link["token"]).next("refused")["code"] == "bad-token"


def test_all_the_other_players_let_someone_back_in_and_the_old_token_stops(server):
    table = server.open(players=["guest"] * 3)
    lost, second, third = table.seated(3)
    lost.close()
    token = token_in(second.ask("asking-link"))
    asked = at_the_door(table, token, ask=0)["door"]["asked"]
    server.restart()
    second, third = table.join(second.token), table.join(third.token)
    assert third.update["company"]["asked"] == [asked]
    assert asked["waiting_for"] == [1, 2]
    assert table.join(table.watch).ask("allow-seat", seat=0)["code"] == "forbidden"
    assert second.ask("allow-seat", seat=0, number=asked["number"] + 1)["code"] == "stale"
    second.ask("allow-seat", seat=0, number=asked["number"])
    assert at_the_door(table, token)["door"]["asked"]["waiting_for"] == [2]
    third.ask("allow-seat", seat=0)
    assert table.join(token, ticket=TICKET).seat == 0
    assert table.knock(lost.token).next("refused")["code"] == "bad-token"


def test_a_rival_cannot_take_the_seat_of_someone_who_is_there_but_the_owner_can_give_it(server):
    table = server.open()
    holder, rival = table.seated()
    at_the_door(table, ask=0)
    rival.ask("allow-seat", seat=0)
    assert holder.until(
        lambda u: u["company"]["asked"][:1] and u["company"]["asked"][0]["waiting_for"] == [0]
    )
    table.owner().ask("allow-seat", seat=0)
    assert holder.last_words()[-1]["code"] == "bad-token"
    assert table.join(ticket=TICKET).seat == 0


def test_the_link_for_asking_takes_no_empty_seat(server):
    table = server.open()
    token = token_in(table.join().ask("asking-link"))
    assert [seat["seat"] for seat in at_the_door(table, token, seat=1)["door"]["seats"]] == [0]
    assert table.join(table.watch).ask("asking-link")["code"] == "forbidden"


def test_nobody_can_flood_a_table_with_requests_for_a_seat(server):
    table = server.open(names=["Ada", "Bo"])
    table.seated()
    owner = table.owner()
    for _ in range(10):
        refusal = at_the_door(table, "a" * 26, ask=0)
        assert refusal["code"] == "bad-token" and "door" not in refusal
    assert table.join(table.watch, ask=0).update["company"]["asked"] == []
    shown = set()
    for number in range(10):
        at_the_door(table, ask=0, ticket=f"{TICKET} {number}")
        assert at_the_door(table, ask=0, ticket=f"{TICKET}, another")["code"] == "too-fast"
        owner.ask("log")
        shown |= {number for _ in owner.update["company"]["asked"]}
        owner.ask("deny-seat", seat=0)
    assert shown == {0, 1, 2}
    server.restart()
    assert at_the_door(table, ask=1)["code"] == "too-fast"


def test_a_request_can_be_withdrawn_or_replaced_when_it_is_old_but_not_without_end(serve):
    server = serve()
    table = server.open()
    table.seated()
    at_the_door(table, ask=0)
    assert at_the_door(table, withdraw=True)["door"]["asked"] is None
    at_the_door(table, ask=0)
    server.first = "import time; now = time.time; time.time = lambda: now() + 3601"
    server.restart()
    another = f"{TICKET}, another"
    assert at_the_door(table, ask=0, ticket=another)["door"]["asked"]
    assert at_the_door(table)["door"]["asked"] is None
    at_the_door(table, withdraw=True, ticket=another)
    assert at_the_door(table, ask=0)["code"] == "too-fast"


def test_coming_back_shows_what_a_bot_has_played_in_ones_seat(server):
    table = server.open()
    away, other = table.seated()
    away.close()
    table.owner().ask("stand-in", seat=0)
    other.until(lambda update: update["actions"])
    back = table.knock(away.token, seen=0)
    back.until(lambda update: not update["past"])
    assert [update["revision"] for update in back.heard[1:]] == [0, 1, 2]


def test_coming_back_shows_the_moves_since_ones_last_as_one_would_have_seen_them(server):
    table = server.open("master", ["guest"] * 3)
    players = table.seated(3)
    live = {}
    while not (players[0].caught_up()["actions"] and table.game().view(0)["turn"]):
        players[table.game().actor].play(table.good_move())
        update = players[0].caught_up()
        live[update["revision"]] = update
    last_own = max(revision for revision, update in live.items() if update["mover"] == 0)

    def shown(**more):
        socket = table.knock(players[0].token, **more)
        socket.until(lambda update: not update["past"])
        return socket.heard[1:]

    *missed, present = shown(seen=-1)
    assert [update["revision"] for update in missed] == list(range(last_own, max(live)))
    assert present["actions"] and not any(u["actions"] or u["undo"] for u in missed)
    for update in [*missed[1:], present]:
        then = live[update["revision"]]
        assert [update[key] == then[key] for key in ("view", "events")] == [True, True]
        assert update["scene"]["animation"] == then["scene"]["animation"]
    assert [len(shown(seen=max(live) - back)) for back in (-5, 0, 1)] == [1, 1, 2]
    assert len(shown()) == 1
    heard = len(players[0].heard)
    players[0].ask("catch-up", revision=max(live) - 2)
    assert sum(message.get("past", 0) for message in players[0].heard[heard:]) == 2


def test_a_reaction_reaches_everyone_but_only_a_listed_one_and_not_too_often(server):
    table = server.open()
    player, rival = table.seated()
    watcher = table.join(table.watch)
    assert "clap" in player.joined["info"]["reactions"]
    assert watcher.ask("react", reaction="clap")["code"] == "forbidden"
    assert player.ask("react", reaction="clap", seat=1)["code"] == "forbidden"
    assert player.ask("react", reaction="you are slow")["code"] == "bad-message"
    tabs = [player, table.join(player.token)] * 3
    codes = [tab.ask("react", reaction="clap").get("code") for tab in tabs]
    assert codes == [None] * 4 + ["too-fast"] * 2
    for socket in (player, rival, watcher):
        socket.ask("log")
        heard = [message for message in socket.heard if message["type"] == "reaction"]
        assert heard == [{"type": "reaction", "seat": 0, "reaction": "clap"}] * 4
    assert [rival.ask("react", reaction="wow", id=1)["type"] for _ in range(2)] == ["ok", "ok"]
    assert sum(message.get("reaction") == "wow" for message in rival.heard) == 1
