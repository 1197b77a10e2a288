import pytest

from helpers import (
    BOT,
    HOOP,
    PERSON,
    TOP_B,
    WAIT,
    facing_the_owl,
    hoop,
    pile,
    play,
    played_on,
    write,
)
from labyrinth import Game, Seat, new_game
from labyrinth.testing import drawn_game

pytestmark = pytest.mark.slow

LEFT_4 = "left 4"


def double_click(player, key):
    pixel = player.pixel(key)
    player.click(key)
    player.shell.tick(0.15)
    player.press_at(pixel)
    player.release()


def bubbles(player):
    return player.shell.motion().texts


@pytest.mark.parametrize("fixture", ["player", "at_window"])
@pytest.mark.parametrize("onto", [TOP_B, "b1"], ids=str)
def test_the_spare_can_be_dragged_to_an_arrow(request, fixture, onto):
    player = request.getfixturevalue(fixture).start(new_game("treasures", seed=1))
    sides, pixel = player.spare_sides, player.pixel(onto)
    player.hold("spare")
    player.drag_to(pixel)
    assert any(s.x < pixel[0] < s.x + s.width for s in player.shell.motion().stamps)
    player.release()
    assert str(player.moment.action) == f"push top b {sides}"


@pytest.mark.parametrize("onto", ["top c", "c1"])
@pytest.mark.parametrize("across", [0.1, 0.9])
def test_where_arrows_lie_side_by_side_a_drop_goes_to_the_nearest(player, onto, across):
    theme = write("t.yaml", "extends: pokemon\nboard:\n  map: |" + "\n    . . . . . . ." * 7)
    pixel = player.start(new_game(theme, seed=1), size=(1024, 600)).spot(onto).rect.at(across, 0.5)
    player.hold("spare")
    player.drag_to(pixel)
    player.release()
    assert player.has("top d") and str(player.moment.action).startswith("push top c")


def test_dropped_anywhere_else_it_is_neither_pushed_nor_turned(player):
    sides = player.start(new_game("treasures", seed=1)).spare_sides
    pixel = player.pixel("d4")
    player.hold("spare")
    player.drag_to(pixel)
    player.release()
    assert (player.moment.previous, player.spare_sides) == (None, sides)


def test_a_double_click_on_stay_here_spends_no_hourglass(player):
    player.start(drawn_game("master", HOOP, pawns=["a1", "e5"], spare="┼", tokens={"1": "c5"}))
    player.play(WAIT)
    double_click(player, ("verb", "stay"))
    assert str(player.moment.action) == "stay"


def test_a_double_click_declines_for_one_adviser_only_but_turns_the_spare_twice(player):
    player.start(new_game("master", 3, seed=1)).play("offer hourglass", "ask")
    double_click(player, ("verb", "decline"))
    assert player.moment.actor == 2
    player.start(drawn_game("treasures", HOOP, pawns=["a1", "e5"], spare="NE"))
    double_click(player, "spare")
    assert player.spare_sides == "SW"


def test_the_panel_keeps_time_with_the_board_and_a_find_flies_to_its_owner(player):
    piles = {"goal": [["owl"], ["ring"]], "deck": [[], []]}
    game = hoop("treasures", items={"owl": "c1"}, piles=piles, rules={"return-home": False})
    player.start(game, animation="normal", size=(1024, 600)).play(WAIT)
    player.click("c1")
    while player.controller.playback.animations:
        assert "0 of 1 found" in player.text()
        assert not any(word in player.text() for word in ("wins", "finds", "1 of 1"))
        last = player.shell.motion().stamps[-1]
        player.shell.tick(0.02)
    row = player.board_screen.places["seat", 0]
    assert row.holds((last.x + last.width / 2, last.y + last.height / 2))
    assert "Red wins!" in player.text()


@pytest.mark.parametrize("way", ["click", "space"])
def test_an_animation_can_be_skipped(player, way):
    pixel = player.start(facing_the_owl(), animation="slow").pixel("c3")
    player.click(LEFT_4)
    player.press_at(pixel) if way == "click" else player.press("space")
    assert (player.controller.ready, str(player.moment.action)) == (True, WAIT)


def test_no_tooltip_covers_the_prompt(player):
    player.start(new_game("master", [PERSON, BOT], seed=1), size=(1024, 600))
    (banner,) = player.shell.canvas().keep_clear
    for key in [spot.key for spot in player.shell.canvas().hotspots if spot.tip]:
        player.hover(key)
        player.shell.tick(1)
        assert bubbles(player), key
        assert not any(rect.overlap(banner) for _, rect in bubbles(player)), key


def test_a_refusal_is_shown_beside_the_click(player):
    player.start(facing_the_owl()).play(WAIT)
    player.click(cell := "c3")
    tile = player.spot(cell).rect
    assert bubbles(player)
    assert all(
        rect.overlap(tile.inset(-60)) and not rect.overlap(tile) for _, rect in bubbles(player)
    )


def test_enter_plays_a_hint_and_then_its_walk(player):
    player.start(new_game("treasures", [PERSON, BOT], seed=3)).press("h")
    player.wait(lambda: player.controller.hint)
    advised = player.controller.hint["actions"]
    for _ in advised:
        player.press("enter")
    assert [str(moment.action) for moment in player.moment.history()[1:3]] == advised


def test_turning_the_spare_puts_a_hint_away_and_asking_again_turns_it_back(player):
    player.start(new_game("treasures", [PERSON, BOT], seed=3))
    plain = player.screenshot().crop((0, 0, 700, 800)).tobytes()
    player.press("h")
    player.wait(lambda: player.controller.hint)
    sides = player.controller.hinted.split()[-1]
    player.press("r")
    assert player.spare_sides != sides
    assert player.screenshot().crop((0, 0, 700, 800)).tobytes() == plain
    player.press("h")
    assert player.spare_sides == player.controller.hinted.split()[-1] == sides


def test_an_adviser_is_told_why_an_arrow_is_closed(player):
    game = new_game("master", seed=1)
    play(game, game.actions()[0], "stay", "end")
    banned = game.why_not(f"push bottom b {game.view(1)['spare']}")
    play(game, "offer hourglass", "ask")
    player.start(game).hover("bottom b")
    tip = player.spot("bottom b").tip
    player.click("bottom b")
    assert player.shell.message == tip == banned


@pytest.mark.parametrize("cell", ["c1", "a1"])
def test_one_press_follows_advice_whose_tile_is_drawn_and_not_spelt(player, cell):
    game = drawn_game("master", HOOP, pawns=["a1", "e5", "a5"], spare="┼", tokens={"1": "c5"})
    play(game, "offer hourglass", "ask", *[f"advise left 4 NESW {cell}"] * 2)
    player.start(game, animation="fast")
    assert "NESW" not in player.text()
    assert player.pictures()["flag left 4:tile"] == "tile/NESW"
    advice = [line for line in player.controller.scene["lines"] if line["follow"]]
    assert [line["figures"][-1][0][1] for line in advice] == ["tile/NESW"] * 2
    player.click(("follow", 1))
    player.wait(lambda: player.controller.view["step"] == "hourglass")
    assert len(pile(Game(player.moment), "hourglasses", 1)) == 4


def test_tokens_to_offer_are_in_the_order_of_their_numbers(player):
    piles = {"collected": [["10", "13", "3"], []]}
    game = drawn_game("master", HOOP, pawns=["a1", "e5"], tokens={"1": "c5"}, piles=piles)
    player.start(game).click(("verb", "offer"))
    keys = [spot.key for spot in player.shell.canvas().hotspots if isinstance(spot.key, tuple)]
    assert [key[1] for key in keys if key[0] == "choice"] == ["3", "10", "13", "hourglass"]


@pytest.mark.parametrize(
    ("theme", "said", "unsaid"),
    [
        ("treasures", ["0 of 12 found", "Easy bot"], ["point", "Seeks"]),
        ("pokemon", ["0 of 12 captured"], ["point"]),
        ("junior", ["0 found", "12 left"], ["point"]),
        ("master", ["9 points", "21 left"], ["found"]),
        ("together", ["Your team", "0 of 24 found", "Events: 28 left"], ["point"]),
    ],
)
def test_the_panel_shows_progress_as_each_game_counts_it(player, theme, said, unsaid):
    text = player.start(new_game(theme, [Seat(), BOT], seed=1)).text()
    assert [words for words in (*said, *unsaid) if words in text] == said


def test_the_log_is_folded_away(player):
    player.start(played_on(new_game("junior", seed=1), 8))
    assert sum("pushes" in text or "goes" in text for text, _ in player.shell.canvas().texts) <= 1
