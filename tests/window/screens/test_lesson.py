import pytest

from labyrinth.art.pictures import picture
from labyrinth.canvas.canvas import Canvas
from labyrinth.window.screens.lesson import LessonScreen, new_lesson
from labyrinth.window.ui.hand import HAND


def fingertip(player):
    """The top of the hand, found in what is drawn."""
    still, motion = player.shell.canvas(), player.shell.motion()
    for hand in (s for s in (*still.stamps, *motion.stamps) if s.image is picture(HAND, s.width)):
        top = hand.image.getbbox()[1]
        left, _, right, _ = hand.image.crop((0, top, hand.width, top + 2)).getbbox()
        return hand.x + (left + right) // 2, hand.y + top
    return None


@pytest.mark.slow
@pytest.mark.parametrize(("size", "animation"), [((1024, 600), "normal"), ((1920, 1080), "none")])
def test_it_is_offered_at_first_start_and_can_be_finished_with_its_text_blanked(
    at_window, monkeypatch, size, animation
):
    monkeypatch.setattr(Canvas, "_line", lambda *_: None)
    monkeypatch.setattr("labyrinth.painting.painter._SMALLEST_TEXT", 999)
    at_window.restart(size=size, guided=False, animation=animation).shell.tick(0.5)
    played = []
    for _ in range(11):
        at_window.wait(lambda: fingertip(at_window), 0.1)
        assert at_window.text() == ""
        at_window.move_to(pixel := fingertip(at_window))
        at_window.press_at(pixel)
        at_window.release()
        if not isinstance(at_window.shell.top, LessonScreen):
            break
        played.append(at_window.moment.action and at_window.moment.action.verb)
        at_window.shell.tick(0.45)
    assert played == [None, "walk", "push", "walk", None, "push", "walk", "push", "walk"]
    assert at_window.has("play")


def test_it_is_offered_once_and_stays_on_the_menu(player):
    player.restart(guided=False).shell.tick(0.1)
    player.click("close")
    player.restart(guided=False).shell.tick(0.1)
    assert not player.shell.top.overlay
    player.click("learn")
    assert isinstance(player.shell.top, LessonScreen)


def test_a_spare_that_was_not_turned_starts_that_part_again(player):
    player.restart(lambda shell: new_lesson(shell, 2)).click("left 2")
    assert "did not fit" in player.text()
    player.wait(lambda: player.moment.previous is None)
    assert player.controller.info["lesson"]["stage"] == 2


def test_a_walk_astray_loses_nothing(player):
    player.restart(lambda shell: new_lesson(shell, 1)).play("push top b EW", "walk a2", "walk c1")
    assert "Well done" in player.text()
