import pytest

from helpers import THEMES, load_rule_with, play, played_on
from labyrinth import Random, Score, Step, new_game
from labyrinth.game.game import moment_of
from labyrinth.game.redealing import deal_again


@pytest.mark.parametrize("theme", THEMES)
def test_a_kept_answer_is_what_the_rules_would_say_now(theme):
    game, random = new_game(theme, seed=2), Random(2)
    rules = moment_of(game).match.referee.rules
    for _ in range(60):
        if game.actor is not None:
            game.play(random.choice(game.actions()))
        for state in (game.state, deal_again(game.state, None, random)):
            for seat in state.seats:
                assert state.targets(seat) == rules.targets(state, seat)
                assert state.points(seat) == sum(line.points for line in rules.scores(state, seat))


def scoring(points):
    asked = []

    def score(self, state, seat):
        asked.append(seat)
        return [Score("Odd", points(state))]

    return new_game("junior", 2, seed=1, rules=load_rule_with(score=score)), asked


def test_a_hook_is_not_asked_again_while_what_it_read_stays_the_same():
    game, asked = scoring(lambda state: len(state.piles))
    before, _ = game.state.points(0), asked.clear()
    play(game, game.actions()[0])
    assert (game.state.points(0), asked) == (before, [])


@pytest.mark.parametrize(
    "points",
    [
        lambda state: state.last_push is not None,
        lambda state: state.at_step(Step("odd", 0)).last_push is not None,
        lambda state: state.actions()[0].verb != "push",
    ],
    ids=["itself", "through a copy", "through other hooks"],
)
def test_a_hook_is_asked_again_once_what_it_read_has_changed(points):
    game, _ = scoring(lambda state: int(points(state)))
    before = game.state.points(0)
    play(game, game.actions()[0])
    assert game.state.points(0) == before + 1


def test_a_find_changes_a_kept_score():
    game, _ = scoring(lambda state: 10 * len(state.pile("collected", 0)))
    from_the_start = game.state.points(0)
    found = played_on(game, 0, until=lambda game: game.state.pile("collected", 0))
    assert found.state.points(0) > from_the_start + 9
