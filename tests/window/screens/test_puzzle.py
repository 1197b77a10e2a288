from datetime import date

from helpers import write
from labyrinth.practice.fewest import Search
from labyrinth.practice.worlds import bundled_worlds, user_world_folder
from labyrinth.window.menu.journey_screen import JourneyScreen
from labyrinth.window.screens.progress import Progress


def progress(player):
    return Progress(player.shell.settings)


def solve(player, **how):
    player.play(*Search(player.moment).shortest(4)[1], **how)


def waste_a_turn(player):
    """One after which it can still be solved at once."""
    for push in player.moment.state.actions():
        waiting = player.moment.after(push).after("stay")
        if waiting.state.outcome or Search(waiting).shortest(1):
            return player.play(push, "stay")
    raise AssertionError("every push spoils it")


def open_stop(player, key, number):
    """With a star for each stop before it, and enough to open its world."""
    world = next(world for world in bundled_worlds() if world.key == key)
    for stop in world.stops[:number]:
        progress(player).record_level(stop.id, 1)
    player.shell.settings.amend(
        "people",
        lambda people: {k: v | {"earlier_stars": {"easy": 200}} for k, v in people.items()},
    )
    player.click("puzzles", ("world", key), ("stop", number))
    player.settle()


def test_levels_open_one_by_one_by_keyboard_and_keep_their_stars(player):
    player.choose("puzzles")
    assert [player.has(("stop", number)) for number in range(3)] == [True, False, False]
    player.choose(("stop", 0))
    solve(player, pick=player.choose)
    player.choose("onward")
    assert "The playroom, level 2" in player.text()
    player.press("escape")
    assert [player.has(("stop", number)) for number in range(3)] == [True, True, False]
    player.restart().click("puzzles")
    assert all(words in player.text() for words in ("3 of 36", "Streak 1"))


def test_a_hint_and_each_extra_turn_cost_a_star_and_the_best_is_kept(player):
    player.click("puzzles", ("stop", 0))
    player.press("h")
    player.wait(lambda: player.controller.hint)
    assert len(player.controller.hint["actions"]) == 1
    player.click("retry")  # which does not forget the hint
    waste_a_turn(player)
    solve(player)
    assert (progress(player).stars, progress(player).streak) == ({"playroom/1": 1}, 0)
    for wasted, best in ((1, 2), (0, 3), (2, 3)):
        player.click("retry")
        for _ in range(wasted):
            waste_a_turn(player)
        solve(player)
        assert progress(player).stars == {"playroom/1": best}


def test_running_out_of_turns_wins_nothing_and_ends_the_streak(player):
    progress(player).record_try(True)
    player.click("puzzles", ("stop", 0))
    for _ in range(3):
        waste_a_turn(player)
    assert all(words in player.text() for words in ("Out of turns", "Streak 0 · best 1"))
    assert progress(player).stars == {}


def test_a_world_opens_with_enough_stars(player):
    for number in range(6):
        progress(player).record_level(f"playroom/{number + 1}", 3 - (number == 0))
    player.click("puzzles", ("world", "dungeon"))
    assert (player.has(("stop", 0)), "Win 1 more star" in player.text()) == (False, True)
    progress(player).record_level("playroom/1", 3)
    player.click(("world", "dungeon"))
    assert player.has(("stop", 0))


def test_the_solution_of_a_rules_own_turn_plays_through_with_late_answers(slow_wire, player):
    open_stop(player, "station", 4)
    player.click("solution", "confirm")
    player.wait(lambda: player.has("onward"))
    assert (player.moment.state.outcome.winners, player.moment.state.turn) == ([0], 1)
    assert "station/5" not in progress(player).stars
    player.click("onward")
    player.settle()
    assert player.moment.previous is None


def test_a_rival_who_gets_there_first_wins_no_star_and_a_hint_says_when_it_is_too_late(player):
    open_stop(player, "lair", 1)
    start = player.moment
    push = next(
        a
        for a in start.state.actions()
        if not Search(start.after(a)).shortest(2) and start.after(a).after("stay").state.outcome
    )
    player.play(push)
    player.press("h")
    player.wait(lambda: player.shell.message)
    assert "No way is in sight" in player.shell.message
    player.play("stay")
    assert ("got there first" in player.text(), "lair/2" in progress(player).stars) == (True, False)


def test_winning_a_worlds_match_wins_stars_and_leads_back_to_the_map(player):
    open_stop(player, "playroom", 11)
    assert [seat.bot for seat in player.moment.match.seats] == [None, "gentle"]
    while "playroom#match" not in progress(player).stars:
        assert len(player.controller.follower.update["earlier"]) < 20
        if player.shell.top.overlay:
            player.click("rematch")
        player.play_to_the_end()
    assert (player.moment.state.outcome.winners, progress(player).stars["playroom#match"]) == (
        [0],
        3,
    )
    player.click("menu")
    assert (type(player.shell.top), player.shell.top.world.key) == (JourneyScreen, "dungeon")
    player.press("escape")
    assert player.has("puzzles")


def test_a_days_puzzle_is_marked_on_the_calendar_and_gets_confetti(player):
    player.restart(animation="fast").click("puzzles", "calendar", today := date.today())
    solve(player)
    player.shell.tick(0.1)
    assert (player.shell.top.moving, len(player.shell.motion().stamps) > 50) == (True, True)
    assert (progress(player).days, progress(player).streak) == ({today}, 1)


def test_a_faulty_world_shows_its_error_and_leaves_the_others_playable(player):
    write(user_world_folder() / "mine.yaml", "name: Mine\nlevles: {}")
    player.click("puzzles", ("worlds", "right"), ("world", "user:mine"))
    assert "no key `levles`" in player.text()
    player.click(("worlds", "left"), ("world", "playroom"), ("stop", 0))
    assert player.controller.ready
