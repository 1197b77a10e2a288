import io
import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from helpers import THEMES

pytestmark = pytest.mark.slow


def test_without_the_key_the_lobby_shows_nothing_and_a_wrong_one_does_not_replace_it(server, phone):
    server.open("junior")
    page = phone().visit(server.url)
    page.sees("main", "open the link that you were sent")
    page.visit(f"{server.url}#key=wröng").sees("main", "not this server’s key")
    page.page.get_by_label("The server’s key").fill(server.key)
    page.press("Enter")
    page.sees(".tables", "Junior")
    assert server.key not in page.page.url
    page.visit(f"{server.url}#key={server.key[:-4]}").sees(".toast p", "cut off")
    page.page.reload()
    page.sees(".tables", "Junior")


def set_up(page, server, game):
    page.visit(f"{server.url}#key={server.key}")
    page.tap(page.page.get_by_role("button", name=game))
    page.tap(page.page.get_by_text("Options", exact=True))
    page.tap(page.page.get_by_text("No handicap").first)
    cards = page.page.get_by_label("Cards to find")
    return cards.first, cards.last


def cards_dealt(page):
    page.press("Open the table")
    page.sees(".qr")
    return page.page.locator(".panel .count").all_inner_texts()


def test_the_table_is_what_the_sheet_shows(server, phone):
    seats, tables = set_up(page := phone(), server, "Treasures")
    page.context.set_offline(True)
    tables.select_option(label="3")
    page.sees(".toast p", "cannot be reached")
    expect(tables.locator("option:checked")).to_have_text("All")
    page.context.set_offline(False)
    for label in ("3", "All"):
        seats.select_option(label=label)
    page.tap(page.page.get_by_role("switch", name="Short game"))
    expect(seats.locator("option:checked")).to_have_text("Half")
    assert cards_dealt(page) == ["0 of 6 found"] * 2


def test_fewer_cards_are_set_aside_when_the_others_would_have_fewer_still(server, phone):
    seats, _ = set_up(page := phone(), server, "Treasures")
    seats.select_option(label="4")
    page.tap(page.page.get_by_role("switch", name="Short game"))
    expect(page.page.get_by_role("switch", name="Short game")).to_be_checked()
    expect(seats.locator("option:checked")).to_have_text("4")
    page.page.get_by_label("Players").select_option(label="4")
    assert cards_dealt(page) == ["0 of 3 found"] * 4


def test_the_lobby_has_pages_and_says_what_is_wrong_and_what_closing_deletes(server, phone):
    server.open("junior")
    (real,) = server.api("GET", "tables")[1]["tables"]
    finished = [real | {"table": f"t{n}", "state": "finished", "games": 3} for n in range(103)]
    damaged = real | {"state": "damaged", "fault": "Its rule is not installed."}
    pages = [[damaged, *finished[:100]], finished[99:]]

    def answer(route):
        number = int(re.search(r"page=(\d)", route.request.url)[1])
        route.fulfill(json={"tables": pages[number], "more": number == 0})

    page, asked = phone(), []
    page.page.route(re.compile(r"api/tables\?"), answer)
    page.page.on("dialog", lambda dialog: asked.append(dialog.message))
    page.visit(f"{server.url}#key={server.key}").sees(".tables", "Its rule is not installed.")
    for count in (56, 104):
        page.press("Show more")
        expect(page.page.locator(".tables li")).to_have_count(count)
    expect(page.button("Show more")).to_have_count(0)
    page.press("Close this table")
    assert asked == ["Close this table? Its 3 games will all be deleted."]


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
    guest = phone().visit(code.text)
    guest.tap(guest.page.locator(".door-seat").first)
    guest.sees(".maze")
    for seat, text in ((0, "0 of 8"), (1, "0 of 2"), (2, "Expert bot")):
        guest.sees(f'[data-seat="{seat}"]', text)
    guest.press("Rules")
    expect(guest.page.locator(".aim")).not_to_contain_text("home")
    page.tap(page.page.get_by_text("Play here"))
    page.tap(page.page.locator(".door-seat").first)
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


def test_the_list_of_games_can_be_narrowed(server, phone):
    page = phone().visit(f"{server.url}#key={server.key}")
    names = page.page.locator(".themes b")
    expect(names).to_have_count(len(THEMES))
    page.press("5+ players")
    expect(names.filter(has_text="Grand")).to_have_count(1)
    expect(names.filter(has_text="Duel")).to_have_count(0)
    expect(page.button("Your own")).to_have_count(0)
    page.press("All")
    expect(names).to_have_count(len(THEMES))


def test_the_sheet_offers_only_as_many_cards_as_can_be_dealt(server, phone):
    seats, tables = set_up(page := phone(), server, "Treasures")
    expect(seats.locator("option").last).to_have_text("23")
    expect(tables.locator("option").last).to_have_text("12")
    tables.select_option(label="12")
    expect(seats.locator("option").last).to_have_text("12")
    page.page.get_by_label("Players").select_option(label="4")
    expect(tables.locator("option:checked")).to_have_text("6")
    assert cards_dealt(page) == ["0 of 6 found"] * 4


def test_the_owner_names_seats_picks_who_starts_and_a_timer_and_then_goes_to_their_own_seat(
    server, phone
):
    page = phone().visit(f"{server.url}#key={server.key}")
    page.tap(page.page.get_by_role("button", name="Junior"))
    page.page.get_by_label("Name").last.fill("Mia")
    page.page.get_by_label("Who starts").select_option(label="Mia")
    page.page.get_by_label("Time for a turn").select_option(label="3 days")
    page.press("Open the table")
    red = page.page.locator("dialog .seat").first
    page.tap(red.get_by_role("button", name="Name"))
    red.get_by_label("Name").fill("Dad")
    page.press("Save")
    page.sees("dialog .seat", "Dad")
    page.press("Own link")
    page.sees(".invitation", "for Mia alone")
    child = phone().join(page.page.get_by_label("Link", exact=True).input_value())
    page.press("To play")
    page.tap(page.page.get_by_role("link", name="Play here"))
    page.tap(page.page.locator(".door-seat").first)
    page.sees(".seat.own", "Dad")
    child.sees(".banner.own .time-left", "3 days")
    page.press("Guests")
    page.press("To play")
    page.sees(".invitation", "Every seat is taken")
    page.visit(server.url).sees(".own-games")
    page.sees("section:not(.own-games) .tables a", "Mia’s turn")
    page.tap("section:not(.own-games) .tables a")
    page.sees(".seat.own", "Dad")


def test_a_fault_of_the_network_while_the_lobby_loads_heals(server, phone):
    page, failed = phone(), []

    def once(route):
        if route.request.url in failed:
            return route.continue_()
        failed.append(route.request.url)
        return route.abort()

    page.page.route(re.compile(r"api/themes(/labyrinth%3Amaster)?\?"), once)
    page.visit(f"{server.url}#key={server.key}").sees(".themes li:nth-child(18)")
    assert len(failed) == 2
    expect(page.page.locator(".themes")).not_to_contain_text("mistake")


def test_a_seat_is_offered_only_the_cards_that_the_others_handicaps_leave(server, phone):
    page = phone().visit(f"{server.url}#key={server.key}")
    page.tap(page.page.get_by_role("button", name="Treasures"))
    first, second = (page.page.get_by_role("group", name=f"Seat {n}") for n in (1, 2))
    for seat in (first, second):
        page.tap(seat.locator("summary"))
    first.get_by_label("Cards to find").select_option(label="20")
    expect(second.get_by_label("Cards to find").locator("option").last).to_have_text("4")
