"""One turn on the page: by touch, by mouse and by keyboard."""

import pytest
from playwright.sync_api import expect

from browser.phone import LAPTOP, SMALL_PHONE, seated
from helpers import write

pytestmark = pytest.mark.slow


def test_a_first_tap_previews_and_a_second_pushes(server, phone):
    table, rival = seated(server, page := phone())
    still = page.board_picture()
    page.tap(page.spot("top b"))
    page.sees(".verbs", "Tap again to push")
    previews = {still, page.board_picture()}
    page.tap(page.spot("left 4"))
    page.tap(".spare")
    assert len({*previews, page.board_picture()}) == 3
    assert rival.caught_up()["revision"] == 0
    sides = page.page.locator(".spare").get_attribute("data-pose")
    assert sides != table.game().view(0)["spare"]
    page.tap(page.spot("left 4"))
    page.at_rest(1)
    assert table.game().view(0)["board"][3][0] == sides


def test_the_spare_can_be_dragged_to_an_arrow_and_a_banned_one_says_why(server, phone):
    table, rival = seated(server, page := phone())
    page.drag(page.page.locator(".spare"), page.spot("d4"))
    page.drag(page.page.locator(".spare"), page.spot("right 2"))
    page.at_rest(1)
    assert table.game().view(0)["last_push"] == "right 2"
    page.press("Stay here")
    page.at_rest(2)
    rival.play(f"push top b {rival.caught_up()['view']['spare']}")
    rival.play("stay")
    page.at_rest(4)
    page.tap(page.spot("bottom b"))
    page.sees(".toast p", table.game().why_not(f"push bottom b {table.game().view(0)['spare']}"))


def test_a_mouse_previews_by_pointing_and_pushes_with_one_click(server, phone):
    seated(server, page := phone(LAPTOP, touch=False))
    still = page.board_picture()
    page.spot("top b").hover()
    assert page.board_picture() != still
    page.spot("top b").click()
    page.at_rest(1)


def test_a_turn_by_keyboard_alone_is_told_to_a_screen_reader(server, phone):
    table, rival = seated(server, page := phone(LAPTOP, touch=False), seed=1)
    keys, focused = page.page.keyboard, page.page.locator(":focus")
    for key in ("Tab", "ArrowRight", "r"):
        keys.press(key)
    expect(focused).to_have_accessible_name("Column d, from the top")
    keys.press("Enter")
    page.at_rest(1)
    page.sees("p[aria-live]", "pushes the spare in at top d. Your turn.")
    keys.press("Tab")
    expect(focused).to_have_accessible_name("a1, can be picked; Red; open right and down")
    keys.press("u")
    page.at_rest(2)
    keys.press("?")
    page.sees("dialog", "How to win")
    keys.press("Escape")
    keys.press("h")
    page.sees(".hinting", "Hint: push at")
    keys.press("Enter")
    page.at_rest(3)
    keys.press("s")
    assert rival.until(lambda update: update["actions"])["revision"] == 4
    target = table.game().view(0)["targets"][0]["cell"]
    assert "your target" in page.spot(target).get_attribute("aria-label")


def test_the_title_says_whose_turn_it_is_and_the_page_who_is_connected(server, phone):
    _, rival = seated(server, page := phone())
    expect(page.page).to_have_title("▶ Your turn · Treasures")
    page.sees('[data-seat="1"]', "Connected")
    page.press("Hint")
    for revision in (1, 2):
        page.press("Follow the hint")
        page.at_rest(revision)
    expect(page.page).to_have_title("Blue’s turn · Treasures")
    rival.close()
    page.sees('[data-seat="1"]', "Away")


def test_moves_are_animated_and_sounded_and_the_panel_tells_of_none_early(server, phone):
    page = phone(motion=True)
    page.context.add_init_script("""
        window.heard = [];
        AudioBufferSourceNode.prototype.start = function () { heard.push(this.buffer.duration); };
    """)
    seated(server, page)
    page.tap(page.spot("top b"))
    page.board_picture()
    frames = page.page.evaluate("""async () => {
        const [game, frames] = [document.querySelector('.game'), []];
        document.querySelector('.verbs .primary').click();
        while (game.dataset.revision === '0') {
            await new Promise(requestAnimationFrame);
            frames.push(game.querySelector('canvas').toDataURL());
        }
        return new Set(frames).size;
    }""")
    assert frames > 2
    assert page.page.evaluate("heard")[0] > 0.05


def test_an_undo_is_asked_for_and_answered_on_the_page(server, phone):
    table = server.open()
    ada, ben = phone().join(table.link, "Ada"), phone().join(table.link, "Ben")
    ada.choose(ada.spot("top b"))
    ada.press("Stay here")
    for answer in ("No", "Allow"):
        ada.at_rest(2)
        ada.press("Undo")
        ben.sees(".question", "Ada asks to take back their last move")
        ben.press(answer)
        expect(ada.page.locator(".question")).to_have_count(0)
    ada.at_rest(3)
    ada.press("Log")
    ada.sees("dialog li", "pushes the spare")


def test_a_large_board_zooms_and_takes_two_taps_until_then(server, phone):
    seated(server, page := phone(SMALL_PHONE), "grand")
    page.choose(page.spot("top b"))
    page.at_rest(1)
    page.tap(page.spot("a1"))
    page.sees(".verbs", "Tap again")
    page.press("Back")
    assert page.spot("a1").bounding_box()["width"] < 44
    page.press("Zoom")
    assert page.spot("a1").bounding_box()["width"] >= 44
    assert page.page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE[0]
    page.tap(page.spot("a1"))
    page.at_rest(2)


def test_a_name_stays_text(server, phone):
    name = "<img src=x onerror=alert(1)>"
    table = server.open()
    page = phone().join(table.link, name)
    table.join(name="<b>{who}</b>").close()
    page.choose(page.spot("top b"))
    page.press("Stay here")
    page.sees(".banner", "Waiting for <b>{who}</b>")
    page.press("Log")
    page.sees("dialog li", name)
    assert not [request for request in page.requests if request.url.endswith("/x")]


SULKY = """
from labyrinth import Bot

class Sulky(Bot):
    name = "sulky"

    def choose(self, game):
        raise ValueError("it will not play")
"""


def test_the_owner_can_seat_another_bot_in_place_of_one_that_has_stalled(serve, phone):
    server = serve("--plugin", write("sulky.py", SULKY), tracebacks=True)
    table = server.open(players=["sulky", "guest"])
    guest, owner = phone().join(table.link), phone(SMALL_PHONE).as_owner(table)
    guest.sees(".verbs", "Let the bot try again")
    expect(guest.button("Seat another bot")).to_have_count(0)
    owner.press("Seat another bot")
    guest.sees(".spot.offered")
    guest.sees('[data-seat="0"]', "Medium bot")
