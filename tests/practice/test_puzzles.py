from datetime import date

import pytest

from helpers import play, position_of
from labyrinth import Game, solve
from labyrinth.game.themes import checked_design
from labyrinth.practice.puzzles import GRADES, make_puzzle, puzzle_of_the_day


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("seed", range(3))
def test_a_puzzle_takes_exactly_its_turns_and_is_graded_by_its_solutions(grade, seed):
    puzzle = make_puzzle(checked_design("treasures"), grade, seed)
    game = Game(puzzle.start)
    view, position = game.view(0), position_of(game)
    assert puzzle.turns == 1 or solve(position, puzzle.turns - 1) is None
    assert puzzle.solutions in GRADES[grade].ways
    assert (puzzle.turns in GRADES[grade].turns, len(view["board"]) == 5) == (
        True,
        GRADES[grade].small,
    )
    play(game, *solve(position, puzzle.turns))
    assert game.outcome.winners == [0]


@pytest.mark.slow
def test_the_count_of_solutions_agrees_with_the_engine():
    puzzle = make_puzzle(checked_design("treasures"), "medium", seed=1)
    start, series = puzzle.start.state, set()
    for first in start.actions():
        pushed = start.after(first)
        for waiting in map(pushed.after, pushed.actions()):
            for second in waiting.actions():
                end = waiting.after(second)
                if end.where(end.targets(0)[0]) in end.paths(end.pawns[0]):
                    series.add((first.args[0].entry, second.args[0].entry))
    assert len(series) == puzzle.solutions


def test_the_puzzle_of_the_day_depends_only_on_the_day():
    days = [date(2027, 1, 4), date(2027, 1, 4), date(2027, 1, 5)]
    one, same, other = (
        Game(puzzle_of_the_day(checked_design("treasures"), day).start).view(0) for day in days
    )
    assert one == same != other
