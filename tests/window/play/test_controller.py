import pytest

from helpers import (
    BOT,
    HOOP,
    PERSON,
    TOP_B,
    WAIT,
    facing_the_owl,
    legal,
    pile,
    played_on,
    short,
)
from labyrinth import Game, new_game
from labyrinth.practice.hints import find_hint
from labyrinth.testing import drawn_game


def test_master_through_paid_advice_and_an_hourglass(player):
    tokens = {"1": "b1", "2": "c1", "3": "c5"}
    player.start(
        drawn_game("master", HOOP, pawns=["a1", "e5"], spare="┼", tokens=tokens), animation="fast"
    )
    player.play("offer hourglass", "ask", "advise left 4 NESW c1")
    assert {key.split(":")[0] for key in player.pictures() if key.startswith("flag")} == {
        "flag c1",
        "flag left 4",
    }
    player.play(WAIT)
    assert "A walk to c1 pays Blue" in player.text()
    player.play("walk b1", "hourglass", "walk c1")
    game = Game(player.moment)
    assert pile(game, "collected", 0) == ["1", "2"]
    assert [len(pile(game, "hourglasses", seat)) for seat in (0, 1)] == [1, 4]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("theme", "verb"),
    [
        ("master-1991", "hourglass"),
        ("towers", "cast"),
        ("bonus", "swap"),
        ("bonus", "redraw"),
        ("bonus", "breach"),
        ("powers", "fly"),
        ("powers", "jump"),
        ("powers", "twice"),
    ],
)
def test_each_variants_special_move_by_mouse(player, theme, verb):
    games = (
        played_on(new_game(theme, 4, seed=seed), 0, lambda g: legal(g, verb)) for seed in range(20)
    )
    game = next(game for game in games if game.actor is not None)
    player.start(game).play(legal(game, verb)[-1])
    assert player.moment.action.verb == verb


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["junior", "night", "together", "grand"])
def test_the_variants_with_no_move_of_their_own_play_to_the_end_by_mouse(player, theme):
    player.start(new_game(theme, [PERSON, BOT], seed=1, rules=short(theme)))
    player.play_to_the_end()
    assert player.has("rematch")


def test_the_spare_turns_by_click_wheel_and_key(player):
    player.start(drawn_game("treasures", HOOP, pawns=["a1", "e5"], spare="NE"))
    seen = []
    for turn in (
        lambda: player.click("spare"),
        lambda: player.shell.wheel(-1),
        lambda: player.press("r"),
    ):
        turn()
        seen.append(player.spare_sides)
    assert seen == ["ES", "SW", "NW"]


def test_the_banned_arrow_says_why(player):
    player.start(facing_the_owl()).play(WAIT, "stay")
    moment = player.moment
    player.click("right 4")
    assert "just dropped out" in player.shell.message
    assert player.moment is moment


@pytest.mark.parametrize("key", [TOP_B, "a1", "spare", "undo", "hint"], ids=str)
def test_clicks_and_keys_play_nothing_during_an_animation_or_a_bots_turn(player, key):
    player.start(new_game("treasures", [PERSON, BOT], seed=1), animation="normal")

    pixel = player.pixel(key)

    def mash():
        moment = player.moment
        for key in "rsuyh":
            player.press(key)
        player.press_at(pixel)
        assert player.moment is moment

    player.click("top d")
    assert player.controller.playback.animations
    mash()
    player.settle()
    player.play("stay")
    mash()


def test_a_hint_shows_the_push_the_path_and_the_distance(player):
    player.start(new_game("treasures", [PERSON, BOT], seed=3))
    player.press("h")
    player.wait(lambda: player.controller.hint)
    hint = find_hint(player.moment)
    (push,) = hint.actions[0].args
    assert f"Hint: push at {push.entry}, then walk to {hint.path[-1]}." in player.text()
    assert ("this turn" if hint.turns == 1 else f"{hint.turns} turns away") in player.text()
    assert player.spare_sides == push.sides


def test_sounds_follow_the_play_and_the_volume(player):
    heard = []
    player.start(facing_the_owl(rules={"return-home": False}), volume=3)
    player.shell.speaker = lambda name, volume: heard.append((name, volume))
    player.play(WAIT, "walk c1")
    assert heard == [("push", 0.3), ("step", 0.3), ("find", 0.3)]


def test_a_move_that_is_not_the_hints_has_its_own_prompt(player):
    player.start(new_game("master", [PERSON, BOT], seed=1)).settle()
    player.press("h")
    player.wait(lambda: "Hint:" in player.text())
    player.click(("verb", "offer"))
    assert "Hint:" not in player.text()
    player.press("escape")
    assert "Hint:" in player.text()
