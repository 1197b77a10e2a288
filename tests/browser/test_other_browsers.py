"""A turn, a reload and a sheet in WebKit and in Firefox, over plain http, as at home."""

import pytest

from browser.home_network import home_network
from browser.other_browsers import Firefox, WebKit, opened
from browser.phone import HOUSE
from served import eventually

pytestmark = pytest.mark.slow


@pytest.fixture(params=[WebKit, Firefox])
def browser(request, server, display):
    with home_network(server.port) as proxy, opened(request.param, proxy) as browser:
        yield browser


def at_rest(browser, revision):
    browser.sees(f'.game[aria-busy="false"][data-revision="{revision}"]')


def colours_of(browser, selector):
    """On the screen, each with its share."""
    box = browser.sees(selector)
    picture = browser.picture().crop(box)
    area = picture.width * picture.height
    return {colour: count / area for count, colour in picture.getcolors(area)}


def red_is_on(browser, cell):
    colours = colours_of(browser, f'[data-spot="{cell}"]').items()
    return sum(share for (r, g, b), share in colours if r > 2 * max(g, b, 75)) > 0.05


def test_a_turn_a_reload_and_a_sheet(server, browser):
    table = server.open(seed=1)
    browser.visit(table.link.replace("127.0.0.1", HOUSE))
    browser.sees(".maze")
    assert browser.evaluate("isSecureContext") is False
    rival = table.join()

    browser.tap('.offered[data-spot="top b"]')
    if browser.pointer == "touch":
        browser.sees(".verbs", "Tap again to push")
        browser.tap('[data-spot="top b"]')
    at_rest(browser, 1)
    browser.tap('.offered[data-spot="c2"]')
    at_rest(browser, 2)
    view = rival.caught_up()["view"]
    assert (view["last_push"], view["pawns"][0]) == ("top b", "c2")

    assert browser.errors() == []
    browser.evaluate("localStorage.clear(), void indexedDB.deleteDatabase('labyrinth')")
    browser.reload()  # so it is the cookie that finds the seat
    at_rest(browser, 2)
    assert "You" in browser.texts('[data-seat="0"]')[0].split()
    eventually(lambda: len(colours_of(browser, ".maze")) > 5000)  # pictures, not plain shapes
    eventually(lambda: red_is_on(browser, "c2"))
    assert not red_is_on(browser, "d2")

    browser.tap("button", "Rules")
    browser.sees("dialog.rules", "You have 12 cards to find.")
    browser.tap("dialog button", "Close")
    eventually(lambda: not browser.texts("dialog[open]"))

    assert browser.errors() == []
    browser.evaluate("setTimeout(() => nonsense())")
    eventually(browser.errors)  # so one would have been heard
