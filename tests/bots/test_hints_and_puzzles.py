from dataclasses import replace
from datetime import date

import pytest

from helpers import HOOP, THEMES, WAIT, play, played_on
from labyrinth import Game, Random, new_game, solve
from labyrinth.game.redealing import deal_again
from labyrinth.game.themes import checked_design
from labyrinth.practice.hints import find_hint, missed_turns
from labyrinth.practice.puzzles import GRADES, make_puzzle, puzzle_of_the_day
from labyrinth.testing import drawn_game


@pytest.mark.parametrize("theme", THEMES)
def test_a_hint_is_playable_ignores_secrets_and_finds_when_it_says_so(theme):
    game, counted = new_game(theme, 2, seed=3), 0
    for number in range(10):
        moment = game._moment
        hint = find_hint(moment)
        assert (
            find_hint(replace(moment, state=deal_again(moment.state, game.actor, Random(number))))
            == hint
        )
        events = play(game.copy(), *hint.actions)
        if hint.turns:
            counted += 1
            assert any(event.kind in ("collected", "reached") for event in events) == (
                hint.turns == 1
            )
        played_on(game, 1)
    assert counted


def test_following_hints_alone_takes_the_turns_promised():
    puzzle = make_puzzle(checked_design("treasures"), "hard", seed=1)
    game, promised = Game(puzzle.start), []
    while game.actor is not None:
        hint = find_hint(game._moment)
        promised.append(hint.turns)
        play(game, *hint.actions)
    assert promised == list(range(puzzle.turns, 0, -1))
    assert game.outcome.winners == [0]


def test_a_missed_turn_is_one_that_could_have_found_and_did_not():
    piles = {"goal": [["owl"], ["bat"]]}
    game = drawn_game(
        "treasures", HOOP, pawns=["a1", "e5"], spare="┼", items={"owl": "c1"}, piles=piles
    )
    play(game, WAIT, "stay", WAIT, "stay", WAIT, "walk c1")
    missed = missed_turns(game._moment.history())
    assert list(missed) == [0]
    assert str(missed[0].actions[1]) == "walk c1"


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("seed", range(3))
def test_a_puzzle_takes_exactly_its_turns_and_is_graded_by_its_solutions(grade, seed):
    puzzle = make_puzzle(checked_design("treasures"), grade, seed)
    game = Game(puzzle.start)
    view = game.view(0)
    position = {
        "board": [" ".join(row) for row in view["board"]],
        "spare": view["spare"],
        "pawn": view["pawns"][0],
        "target": view["targets"][0]["cell"],
    }
    assert solve(position, puzzle.turns - 1) is None
    assert puzzle.solutions in GRADES[grade]
    play(game, *solve(position, puzzle.turns))
    assert game.outcome.winners == [0]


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
