"""One browser, one seat."""

import pytest
from playwright.sync_api import expect

from browser.phone import HOUSE

pytestmark = pytest.mark.slow
BLOCK = """for (const name of ['localStorage', 'indexedDB'])
    Object.defineProperty(window, name, {get() {throw new Error('blocked')}})"""
FILL = """for (let size = 1 << 22, n = 0; size; n++) {
    try { localStorage.setItem(n, 'x'.repeat(size)); } catch { size >>= 1; }
}"""
LAG = """{
    const own = new Map();
    Storage.prototype.getItem = (name) => own.get(name) ?? null;
    Storage.prototype.setItem = (name, text) => own.set(name, text);
}"""
"""Each tab has a copy of `localStorage`, and hears late of what another has written."""


def own_seat(tab):
    return int(tab.locator(".seat", has_text="You").get_attribute("data-seat"))


def in_a_new_tab(page, link):
    tab = page.context.new_page()
    tab.goto(link.replace("127.0.0.1", HOUSE), wait_until="commit")
    return tab


def test_a_reload_and_a_second_tab_keep_the_seat_with_no_secure_context(server, phone):
    table = server.open()
    page = phone().join(table.link, "Ada")
    assert page.page.evaluate("[isSecureContext, 'randomUUID' in crypto]") == [False, False]
    page.page.reload()
    page.sees('[data-seat="0"]', "Ada")
    in_a_new_tab(page, page.page.url)
    rival = table.join()
    assert rival.seat == 1
    rival.until(lambda update: update["company"]["connected"] == [2, 1])
    assert page.token_at(table) not in page.page.url


def test_two_tabs_that_open_an_invitation_at_once_take_one_seat(server, phone):
    table, page = server.open(), phone()
    page.context.add_init_script(LAG)
    tabs = [in_a_new_tab(page, table.link) for _ in range(2)]
    assert list(map(own_seat, tabs)) == [0, 0]


def test_with_storage_full_a_reload_and_a_second_tab_keep_the_seat(server, phone):
    table, page = server.open(), phone().visit(server.url)
    page.page.evaluate(FILL)
    page.join(table.link).page.reload()
    assert [own_seat(page.page), own_seat(in_a_new_tab(page, table.link))] == [0, 0]


def test_with_storage_blocked_a_reload_still_keeps_the_seat(server, phone):
    table, page = server.open(), phone()
    page.context.add_init_script(BLOCK)
    page.join(table.link).page.reload()
    assert own_seat(page.page) == 0


def test_the_invitation_leads_back_to_a_seat_that_came_by_a_new_link(server, phone):
    table = server.open()
    page = phone().join(table.owner().ask("reissue-seat", seat=1)["links"][0]["url"])
    assert own_seat(in_a_new_tab(page, table.link)) == 1


def test_someone_else_at_the_same_browser_can_ask_for_a_seat(server, phone):
    page = phone().join(server.open().link, "Ada")
    page.press("Settings")
    with page.context.expect_page() as opened:
        page.tap(page.page.get_by_role("link", name="Take another seat"))
    expect(opened.value.get_by_label("Your name")).to_have_value("")
    for seat, tab in enumerate([page.page, opened.value]):
        tab.reload()
        assert own_seat(tab) == seat


def test_a_freed_seat_is_taken_again_only_on_asking(server, phone):
    table = server.open(players=["guest", "easy"])
    page, owner = phone().join(table.link), table.owner()
    owner.ask("free-seat", seat=0)
    page.sees("main", "freed this seat")
    page.page.reload()
    page.sees("main", "Do you want to take an empty seat")
    assert owner.caught_up()["company"]["empty"] == [0]
    page.press("Take a seat")
    assert own_seat(page.page) == 0


def test_someone_who_is_turned_away_is_told_why(server, phone):
    table = server.open(players=["guest", "easy"])
    table.join()
    page = phone().visit(table.link)
    page.sees("main", "Every seat is taken")
    table.owner().ask("free-seat", seat=0)
    page.press("Try again")
    page.sees(".spot.offered")
    page.visit(f"{server.url}#{table.id[:9]}").sees("main", "Copy all of it")


def test_a_seat_is_not_forgotten_while_the_host_plays_another_game(serve, phone):
    table = (server := serve()).open()
    page = phone().join(table.link)
    token = page.token_at(table)
    server.kill()
    table.file.rename("elsewhere")
    server.start()
    page.sees("main", "does not open a table here")
    page.press("Try again")
    page.sees("main", "does not open a table here")
    assert page.token_at(table) == token
