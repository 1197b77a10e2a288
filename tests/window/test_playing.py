"""The real window, driven by mouse and keyboard events."""

import itertools

import pytest
from PIL import ImageChops, ImageStat

from helpers import CORE, HOOP, THEMES, WAIT, legal, pile, played_on, write
from labyrinth import Cell, Entry, Game, Rule, Seat, hook, load_plugin, new_game
from labyrinth.art.figures import pawn_figure
from labyrinth.testing import drawn_game

PERSON, BOT = Seat(), Seat(bot="easy")
TOP_B = Entry.parse("top b")


def to_the_end(player, pick=None):
    for _ in range(2000):
        player.settle()
        if player.moment.actor is None:
            return player.wait(lambda: player.shell.top.overlay)
        player.play_like_a_bot(pick)
    raise AssertionError("the game did not end")


def facing_the_owl(**more):
    piles = {"goal": [["owl"], ["ring"]], "deck": [["bat"], []]}
    items = {"owl": "c1", "ring": "c5"}
    return drawn_game(
        "treasures", HOOP, pawns=["a1", "e5"], spare="┼", items=items, piles=piles, **more
    )


@pytest.mark.parametrize("theme", CORE)
def test_a_whole_game_by_left_click_from_the_menu_to_a_rematch(player, theme):
    player.click(("theme", theme), "Play")
    assert player.moment.match.design.name.lower() == theme
    to_the_end(player)
    view = player.table.session.view()
    shown = player.text()
    assert all(view["names"][seat] in shown for seat in view["outcome"]["winners"])
    assert all(line["label"] in shown and str(line["points"]) in shown for line in view["scores"])
    player.click("Rematch")
    assert (player.moment.previous, player.moment.actor) == (None, 1)
    player.click("Menu")
    assert player.has("Play")


def test_a_whole_game_by_keyboard_alone(player):
    player.choose(("theme", "junior"))
    player.choose("Play")
    to_the_end(player, pick=player.choose)
    player.choose("Menu")
    assert player.has("Play")


def test_master_through_paid_advice_and_an_hourglass(player):
    tokens = {"1": "b1", "2": "c1", "3": "c5"}
    player.start(
        drawn_game("master", HOOP, pawns=["a1", "e5"], spare="┼", tokens=tokens), animation="fast"
    )
    player.play("offer hourglass", "ask", "advise left 4 NESW c1")
    assert [str(at) for at, _ in player.table.scene().flags] == ["left 4", "c1"]
    player.play(WAIT)
    assert "Pays Blue" in player.text()
    player.play("walk b1", "hourglass", "walk c1")
    game = Game(player.moment)
    assert pile(game, "collected", 0) == ["1", "2"]
    assert [len(pile(game, "hourglasses", seat)) for seat in (0, 1)] == [1, 4]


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


@pytest.mark.parametrize("theme", ["junior", "night", "together", "grand"])
def test_the_variants_with_no_move_of_their_own_play_to_the_end_by_mouse(player, theme):
    player.start(new_game(theme, [PERSON, BOT], seed=1))
    to_the_end(player)
    assert player.has("Rematch")


def test_the_spare_turns_by_click_wheel_and_key(player):
    player.start(drawn_game("treasures", HOOP, pawns=["a1", "e5"], spare="NE"))
    seen = []
    for turn in (
        lambda: player.click("spare"),
        lambda: player.send("on_mouse_scroll", 0, 0, 0, -1),
        lambda: player.press("r"),
    ):
        turn()
        seen.append(player.table.spare_sides)
    assert seen == ["ES", "SW", "NW"]


def test_hovering_an_arrow_previews_the_push_and_changes_nothing(player):
    player.start(new_game("treasures", seed=1))
    before, moment = player.screenshot(), player.moment
    player.hover(TOP_B)
    x, y = player.pixel(Cell.parse("b4"))
    changed = ImageChops.difference(before, player.screenshot())
    assert changed.crop((x - 40, 800 - y - 40, x + 40, 800 - y + 40)).getbbox()
    assert player.moment is moment


def test_the_banned_arrow_says_why(player):
    player.start(facing_the_owl()).play(WAIT, "stay")
    moment = player.moment
    player.click(Entry.parse("right 4"))
    assert "just dropped out" in player.shell.message
    assert player.moment is moment


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080), (1100, 1150), (1900, 620)])
def test_after_a_resize_a_click_lands_on_the_cell_under_the_pointer(player, size):
    player.start(facing_the_owl()).play(WAIT)
    player.resize(*size)
    player.play("walk d1")
    x, y = player.pixel(Cell.parse("d1"))
    reach = int(player.spot(Cell.parse("d1")).rect.width * player.shell.canvas().scale * 0.24)
    red, green, blue = player.screenshot().getpixel((x - reach, size[1] - y))
    assert red > 1.5 * max(green, blue)  # the red pawn is drawn there


def test_full_screen_is_remembered_and_clicks_still_land(player):
    player.start(facing_the_owl())
    for wanted in (True, False):
        player.press("f11")
        player.window.step(0.01)
        assert player.window.fullscreen == player.shell.settings["fullscreen"] == wanted
        player.play(WAIT, "stay")


def test_clicks_and_keys_do_nothing_during_an_animation_or_a_bots_turn(player):
    player.start(new_game("treasures", [PERSON, BOT], seed=1), animation="normal")

    pixels = [player.pixel(key) for key in (TOP_B, Cell.parse("a1"), "spare", "Undo", "Hint")]

    def mash():
        moment = player.moment
        for pixel in pixels:
            player.send("on_mouse_press", *pixel, 1, 0)
        for key in "rsuyh":
            player.press(key)
        assert player.moment is moment

    player.click(Entry.parse("top d"))
    assert player.table.animations
    mash()
    player.settle()
    player.play("stay")
    mash()


def test_with_two_people_no_secret_is_on_screen_unless_the_card_is_held(player):
    def screens(card):
        piles = {"goal": [["owl"], [card]], "deck": [[], []]}
        items = {"owl": "c1", "ring": "c5", "bat": "b3"}
        player.start(
            drawn_game("treasures", HOOP, pawns=["a1", "e5"], spare="┼", items=items, piles=piles)
        )
        player.play(WAIT)
        player.press("c", release=False)
        player.press("s", release=False)  # the turn passes with the key still down
        passed = player.screenshot()
        player.press("h")
        player.wait(lambda: player.table.hint)
        assert "The hint is secret" in player.shell.message
        hinted = player.screenshot()
        player.hold("card")
        held = player.screenshot()
        player.release()
        return passed, hinted, held, player.screenshot()

    assert [one == other for one, other in zip(screens("ring"), screens("bat"), strict=True)] == [
        True,
        True,
        False,
        True,
    ]


def test_secret_scores_show_only_while_the_key_is_held(player):
    piles = {"formula": [["1", "10", "13"], ["2", "8", "17"]], "collected": [["10"], []]}
    player.start(drawn_game("master", HOOP, pawns=["a1", "e5"], tokens={"1": "b1"}, piles=piles))
    assert "19 points" in player.text()
    player.press("c", release=False)
    assert "39 points" in player.text()


def test_one_person_against_bots_always_sees_their_own_card(player):
    game = new_game("treasures", [BOT, PERSON], seed=1)
    player.start(game)
    assert game.view(1)["targets"][0]["item"].capitalize() in player.text()
    assert game.view(0)["targets"][0]["item"].capitalize() not in player.text()


def test_on_a_1024_by_600_screen_the_classic_boards_targets_are_32_pixels(player):
    player.start(new_game("master", 4, seed=1), size=(1024, 600))
    spots = [spot for spot in player.shell.canvas().hotspots if spot.press]
    assert len(spots) > 49 + 12
    assert min(min(spot.rect.width, spot.rect.height) for spot in spots) >= 32


def assert_fits(player):
    canvas = player.shell.canvas()
    for rect in [*(spot.rect for spot in canvas.hotspots), *(rect for _, rect in canvas.texts)]:
        assert canvas.area.inset(-0.5).holds(rect[:2]) and canvas.area.inset(-0.5).holds(
            (rect.right, rect.bottom)
        )
    words = [(text, rect) for text, rect in canvas.texts if len(text) > 3]
    for (one, a), (other, b) in itertools.combinations(words, 2):
        assert (
            a.right <= b.x + 1 or b.right <= a.x + 1 or a.bottom <= b.y + 1 or b.bottom <= a.y + 1
        ), (one, other)


@pytest.mark.parametrize("theme", THEMES)
def test_everything_fits_at_1024_by_600_and_a_60_character_name_overlaps_nothing(player, theme):
    seats = [Seat("W" * 60)] * (6 if theme == "grand" else 4)
    game = played_on(new_game(theme, seats, seed=1), 14)
    assert_fits(player.start(game, size=(1024, 600)))
    assert "W…" in player.text()
    player.start(played_on(game), size=(1024, 600)).settle()
    assert_fits(player)


def test_the_largest_board_with_eight_players_is_playable(player):
    rows = "\n".join(
        "    " + ("? . " * 12 + "?" if row % 2 == 0 else ". " * 25) for row in range(25)
    )
    theme = (
        f"extends: treasures\nplayers: {{max: 8}}\nboard:\n  homes: [a1, m1, y1, y13, "
        f"y25, m25, a25, a13]\n  map: |\n{rows}"
    )
    player.start(new_game(write("big.yaml", theme), 8, seed=1), size=(1024, 600))
    for _ in range(4):
        player.play_like_a_bot()
    assert player.moment.actor == 2
    assert_fits(player)


def test_in_greys_the_pawns_and_the_active_player_can_be_told_apart(player):
    pawns = new_game("grand", 6)._moment.match.pawns
    outlines = [pawn_figure(pawn, 40).getchannel("A") for pawn in pawns]
    for one, other in itertools.combinations(outlines, 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 10
    edges = []
    for first in (0, 1):
        player.start(new_game("treasures", seed=1, first=first))
        x, y = player.pixel(("seat", 0))
        edges.append(
            player.screenshot()
            .convert("L")
            .crop((x + 70, 800 - y - 45, x + 72, 800 - y))
            .getextrema()[1]
        )
    assert edges[0] > 240 and edges[1] < 120


def test_undo_of_a_push_is_free_and_redo_plays_it_again(player):
    player.start(facing_the_owl()).play(WAIT)
    player.click("Undo")
    assert (player.moment.previous, player.shell.top.overlay) == (None, False)
    player.click("Redo")
    assert str(player.moment.action) == WAIT


def test_undo_past_a_new_card_asks_first_and_is_noted_in_the_log(player):
    player.start(facing_the_owl()).play(WAIT, "walk c1")
    player.click("Undo", "Cancel")
    assert pile(Game(player.moment), "collected", 0) == ["owl"]
    player.click("Undo", "Take back", "Log")
    assert pile(Game(player.moment), "collected", 0) == []
    assert "Red takes back a move" in player.text()


def test_against_bots_undo_returns_to_the_start_of_your_own_last_turn(player):
    player.start(new_game("pokemon", [PERSON, BOT, BOT], seed=1))
    player.play(player.table.session.legal[0], "stay")
    player.settle()
    player.click("Undo")
    if player.has("Take back"):
        player.click("Take back")
    assert player.moment.previous is None


def test_a_hint_shows_the_push_the_path_and_the_distance(player):
    player.start(new_game("treasures", [PERSON, BOT], seed=3))
    player.press("h")
    player.wait(lambda: player.table.hint)
    hint = player.table.hint
    assert f"Hint: push at {hint.actions[0].args[0].entry}" in player.text()
    assert ("this turn" if hint.turns == 1 else f"{hint.turns} turns away") in player.text()
    assert player.table.spare_sides == hint.actions[0].args[0].sides


def test_the_rules_page_is_made_from_the_active_rules(player):
    player.start(new_game("master-1991", seed=1)).click("Rules")
    assert "spend one wand" in player.text()
    assert not any(word in player.text().lower() for word in ("advice", "hourglass"))


def test_tooltips_name_items_and_explain_every_button(player):
    player.start(facing_the_owl())
    assert player.spot(Cell.parse("c1")).tip == "Owl"
    assert all(
        len(s.tip) > 12
        for s in player.shell.canvas().hotspots
        if s.press and not isinstance(s.key, Cell | Entry)
    )
    player.hover(Cell.parse("c1"))
    player.shell.tick(1)
    assert [text for text, _ in player.shell.motion().texts] == ["Owl"]


def test_the_guide_runs_once(player):
    player.start(facing_the_owl(), guided=False)
    for number, action in enumerate([WAIT, "stay", WAIT], 1):
        assert f"Tip {number} of 3" in player.text()
        player.play(action)
    assert player.shell.settings["guided"]
    assert "Tip" not in player.text()


def test_sounds_follow_the_play_and_the_volume(player):
    heard = []
    player.start(facing_the_owl(rules={"return-home": False}), volume=3)
    player.shell.speaker = lambda name, volume: heard.append((name, volume))
    player.play(WAIT, "walk c1")
    assert heard == [("push", 0.3), ("step", 0.3), ("find", 0.3)]


def test_with_no_audio_device_there_is_silence(window, monkeypatch):
    import pyglet

    from labyrinth.window.sound import Speaker, wave_file

    attempts = []
    monkeypatch.setattr(pyglet.media, "Player", lambda: attempts.append(1) or 1 / 0)
    speaker = Speaker()
    speaker.play("win", 1)
    speaker.play("find", 1)
    assert (attempts, wave_file("win")[:4]) == ([1], b"RIFF")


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
    player.click("OK")
    player.shell.tick(1)
    assert (player.moment.previous, player.shell.top.overlay) == (None, False)


def test_nothing_is_drawn_while_nothing_changes(player):
    player.start(facing_the_owl()).window.step(0.1)
    for _ in range(50):
        player.shell.tick(0.1)
    assert not player.shell.stale


def test_every_animation_frame_draws(player):
    game = drawn_game("master", HOOP, pawns=["e4", "e4"], spare="┼", tokens={"1": "e4", "2": "c1"})
    player.start(game, animation="normal")
    frames = set()
    for click in (Entry.parse("left 4"), Cell.parse("a1"), ("verb", "hourglass"), Cell.parse("a4")):
        player.click(click)
        while player.table.animations:
            player.shell.tick(0.1)
            frames.add(player.screenshot().tobytes())
    assert len(frames) > 20
