"""A race on the page, against a real server."""

import asyncio
import re
import threading

import pytest
from playwright.sync_api import expect

from browser.phone import LAPTOP, SMALL_PHONE, centre_of
from labyrinth import Cell, load_game, make_bot
from served import NO_COUNTDOWN

pytestmark = pytest.mark.slow
KEYS = {(0, 1): "ArrowLeft", (0, -1): "ArrowRight", (1, 0): "ArrowUp", (-1, 0): "ArrowDown"}
"""By where the tile lies, as seen from the gap."""
OWN_CELLS = [Cell(row, column) for row in range(1, 5) for column in range(1, 5)]
TRAY = """cells => cells.map(cell => document.querySelector(`[data-spot="${cell}"]`)
    .getAttribute("aria-label").split("; ").find(part => part.startsWith("open")) ?? "")"""
WAYS = {"N": "up", "E": "right", "S": "down", "W": "left"}


class FarAway:
    """A way to a port on loopback that delays all by 150 ms, each way, and can be stopped up."""

    def __init__(self, port):
        self._port, self._loop = port, asyncio.new_event_loop()
        self.open = threading.Event()
        self.open.set()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        serving = asyncio.start_server(self._pass_on, "127.0.0.1", 0)
        self._server = asyncio.run_coroutine_threadsafe(serving, self._loop).result()
        self.port = self._server.sockets[0].getsockname()[1]

    async def _pass_on(self, reader, writer):
        try:
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
        except OSError:
            writer.close()
            return
        await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))

    async def _carry(self, reader, writer):
        async def deliver(data, earlier):
            await asyncio.sleep(0.15)
            await earlier
            while not self.open.is_set():
                await asyncio.sleep(0.01)
            writer.write(data) if data else writer.close()

        last, data = asyncio.sleep(0), True
        while data:
            try:
                data = await reader.read(65536)
            except OSError:
                data = b""
            last = asyncio.create_task(deliver(data, last))
        await last

    def close(self):
        self._loop.call_soon_threadsafe(self._server.close)


@pytest.fixture
def far_race(serve, phone):
    """Red on a page that is far away, and Blue at a bare socket."""
    server = serve(first=NO_COUNTDOWN)
    table, wire = server.open("dash", seed=4), FarAway(server.port)
    page = phone(motion=True).join(table.link.replace(f":{server.port}/", f":{wire.port}/"))
    rival = table.join()
    rival.until(lambda update: update["actions"])
    page.sees(".spot.offered")
    yield server, table, wire, page, rival
    wire.close()


def gap_in(game):
    return next(cell for cell in OWN_CELLS if cell not in game.state.board)


def shown_tray(page):
    said = page.page.evaluate(TRAY, list(map(str, OWN_CELLS)))
    return ["".join(side for side, way in WAYS.items() if way in text) for text in said]


def true_tray(game):
    return [game.state.board[cell].sides for cell in OWN_CELLS]


def idle_slide(game, number, seat=0):
    """One that takes no card, and for Red moves a single tile."""
    gap, cards = gap_in(game), game.state.pile("goal", None)
    quiet = [a for a in game.actions(seat) if game.after(a, seat).state.pile("goal", None) == cards]
    near = [a for a in quiet if seat or way_of(a, gap) in KEYS]
    return near[number * 7 // 3 % len(near)]


def way_of(action, gap):
    return action.args[0].row - gap.row, action.args[0].column - gap.column


def slide_by_key(page, game, number):
    action = idle_slide(game, number)
    page.page.keyboard.press(KEYS[way_of(action, gap_in(game))])
    game.play(action, 0)
    return str(action)


def slides_in(table, seat):
    history = load_game(table.file)._moment.history()
    return [str(moment.action) for moment in history if moment.mover == seat]


def test_ten_quick_slides_show_at_once_and_are_played_in_order_while_the_rival_slides(far_race):
    _, table, wire, page, rival = far_race
    game, ours, theirs = table.game(), [], []
    for number in range(20):
        if number == 10:  # the next ten can show by no answer, since none gets through
            wire.open.clear()
        ours.append(slide_by_key(page, game, number))
        assert shown_tray(page) == true_tray(game)
        theirs.append(str(idle_slide(game, number, 1)))
        game.play(theirs[-1], 1)
        rival.play(theirs[-1])
        assert shown_tray(page) == true_tray(game)
    assert len(slides_in(table, 0)) <= 10
    wire.open.set()
    page.at_rest(40)
    assert (slides_in(table, 0), slides_in(table, 1)) == (ours, theirs)
    assert shown_tray(page) == true_tray(game)


def test_killing_the_server_in_a_race_loses_no_slide_that_was_acknowledged(far_race):
    server, table, wire, page, rival = far_race
    game = table.game()
    ours = [slide_by_key(page, game, number) for number in range(5)]
    rival.play(theirs := idle_slide(game, 0, 1))
    page.at_rest(6)
    kept = true_tray(game)
    wire.open.clear()
    slide_by_key(page, game, 5)
    assert shown_tray(page) != kept
    server.restart()
    wire.open.set()
    page.sees(".banner", "The race is paused until Blue is back.")
    assert (slides_in(table, 0), slides_in(table, 1)) == (ours, [str(theirs)])
    assert shown_tray(page) == kept
    table.join(rival.token)
    page.sees(".spot.offered")
    ours.append(slide_by_key(page, table.game(), 6))
    page.at_rest(7)
    assert slides_in(table, 0) == ours


def test_a_race_starts_on_a_countdown_and_pauses_while_a_racer_is_away(serve, phone):
    table = serve().open("dash", seed=4)
    page = phone(SMALL_PHONE).join(table.link)
    page.page.evaluate("""() => new MutationObserver(() => (window.told ??= new Set())
        .add(document.querySelector(".banner p").textContent))
        .observe(document.body, {subtree: true, characterData: true, childList: true})""")
    rival = table.join()
    page.sees(".banner h1", "Go!")
    counted = [text for text in page.page.evaluate("[...told]") if "starts" in text]
    assert counted == [f"The race starts in {count}." for count in (3, 2, 1)]
    rival.close()
    page.sees(".banner", "The race is paused until Blue is back.")
    expect(page.page.locator(".spot.offered")).to_have_count(0)
    table.join(rival.token)
    page.sees(".banner h1", "Get ready")
    page.sees(".spot.offered")
    expect(page.button("Undo")).to_be_disabled()
    assert page.serious_faults() == []


@pytest.mark.parametrize("size", [SMALL_PHONE, SMALL_PHONE[::-1]])
def test_a_swipe_slides_and_so_does_a_tap_and_the_page_stays_still(server, phone, size):
    table = server.open("dash", players=["guest"] * 4, seed=4)
    page = phone(size).join(table.link)
    table.seated(3)
    page.sees(".spot.offered")
    gap = gap_in(table.game())
    assert min(page.spot(gap).bounding_box()[side] for side in ("width", "height")) >= 44
    where = centre_of(page.spot(gap))
    far = Cell(1 if gap.row > 2 else 4, gap.column)
    page.drag(page.spot(far), page.spot(gap))  # the whole line, from where the finger starts
    page.at_rest(1)
    page.tap(page.spot(gap))
    page.at_rest(2)
    aside = 1 if gap.column < 4 else -1
    page.drag(page.spot(Cell(far.row, gap.column + aside)), page.spot(far))  # one, from anywhere
    page.at_rest(3)
    beside = Cell(gap.row, gap.column + aside)
    assert slides_in(table, 0) == [f"slide {cell}" for cell in (far, gap, beside)]
    assert centre_of(page.spot(gap)) == where
    card = page.page.locator("button.card").bounding_box()
    assert card["y"] + card["height"] <= page.page.locator(".tools").bounding_box()["y"]


def test_alone_the_clock_stops_under_a_sheet_and_the_best_time_is_kept(server, phone):
    rules = {"enough-cards": {"cards": 1}}
    table = server.open("dash", players=["guest"], seed=4, rules=rules)
    page = phone(LAPTOP, touch=False).join(table.link)
    expect(page.page.locator(".stopwatch b")).to_have_text(re.compile(r"0:0[1-9]"))
    page.press("Rules")
    page.sees(".banner h1", "Paused")
    page.page.keyboard.press("Escape")
    while (game := table.game()).actor is not None:
        before = page.revision
        page.sees(".spot.offered")
        page.tap(page.spot(make_bot("hard", 1).choose(game).args[0]))
        page.at_rest(before + 1)
    page.sees(".reason", "is your best time!")
    best = page.page.locator(".reason").inner_text().split()[0]
    page.press("Rematch")
    page.page.reload()
    page.sees(".stopwatch", f"Best time: {best}")
