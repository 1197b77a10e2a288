import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_without_the_key_the_lobby_shows_nothing_and_a_wrong_one_is_forgotten(server, phone):
    server.open("junior")
    page = phone().visit(server.url)
    page.sees("main", "open the link that you were sent")
    page.visit(f"{server.url}#key=wröng").sees("main", "not this server’s key")
    page.page.get_by_label("The server’s key").fill(server.key)
    page.press("Enter")
    page.sees(".tables", "Junior")
    assert server.key not in page.page.url


def test_a_table_is_opened_with_options_and_a_handicap_then_listed_and_closed(server, phone):
    page = phone().visit(f"{server.url}#key={server.key}")
    page.tap(page.page.get_by_role("button", name="Treasures"))
    page.page.get_by_label("Players").select_option(label="3")
    second, third = (page.page.get_by_role("group", name=f"Seat {n}") for n in (2, 3))
    third.get_by_label("Seat 3").select_option(label="Expert bot")
    page.tap(second.get_by_text("No handicap"))
    second.get_by_label("Cards to find").select_option(label="2")
    page.tap(page.page.get_by_text("Options", exact=True))
    home = page.page.get_by_role("switch", name="Return home").last
    page.tap(home)
    expect(home).not_to_be_checked()
    page.press("Open the table")

    page.sees(".qr")
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.page.screenshot())))
    (listed,) = server.api("GET", "tables")[1]["tables"]
    assert code.text == listed["link"]
    page.press("Copy link")
    page.sees(".toast p", "has been copied")
    guest = phone().join(code.text)
    for seat, text in ((0, "0 of 8"), (1, "0 of 2"), (2, "Expert bot")):
        guest.sees(f'[data-seat="{seat}"]', text)
    guest.press("Rules")
    expect(guest.page.locator(".aim")).not_to_contain_text("home")
    page.tap(page.page.get_by_text("Play here"))
    page.sees('[data-seat="1"]', "You")

    page.press("Guests")
    page.tap(page.page.get_by_role("switch", name="Allow hints"))
    page.press("New link")
    guest.sees("main", "new link")
    page.sees(".invitation", "for Red alone")
    guest.join(page.page.get_by_label("Link", exact=True).input_value()).press("Hint")
    guest.sees(".toast p", "no hints")

    page.visit(server.url).press("Close this table")
    guest.sees("main", "has closed it")
