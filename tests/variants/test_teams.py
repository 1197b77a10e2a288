import pytest

from helpers import EACH_KIND, WAIT, hoop, load_rule_with, pile, play, score, short
from labyrinth import Outcome, ThemeError, load_theme, new_game
from labyrinth.testing import check_conformance

TEAMS = {"teams": True}
FOUR = ("a1", "a2", "e1", "e2")
ROUND = [WAIT, "stay"]


def test_partners_sit_opposite():
    assert new_game("pokemon", 4, rules=TEAMS).view(0)["teams"] == [[0, 2], [1, 3]]
    assert new_game("grand", 6, rules=TEAMS).view(0)["teams"] == [[0, 3], [1, 4], [2, 5]]
    assert new_game("pokemon", 4).view(0)["teams"] == []


@pytest.mark.parametrize(
    ("theme", "players", "why"),
    [
        ("pokemon", 3, "with `teams` is for 4 players"),
        ("grand", 5, "is for 4 or 6 players"),
        ("duel", 2, "does not seat"),
        ("together", 4, "cannot be played together"),
    ],
)
def test_teams_need_pairs_and_a_competitive_game(theme, players, why):
    with pytest.raises(ThemeError, match=why):
        new_game(theme, players, rules=TEAMS)


@pytest.mark.parametrize(("theme", "name"), [("treasures", "goal"), ("master", "formula")])
def test_only_a_partner_sees_a_secret_card_or_formula(theme, name):
    game = new_game(theme, 4, seed=1, rules=TEAMS)
    assert [bool(pile(game, name, 0, seat)) for seat in (0, 1, 2, 3, None)] == [1, 0, 1, 0, 0]


def test_a_team_finishes_when_both_have_and_one_who_has_still_pushes():
    piles = {"goal": [["snivy"], ["tepig"], ["eevee"], ["rowlet"]], "deck": [[]] * 4}
    game = hoop("pokemon", FOUR, items={"snivy": "b1", "eevee": "d1"}, piles=piles, rules=TEAMS)
    play(game, WAIT, "walk b1", *ROUND * 3)
    assert (game.outcome, game.actor) == (None, 0)
    play(game, *ROUND * 2, WAIT, "walk d1")
    assert game.outcome == Outcome([0, 2], "Charmander and Squirtle are the first to finish.")


def test_in_a_game_won_on_points_partners_add_theirs():
    rules = TEAMS | {"formulas": False, "hourglasses": False}
    piles = {"collected": [["8"], ["14"], ["7"], []]}
    game = hoop("master", FOUR, tokens={"1": "b1"}, piles=piles, rules=rules)
    play(game, WAIT, "walk b1")
    assert (game.outcome.winners, score(game, 1)) == ([0, 2], {"Tokens": 14})


def test_an_ending_that_knows_no_teams_lets_the_partner_win_too():
    rules = load_rule_with(
        outcome=lambda self, state: Outcome([1], "Why not.") if state.turn else None
    )
    game = hoop("pokemon", FOUR, rules=TEAMS | rules)
    play(game, *ROUND)
    assert game.outcome.winners == [1, 3]


@pytest.mark.slow
@pytest.mark.parametrize(
    "theme", [t for t in EACH_KIND if t != "together" and 4 in load_theme(t).players]
)
def test_teams_conform_in_each_kind_of_competitive_game_that_seats_four(theme):
    check_conformance(theme, rules=short(theme, TEAMS), players=4, games=1)
