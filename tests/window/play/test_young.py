"""A young child, who presses only what the hand points at."""

import pytest

from labyrinth import Seat, new_game
from labyrinth.art.pictures import picture
from labyrinth.host import timing
from labyrinth.window.ui.hand import HAND, HAND_FROM_ABOVE
from window.driver import host_behind

CHILD, ADULT = Seat("Bo", young=True), Seat("Ada")


def fingertip(player):
    """Found in what is drawn."""
    player.shell.canvas()
    for stamp in player.shell.motion().stamps:
        for name in (HAND, HAND_FROM_ABOVE):
            if stamp.width == stamp.height and stamp.image is picture(name, stamp.width):
                _, top, _, bottom = stamp.image.getbbox()
                tip = top if name == HAND else bottom - 2
                left, _, right, _ = stamp.image.crop((0, tip, stamp.width, tip + 2)).getbbox()
                return stamp.x + (left + right) // 2, stamp.y + tip
    return None


def follow(player):
    """One click, with the key of what it landed on."""
    player.wait(lambda: fingertip(player))
    player.move_to((0, 0))
    player.move_to(pixel := fingertip(player))
    key = player.shell.pointed_spot().key
    player.press_at(pixel)
    player.release()
    return key


def follow_a_turn(player):
    turn, pressed = player.moment.state.turn, []
    while 0 in player.moment.state.actors and player.moment.state.turn == turn:
        pressed.append(follow(player))
        assert len(pressed) < 30, pressed
    return pressed


@pytest.mark.parametrize("theme", ["junior", "cards", "rings", "rush"])
def test_a_first_turn_is_played_by_following_the_hand(player, theme):
    player.start(new_game(theme, [CHILD, ADULT], seed=3), size=(1024, 600), guided=False)
    assert follow_a_turn(player)
    assert player.moment.mover == 0


def test_in_a_race_the_hand_stays_with_the_child_while_a_neighbour_moves(player, monkeypatch):
    monkeypatch.setattr(timing, "COUNTDOWN", 0)
    player.start(new_game("dash", [ADULT, CHILD], seed=3))
    player.wait(lambda: fingertip(player))
    before, racer = fingertip(player), player.controller.racer
    racer.play(racer.strides(0)[0]["gives"])
    player.shell.tick(0)
    assert (player.moment.mover, fingertip(player)) == (0, before)
    follow(player)
    assert player.moment.mover == 1


def test_at_a_shared_screen_a_secret_hint_waits_until_the_child_turns_the_card(player):
    player.start(new_game("treasures", [CHILD, ADULT], seed=3)).settle()
    before = player.pictures(), player.spare_sides
    player.wait(lambda: fingertip(player))
    assert (player.pictures(), player.spare_sides) == before
    assert not player.controller.peeking
    assert follow_a_turn(player)[0] == "card"
    player.shell.tick(60)
    assert not player.controller.peeking
    assert fingertip(player) is None


def test_the_hand_leads_back_from_a_wrong_choice_and_enter_follows_it(player):
    player.start(new_game("twist", [CHILD, ADULT], seed=3))
    player.wait(lambda: fingertip(player))
    chooser, hinted = player.controller.chooser, player.controller.hinted
    forks = (key for key, gives in chooser.offers.items() if gives.endswith("..."))
    player.click(next(key for key in forks if key != chooser.way_to(hinted)))
    assert follow(player) == "back"
    player.press("enter")
    assert player.moment.mover == 0


def test_later_it_comes_when_the_child_sits_still_and_stays_for_the_turn(player):
    game = new_game("junior", [CHILD, ADULT], seed=3)
    for _ in range(12):
        game.play(game.actions()[0])
    player.start(game).settle()
    player.shell.tick(14)
    assert not host_behind(player.board_screen).thinking.is_busy
    assert player.controller.hint is None
    player.wait(lambda: fingertip(player), 0.2)
    player.play(next(a for a in game.actions() if str(a) != player.controller.hinted))
    player.wait(lambda: fingertip(player), 0)


def test_one_click_sets_a_seat_up_and_the_person_keeps_it_in_another_game(player):
    player.click(("name", 0))
    player.type("Bo")
    player.click(("young", 0), "play")
    assert [seat.young for seat in player.moment.match.seats] == [True, False]
    assert [seat["total"] for seat in player.controller.standings["seats"]] == [6, 12]
    player.restart().click(("theme", "rings"))
    assert [option.value for option in player.shell.top.panel.setup.handicap(0)] == [4]
    player.click(("handicap", 0), "reset", "close", "play")
    assert player.moment.match.seats[0].young
    assert not any(choice.seats for choice in player.moment.match.design.rules)
