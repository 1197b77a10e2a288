import pytest

from labyrinth.canvas.geometry import Rect
from labyrinth.window.ui.screen import Screen
from labyrinth.window.ui.text_box import TextBox

FAMILY = "👨\u200d👩\u200d👧"
FIELD = Rect(100, 100, 200, 38)


class Form(Screen):
    def paint(self, canvas):
        self.box.paint(canvas, "box", FIELD, unset="Nobody")


def box_with(player, text, longest=200):
    shell = player.restart(Form).shell
    shell.top.box = TextBox(shell, text, longest)
    return shell.top.box


def pixel_after(player, text):
    canvas = player.shell.canvas()
    return canvas.px(FIELD.x + 9 + canvas.width_of(text, 15)), canvas.px(FIELD.centre[1])


@pytest.mark.parametrize(
    ("keys", "left"),
    [
        ("", "|"),
        ("left", f"|a{FAMILY}e\u0301"),
        ("right backspace", f"a{FAMILY}|"),
        ("end right left left", f"a|{FAMILY}e\u0301"),
        ("home left backspace right delete", "a|e\u0301"),
        ("end shift+left shift+left shift+right", f"a{FAMILY}|"),
        ("home right shift+end", "a|"),
        ("end left shift+home delete", "|e\u0301"),
        ("end ctrl+a space", "|"),
        ("home shift+right ctrl+x end ctrl+v", f"{FAMILY}e\u0301a|"),
        ("home shift+right ctrl+c right ctrl+c ctrl+v", f"aa|{FAMILY}e\u0301"),
    ],
)
def test_keys_move_select_cut_and_paste_by_whole_letters(player, keys, left):
    box = box_with(player, f"a{FAMILY}e\u0301")
    assert all(box.key(name) for name in keys.split())
    box.typed("|")
    assert box.text == left


def test_other_keys_are_left_to_the_screen(player):
    box = box_with(player, "Ann")
    assert not any(map(box.key, ("enter", "escape", "tab", "shift+tab", "up", "ctrl+z")))


def test_it_holds_one_line_and_cuts_no_letter_to_keep_its_length(player):
    box = box_with(player, "", longest=6)
    box.typed(f"a\nb{FAMILY}")
    assert box.text == "a b"
    box.key("home")
    box.typed("12345")
    assert box.text == "123a b"


def test_a_click_places_the_caret_and_a_drag_selects(player):
    box = box_with(player, "Annabel")
    player.press_at(pixel_after(player, "Ann"))
    player.release()
    box.typed("-")
    assert box.text == "Ann-abel"
    player.press_at(pixel_after(player, "Ann-ab"))
    player.drag_to(pixel_after(player, "A"))
    player.release()
    box.key("delete")
    assert box.text == "Ael"


def test_a_long_text_scrolls_to_its_caret_and_under_a_drag(player):
    text = "start " + "and on " * 8 + "end"
    box = box_with(player, text)
    assert player.text().endswith("end") and "start" not in player.text()
    player.press_at(pixel_after(player, player.text()))
    for _ in text:
        player.drag_to((0, 0))
    assert player.text().startswith("start") and "…" not in player.text()
    box.key("delete")
    assert box.text == ""


def test_a_name_in_the_menu_is_kept_by_space_and_can_be_pasted_into_the_join_form(player):
    player.click(("name", 0))
    player.shell.typed("Zoë")
    player.press("enter")
    player.choose(("name", 0))
    player.press("enter")
    player.press("space", release=False)
    player.shell.typed(" ")
    player.shell.let_go()
    for name in ("ctrl+c", "end"):
        player.press(name)
    player.shell.typed(" ")
    player.shell.typed("B")
    assert player.shell.top.panel.setup.seats[0].name == "Zoë B"
    player.click("join")
    player.shell.typed("wrong")
    for name in ("ctrl+a", "ctrl+v"):
        player.press(name)
    assert "Zoë" in player.text() and "wrong" not in player.text()
