"""The real window, driven by mouse and keyboard events."""

import pytest
from PIL import ImageChops

from helpers import (
    BOT,
    CORE,
    HOOP,
    PERSON,
    TOP_B,
    WAIT,
    facing_the_owl,
    played_on,
    short,
    write,
)
from labyrinth import (
    Game,
    new_game,
)
from labyrinth.testing import drawn_game


@pytest.mark.slow
@pytest.mark.parametrize("theme", CORE)
def test_a_whole_game_by_left_click_from_the_menu_to_a_rematch(at_window, theme):
    at_window.click(("theme", theme), "play")
    assert at_window.moment.match.design.name.lower() == theme
    at_window.play_to_the_end()
    view = at_window.controller.view
    shown = at_window.text()
    assert all(view["names"][seat] in shown for seat in view["outcome"]["winners"])
    assert all(str(line["points"]) in shown for line in view["scores"])
    at_window.click("rematch")
    assert (at_window.moment.previous, at_window.moment.actor) == (None, 1)
    at_window.click("menu")
    assert at_window.has("play")


@pytest.mark.slow
def test_a_whole_game_by_keyboard_alone(at_window):
    at_window.choose(("theme", "junior"))
    at_window.choose("play")
    at_window.play_to_the_end(pick=at_window.choose)
    at_window.choose("menu")
    assert at_window.has("play")


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080), (1100, 1150), (1900, 620)])
def test_after_a_resize_a_click_lands_on_the_cell_under_the_pointer(at_window, size):
    at_window.start(facing_the_owl()).play(WAIT)
    at_window.resize(*size)
    at_window.play("walk d1")
    x, y = at_window.pixel("d1")
    reach = int(at_window.spot("d1").rect.width * at_window.shell.canvas().scale * 0.13)
    red, green, blue = at_window.screenshot().getpixel((x + reach, y + reach))
    assert red > 1.5 * max(green, blue)  # the red pawn is drawn there


def test_full_screen_is_remembered_and_clicks_still_land(at_window):
    at_window.start(facing_the_owl())
    for wanted in (True, False):
        at_window.press("f11")
        at_window.window.step(0.01)
        assert at_window.window.fullscreen == at_window.shell.settings["fullscreen"] == wanted
        at_window.play(WAIT, "stay")


def test_with_no_audio_device_there_is_silence(window, monkeypatch):
    import pyglet

    from labyrinth.window.sound import Speaker, wave_file

    attempts = []
    monkeypatch.setattr(pyglet.media, "Player", lambda: attempts.append(1) or 1 / 0)
    speaker = Speaker()
    speaker.play("win", 1)
    speaker.play("find", 1)
    assert (attempts, wave_file("win")[:4]) == ([1], b"RIFF")


def test_nothing_is_drawn_while_nothing_changes(at_window):
    at_window.start(facing_the_owl()).window.step(0.1)
    for _ in range(50):
        at_window.shell.tick(0.1)
    assert not at_window.shell.stale


def test_it_ticks_slowly_when_idle_and_quickly_again_at_the_first_input(at_window):
    window = at_window.start(facing_the_owl()).window
    for _ in range(3):
        window.on_update(0.6)
    idle = window._update_rate
    window.on_update(3)
    resting = window._update_rate
    at_window.hover("spare")
    assert (idle, resting, window._update_rate) == (1 / 12, 1 / 8, 1 / 60)


@pytest.mark.slow
def test_every_animation_frame_draws(at_window):
    game = drawn_game("master", HOOP, pawns=["e4", "e4"], spare="┼", tokens={"1": "e4", "2": "c1"})
    at_window.start(game, animation="normal")
    frames = set()
    for click in ("left 4", "a1", ("verb", "hourglass"), "a4"):
        at_window.click(click)
        while at_window.controller.playback.animations:
            at_window.shell.tick(0.1)
            frames.add(at_window.screenshot().tobytes())
    assert len(frames) > 20


@pytest.mark.slow
@pytest.mark.parametrize(
    ("theme", "seats"), [*((theme, [PERSON, BOT]) for theme in CORE), ("treasures", [PERSON] * 4)]
)
def test_a_whole_game_with_every_message_late_and_none_holding_a_secret(
    slow_wire, at_window, theme, seats
):
    """The wire passes each message through JSON, and checks it for the seed and for secrets."""
    game = new_game(theme, seats, seed=987654321987, rules=short(theme))
    at_window.start(game, animation="fast").settle()
    wire = at_window.board_screen.inbox.connection

    def look_around():
        if at_window.controller.view["turn"] % 5 == 0:
            at_window.press("h")
            at_window.wait(lambda: at_window.controller.hint)
            at_window.screenshot()
        if at_window.controller.view["step"] == "walk":
            at_window.click(TOP_B)

    at_window.play_to_the_end(each_turn=look_around)
    assert at_window.controller.view == Game(at_window.moment).view(wire._client.viewer)
    at_window.click("replay")
    at_window.wait(lambda: "Who stood better" in at_window.text())
    at_window.click("log")
    at_window.wait(lambda: at_window.shell.top.overlay)
    assert wire.types >= {"joined", "update", "ok", "look", "hint", "frame", "log"}
    looks = [request for request in wire._asked.values() if request["type"] == "look"]
    assert {look["tried"].split(" ")[0] for look in looks} >= {"push", "walk"}
    assert any(look["refused"][0] for look in looks)
    assert ("secrets" in wire.types, wire.twins_differed > 50) == (BOT not in seats, True)


def test_the_wheel_typed_text_and_a_dropped_file_reach_the_shell(at_window):
    assert at_window.window._file_drops
    at_window.send("on_file_drop", 0, 0, [str(write("cove.yaml", "name: Cove\nextends: junior"))])
    at_window.wait(lambda: at_window.has(("name", 0)))  # the theme loads on a thread
    at_window.click(("name", 0))
    at_window.send("on_text", "Zoë")
    at_window.click("play")
    controller = at_window.controller
    assert (controller.info["name"], controller.view["names"][0]) == ("Cove", "Zoë")
    at_window.start(drawn_game("treasures", HOOP, pawns=["a1", "e5"], spare="NE"))
    at_window.send("on_mouse_scroll", 0, 0, 0, -1)
    assert at_window.spare_sides == "ES"


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1024, 600), (1901, 1151)])
def test_the_window_draws_what_the_canvas_holds_pixel_for_pixel(at_window, size):
    at_window.start(played_on(new_game("master", seed=1), 5), size=size)
    for _ in ("the game", "a page over it"):
        drawn, painted = at_window.screenshot(), at_window.shell.canvas().flatten()
        difference = ImageChops.difference(drawn, painted).crop((4, 4, size[0] - 4, size[1] - 4))
        assert difference.convert("L").getextrema()[1] <= 3
        at_window.press("f1")
