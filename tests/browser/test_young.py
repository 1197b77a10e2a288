"""A young child at a phone, who taps only where the hand points."""

import pytest

pytestmark = pytest.mark.slow

HAND = ".pointing-hand[data-shown]"
VOICE = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [{ lang: "en-GB", localService: true }],
  speak: ({ text }) => spoken.push(text),
  cancel() {},
}});
"""


def follow(page):
    page.sees(HAND)
    box = page.page.locator(HAND).bounding_box()
    above = page.page.locator(HAND).get_attribute("data-from-above") is not None
    page.page.touchscreen.tap(box["x"], box["y"] + box["height"] * above)


def follow_until(page, selector, most):
    for _ in range(most):
        page.sees(f"{HAND}, {selector}")
        if page.page.locator(selector).count():
            return
        follow(page)
    raise AssertionError(f"the hand never led to {selector}")


def test_a_child_learns_while_waiting_is_called_back_and_plays_a_first_turn(server, phone):
    table = server.open("treasures", seed=3, young=[0])
    assert (
        server.api("POST", "tables", {"theme": "junior", "players": ["guest"], "young": [1]})[0]
        == 400
    )
    page = phone()
    page.page.add_init_script(VOICE)
    page.visit(table.link).sees(".door-seat", "Young child")
    page.tap(page.page.locator(".door-seat").first)
    page.press("Learn")
    page.tap(page.page.get_by_role("switch", name="Read aloud"))
    follow_until(page, ".stages .done", 2)
    rival = table.join()
    page.sees(".way-back.urgent", "The game has begun. Your turn")
    assert (rival.update["revision"], rival.update["company"]["connected"]) == (0, [1, 1])
    follow_until(page, '.game[data-revision="2"]', 9)
    said = page.page.evaluate("spoken")
    assert {"Well done!", "Your turn", "Pick a lit tile to walk there, or stay."} <= set(said)
    assert not [text for text in said if "Hint" in text]
