from helpers import WAIT, facing_the_owl, played_on
from hosted import Seated
from labyrinth import new_game
from labyrinth.host.host import Host


def test_at_one_screen_any_move_can_be_taken_back_and_a_reveal_is_flagged_and_logged():
    both = Seated(Host(facing_the_owl()._moment), 0, 1)
    assert both.update["undo"] is None
    both.play(WAIT)
    assert both.update["undo"] == "free"
    both.play("walk c1")
    assert both.update["undo"] == "revealing"
    both.ask("undo")
    assert both.update["recent"][0]["text"].startswith("Red takes back a move")
    assert (both.update["can_redo"], both.update["motions"]) == (True, [])
    both.ask("redo")
    assert (both.update["view"]["pawns"][0], both.update["can_redo"]) == ("c1", False)


def test_a_seat_with_its_own_screen_is_free_to_take_back_a_push_that_revealed_nothing():
    host = Host(facing_the_owl()._moment)
    red, blue = Seated(host, 0), Seated(host, 1)
    red.play(WAIT)
    assert (red.update["undo"], blue.update["undo"]) == ("free", None)
    assert blue.ask("undo")["type"] == "refused"
    assert red.ask("undo")["type"] == "ok"
    assert (blue.update["view"]["step"], blue.update["revision"]) == ("push", 2)


def test_any_other_undo_needs_every_other_person_and_one_no_ends_it():
    host = Host(new_game("treasures", 3, seed=1)._moment)
    red, blue, green, watcher = (Seated(host, *seats) for seats in ([0], [1], [2], []))
    red.play(red.update["actions"][0], "stay")
    assert red.update["undo"] == "asking"
    red.ask("undo")
    assert watcher.update["undo_asked"] == {"seat": 0, "waiting_for": [1, 2], "others_too": False}
    assert watcher.ask("allow-undo")["type"] == red.ask("undo")["type"] == "refused"
    red.ask("allow-undo")
    blue.ask("allow-undo")
    assert (red.update["undo_asked"]["waiting_for"], red.update["view"]["actor"]) == ([2], 1)
    green.ask("deny-undo")
    assert (red.update["undo_asked"], red.update["view"]["actor"]) == (None, 1)
    for seat, answer in ((red, "undo"), (green, "allow-undo"), (blue, "allow-undo")):
        seat.ask(answer)
    assert (red.update["view"]["actor"], red.update["view"]["step"]) == (0, "walk")


def test_a_push_that_revealed_something_needs_consent_and_a_new_move_drops_the_question():
    host = Host(new_game("bonus", 2, seed=0)._moment)
    red, blue = Seated(host, 0), Seated(host, 1)
    red.play("push bottom b EW")
    red.ask("undo")
    assert blue.update["undo_asked"]["waiting_for"] == [1]
    red.play(red.update["actions"][0])
    assert blue.ask("allow-undo")["type"] == "refused"


def test_a_new_move_ends_the_chance_to_redo():
    both = Seated(Host(facing_the_owl()._moment), 0, 1)
    both.play(WAIT)
    both.ask("undo")
    both.play("push top b NESW")
    assert not both.update["can_redo"]


def test_a_push_that_shows_a_hidden_card_is_flagged_as_a_reveal():
    both = Seated(Host(new_game("bonus", 2, seed=0)._moment), 0, 1)
    both.play("push bottom b EW")
    assert both.update["undo"] == "revealing"


def test_nobody_can_undo_past_an_end_that_showed_secrets():
    host = Host(played_on(new_game("master", 2, seed=1))._moment)
    for seat in (Seated(host, 0), Seated(host, 1), Seated(host, 0, 1)):
        assert (bool(seat.update["verdict"]), seat.update["undo"]) == (True, None)
        assert "has shown its secrets" in seat.ask("undo")["message"]


def test_the_end_of_a_game_in_which_nobody_had_a_secret_can_be_taken_back():
    both = Seated(Host(played_on(new_game("junior", 2, seed=1))._moment), 0, 1)
    assert (both.ask("undo")["type"], both.update["verdict"]) == ("ok", "")
