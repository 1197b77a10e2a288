"""Whole games by touch, on a phone of 390 by 844."""

import io
import json
from pathlib import Path

import pytest
from PIL import Image

from helpers import THEMES, example_in, saves, write
from labyrinth import Game, Push, Seat, load_plugin, make_bot
from labyrinth.client import local
from labyrinth.game.themes import checked_design
from labyrinth.host.seats import GUEST
from labyrinth.window.screens.game import GameScreen
from labyrinth.window.screens.joining import join
from pictured import photograph, raster
from window.driver import host_behind

pytestmark = pytest.mark.slow
SPECIAL = {
    "master-1991": {"hourglass"},
    "towers": {"cast"},
    "bonus": {"swap", "redraw", "breach"},
    "powers": {"fly", "jump", "twice"},
    "twist": {"twist"},
    "duel": {"slide", "done"},
    "dragon": {"roll", "post", "lose", "reroll"},
    "rush": {"seal"},
}


def next_move(game, wanted=()):
    """One of the wanted verbs, if there is one to be had."""
    special = [action for action in game.actions() if action.verb in wanted]
    return special[len(special) // 2] if special else make_bot("easy", 1).choose(game)


def play_by_touch(page, game, action, file):
    page.play(game, action)
    assert json.loads(file.read_bytes())["actions"][-1] == str(action)


def play_out(page, table, wanted, *, by_touch):
    """The phone plays all its first moves and each wanted verb, and a second socket the rest."""
    sockets, wanted = [table.join(page.token_at(table)), table.join()], set(wanted)
    game = table.game()
    while game.actor is not None:
        action = next_move(game, wanted if game.actor == 0 else ())
        if game.actor == 0 and (by_touch > 0 or action.verb in wanted):
            page.at_rest(sockets[0].caught_up()["revision"])
            play_by_touch(page, game, action, table.file)
            by_touch, wanted = by_touch - 1, wanted - {action.verb}
        else:
            sockets[game.actor].play(action)
            sockets[1 - game.actor].caught_up()
        game.play(action)
        if not wanted and by_touch <= 0:
            return wanted
    page.sees("dialog.results", game.outcome.reason)
    return wanted


def play_until_all_are_used(page, server, theme, verbs, rules):
    """One short game wholly by touch, and more if it gave no chance to use a verb."""
    for length in server.api("POST", "setup", {"theme": theme})[1]["lengths"]:
        rules.setdefault(length["rule"], {})[length["name"]] = length["short"]
    for seed in range(12):
        table = server.open(theme, seed=seed, rules=rules)
        page.page.goto("about:blank")
        verbs = play_out(page.join(table.link), table, verbs, by_touch=0 if seed else 999)
        if not verbs:
            return
    raise AssertionError(f"there was never a chance to use {verbs}")


@pytest.mark.parametrize("theme", [theme for theme in THEMES if theme != "master"])
def test_a_game_of_each_theme_with_its_special_moves(server, phone, theme):
    play_until_all_are_used(phone(), server, theme, SPECIAL.get(theme, ()), {})


def test_a_plugin_and_a_theme_of_photographs_that_only_the_host_has(serve, phone, cli):
    server = serve(
        "--plugin", write("springs.py", example_in("docs/rule-tutorial.md", "springs.py"))
    )
    for number in range(12):
        write(f"album/Aunt {number}.jpg", photograph((800, 600)))
    write("album/Zoë.png", raster("#ff00ff", (600, 600)))
    assert cli("new", "theme", "family", "--pictures", "album")[0] == 0
    (server.home / "themes").mkdir()
    Path("family").rename(server.home / "themes/family")
    load_plugin("springs.py")
    page = phone().join(server.open("family", seed=1).link)
    page.wait_for_pictures()
    shown = Image.open(io.BytesIO(page.page.locator(".board").screenshot())).convert("RGB")
    assert sum(red > 230 > 40 > green and blue > 230 for red, green, blue in shown.getdata()) > 100
    play_until_all_are_used(page, server, "family", {"hop"}, {"springs": {"count": 8}})


def hosting(connect):
    return lambda shell: join(shell, connect(), GameScreen)


def dismiss_the_note_on_the_seed(window):
    window.wait(lambda: "chose its seed" in window.text())
    window.press("escape")


def test_master_with_paid_advice_between_two_phones_and_the_window(at_window, phone):
    window, seats = at_window, [Seat(bot=GUEST), Seat(), Seat(bot=GUEST)]
    design = checked_design("master")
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

    while (game := now()).actor is not None:
        played = len(game._moment.history())
        if played == 20:
            ben.page.reload()
            ben.sees('[data-seat="2"]', "You")
        if played == 30:
            window.restart()
            ada.sees(".question", "The connection is lost")
            window.click("continue")
            dismiss_the_note_on_the_seed(window)
        play()
    for page in (ada, ben):
        page.sees("dialog.results", game.outcome.reason)
    window.wait(lambda: game.outcome.reason in window.text())
    assert played > 30
    window.restart()
