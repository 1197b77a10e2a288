"""What you seek, your own row and the turn's buttons, in each kind of game and every language."""

import pytest

from browser.looks import TOO_SMALL, faults_of_the_turn
from browser.phone import Phone
from helpers import EACH_KIND
from labyrinth import make_bot

pytestmark = pytest.mark.slow

SIZES = [(360, 560), (390, 720), (640, 360)]


@pytest.fixture(scope="module")
def phones(chromium):
    """One for each language. Nobody has typed a name in any."""
    opened = [Phone(chromium, SIZES[0], locale=code) for code in ("en", "de", "fr", "es")]
    for each in opened:  # pictures take most of the time, and no size depends on one
        session = each.context.new_cdp_session(each.page)
        session.send("Network.enable")
        session.send(
            "Network.setBlockedURLs", {"urls": [f"*/{size}/*" for size in (96, 192, 384, 1024)]}
        )
    yield opened
    assert [error for each in opened for error in each.errors] == []


def fullest_table(server, theme):
    """With the most players, and in teams if the game has them."""
    setup = server.api("POST", "setup", {"theme": theme})[1]
    players = ["guest"] * max(setup["players"])
    teams = any(option["rule"] == "labyrinth:teams" for option in setup["options"])
    table = server.open(theme, players, seed=1, rules={"teams": True} if teams else {})
    sockets = table.seated(len(players))
    assert bool(sockets[0].update["view"]["teams"]) >= teams
    return table, sockets


def steps_of(table, sockets, seat):
    """Plays on, and stops at each kind of step in that seat's first turn."""
    game, seen = table.game(), set()
    while game.actor is not None and not (seen and seat not in game.actors):
        if seat in game.actors:
            kind = frozenset(action.verb for action in game.actions(seat))
            if kind in seen:
                return
            seen.add(kind)
            yield sockets[seat].caught_up()
        action = make_bot("easy", 1).choose(game)
        sockets[game.actor].play(action)
        game.play(action)


def faults_at_each_size(page, *place):
    faults = []
    for size in sorted(SIZES, key=lambda size: size[1] != page.page.viewport_size["height"]):
        page.resize(size)
        faults += [(*place, page.language.code, size, each) for each in faults_of_the_turn(page)]
    return faults


@pytest.mark.parametrize("theme", EACH_KIND)
def test_the_last_seat_sees_its_whole_turn(server, phones, theme):
    table, sockets = fullest_table(server, theme)
    last, faults, steps = sockets[-1], [], 0
    for update in steps_of(table, sockets, last.seat):
        for page in () if steps else phones:
            page.come_back_having_missed_nothing(table, last.token)
        for page in phones:
            page.at_rest(update["revision"])
            faults += faults_at_each_size(page, theme, steps)
        steps += 1
    assert steps
    assert not faults, "\n".join(map(str, faults))


def test_every_step_of_asking_for_advice_fits(server, phones):
    """It has the most buttons, choices and lines. The player is also the owner, with most tools."""
    table, sockets = fullest_table(server, "master")
    page, own, faults = phones[1], sockets[-1], []
    next(steps_of(table, sockets, own.seat))
    page.visit(f"{server.url}#key={server.key}").sees(".tables")
    page.join(f"{server.url}#{table.id}.{own.token}").sees(".banner.own")

    def look(stop, shown):
        page.sees(shown)
        page.at_rest()
        faults.extend(faults_at_each_size(page, stop))

    page.resize(SIZES[0])
    page.press("Hint")
    look("hint", ".hinting")
    page.tap(".spot.passing.offered >> nth=0")
    look("tapped", ".verbs .primary")
    page.press("Back")
    page.press("Offer for advice")
    look("offer", ".choices")
    own.play("offer hourglass")
    look("ask", '[data-verb="ask"]')
    own.play("ask")
    for adviser in sockets[:-1]:
        adviser.play()
    look("advised", ".follow >> nth=2")
    page.resize(SIZES[0])
    assert page.page.locator(".tools button").count() >= 7
    assert page.page.locator(".tools button").evaluate_all(TOO_SMALL) == []
    assert not faults, "\n".join(map(str, faults))
