"""Every page, at every size: it fits, a finger can hit it, and axe finds nothing serious."""

from io import BytesIO

import pytest
from PIL import Image

from browser.looks import CONTROLS, TOO_SMALL, faults_of_fit
from browser.phone import HOUSE, LAPTOP, ON_ITS_SIDE, PHONE, SMALL_PHONE
from browser.tour import TOURS

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("stops", TOURS)
def test_every_page_at_every_size(server, phone, stops):
    page, faults = phone(), []
    for stop in stops(page, server):
        for size in (SMALL_PHONE, ON_ITS_SIDE, LAPTOP, PHONE):
            page.resize(size)
            small = page.page.locator(CONTROLS).evaluate_all(TOO_SMALL)
            faults += [(stop, size, fault) for fault in faults_of_fit(page) + small]
            if stop == "push" and size in (SMALL_PHONE, PHONE):
                width = page.page.locator(".maze").bounding_box()["width"]
                assert width == pytest.approx(size[0], abs=1)
        faults += [(stop, fault) for fault in page.serious_faults()]
    assert faults == []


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


@pytest.mark.parametrize("forced", [False, True])
def test_save_can_be_read_in_a_forced_dark_mode(server, phone, forced):
    page = phone()
    session = page.context.new_cdp_session(page.page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": forced})
    page.join(server.open().link)
    save = Image.open(BytesIO(page.button("Save").screenshot())).convert("L")
    darkest, lightest = save.crop((10, 10, save.width - 10, save.height - 10)).getextrema()
    assert lightest - darkest > 130
    assert (save.getpixel((6, save.height // 2)) > 150) != forced
