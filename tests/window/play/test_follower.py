import gc
import types

import pytest

from helpers import BOT, TOP_B, WAIT, facing_the_owl, played_on
from hosted import Seated
from labyrinth import Rule, State, new_game
from labyrinth.game.moment import Moment
from labyrinth.theme.design import Design
from labyrinth.window.screens.game import replay_screen
from labyrinth.window.screens.joining import JoiningScreen
from window.driver import host_behind, screen_for


def test_an_update_that_comes_in_mid_animation_waits_for_its_turn(player):
    player.start(facing_the_owl(), animation="normal")
    elsewhere, playback = Seated(host_behind(player.board_screen), 0, 1), player.controller.playback
    player.click("left 4")
    player.shell.tick(0.1)
    elsewhere.play("walk c1", WAIT)
    seen = []
    while player.controller.busy:
        assert not player.has("undo")
        player.shell.motion()
        seen += [(playback.coming["revision"], a.sound) for a in playback.animations[:1]]
        player.shell.tick(0.05)
    assert list(dict.fromkeys(seen)) == [
        (1, "push"),
        (2, "step"),
        (2, "find"),
        (3, "push"),
    ]
    assert player.controller.view == elsewhere.update["view"]


def test_a_screen_that_has_fallen_far_behind_skips_to_the_present(player):
    player.start(facing_the_owl(), animation="normal")
    elsewhere = Seated(host_behind(player.board_screen), 0, 1)
    elsewhere.play(*[WAIT, "stay"] * 5)
    player.shell.tick(0.01)
    assert (player.controller.follower.revision, player.controller.ready) == (10, True)


def test_while_an_answer_is_late_a_second_click_does_nothing(slow_wire, player):
    player.start(facing_the_owl())
    assert isinstance(player.shell.top, JoiningScreen) and player.has("close")
    player.settle()
    player.click("left 4", TOP_B)
    assert not player.controller.ready
    player.settle()
    assert [str(moment.action) for moment in player.moment.history()[1:]] == [WAIT]
    assert "refused" not in player.board_screen.inbox.connection.types


def test_a_late_preview_appears_when_it_comes(slow_wire, player):
    player.start(new_game("treasures", seed=1)).settle()
    player.hover(TOP_B)
    before = player.shell.canvas()
    player.wait(lambda: player.shell.canvas() is not before)
    assert len(player.shell.canvas().stamps) > len(before.stamps)


def test_a_hint_for_a_position_that_has_gone_is_dropped(slow_wire, player):
    player.start(facing_the_owl()).settle()
    wire = player.board_screen.inbox.connection
    wire.longest = 400
    player.press("h")
    player.wait(lambda: "hint" in wire.types)
    Seated(host_behind(player.board_screen), 0, 1).play(WAIT)
    wire._news = [(0, message) for _, message in wire._news]
    player.wait(lambda: not wire._answers)
    assert (player.controller.follower.revision, player.controller.hint) == (1, None)


def test_bots_wait_for_the_screen_and_pause_between_moves(player):
    player.start(new_game("treasures", [BOT, BOT], seed=1), animation="normal")
    follower = player.controller.follower
    player.wait(lambda: follower.inbox.updates, seconds=0)
    for _ in range(4):
        player.shell.tick(0.1)
    assert (follower.revision, len(player.moment.history())) == (0, 2)
    player.shell.tick(0.1)
    assert follower.revision == 1


def held_by(thing, apart_from):
    """All that can be reached from it, but for classes, modules and their globals."""
    found, waiting = {id(apart_from): None}, [thing]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in found and not isinstance(thing, type | types.ModuleType):
            found[id(thing)] = thing
            is_function = isinstance(thing, types.FunctionType)
            waiting += (thing.__closure__ or ()) if is_function else gc.get_referents(thing)
    return found.values()


@pytest.mark.parametrize("kind", ["game", "replay", "puzzle"])
def test_the_window_holds_nothing_of_a_game_but_its_connection(player, kind):
    game = played_on(new_game("master", seed=1), 6)
    if kind == "puzzle":
        player.click("puzzles", ("stop", 0))
    else:
        player.restart(screen_for(game, replay_screen) if kind == "replay" else screen_for(game))
    player.hover(TOP_B)
    player.shell.canvas()

    def secrets(apart_from):
        held = held_by(player.shell, apart_from)
        return {type(x).__name__ for x in held if isinstance(x, Moment | State | Rule | Design)}

    assert secrets(apart_from=player.board_screen.inbox.connection) == set()
    assert secrets(apart_from=None) >= {"Moment", "State", "Design"}
