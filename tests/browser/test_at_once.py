"""Two pages in one sealed step."""

import pytest
from playwright.sync_api import expect

from browser.phone import LAPTOP

pytestmark = pytest.mark.slow
HOLD_BACK = """{
    const send = WebSocket.prototype.send, held = [];
    WebSocket.prototype.send = function (text) { held.push(() => send.call(this, text)); };
    window.letGo = () => { WebSocket.prototype.send = send; held.forEach((each) => each()); };
}"""


def both_asked(server, red, blue):
    table = server.open("rush", seed=1)
    for page in (red, blue):
        page.join(table.link)
    for page in (red, blue):
        page.sees(".banner h1", "Your turn")
        expect(page.page.locator(".seat.acting")).to_have_count(2)
        assert page.page.title().startswith("▶ Your turn")
    return table


def test_both_choose_at_the_same_moment_and_neither_is_refused(server, phone):
    table = both_asked(server, red := phone(), blue := phone())
    for page, entry in ((red, "left 2"), (blue, "top c")):
        page.tap(page.spot(entry))
        page.sees(".verbs .primary")
        page.page.evaluate(HOLD_BACK)
        page.tap(page.spot(entry))
    for page in (blue, red):
        page.page.evaluate("letGo()")
    for page in (red, blue):
        page.at_rest(2)
        expect(page.page.locator(".toast p")).to_have_count(0)
    assert [
        str(m.action) for m in sorted(table.game()._moment.history()[1:], key=lambda m: m.mover)
    ] == [
        "seal left 2",
        "seal top c",
    ]


def test_a_rivals_choice_leaves_a_first_tap_a_hint_and_the_focus_where_they_are(server, phone):
    both_asked(server, red := phone(), blue := phone(LAPTOP, touch=False))
    blue.page.keyboard.press("h")
    blue.sees(".banner .hinting")
    blue.spot("top c").focus()
    red.choose(red.spot("left 2"))
    red.sees(".banner p", "Waiting for")
    blue.at_rest(1)
    blue.sees(".banner .hinting")
    expect(blue.spot("top c")).to_be_focused()
    expect(blue.page.locator(".seat.acting")).to_have_count(1)
    red.press("Undo")
    red.at_rest(2)
    red.tap(red.spot("left 3"))
    blue.page.keyboard.press("Enter")
    red.at_rest(3)
    red.tap(red.spot("left 3"))
    red.at_rest(4)
