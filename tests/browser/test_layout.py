"""Every page, at every size: it fits, a finger can hit it, and axe finds nothing serious."""

import pytest

from browser.phone import HOUSE, LAPTOP, ON_ITS_SIDE, PHONE, SMALL_PHONE
from helpers import THEMES

pytestmark = pytest.mark.slow
SIZES = [SMALL_PHONE, PHONE, ON_ITS_SIDE, LAPTOP]
CONTROLS = "button, a, input, select, summary"
TURN = ".banner, .board, .hand, .choices, .verbs button"
TOO_SMALL = """controls => controls
    .filter(control => control.checkVisibility())
    .filter(control => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map(control => control.outerHTML.slice(0, 100))"""
OUT_OF_SIGHT = """parts => parts.filter(part => {
    const {left, right, top, bottom} = part.getBoundingClientRect();
    const corners = [[left + 8, top + 4], [right - 8, bottom - 4]];
    return corners.some(corner => !part.contains(document.elementFromPoint(...corner)));
}).map(part => part.className)"""


def check(page, sizes=SIZES, *, turn=False):
    for size in sizes:
        page.resize(size)
        assert page.page.evaluate("document.documentElement.scrollWidth") == size[0]
        assert page.page.locator(CONTROLS).evaluate_all(TOO_SMALL) == [], size
        if turn:
            assert page.page.locator(TURN).evaluate_all(OUT_OF_SIGHT) == [], size
    page.resize(PHONE)
    assert page.serious_faults() == []


def test_the_pages_of_a_game(server, phone):
    table = server.open("master", ["guest", "guest", "easy", "easy"])
    page = phone().join(table.link)
    check(page)
    rival = table.join()
    page.tap(page.spot("top b"))
    check(page, turn=True)
    for size in (SMALL_PHONE, PHONE):
        page.resize(size)
        assert page.page.locator(".maze").bounding_box()["width"] == pytest.approx(size[0], abs=1)
    page.tap(page.spot("top b"))
    page.at_rest(1)
    check(page, turn=True)
    page.press("Offer for advice")
    check(page, turn=True)
    page.tap("[data-choice]")
    page.tap('[data-verb="ask"]')
    rival.play(rival.until(lambda update: update["actions"])["actions"][0])
    page.sees(".follow")
    check(page, turn=True)
    for tool in ("Log", "Rules", "Settings"):
        page.press(tool)
        check(page)
        page.press("Close")


def test_the_pages_around_a_game(server, phone):
    table = server.open("master", ["easy", "easy"])
    table.owner().until(lambda update: update["view"]["outcome"])
    page = phone().visit(server.url)
    page.tap("summary")
    check(page)
    page.visit(f"{server.url}#key={server.key}").sees(".themes li:nth-child(15)")
    check(page)
    page.tap(page.page.get_by_role("button", name="Treasures"))
    page.tap(page.page.get_by_text("Options", exact=True))
    check(page)
    page.press("Open the table")
    page.sees(".qr")
    check(page)
    page.visit(table.watch_link).sees(".results")
    check(page)


def test_each_themes_first_turn_fits_a_small_phone_and_its_colours_can_be_read(server, phone):
    page = phone(SMALL_PHONE)
    for theme in THEMES:
        page.page.goto("about:blank")
        page.join(server.open(theme, ["guest", "easy"]).link).sees(".banner.own")
        assert page.page.locator(TURN).evaluate_all(OUT_OF_SIGHT) == [], theme
        assert page.serious_faults("color-contrast") == [], theme


def test_the_home_bar_and_the_notch_cover_nothing(server, phone):
    page = phone().join(server.open(players=["guest", "easy"]).link)
    session = page.context.new_cdp_session(page.page)
    for size, insets in ((PHONE, (47, 0, 34, 0)), (ON_ITS_SIDE, (0, 47, 21, 47))):
        sides = dict(zip(("top", "right", "bottom", "left"), insets, strict=True))
        session.send("Emulation.setSafeAreaInsetsOverride", {"insets": sides})
        page.resize(size)
        for part in page.page.locator(".tools button, .board, .banner").all():
            x, y, width, height = part.bounding_box().values()
            gaps = (y, size[0] - x - width, size[1] - y - height, x)
            assert all(gap >= inset - 0.5 for gap, inset in zip(gaps, insets, strict=True))


@pytest.mark.parametrize("theme", ["master", "pokemon"])
def test_a_first_load_is_under_a_megabyte_and_all_from_its_own_host(server, phone, theme):
    page = phone(scale=3).join(server.open(theme, ["guest", "easy", "easy", "easy"]).link)
    page.tap(".spare")
    page.wait_for_pictures()
    assert all(request.url.startswith(f"http://{HOUSE}:") for request in page.requests)
    sizes = [request.sizes() for request in page.requests]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    assert 100_000 < total < 900_000
    assert {request.response().status for request in page.requests} <= {200, 304}
