"""One click or one Enter too many does nothing."""

import pytest

from helpers import HOOP, WAIT, played_on
from labyrinth import new_game
from labyrinth.canvas.geometry import Rect
from labyrinth.testing import drawn_game
from labyrinth.window.ui.screen import Screen
from labyrinth.window.ui.widgets import Button, button


def with_hourglasses():
    return drawn_game("master", HOOP, pawns=["a1", "e5"], spare="┼", tokens={"1": "c5"})


def click_again(player, pixel):
    player.shell.tick(1)
    player.press_at(pixel)
    player.release()


@pytest.mark.parametrize("across", [0.05, 0.3, 0.7, 0.95])
def test_no_button_takes_the_place_of_stay_here(player, across):
    player.start(with_hourglasses()).play(WAIT)
    place = player.spot(("verb", "stay")).rect
    player.click(("verb", "stay"))
    click_again(player, [part * player.shell.canvas().scale for part in place.at(across, 0.5)])
    assert str(player.moment.action) == "stay"
    player.play("hourglass")


def test_no_button_ever_takes_the_place_of_the_one_just_pressed(player):
    player.start(new_game("master", 3, seed=1), size=(1024, 600)).play("offer hourglass")
    for verb in ("ask", "decline", "decline"):
        place = player.spot(("verb", verb)).rect
        player.play(verb)
        assert not [
            s.key for s in player.shell.canvas().hotspots if s.press and s.rect.overlap(place)
        ]


def test_a_second_click_on_an_arrow_does_not_push_for_the_next_player(player):
    player.start(new_game("rush", 2, seed=1))
    pixel = player.pixel(arrow := "top b")
    player.click(arrow)
    pushed = player.moment
    click_again(player, pixel)
    assert player.moment is pushed
    player.click(arrow)
    assert player.moment.previous is pushed


class Changing(Screen):
    """Each press puts another button in the same place."""

    presses = 0

    def paint(self, canvas):
        button(canvas, Rect(100, 100, 300, 40), Button(self.presses + 1, "Go", self.count))

    def count(self):
        self.presses += 1


def test_what_comes_under_a_still_pointer_is_dead_until_the_pointer_moves(player):
    x, y = player.restart(Changing).pixel(1)
    player.click(1)
    click_again(player, (x + 1, y))
    assert (player.shell.top.presses, player.shell.pointed_spot()) == (1, None)
    assert "one click too many" in player.shell.message
    click_again(player, (x + 20, y))
    assert player.shell.top.presses == 2


@pytest.mark.parametrize("key", ["enter", "space"])
def test_enter_once_too_often_does_nothing_at_any_step_of_a_turn(player, key):
    player.start(with_hourglasses())
    for action in (WAIT, "stay", "hourglass", "walk b1"):
        player.play(action, pick=player.choose)
        played = player.moment
        player.press(key)
        player.press(key)
        assert player.moment is played, action


def test_after_a_push_one_key_brings_the_focus_to_the_pawn(player):
    player.start(with_hourglasses()).play(WAIT, pick=player.choose)
    player.press("right")
    assert player.shell.focused == "a1"


def test_enter_once_too_often_leaves_the_results_open(player):
    player.start(played_on(new_game("junior", seed=1))).settle()
    for _ in range(3):
        player.press("enter")
    assert player.has("rematch")


def test_nobody_is_looking_for_anything_once_the_game_is_over(player):
    player.start(played_on(new_game("junior", seed=1))).settle()
    player.click("close")
    assert "looking for" not in player.text().lower()
