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
