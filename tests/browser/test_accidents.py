"""One press too many does nothing."""

import pytest
from playwright.sync_api import expect

from browser.phone import LAPTOP, SMALL_PHONE, centre_of, seated

pytestmark = pytest.mark.slow


def test_no_button_of_the_turn_comes_under_the_finger_that_pressed_the_last(server, phone):
    table, rival = seated(server, page := phone(SMALL_PHONE), "master", seed=1)
    page.tap(page.spot("top b"))
    for revision, label in enumerate(["Tap again to push", "Stay here", "Spend hourglass"], 1):
        x, y = centre_of(page.button(label))
        page.page.touchscreen.tap(x, y)
        page.at_rest(revision)
        for aside in (0, -12, 12):
            under = "at => document.elementFromPoint(...at).closest('button')?.textContent"
            assert page.page.evaluate(under, [x + aside, y]) is None
            page.page.touchscreen.tap(x + aside, y)
        page.at_rest(revision)
    assert rival.caught_up()["revision"] == 3
    assert table.game().view(0)["step"] == "walk"


def test_two_clicks_before_the_answer_act_once(server, phone):
    _, rival = seated(server, page := phone(), "master")
    page.choose(page.spot("top b"))
    page.at_rest(1)
    page.button("Stay here").evaluate("b => (b.click(), b.click())")
    page.at_rest(2)
    assert rival.caught_up()["revision"] == 2


def test_a_tap_too_many_on_an_arrow_only_shows_the_walk_under_it(server, phone):
    table, rival = seated(server, page := phone(SMALL_PHONE), seed=2)
    game = table.game()
    pushes = [action for action in game.actions() if str(action).startswith("push top b")]
    push = next(a for a in pushes if "walk b1" in map(str, game.after(a).actions()))
    page.turn_the_spare_to(push.args[0].sides)
    x, y = centre_of(page.spot("top b"))
    for revision in (0, 1, 1):
        page.page.touchscreen.tap(x, y + 10)
        page.at_rest(revision)
    page.sees(".verbs", "Tap again to choose it")
    assert rival.caught_up()["revision"] == 1


def test_enter_once_too_often_plays_nothing(server, phone):
    _, rival = seated(server, page := phone(LAPTOP, touch=False), "master", seed=1)
    keys = page.page.keyboard
    keys.press("Tab")
    page.spot("top b").focus()
    for revision, way_on in enumerate(["ArrowDown", "Tab", "Tab"], 1):
        keys.press("Enter")
        page.at_rest(revision)
        keys.press("Enter")
        keys.press("Space")
        page.at_rest(revision)
        keys.press(way_on)
        expect(page.page.locator("button:focus")).to_have_count(1)
    keys.press("l")
    page.button("Close").press("Enter")
    keys.press("Enter")
    page.at_rest(3)
    assert rival.caught_up()["revision"] == 3


def test_a_key_pressed_before_its_time_is_not_kept_for_later(server, phone):
    _, rival = seated(server, page := phone(LAPTOP, touch=False))
    page.spot("top b").evaluate(
        "arrow => (arrow.click(), dispatchEvent(new KeyboardEvent('keydown', {key: 's'})))"
    )
    page.at_rest(1)
    page.sees('[data-verb="stay"]')
    assert rival.caught_up()["revision"] == 1


def test_what_a_closing_sheet_uncovers_takes_a_second_tap(server, phone):
    _, rival = seated(server, page := phone(SMALL_PHONE))
    page.choose(page.spot("top b"))
    page.at_rest(1)
    undo = centre_of(page.button("Undo"))
    page.press("Settings")
    page.page.locator("dialog").evaluate("sheet => sheet.style.marginBottom = '100px'")
    for _ in range(2):
        page.page.touchscreen.tap(*undo)
    page.sees(".toast p", "again")
    assert rival.caught_up()["revision"] == 1
    page.page.touchscreen.tap(*undo)
    page.at_rest(2)


def test_a_double_tap_hands_a_seat_to_a_bot_and_does_not_take_it_back(server, phone):
    table = server.open()
    _, second = table.seated()
    page = phone(SMALL_PHONE).as_owner(table)
    page.press("Guests")
    page.sees(".qr")
    page.button("Bot plays").scroll_into_view_if_needed()
    place = centre_of(page.button("Bot plays"))
    page.page.touchscreen.tap(*place)
    page.sees('dialog [aria-label="Blue"]', "Give back")
    page.page.touchscreen.tap(*place)
    page.press("To play")
    page.sees(".invitation", "can ask for it")  # which is answered after all that went before
    assert second.caught_up()["bots"][1]
    page.press("Give back")
    second.until(lambda update: not update["bots"][1])
