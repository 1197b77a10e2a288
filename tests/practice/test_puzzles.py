from datetime import date

import pytest

from helpers import play, position_of
from labyrinth import Game, solve
from labyrinth.game.themes import checked_design
from labyrinth.practice.puzzles import puzzle_of_the_day


@pytest.mark.parametrize(
    ("day", "released"),
    [
        (date(2027, 1, 1), "g1 ghost g7 NS"),
        (date(2027, 1, 2), "a7 candelabra e1 NS"),
        (date(2027, 1, 3), "g2 map d6 EW"),
        (date(2027, 1, 4), "f5 chest c6 SW"),
    ],
)
def test_a_days_puzzle_is_the_one_that_earlier_releases_gave_and_takes_its_par(day, released):
    start, par = puzzle_of_the_day(checked_design("treasures"), day)
    game, state = Game(start), start.state
    (target,) = state.targets(0)
    facts = state.pawns[0], target.item, state.where(target), state.board.spare.sides
    assert " ".join(map(str, facts)) == released
    position = position_of(game)
    assert solve(position, par - 1) is None
    play(game, *solve(position, par))
    assert game.outcome.winners == [0]
