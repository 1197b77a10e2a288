"""Reloads, restarts, dead sockets and proxies."""

import re
import shutil
import socket
import ssl
import subprocess
from pathlib import Path

import pytest
import trustme
from playwright.sync_api import expect

import labyrinth
from browser.phone import HOUSE
from helpers import ROOT, example_in, needs_unix, write
from served import eventually

pytestmark = pytest.mark.slow


def test_a_reload_and_a_second_tab_keep_the_seat_with_no_secure_context(server, phone):
    table = server.open()
    page = phone().join(table.link, "Ada")
    assert page.page.evaluate("[isSecureContext, 'randomUUID' in crypto]") == [False, False]
    page.page.reload()
    page.sees('[data-seat="0"]', "Ada")
    page.context.new_page().goto(page.page.url)
    rival = table.join()
    assert rival.seat == 1
    rival.until(lambda update: update["company"]["connected"] == [2, 1])
    assert page.token_at(table) not in page.page.url


def test_with_storage_blocked_a_reload_still_keeps_the_seat(server, phone):
    table, page = server.open(), phone()
    page.context.add_init_script("Object.defineProperty(window, 'localStorage', {get() {throw 1}})")
    page.join(table.link).page.reload()
    page.sees('[data-seat="0"]', "You")


def test_a_move_made_while_the_server_is_away_is_played_once_it_is_back(server, phone):
    table = server.open(players=["guest", "guest"])
    page = phone().join(table.link)
    table.join()
    page.tap(page.spot("top b"))
    server.kill()
    page.sees(".question", "The connection is lost")
    expect(page.page).to_have_title(re.compile("No connection"))
    page.tap(page.spot("top b"))
    server.start()
    page.at_rest(1)
    assert table.game().view(0)["last_push"] == "top b"


def test_a_socket_that_dies_with_no_close_is_noticed_and_at_once_on_waking(server, phone):
    table, page, wires = server.open(), phone(), []

    def wire(route):
        wires.append({"alive": True})
        own, far = wires[-1], route.connect_to_server()
        far.on_message(lambda message: own["alive"] and route.send(message))

    page.page.route_web_socket(re.compile("socket$"), wire)
    page.page.clock.install()
    page.join(table.link)
    table.join()
    page.sees(".spot.offered")
    page.page.clock.pause_at(page.page.evaluate("Date.now()") / 1000 + 1)
    for waking, silence in ((False, 10_000), (True, 1000)):
        wires[-1]["alive"], count = False, len(wires)
        if waking:
            page.page.evaluate(
                "document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))"
            )
        while not page.page.locator(".question").count():
            assert (silence := silence - 50) >= 0
            page.page.clock.run_for(50)
        page.sees(".question", "The connection is lost")
        page.page.clock.run_for(100)
        expect(page.page.locator(".question")).to_have_count(0)
        assert len(wires) == count + 1


def test_someone_who_is_turned_away_is_told_why(server, phone):
    table = server.open(players=["guest", "easy"])
    first, second = phone().join(table.link), phone().visit(table.link)
    second.sees("main", "Every seat is taken")
    table.owner().ask("free-seat", seat=0)
    first.sees("main", "freed this seat")
    second.press("Try again")
    second.sees(".spot.offered")
    first.visit(f"{server.url}#{table.id}").sees("main", "Copy all of it")


def test_a_seat_is_not_forgotten_while_the_host_plays_another_game(server, phone):
    table = server.open()
    page = phone().join(table.link)
    token = page.token_at(table)
    server.kill()
    table.file.rename("elsewhere")
    server.start()
    page.sees("main", "does not open a table here")
    page.press("Try again")
    page.sees("main", "does not open a table here")
    assert page.token_at(table) == token


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def behind_nginx(serve, monkeypatch):
    """By the manual's own block."""
    nginx = shutil.which("nginx") or shutil.which(ROOT / ".tools/nginx/usr/sbin/nginx")
    assert nginx, "this test needs nginx; see the README"
    port, authority = free_port(), trustme.CA()
    server = serve("--url", f"https://{HOUSE}:{port}/labyrinth/")
    pem, trusted = Path("site.pem").resolve(), Path("authority.pem").resolve()
    authority.issue_cert(HOUSE, "127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    authority.cert_pem.write_to_path(trusted)
    monkeypatch.setenv(ssl.get_default_verify_paths().openssl_cafile_env, str(trusted))
    block = re.sub(r"/etc/ssl/[\w.]+", str(pem), example_in("docs/server.md", "labyrinth.conf"))
    block = block.replace("443", f"127.0.0.1:{port}").replace("8765", str(server.port))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    settings = "daemon off; master_process off; pid nginx.pid; events {}"
    write("nginx.conf", f"{settings} http {{ access_log access.log; {folders} {block} }}")
    with subprocess.Popen([nginx, "-p", Path.cwd(), "-c", "nginx.conf", "-e", "stderr"]) as proxy:
        eventually(lambda: proxy.poll() is not None or listens(port))
        yield server
        proxy.terminate()


@needs_unix
def test_behind_nginx_with_tls_and_a_sub_path(behind_nginx, phone):
    server, page = behind_nginx, phone(ignore_https_errors=True)
    public = server.printed["url"]
    page.visit(f"{public}#key={server.key}")
    page.tap(page.page.get_by_role("button", name="Junior"))
    page.press("Open the table")
    link = page.page.get_by_label("Link", exact=True).input_value()
    assert link.startswith(public)
    with labyrinth.connect(link.replace(HOUSE, "127.0.0.1"), name="Ada") as program:
        guest = phone(ignore_https_errors=True).join(link)
        for _ in range(2):
            program.play(next(update for update in program if update.actions).actions[0])
    guest.choose(guest.page.locator(".spot.offered").first)
    page.at_rest(3)
    requests = [r for each in (page, guest) for r in each.requests if r.url.startswith("http")]
    assert all(request.url.startswith(public) for request in requests)
    log = Path("access.log").read_text()
    assert " 404 " not in log and "/labyrinth/api/tables/" in log
    assert server.key not in log and link.rpartition(".")[2] not in log
