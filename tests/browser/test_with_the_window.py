"""Phones at a table that the window hosts."""

import pytest

from browser.games import next_move, play_by_touch
from helpers import saves
from labyrinth import Game, Push, Seat
from labyrinth.client import local
from labyrinth.game.themes import changed_design, checked_design
from labyrinth.host.seats import GUEST
from labyrinth.window.screens.game import GameScreen
from labyrinth.window.screens.joining import join
from window.driver import host_behind

pytestmark = pytest.mark.slow


def hosting(connect):
    return lambda shell: join(shell, connect(), GameScreen)


def dismiss_the_note_on_the_seed(window):
    window.wait(lambda: "chose its seed" in window.text())
    window.press("escape")


def test_master_with_paid_advice_between_two_phones_and_the_window(at_window, phone):
    window, seats = at_window, [Seat(bot=GUEST), Seat(), Seat(bot=GUEST)]
    design = changed_design(checked_design("master"), {"lowest-token": {"tokens": 2}})
    window.restart(hosting(lambda: local.start_game(design, seats, 4, 0)))
    dismiss_the_note_on_the_seed(window)
    window.wait(lambda: getattr(window.shell.top, "link", None))
    link = window.shell.top.link["url"]
    ada, ben = phone().join(link, "Ada"), phone().join(link, "Ben")
    window.wait(lambda: not window.shell.top.overlay)
    (save,) = saves()

    def table():
        return host_behind(window.board_screen).table

    def now():
        return Game(table().moment)

    def play(action=None):
        game = now()
        action = game._moment.checked(action) if action else next_move(game)
        if page := {0: ada, 2: ben}.get(game.actor):
            page.at_rest(table().revision)
            play_by_touch(page, game, action, save)
        else:
            window.wait(lambda: window.controller.follower.revision == table().revision)
            window.settle()
            window.play(action)

    def points():
        return [sum(s["points"] for s in ada_sees()["scores"] if s["seat"] == n) for n in (0, 2)]

    def ada_sees():
        return now().view(0)

    play("offer hourglass")
    play("ask")
    play("decline")
    advice = next(a for a in now().actions() if a.verb == "advise")
    play(advice)
    before, revision = points(), table().revision
    assert isinstance(advice.args[0], Push)
    ada.at_rest(revision)
    ada.tap(".follow")
    ada.at_rest(revision + 2)
    assert ada_sees()["pawns"][0] == str(advice.args[1])
    assert points()[1] > before[1]

    ben.page.reload()
    ben.sees('[data-seat="2"]', "You")
    window.restart()
    ada.sees(".question", "The connection is lost")
    window.click("continue")
    dismiss_the_note_on_the_seed(window)
    acted = set()
    while (game := now()).actor is not None:
        acted.add(game.actor)
        play()
    assert acted == {0, 1, 2}
    for page in (ada, ben):
        page.sees("dialog.results", game.outcome.reason)
    window.wait(lambda: game.outcome.reason in window.text())
    window.restart()
