import pytest

from helpers import BOT, WAIT, finished, hoop, played_on
from labyrinth import Seat, new_game
from labyrinth.art.figures import token_figure
from labyrinth.art.signs import sign
from labyrinth.window.screens.people import person


def about_to_win(**rules):
    piles = {"goal": [["owl"], ["ring"]], "deck": [[], []]}
    return hoop("treasures", items={"owl": "c1"}, piles=piles, rules={"return-home": False} | rules)


def ticks(canvas):
    return sum(stamp.image is sign("tick", "#ffffff", canvas.px(14)) for stamp in canvas.stamps)


@pytest.mark.slow
def test_formulas_are_turned_over_one_by_one_then_scores_count_up_and_it_all_comes_to_rest(player):
    game = finished("master", 4)
    player.start(game, animation="normal").settle()
    marked, totals, most = [], [], 0
    while player.shell.top.moving:
        motion = player.shell.motion()
        marked.append(ticks(motion))
        totals.append(int(motion.texts[-1][0]))
        most = max(most, len(motion.stamps))
        player.shell.tick(0.1)
    state = game._moment.state
    matches = sum(len({*state.pile("formula", s)} & {*state.held(s)}) for s in state.seats)
    assert list(dict.fromkeys(marked)) == list(range(matches + 1)) != [0]
    assert (totals == sorted(totals), totals[0], len(set(totals)) > 8) == (True, 0, True)
    assert totals[marked.index(matches) - 1] == 0
    assert most > 100  # confetti
    assert (ticks(player.shell.canvas()), player.shell.motion().stamps) == (matches, [])


@pytest.mark.slow
def test_every_token_is_shown(player):
    game = finished("master")
    player.start(game, size=(1024, 600)).settle()
    shown = {id(stamp.image) for stamp in player.shell.canvas().stamps}
    for item in game._moment.state.items.values():
        assert any(id(token_figure(item.picture, "#9c8358", n)) in shown for n in range(20, 42))


@pytest.mark.parametrize("way", ["click", "enter", "setting"])
def test_the_celebration_can_be_skipped_and_obeys_the_setting(player, way):
    player.start(about_to_win(), animation="none" if way == "setting" else "normal")
    player.play(WAIT, "walk c1")
    player.settle()
    if way != "setting":
        assert player.shell.top.moving
        player.press("enter") if way == "enter" else player.press_at((640, 300))
    assert (player.shell.top.moving, "1 of 1 found" in player.text()) == (False, True)


def test_a_win_is_tallied_once_and_only_for_a_person(player):
    def wins():
        return [person(player.shell.settings, name).wins for name in ("Red", "Blue")]

    player.start(about_to_win(**{"goal-deck": {"secret": False}})).play(WAIT, "walk c1")
    player.settle()
    assert "1 win" in player.text()
    player.click("close", "undo")
    player.play("walk c1")
    player.settle()
    player.start(played_on(new_game("junior", seed=1))).settle()  # opened when already over
    assert wins() == [1, 0]
    player.start(about_to_win(), animation="slow").play(WAIT)
    player.click("c1", "menu")
    player.start(new_game("junior", [BOT, Seat("Blue", "easy")], seed=1)).settle()
    assert wins() == [2, 0]
