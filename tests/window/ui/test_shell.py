from labyrinth import ThemeError
from labyrinth.canvas.geometry import Rect
from labyrinth.window.ui.dialog import ErrorDialog
from labyrinth.window.ui.screen import Screen
from labyrinth.window.ui.widgets import Button, button_row


class Twins(Screen):
    """Two buttons with one label."""

    def __init__(self, shell):
        super().__init__(shell)
        self.heard = []

    def paint(self, canvas):
        buttons = [Button(key, "Go", lambda key=key: self.heard.append(key)) for key in "ab"]
        button_row(canvas, Rect(10, 10, 600, 40), [*buttons, Button("broken", "Go", self.fail)])

    def fail(self):
        raise ThemeError("no such theme")

    def removed(self):
        self.heard.append("removed")


def test_a_button_is_known_by_its_key_and_not_its_label(player):
    player.restart(Twins).click("b")
    player.choose("a")
    assert player.shell.top.heard == ["b", "a"]


def test_an_error_opens_a_dialog_of_its_own_kind_over_the_screen(player):
    player.restart(Twins).click("broken")
    assert (type(player.shell.top), player.shell.top.text) == (ErrorDialog, "no such theme")
    player.click("close")
    assert player.has("a")


def test_a_screen_is_told_when_it_is_removed_but_not_when_it_is_covered(player):
    screen = player.restart(Twins).shell.top
    player.click("broken")
    assert screen.heard == []
    player.shell.home()
    assert screen.heard == ["removed"]


class Pad(Twins):
    def paint(self, canvas):
        width, height = canvas.area.width, canvas.area.height
        pad = Rect(width / 4, height / 4, width / 2, height / 2)
        canvas.hotspot("pad", pad, lambda: self.heard.append("press"), follow=self.follow)

    def follow(self, at):
        self.heard.append((round(at[0], 3), round(at[1], 3)))

    def let_go(self):
        self.heard.append("let go")


def test_a_hotspot_follows_a_drag_beyond_its_box_until_the_button_comes_up(player):
    shell = player.restart(Pad).shell
    shell.click((0.5, 0.25))
    shell.point((0.501, 0.25))
    player.press("lshift")
    shell.point(None)
    shell.point((0, 1))
    shell.release()
    shell.point((0.5, 0.5))
    assert shell.top.heard == [(0.5, 0), (0.502, 0), (-0.5, 1.5), "let go"]


def test_it_may_be_pressed_twice_in_one_place_and_enter_presses_it(player):
    shell = player.restart(Pad).shell
    for _ in range(2):
        shell.click((0.5, 0.5))
        shell.release()
    assert shell.top.heard == [(0.5, 0.5), "let go"] * 2
    player.choose("pad")
    assert shell.top.heard[-2:] == ["press", "let go"]
