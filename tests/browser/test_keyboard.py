"""The page with no mouse and no finger."""

import json

import pytest
from playwright.sync_api import expect

from browser.phone import LAPTOP
from served import fetch

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("link", ["link", "watch_link"])
def test_an_arrow_leads_onto_the_board_from_the_start(server, phone, link):
    table = server.open(players=["guest", "easy"], seed=1)
    page = phone(LAPTOP, touch=False).join(getattr(table, link))
    maze = page.page.locator(".maze")
    expect(maze).to_be_focused()
    expect(maze).to_have_css("outline-width", "0px")
    page.page.keyboard.press("ArrowDown")
    page.sees(".spot:focus")


def test_tab_reaches_every_players_row_and_enter_tells_of_it(server, phone):
    page = phone(LAPTOP, touch=False).join(server.open("master", seed=1).watch_link)
    page.page.locator("button.card").last.focus()
    for name in ("Red", "Blue"):
        page.page.keyboard.press("Tab")
        page.page.keyboard.press("Enter")
        page.sees(".toast p", f"{name}\nHourglasses")


@pytest.mark.parametrize("keys", [["Enter"], ["Tab", "Enter"]])
def test_arrows_go_through_the_languages_and_enter_takes_one(server, phone, keys):
    page = phone(LAPTOP, touch=False).join(server.open().link)
    page.press("Settings")
    languages = page.page.get_by_label("Language")
    for _ in range(3):
        languages.press("ArrowDown")
    expect(languages).to_have_value("3")
    code = list(json.loads(fetch(f"{server.url}words.json")[1])["languages"])[2]
    for key in keys:
        page.page.keyboard.press(key)
    page.sees(f'html[lang="{code}"] .maze')
    assert sum(request.is_navigation_request() for request in page.requests) == 2
