"""The end of a game, and the games before it."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def one_card_for_two(server, page):
    """The phone has the first seat."""
    table = server.open("junior", rules={"shared-goal": {"cards": 1}}, seed=1)
    page.join(table.link)
    return table, table.join()


def finish(table, page, rival):
    sockets = [table.join(page.token_at(table)), rival]
    while (seat := table.game().actor) is not None:
        sockets[seat].play(table.good_move())
    return rival.caught_up()


def test_a_win_is_celebrated_and_a_rematch_closes_only_the_results_of_who_asked(server, phone):
    table, rival = one_card_for_two(server, page := phone())
    watcher = phone().join(table.watch_link)
    ended = finish(table, page, rival)
    for each in (page, watcher):
        each.sees("dialog.results", ended["verdict"])
    assert page.page.locator(".confetti i").count() > 0
    page.press("See the board")
    page.press("Results")
    page.press("Rematch")
    page.sees(".banner", "Blue’s turn")
    expect(page.page.locator("dialog")).to_have_count(0)
    watcher.sees("dialog.results .toast", "A rematch has begun")
    watcher.sees("dialog.results", ended["view"]["outcome"]["reason"])
    watcher.press("To the new game")
    expect(watcher.page.locator("dialog")).to_have_count(0)

    page.press("Log")
    page.press("Earlier games")
    page.tap(".earlier-game")
    page.sees("dialog.results", ended["verdict"])
    page.sees(".results .seat.winner")
    counts = page.page.locator(".results .count").all_inner_texts()
    assert sorted(counts) == sorted(seat["text"] for seat in ended["standings"]["seats"])


def test_after_the_end_nobody_is_looking_for_anything(server, phone):
    table, rival = one_card_for_two(server, page := phone())
    page.sees(".panel", "looking for")
    finish(table, page, rival)
    page.press("See the board")
    expect(page.page.locator(".panel")).not_to_contain_text("looking for")


def test_someone_who_was_away_is_shown_who_won_and_only_once(server, phone):
    table, rival = one_card_for_two(server, page := phone())
    page.visit(server.url).sees(".doorstep")
    ended = finish(table, page, rival)
    rival.ask("rematch")
    page.visit(table.link).sees("dialog.results", ended["verdict"])
    page.sees(".results .seat.winner")
    page.press("To the new game")
    page.page.reload()
    page.sees(".banner", "Blue’s turn")
    expect(page.page.locator("dialog")).to_have_count(0)


def test_a_player_takes_their_seat_back_from_a_bot(server, phone):
    table = server.open()
    table.join()
    page = phone().join(table.link)
    table.owner().ask("stand-in", seat=1)
    page.sees(".question", "A bot is playing for you")
    page.press("Take over")
    page.sees('[data-seat="1"]', "You")
