"""Players' names on the page: long ones, alike ones, and those that run from right to left."""

import pytest
from playwright.sync_api import expect

from browser.looks import OUT_OF_SIGHT

pytestmark = pytest.mark.slow

LONG = "Wilhelmine Maximiliane von Wolkenstein"
LEFT_EDGES = """(part, words) => words.map(word => {
    const text = [...part.childNodes].find(node => node.data?.includes(word));
    const range = document.createRange();
    range.setStart(text, text.data.indexOf(word));
    range.setEnd(text, text.data.indexOf(word) + word.length);
    return range.getBoundingClientRect().left;
})"""


def reads_in_order(locator, *words):
    edges = locator.evaluate(LEFT_EDGES, list(words))
    return edges == sorted(edges)


def test_an_arabic_name_moves_nothing_in_the_pages_sentences_or_the_hosts(server, phone):
    table = server.open("master", ["guest"] * 4, seed=1, rules={"teams": True})
    sockets = [table.join(name=name) for name in ("علي", "Ben", "عمر", "Cy")]
    page = phone().join(table.watch_link)
    assert reads_in_order(page.page.locator(".team > p").first, "علي", "عمر", ":", "points")
    for seat, action in ((0, "offer hourglass"), (0, "ask"), (1, "decline"), (2, None)):
        sockets[seat].play(action)
    advice = page.page.locator(".status p", has_text="عمر")
    sockets[2].ask("name", name="عمر 7")
    expect(advice).to_contain_text("عمر 7")
    assert reads_in_order(advice, "7", "عمر", ":", "push")
    assert "\u2068" not in str(sockets[0].heard) + table.file.read_text("utf-8")
    assert advice.text_content().startswith("\u2068عمر 7\u2069: push")


def test_long_names_differ_and_leave_room_for_the_results(server, phone):
    rules = {"teams": True, "lowest-token": {"tokens": 4}}
    table = server.open("master", ["guest"] * 4, seed=1, rules=rules)
    sockets = [table.join(name=LONG) for _ in range(4)]
    page = phone((640, 360)).join(table.watch_link)
    shown = page.page.locator(".who b")
    assert len(set(shown.all_inner_texts())) == 4
    assert shown.evaluate_all("all => all.every(b => b.scrollWidth <= b.clientWidth)")
    owner = table.owner()
    for seat in range(4):
        owner.ask("stand-in", seat=seat, bot="easy")
    assert LONG in sockets[0].until(lambda update: update["view"]["outcome"])["verdict"]
    page.sees("dialog.results")
    assert page.page.locator("dialog header").bounding_box()["height"] < 100
    page.press("See the board")
    page.sees(".verbs", "Results")
    expect(page.page.locator(".banner")).not_to_contain_text(LONG)
    assert page.page.locator(".verbs button").evaluate_all(OUT_OF_SIGHT) == []


def test_the_rules_call_a_player_by_the_name_that_they_have_just_given(server, phone):
    table = server.open("master", seed=1, seat_rules={"0": {"hourglasses": {"count": 5}}})
    page = phone().join(table.owner().ask("seat-link", seat=0)["links"][0]["url"], "Ada")
    page.press("Rules")
    page.sees("dialog", "For Ada: ")
    expect(page.page.locator("dialog")).not_to_contain_text("For Red")
