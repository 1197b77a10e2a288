from helpers import play
from labyrinth import Game
from labyrinth.art.pictures import picture
from labyrinth.practice.hints import find_hint


def solution(player):
    game, actions = Game(player.moment), []
    while game.actor is not None:
        turn = find_hint(game._moment).actions
        play(game, *turn)
        actions += turn
    return actions


def test_a_streak_grows_at_the_first_try_is_remembered_and_ends_with_the_solution(player):
    player.click("puzzles")
    player.play(*solution(player))
    player.click("retry")
    player.play(*solution(player))
    player.restart().click("puzzles", "daily")
    assert "Streak 1" in player.text()
    player.play(*solution(player))
    player.click(("grade", "hard"), "solution", "confirm")
    player.wait(lambda: player.moment.actor is None)
    assert player.moment.state.outcome.winners == [0]
    assert "Streak 0 · best 2" in player.text()


def test_the_solution_plays_through_with_late_answers_and_retry_takes_over(slow_wire, player):
    player.shell.settings.change(puzzle_grade="easy")
    player.click("puzzles")
    player.settle()
    player.click("solution", "confirm")
    player.wait(lambda: player.controller.view["turn"] == 1 and player.has("retry"))
    player.click("retry")
    player.settle()
    assert player.moment.previous is None
    player.click("solution", "confirm")
    player.wait(lambda: player.controller.view["outcome"])
    assert (player.controller.view["outcome"]["winners"], player.shell.settings["streak"]) == (
        [0],
        0,
    )


def test_puzzles_start_at_one_turn_on_a_small_board_and_climb(player):
    player.click("puzzles")
    met = []
    for _ in range(7):
        met.append(
            (len(player.controller.view["board"]), player.controller.info["puzzle"]["turns"])
        )
        player.play(*solution(player))
        player.click("next")
    assert met == [(5, 1)] * 3 + [(5, 2)] * 3 + [(7, 2)]


def test_a_hint_is_one_step_and_the_solution_is_asked_for_twice(player):
    player.restart(puzzle_grade="easy", streak=4).click("puzzles")
    player.press("h")
    player.wait(lambda: player.controller.hint)
    assert (len(player.controller.hint["actions"]), player.controller.hint["path"]) == (1, [])
    assert (player.moment.previous, player.shell.settings["streak"]) == (None, 4)
    player.click("solution", "close")
    assert (player.controller.locked, player.shell.settings["streak"]) == (False, 4)
    player.click("solution", "confirm")
    player.wait(lambda: player.moment.previous)
    assert all(words in player.text() for words in ("Red’s turn", "Red pushes"))


def test_a_solved_puzzle_gets_a_burst_of_confetti_after_the_pawn_arrives(player):
    player.restart(animation="fast").click("puzzles")
    player.play(*solution(player))
    player.shell.tick(0.1)
    assert (player.shell.top.moving, len(player.shell.motion().stamps) > 50) == (True, True)
    player.wait(lambda: not player.shell.top.moving)


def test_each_grade_keeps_its_stars(player):
    def stars():
        canvas = player.shell.canvas()
        star = picture("⭐", canvas.px(30))
        return sum(stamp.image is star and stamp.opacity == 1 for stamp in canvas.stamps)

    player.click("puzzles")
    player.play(*solution(player))
    player.click(("grade", "small"))
    assert stars() == 0
    player.restart().click("puzzles", ("grade", "first"))
    assert stars() == 1
