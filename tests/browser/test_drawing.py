"""What the board and the panel show, and what a tap on it means."""

import io
import re
from itertools import count

import pytest
from PIL import Image, ImageColor
from playwright.sync_api import expect

from browser.painted import painted_on, spots_on, watched
from browser.phone import SMALL_PHONE, seated
from helpers import legal, pile, write
from labyrinth import new_game

pytestmark = pytest.mark.slow
ARMS = {"N": (0, -0.4), "E": (0.4, 0), "S": (0, 0.4), "W": (-0.4, 0)}


def test_a_plain_maze_shows_at_once_while_pictures_load(server, phone):
    page, held = phone(), []
    page.context.route(re.compile("/art/"), lambda route: held.append(route))
    table = server.open(players=["guest", "easy"], seed=1)
    page.page.goto(table.link, wait_until="commit")
    page.sees(".spot.offered")
    page.tap(".spare")  # which puts the note on the seed away
    look = table.join(table.watch).joined["info"]["appearance"]["look"]
    floor, wall = (ImageColor.getrgb(look[part]["color"]) for part in ("floor", "walls"))
    shown = Image.open(io.BytesIO(page.page.locator(".maze").screenshot())).convert("RGB")
    spots = spots_on(page)
    for number, row in enumerate(table.game().view(0)["board"], 1):
        for letter, sides in zip("abcdefg", row, strict=True):
            _, x, y, size, *_ = spots[f"{letter}{number}"]
            colors = [shown.getpixel((x + r * size, y + d * size)) for r, d in ARMS.values()]
            assert colors == [floor if side in sides else wall for side in ARMS]
    assert len(held) > 20
    for route in held:
        route.abort()


def test_a_tap_on_a_pawn_picks_it_for_a_jump(server, phone):
    seed = next(n for n in count() if pile(new_game("powers", seed=n), "power", 0, 0) == ["jump"])
    table, _ = seated(server, page := watched(phone()), "powers", seed=seed)
    page.choose(page.spot("top b"))
    page.press("Jump to a pawn")
    page.at_rest(1)
    pawn = next(each for each in painted_on(page) if each.what.startswith("pawn/1"))
    board = page.page.locator(".maze").bounding_box()
    page.page.touchscreen.tap(board["x"] + pawn.x, board["y"] + pawn.y)
    page.at_rest(2)
    assert table.game().view(0)["pawns"] == ["g7", "g7"]
    page.sees("p[aria-live]", "jumps")


def test_a_picked_tile_stays_marked_while_its_turning_is_chosen(server, phone):
    table, rival = seated(server, page := watched(phone(SMALL_PHONE)), "twist", seed=1)
    cells = [action.split()[1] for action in legal(table.game(), "twist")]
    first, second, *_ = dict.fromkeys(cell for cell in cells if cells.count(cell) > 1)

    def marked():
        frames = [each for each in painted_on(page) if each.what == "stroke #ffffff"]
        spots = spots_on(page).values()
        return {s.what for s in spots for f in frames if f[1:5] == pytest.approx(s[1:5], abs=3)}

    assert not marked()
    for cell in (first, second):
        page.tap(page.spot(cell))
        page.sees(f'[data-choice="{legal(table.game(), "twist")[cells.index(cell)].split()[2]}"]')
        assert marked() == {cell}
    page.tap(page.page.locator("[data-choice]").first)
    page.sees(".verbs", "Tap again to choose it")
    assert marked() == {second}
    assert rival.caught_up()["revision"] == 0


def test_a_tap_on_a_tile_before_the_push_only_tells_what_is_there(server, phone):
    seated(server, page := phone())
    page.tap(page.spot("a1"))
    assert page.page.locator(".toast p").inner_text() == "Red"


def test_a_row_in_master_says_what_its_hourglasses_are_worth(server, phone):
    seated(server, page := phone(), "master")
    page.choose(page.spot("top b"))
    for label in ("Stay here", "Spend hourglass"):
        page.press(label)
    page.at_rest(3)
    page.tap('[data-seat="0"]')
    page.sees(".toast p", "Hourglasses: 6 points")


def test_a_new_name_reaches_the_board_and_leaves_a_preview_as_it_is(server, phone):
    _, rival = seated(server, page := phone())
    page.tap(page.spot("top b"))
    preview = page.board_picture()
    rival.ask("name", name="Ben")
    expect(page.spot("g7")).to_have_accessible_name("g7; Ben; open up and left")
    assert page.board_picture() == preview
    page.press("Tap again to push")
    page.at_rest(1)


WEATHER = """
from labyrinth import Mark, Rule, hook

class Weather(Rule):
    name, help = "weather", "It rains."

    @hook
    def view(self):
        return [Mark("status", text="Rain", color="#66ccff")]
"""


def test_a_rules_line_has_its_colour_as_in_the_window(serve, phone):
    server = serve("--plugin", write("weather.py", WEATHER))
    seated(server, page := phone(), rules={"weather": True})
    expect(page.page.get_by_text("Rain")).to_have_css("color", "rgb(102, 204, 255)")
