from helpers import play
from labyrinth import Game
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
    player.click(("grade", "hard"), "solution")
    player.wait(lambda: player.moment.actor is None)
    assert player.moment.state.outcome.winners == [0]
    assert "Streak 0 · best 2" in player.text()


def test_the_solution_plays_through_with_late_answers_and_retry_takes_over(slow_wire, player):
    player.click("puzzles")
    player.settle()
    player.click("solution")
    player.wait(lambda: player.controller.view["turn"] == 1 and player.has("retry"))
    player.click("retry")
    player.settle()
    assert player.moment.previous is None
    player.click("solution")
    player.wait(lambda: player.controller.view["outcome"])
    assert (player.controller.view["outcome"]["winners"], player.shell.settings["streak"]) == (
        [0],
        0,
    )
