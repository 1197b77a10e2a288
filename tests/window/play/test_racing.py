"""Racing in the window."""

from itertools import pairwise

import pytest

from at_once import tapping
from labyrinth import Cell, Game, Seat, make_bot, new_game
from labyrinth.host import timing
from labyrinth.settings import Settings
from labyrinth_plugins._trays import tray_of
from window.driver import host_behind


def racing(player, players=2, **options):
    games = (new_game("dash", players, seed=seed, **options) for seed in range(99))
    player.start(next(g for g in games if Cell(2, 2) not in g.state.board), animation="normal")
    player.settle()
    return player


def slides(player):
    return [(moment.mover, str(moment.action)) for moment in player.moment.history()[1:]]


def tiles_shown(player):
    drawn = player.controller.racer.sprites(player.controller.scene["sprites"])
    return {key: (name, x, y) for key, name, x, y, *_ in drawn if name.startswith("tile/")}


def test_two_race_at_one_window_keys_against_keys_and_against_the_mouse(at_window):
    player = racing(at_window)
    assert {"W A S D", "Arrow keys"} <= {text for text, _ in player.shell.canvas().texts}
    for key in ("a", "up", "w", "right"):  # with no time between them for any answer
        player.press(key)
    player.click("l11")
    player.press("s")
    player.screenshot()
    assert slides(player) == [
        (0, "slide d3"),
        (1, "slide j11"),
        (0, "slide d4"),
        (1, "slide i11"),
        (1, "slide l11"),
        (0, "slide d3"),
    ]


def test_slides_show_before_they_are_answered_while_a_bot_slides_too(player, slow_wire):
    racing(player, [Seat(), Seat(bot="random")])
    own = {f"{cell}:" for cell in tray_of(player.moment.state, 0).cells}
    seen = []
    for key in ("left", "up", "right", "down") * 2:
        player.press(key)
        seen.append({key: tile for key, tile in tiles_shown(player).items() if key in own})
        assert player.controller.racer.is_ahead
    assert all(one != other for one, other in pairwise(seen))
    while player.controller.racer.is_ahead:
        player.shell.tick(0.01)
        assert seen[-1].items() <= tiles_shown(player).items()
    ours = [action[-2:] for seat, action in slides(player) if seat == 0]
    assert ours == ["d3", "d4", "c4", "c3"] * 2


def test_a_refused_slide_gives_way_to_the_hosts_scene(player, slow_wire):
    racing(player, 1)
    host = host_behind(player.board_screen)
    host._play("slide c2", 0)  # as from another screen of the same seat, and not yet heard of
    player.press("left"), player.press("up")
    player.wait(
        lambda: player.controller.follower.revision and not player.controller.racer.is_ahead
    )
    assert all(f"{cell}:" in tiles_shown(player) for cell in player.moment.state.board.cells)


def test_a_dialog_pauses_the_race_and_it_goes_on_by_a_countdown(player, monkeypatch):
    racing(player)
    monkeypatch.setattr(timing, "COUNTDOWN", 99)
    player.press("f1")
    assert host_behind(player.board_screen).table.timing.is_stopped
    player.press("escape")
    player.shell.tick(0.01)
    assert "99" in [text for text, _ in player.shell.canvas().texts]
    player.press("left"), player.click("d3")
    assert slides(player) == []


@pytest.mark.parametrize(("before", "said"), [(9999, "is your best time!"), (0.001, "That took")])
def test_alone_the_best_time_is_kept(player, before, said):
    racing(player, 1, rules={"enough-cards": {"cards": 1}})
    record = player.controller.race["stopwatch"]["record"]
    player.shell.settings.change(best_times={record: before})
    while player.moment.actor is not None:
        player.click(make_bot("hard", 1).choose(Game(player.moment)).args[0])
    player.wait(lambda: player.shell.top.overlay)
    assert said in player.text()
    seconds = player.controller.race["stopwatch"]["seconds"]
    assert Settings()["best_times"] == {record: min(before, seconds)}


def test_a_hint_marks_a_tile_and_outlasts_a_rivals_slide(player):
    racing(player, [Seat(), Seat(bot="random")])
    player.press("h")
    player.wait(lambda: player.controller.hint)
    revision = player.controller.follower.revision
    player.wait(lambda: player.controller.follower.revision > revision)
    hinted = player.controller.hinted
    assert f"hint {hinted[-2:]}:line" in player.pictures()
    player.press("enter")
    assert (0, hinted) in slides(player)


def test_people_at_one_screen_go_in_turn_in_a_race_that_has_only_buttons(player):
    player.start(tapping()).settle()
    assert "Red’s turn" in player.text()
    player.click(("verb", "tap"))
    player.wait(lambda: "Blue’s turn" in player.text())
