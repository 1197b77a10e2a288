import pytest

from labyrinth.tournament.ratings import ratings_of


def test_odds_of_ten_to_one_are_a_lead_of_400():
    best, worst = ratings_of(["b", "a"], {("b", "a"): (1000, 10_000)})
    assert (best["bot"], best["rating"], worst["rating"]) == ("a", 1700, 1300)
    assert 1690 < best["low"] < 1700 < best["high"] < 1710


def test_leads_add_up_along_a_chain():
    scores = {("a", "b"): (7500, 2500), ("b", "c"): (7500, 2500), ("a", "c"): (9000, 1000)}
    assert [line["rating"] for line in ratings_of("abc", scores)] == [1691, 1500, 1309]


@pytest.mark.parametrize("score", [(1, 0), (20, 0), (1_000_000, 0), (3, 3)])
def test_any_score_has_a_finite_rating_inside_its_interval(score):
    for line in ratings_of("ab", {("a", "b"): score}):
        assert 0 < line["low"] <= line["rating"] <= line["high"] < 3000


def test_more_games_narrow_the_interval():
    few, many = (ratings_of("ab", {("a", "b"): (3 * n, n)})[0] for n in (2, 200))
    assert few["low"] < many["low"] < many["high"] < few["high"]
