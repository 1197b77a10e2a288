"""Sheets over the game: Back, questions that come meanwhile, and what the rules say."""

import pytest
from playwright.sync_api import Error, expect

from browser.phone import HOUSE, seated
from served import eventually

pytestmark = pytest.mark.slow


def go_back(page):
    try:
        page.page.evaluate("history.back()")
    except Error as error:  # leaving the page can cut off the answer to this very call
        if "context was destroyed" not in error.message:
            raise


def no_sheet(page):
    expect(page.page.locator("dialog")).to_have_count(0)


@pytest.mark.parametrize("ending", ["back", "close", "reload", "forward"])
def test_back_closes_a_sheet_and_otherwise_leaves_the_game_at_once(server, phone, ending):
    page = phone().visit(f"{server.url}words.json")
    page.join(server.open().link)
    for tool in ("Rules", "Log"):
        page.press(tool)
        page.sees("dialog")
        if ending == "close":
            page.press("Close")
        elif ending == "reload":
            page.page.reload()
        else:
            go_back(page)
        no_sheet(page)
        page.sees(".maze")
        if ending == "forward":
            page.page.go_forward()
    go_back(page)
    expect(page.page).to_have_url(f"{server.url}words.json".replace("127.0.0.1", HOUSE))


def test_back_keeps_what_a_full_storage_refused_while_a_sheet_was_open(server, phone):
    page = phone()
    page.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    page.join(server.open().link).press("Settings")
    page.tap(page.page.get_by_role("switch", name="Sound"))
    go_back(page)
    no_sheet(page)
    page.page.reload()
    page.press("Settings")
    expect(page.page.get_by_role("switch", name="Sound")).not_to_be_checked()


def test_an_undo_can_be_allowed_from_the_results(server, phone):
    table = server.open("junior", rules={"shared-goal": {"cards": 1}}, seed=1)
    page = phone().join(table.link)
    sockets = [table.join(page.token_at(table)), table.join()]
    for seat in (0, 0):  # so that the rival has a move to take back
        sockets[seat].play()
    while (seat := table.game().actor) is not None:
        sockets[seat].play(table.good_move())
    page.sees("dialog.results")
    sockets[1].caught_up()
    assert sockets[1].ask("undo")["type"] == "ok"
    page.sees("dialog.results .question", "Blue asks to")
    page.press("Allow")
    no_sheet(page)
    eventually(lambda: table.game().actor is not None)


def test_a_question_is_on_any_sheet_and_in_the_banner_once_that_is_closed(server, phone):
    table, rival = seated(server, page := phone(), seed=1)
    own = table.join(page.token_at(table))
    for socket in (own, own, rival, rival):
        socket.play()
    page.press("Rules")
    rival.ask("undo")
    page.sees("dialog .question")
    expect(page.page.locator(".question")).to_have_count(1)
    page.press("Close")
    page.sees("main .question")


@pytest.mark.parametrize(("theme", "walks"), [("treasures", True), ("cards", False)])
def test_the_rules_name_the_key_to_stay_only_where_pawns_walk(server, phone, theme, walks):
    page = phone().join(server.open(theme).link)
    page.press("Rules")
    page.sees("dialog", "H hints")
    assert ("S stays" in page.page.locator("dialog").inner_text()) == walks
