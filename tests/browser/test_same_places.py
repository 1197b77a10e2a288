"""Each sprite and each spot is in the same place in the window and on the page."""

import math
from functools import partial

import pytest

from browser.games import next_move
from browser.painted import Placed, painted_on, spots_on, watched
from browser.phone import LAPTOP, Phone
from game.test_moving_tiles import DIAMOND
from helpers import EACH_KIND, write
from labyrinth.painting.painter import Painter
from labyrinth.protocol.links import TableLink
from labyrinth.window.screens.join_form import joined_screen
from scene.wrapped import TORUS, WHEEL
from window.driver import Driver

pytestmark = pytest.mark.slow
OWN = {"diamond": DIAMOND, "torus": TORUS, "wheel": WHEEL}
ACTIONS = 12
NEAR, ROUGHLY = 1.5, 3
"""In pixels. Each surface rounds to its own. The second is for letters and slanted pictures."""
PADDING = 1
"""Pillow rounds the box of a slanted picture outwards, by up to twice this."""


@pytest.fixture(scope="module")
def page(chromium):
    """With a mouse, since by touch thin spots grow."""
    page = watched(Phone(chromium, LAPTOP, touch=False))
    yield page
    page.context.close()
    assert page.errors == []


def some_way_in(server, theme):
    """The table, and the token of the seat that is to act."""
    table = server.open(theme, seed=1)
    game, sockets = table.game(), table.seated()
    for _ in range(ACTIONS):
        sockets[game.actor].play(action := next_move(game))
        game.play(action)
    return table, sockets[game.actor].token


def around(what, stamps):
    """A large box is stamped in parts."""
    left, top = min(s.x for s in stamps), min(s.y for s in stamps)
    right, bottom = max(s.x + s.width for s in stamps), max(s.y + s.height for s in stamps)
    centre = (left + right) / 2, (top + bottom) / 2
    return Placed(what, *centre, right - left, bottom - top, stamps[0].angle)


def in_the_window(link, monkeypatch):
    """The stamps that each of the board's sprites became, and the hotspots, in pixels."""
    window = Driver().restart(partial(joined_screen, link=link, name=""), size=LAPTOP)
    window.wait(lambda: any(hasattr(screen, "controller") for screen in window.shell.screens))
    window.shell.tick(0)
    if window.shell.top.overlay:
        window.press("escape")  # the note on the seed
    window.wait(lambda: window.controller.ready)
    real, stamped = Painter.stamp, {}

    def stamp(painter, sprite):
        count = len(painter.canvas.stamps)
        real(painter, sprite)
        stamped.setdefault(painter, []).append(around(sprite[1], painter.canvas.stamps[count:]))

    monkeypatch.setattr(Painter, "stamp", stamp)
    window.shell.repaint()
    canvas, live = window.shell.canvas(), window.controller.chooser.spots
    listed = window.controller.scene["stage"]["spots"]
    spots = {}
    for key in (spot["key"] for spot in listed if spot["always"] or spot["key"] in live):
        rect = window.spot(key).rect
        lengths = (*rect.centre, rect.width, rect.height)
        spots[key] = Placed(key, *(length * canvas.scale for length in lengths))
    window.board_screen.removed()
    return max(stamped.values(), key=len), spots


def upright(placed):
    """The window turns a slanted picture beforehand, and stamps the box round it."""
    cos, sin = (abs(of(math.radians(placed.angle))) for of in (math.cos, math.sin))
    width, height = placed.width, placed.height
    return Placed(*placed[:3], width * cos + height * sin, width * sin + height * cos)


def paired(stamps, painted):
    """Each sprite in the window, with each thing that the page's canvas was given for it."""
    rest = iter(painted)
    for stamp in stamps:
        kind, *args = stamp.what.split("/")
        wanted = {
            "box": lambda fill, edge, *_: ["fill"] * bool(fill) + [f"stroke #{edge}"] * bool(edge),
            "tag": lambda _, ink, *words: ["fill", f"stroke #{ink}", f"text {'/'.join(words)}"],
            "text": lambda _, *words: [f"text {'/'.join(words)}"],
        }
        names = wanted[kind](*args) if kind in wanted else [stamp.what]
        found = [next(rest) for _ in names]
        assert [each.what.lower() for each in found] == [name.lower() for name in names]
        if kind in ("tag", "text"):  # as wide as its font makes it
            yield stamp._replace(width=0, height=0), found[0]._replace(width=0, height=0)
        else:
            yield stamp, found[-1]
    assert list(rest) == []


@pytest.mark.parametrize("theme", [*EACH_KIND, *OWN])
def test_each_sprite_and_spot_is_in_the_same_place_on_both(server, page, theme, monkeypatch):
    file = server.home / f"themes/{theme}.yaml"
    if theme in OWN:
        write(file, OWN[theme])
    try:
        table, token = some_way_in(server, theme)
    finally:
        file.unlink(missing_ok=True)
    page.come_back_having_missed_nothing(table, token)
    page.at_rest(ACTIONS)
    painted, spots = painted_on(page), spots_on(page)
    stamps, hotspots = in_the_window(TableLink(server.url, table.id, token), monkeypatch)
    assert len(stamps) > len(hotspots) >= 25
    assert set(spots) == set(hotspots)

    rim, board = stamps[0], page.page.locator(".maze > canvas").bounding_box()
    across, down = board["width"] / rim.width, board["height"] / rim.height
    astray = []
    for one, other in (*paired(stamps, painted), *((hotspots[key], spots[key]) for key in spots)):
        if slanted := round(other.angle) % 90:
            one, other = upright(one), upright(other)
            one = one._replace(width=one.width - PADDING, height=one.height - PADDING)
        x, y = one.x - rim.x + rim.width / 2, one.y - rim.y + rim.height / 2
        lengths = x * across, y * down, one.width * across, one.height * down
        far = max(abs(a - b) for a, b in zip(lengths, other[1:5], strict=True))
        turned = abs((one.angle - other.angle + 180) % 360 - 180)
        if far > (ROUGHLY if slanted or one.what.startswith("text/") else NEAR) or turned > 0.5:
            astray.append((one.what, round(far, 1), turned))
    assert astray == []
