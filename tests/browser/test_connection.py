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
from browser.phone import HOUSE, centre_of
from helpers import ROOT, example_in, needs_unix, write
from served import eventually

pytestmark = pytest.mark.slow


def test_with_the_server_away_the_loss_shows_and_no_tap_is_kept_for_later(serve, phone):
    table = (server := serve()).open()
    player, owner = phone().join(table.link), phone().as_owner(table)
    rival = table.join()
    player.tap(player.spot("top b"))
    arrow = centre_of(player.spot("top b"))
    owner.sees('[data-seat="1"]', "Connected")
    owner.press("Guests")
    owner.button("New link").scroll_into_view_if_needed()
    server.kill()
    player.sees(".question", "The connection is lost")
    expect(player.page).to_have_title(re.compile("No connection"))
    owner.sees("dialog", "The connection is lost")
    expect(owner.page.locator("dialog")).not_to_contain_text("Connected")
    player.page.touchscreen.tap(*arrow)
    for control in ("New link", "Free seat", "Bot plays", "Allow hints"):
        owner.page.get_by_text(control).last.tap(force=True)

    server.start()
    player.at_rest(0)
    owner.sees("dialog .seat", "Connected")
    update = table.join(rival.token).caught_up()
    assert (update["revision"], update["bots"], update["hints"]) == (0, [None, None], True)
    player.play(table.game(), table.good_move())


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


NO_SOCKETS = {
    "refused": "window.WebSocket = class { constructor() { throw new Error('refused'); } }",
    "hanging": "window.WebSocket = class { close() {} }",
}


def a_short_game(server, page, sockets):
    """Returns its table. The rival has a socket, as has any other phone."""
    page.context.add_init_script(NO_SOCKETS[sockets])
    table = server.open(seed=3, rules={"goal-deck": {"cards": 1}, "return-home": False})
    page.join(table.link, "Ada")
    rival = table.join()
    while (game := table.game()).outcome is None:
        if game.actor == 0:
            page.at_rest(rival.caught_up()["revision"])
            page.play(game, table.good_move())
        else:
            rival.play()
    page.sees(".results", "Ada wins!")
    assert any(request.url.partition("?")[0].endswith("/line") for request in page.requests)
    return table


def test_with_no_sockets_a_game_is_played_at_home_and_outlasts_a_restart(serve, phone):
    table = a_short_game(server := serve(), page := phone(), "hanging")
    server.restart()
    owner = table.owner()
    owner.until(lambda update: update["company"]["connected"] == [1, 0])
    owner.ask("rematch")
    page.sees(".results .toast", "A rematch has begun")
    page.page.goto("about:blank")
    owner.until(lambda update: update["company"]["connected"] == [0, 0])


@needs_unix
def test_with_no_sockets_a_game_is_played_behind_nginx_and_the_cookie_finds_it(behind_nginx, phone):
    table = a_short_game(behind_nginx, page := phone(ignore_https_errors=True), "refused")
    (cookie,) = page.context.cookies()
    assert (cookie["path"], cookie["secure"]) == ("/labyrinth/api/own", True)
    page.page.evaluate("localStorage.clear()")
    page.visit(behind_nginx.printed["url"]).sees(f'[data-table="{table.id}"]', "Ada wins!")
    eventually(
        lambda: any("known" in (r.post_data or "") for r in page.requests) or page.sees("h2")
    )
    table.owner().ask("rematch")
    page.page.get_by_text("’s turn").wait_for(timeout=20_000)  # before the answer itself would end
    lines = {request.headers.get("labyrinth-line") for request in page.requests} - {None}
    assert lines and not any(line in Path("access.log").read_text() for line in lines)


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
