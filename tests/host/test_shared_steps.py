"""Sealed choices and races, at a host."""

import json
import threading

import pytest

from at_once import Taps, Throws, rules_for, tapping, throwing
from hosted import Seated
from labyrinth import Seat, hook, load_plugin, new_game
from labyrinth.host.host import Host


def seated(game):
    host = Host(game._moment)
    return [Seated(host, seat) for seat in range(len(game.seats))]


def outcome_of(answer):
    return answer.get("code", answer["type"])


def test_every_actor_is_offered_its_own_actions_and_the_rest_wait_for_them_all():
    red, blue, green = seated(throwing(3))
    assert [(s.update["prompt"], len(s.update["actions"])) for s in (red, green)] == [
        ("Throw, seat 0.", 3),
        ("Throw, seat 2.", 3),
    ]
    blue.play("throw rock")
    names = blue.update["view"]["names"]
    assert blue.update["prompt"] == f"Waiting for {names[0]} and {names[2]}."
    assert (blue.update["actions"], red.update["mover"]) == ([], 1)
    assert blue.ask("play", "throw paper")["message"] == "You have chosen already."
    assert [s.update["since"] for s in (red, blue)] == [0, 1]


def test_another_seats_choice_makes_nothing_stale_and_a_copy_acts_once():
    red, blue, green = seated(throwing(3, rounds=2))
    blue.host.handle(blue.client, {"type": "hint", "id": -1, "revision": 0})
    green.play("throw rock")
    blue.wait(lambda: any(m.get("id") == -1 for m in blue.messages))
    assert [m["type"] for m in blue.messages if m.get("id") == -1] == ["hint"]
    assert blue.ask("look", revision=0, chosen="throw ...")["choice"]["options"]
    for seat in (blue, red):
        copies = [outcome_of(seat.ask("play", "throw rock", revision=0)) for _ in range(2)]
        assert copies == ["ok", "stale"]
    assert (red.update["revision"], red.update["view"]["actors"]) == (3, [0, 1, 2])
    assert outcome_of(green.ask("play", "throw rock", revision=2)) == "stale"


def test_a_racer_sends_many_without_waiting_and_none_spills_into_the_next_race():
    red, blue = seated(tapping())
    answers = []
    for follows in (0, 0, 2, 1, 2, 3):
        blue.play("rest")
        answers.append(outcome_of(red.ask("play", "tap", revision=0, follows=follows)))
    assert answers == ["ok", "stale", "stale", "ok", "ok", "stale"]
    assert outcome_of(red.ask("play", "tap", revision=99)) == "stale"


def test_a_connection_with_several_seats_plays_the_one_that_it_names_and_no_other():
    two = Seated(Host(tapping(3)._moment), 0, 1)
    Seated(two.host, 2)
    answers = [outcome_of(two.ask("play", "tap", revision=0, seat=s)) for s in (1, 0, 1, 2)]
    assert answers == ["ok", "ok", "stale", "not-your-turn"]
    assert [moment.mover for moment in two.host.table.moment.history()[1:]] == [1, 0]


@pytest.mark.parametrize("theme", ["throws", "rush"])
def test_nothing_that_another_seat_or_a_watcher_is_sent_depends_on_a_sealed_choice(theme):
    heard = set()
    for choice in range(3):
        red, blue = seated(throwing() if theme == "throws" else new_game("rush", seed=1))
        watcher = Seated(red.host)
        for action in blue.update["actions"][choice], blue.update["actions"][-choice]:
            blue.ask("undo")
            blue.play(action)
        own = red.update["actions"][0]
        for type_ in ("hint", "peek", "preview", "why-not", "log", "replay", "undo", "redo"):
            red.ask(type_, own)
        red.ask("look", chosen="", tried=own)
        heard.add(json.dumps([red.messages, watcher.messages]))
    assert len(heard) == 1


def test_an_unseen_choice_is_taken_back_alone_and_only_its_seat_can_redo_it():
    red, blue, green = seated(throwing(3))
    red.play("throw rock")
    green.play("throw paper")
    assert (red.update["undo"], outcome_of(red.ask("undo", revision=1))) == ("free", "ok")
    assert blue.update["view"]["actors"] == [0, 1]
    assert green.update["view"]["secrets"] == [{"name": "throw", "owner": 2, "value": "paper"}]
    assert [line["seat"] for line in blue.update["recent"]] == [2]
    assert (red.update["can_redo"], outcome_of(blue.ask("redo"))) == (True, "illegal")
    assert outcome_of(red.ask("play", "throw rock", revision=0)) == "stale"
    assert outcome_of(red.ask("redo")) == outcome_of(blue.ask("play", "throw rock", revision=0))
    assert red.host.table.moment.state.points(2) == 2


def test_once_the_choices_are_shown_an_undo_needs_consent_and_everyone_chooses_again():
    red, blue = seated(throwing())
    red.play("throw rock")
    blue.play("throw scissors")
    blue.ask("undo")
    assert red.update["undo_asked"] == {"seat": 1, "waiting_for": [0], "others_too": True}
    red.ask("allow-undo")
    assert (red.update["view"]["actors"], red.update["view"]["secrets"]) == ([0, 1], [])
    assert [line["seat"] for line in red.update["recent"]] == [1]


def test_there_is_no_undo_in_a_race_or_back_into_one():
    class Opening(Taps):
        @hook
        def turn(self, state, seat, steps):
            return [*super().turn(state, seat), *steps]

    both = Seated(Host(new_game("junior", 2, 1, rules=rules_for(Opening, needed=2))._moment), 0, 1)
    both.play("tap", "tap")
    assert (both.update["undo"], "race" in both.ask("undo")["message"]) == (None, True)
    both.play("tap")
    assert (both.update["view"]["step"], both.update["undo"]) == ("push", None)
    both.play(both.update["actions"][0])
    assert both.update["undo"] == "free"


def test_at_a_shared_screen_the_people_choose_one_after_another_whoever_else_has_not():
    game = new_game("junior", [Seat(bot="easy"), Seat(), Seat()], 1, rules=rules_for(Throws))
    screen = Seated(Host(game._moment), 1, 2, patience=1000)
    for seat in (1, 2):
        assert screen.update["view"]["actor"] == screen.ask("peek")["view"]["actor"] == seat
        assert screen.update["prompt"] == f"Throw, seat {seat}. The others should look away."
        assert screen.ask("hint")["hint"]["secret"]
        screen.play("throw rock")
        assert '"rock"' not in json.dumps(screen.update["view"])
    assert screen.update["prompt"] == "Thinking…"


def test_bots_think_side_by_side_and_another_seats_choice_does_not_interrupt_them():
    asked, go_on = [], threading.Event()

    class Patient:
        def __init__(self, seed):
            pass

        def choose(self, game):
            asked.append(game.actor)
            go_on.wait(60)
            return game.actions()[0]

    load_plugin(Patient)
    seats = [Seat(), Seat(bot="patient"), Seat(bot="patient")]
    red = Seated(Host(new_game("junior", seats, 1, rules=rules_for(Throws))._moment), 0)
    red.wait(lambda: len(asked) == 2)
    red.play("throw rock")
    red.client.patience = 1000  # so that they do not start on the next step
    red.ask("shown")
    go_on.set()
    red.wait(lambda: red.update["view"]["turn"] == 1)
    assert sorted(asked) == [1, 2]


def test_a_bot_that_stalls_in_a_shared_step_is_the_one_that_is_replaced():
    seats = [Seat(), Seat(bot="gone")]
    moment = throwing()._moment.reseated(1, seats[1])
    red = Seated(Host(moment), 0)
    red.client.owner = True
    red.wait(lambda: red.update["stalled"])
    assert (red.update["stalled_seat"], len(red.update["actions"])) == (1, 3)
    assert outcome_of(red.ask("stand-in", seat=1)) == "ok"
    red.wait(lambda: red.update["view"]["actors"] == [0])
