import shutil

import pytest
from playwright.sync_api import sync_playwright

from browser.phone import Phone, launch
from labyrinth.files import user_folder
from made_up import install_made_up
from served import NO_COUNTDOWN, Served, Socket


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


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    home = tmp_path_factory.mktemp("shared") / "server-home"
    install_made_up(home)
    server = Served(home=home, first=NO_COUNTDOWN, LANGUAGE="en")
    yield server
    server.kill()


@pytest.fixture
def server(shared_server):
    """With no tables. A test that stops its server starts its own, by `serve`."""
    shutil.copytree(shared_server.home / "locales", user_folder() / "locales")
    logged = len(shared_server.log.read_text())
    yield shared_server
    Socket.opened.close()
    for table in shared_server.api("GET", "tables")[1]["tables"]:
        shared_server.api("DELETE", f"tables/{table['table']}")
    assert "Traceback" not in shared_server.log.read_text()[logged:]
