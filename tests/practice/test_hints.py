from dataclasses import replace
from datetime import date

import pytest

from helpers import THEMES, play, played_on
from labyrinth import Game, Random, new_game
from labyrinth.game.redealing import deal_again
from labyrinth.game.themes import checked_design
from labyrinth.practice.hints import find_hint
from labyrinth.practice.puzzles import puzzle_of_the_day


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
def test_a_hint_is_playable_ignores_secrets_and_finds_when_it_says_so(theme):
    game, counted = new_game(theme, 2, seed=3), 0
    for number in range(60):
        if number >= 10 and (counted or not any(game.view(0)["seeking"])):
            break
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
    assert counted or not any(game.view(0)["seeking"])


def test_following_hints_alone_takes_the_turns_promised():
    start, par = puzzle_of_the_day(checked_design("treasures"), date(2027, 1, 2))
    game, promised = Game(start), []
    while game.actor is not None:
        hint = find_hint(game._moment)
        promised.append(hint.turns)
        play(game, *hint.actions)
    assert promised == list(range(par, 0, -1))
    assert game.outcome.winners == [0]
