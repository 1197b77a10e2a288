import pytest

from helpers import (
    BOT,
    PERSON,
    TOP_B,
    WAIT,
    facing_the_owl,
    pile,
)
from labyrinth import Game, Rule, hook, load_plugin, new_game


def test_undo_of_a_push_is_free_and_redo_plays_it_again(player):
    player.start(facing_the_owl()).play(WAIT)
    player.click("undo")
    assert (player.moment.previous, player.shell.top.overlay) == (None, False)
    player.click("redo")
    assert str(player.moment.action) == WAIT


def test_undo_past_a_new_card_asks_first_and_is_noted_in_the_log(player):
    player.start(facing_the_owl()).play(WAIT, "walk c1")
    player.click("undo", "close")
    assert pile(Game(player.moment), "collected", 0) == ["owl"]
    player.click("undo", "confirm", "log")
    assert pile(Game(player.moment), "collected", 0) == []
    assert "Red takes back a move" in player.text()


def test_against_bots_undo_returns_to_the_start_of_your_own_last_turn(player):
    player.start(new_game("pokemon", [PERSON, BOT, BOT], seed=1))
    player.play(player.controller.actions[0], "stay")
    player.settle()
    player.click("undo")
    if player.has("confirm"):
        player.click("confirm")
    assert player.moment.previous is None


def test_the_rules_page_is_made_from_the_active_rules(player):
    player.start(new_game("master-1991", seed=1)).click("rules")
    assert "spend one wand" in player.text()
    assert not any(word in player.text().lower() for word in ("advice", "hourglass"))


def test_tooltips_name_items_and_explain_every_button(player):
    player.start(facing_the_owl())
    assert player.spot("c1").tip == "Owl"
    on_the_board = [spot["key"] for spot in player.controller.scene["stage"]["spots"]]
    assert all(
        len(s.tip) > 12
        for s in player.shell.canvas().hotspots
        if s.press and s.key not in on_the_board
    )
    player.hover("c1")
    player.shell.tick(1)
    assert [text for text, _ in player.shell.motion().texts] == ["Owl"]


def test_the_guide_runs_once(player):
    player.start(facing_the_owl(), guided=False)
    for number, action in enumerate([WAIT, "stay", WAIT], 1):
        assert f"Tip {number} of 3" in player.text()
        player.play(action)
    assert player.shell.settings["guided"]
    assert "Tip" not in player.text()


@pytest.mark.parametrize("seats", [[PERSON, PERSON], [BOT, PERSON]])
def test_a_rule_that_raises_leaves_the_window_open_and_the_game_unchanged(player, seats):
    class Fragile(Rule):
        name, help = "fragile", "It breaks."

        @hook
        def on_event(self, event):
            assert event.kind != "pushed"

    load_plugin(Fragile)
    player.start(new_game("treasures", seats, rules={"fragile": True}))
    player.click(TOP_B)
    player.wait(lambda: player.shell.top.overlay)
    assert "`local:fragile` failed in `on_event`" in player.text()
    player.click("close")
    player.shell.tick(1)
    assert (player.moment.previous, player.shell.top.overlay) == (None, False)
