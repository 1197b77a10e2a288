import pytest
from playwright.sync_api import sync_playwright

from browser.phone import Phone, launch


@pytest.fixture(scope="module")
def chromium():
    """For a module only: Playwright keeps an event loop running, which other tests would meet."""
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield browser


@pytest.fixture
def phone(chromium):
    """Opens browsers that share nothing. None may have met an error in the page's code."""
    opened = []

    def open_one(*size, **options):
        opened.append(Phone(chromium, *size, **options))
        return opened[-1]

    yield open_one
    for each in opened:
        each.context.close()
    assert [error for each in opened for error in each.errors] == []
