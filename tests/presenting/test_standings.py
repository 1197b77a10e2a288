import pytest

from helpers import load_rule_with, saved
from labyrinth import PluginError, Score, load_game, new_game
from labyrinth.presenting.standings import standings
from labyrinth.sentences import reading

NO_GOAL = dict.fromkeys(["goal-deck", "collect", "return-home", "first-to-finish"], False)


def standings_of(game, viewer=0):
    return standings(game._moment, game.view(viewer), viewer)


def with_piles(*names, purposes=("", "", "")):
    def setup(self, draft):
        for seat in draft.seats:
            draft.add_pile(names[0], seat, ["owl", "bat"], purpose=purposes[0])
            draft.add_pile(names[1], seat, ["map"], purpose=purposes[1])
        draft.add_pile(names[2], None, ["ring"], purpose=purposes[2])

    rules = load_rule_with(setup=setup, roles=("goal", "ending"), outcome=lambda self: None)
    return new_game("treasures", rules=NO_GOAL | {"item-points": False} | rules)


def scoring(score):
    return new_game("treasures", rules={"item-points": False} | load_rule_with(score=score))


@pytest.mark.parametrize(
    ("names", "purposes"),
    [
        (("goal", "collected", "left-out"), ("", "", "")),
        (("errands", "basket", "box"), ("sought", "found", "aside")),
    ],
)
def test_progress_goes_by_what_piles_are_for_and_a_save_keeps_that(names, purposes):
    game = with_piles(*names, purposes=purposes)
    piles = saved(game)["state"]["piles"]
    assert {pile.get("purpose", "") for pile in piles} == set(purposes)
    for told in map(standings_of, (game, load_game("game.json"))):
        assert told["seats"][0] == {
            "found": ["map"],
            "total": 3,
            "text": "1 of 3 found",
            "held": [],
            "hand": [],
        }
        assert set(told["piles"]) == {"tracked"}


def test_a_usual_name_may_be_put_to_another_use():
    told = standings_of(with_piles("deck", "collected", "undealt", purposes=["other"] * 3))
    assert told["seats"][0] == {"found": [], "total": None, "text": "", "held": [], "hand": []}
    assert "tracked" not in told["piles"]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    ("line", "on_points"),
    [
        (lambda state: Score("{Items}", 1), False),
        (lambda state: Score(state.say("{Items}"), 1), False),
        (lambda state: Score("Haul", 1, purpose="found"), False),
        (lambda state: Score("Haul", 1), True),
        (lambda state: Score("{Items}", 1, purpose="other"), True),
        (lambda state: Score("Treasures", 1), True),
        (lambda state: Score("Schätze", 1), True),
    ],
)
def test_whether_a_game_is_on_points_goes_by_what_its_scores_are_for(language, line, on_points):
    game = scoring(lambda self, state: [line(state)])
    with reading(language):
        assert standings_of(game)["on_points"] == on_points


def test_a_secret_score_shows_in_nobody_elses_standings():
    game = scoring(lambda self, seat: [Score("Wager", 1, "owner")] * (seat == 0))
    assert [standings_of(game, seat)["on_points"] for seat in (0, 1, None)] == [True, False, False]


def test_a_pile_with_an_unknown_purpose_is_refused():
    with pytest.raises(PluginError, match="sought, found, aside or other, not 'wanted'"):
        with_piles("a", "b", "c", purposes=["wanted"] * 3)


def test_a_score_with_an_unknown_purpose_is_refused():
    with pytest.raises(PluginError, match="found or other"):
        scoring(lambda self: [Score("Haul", 1, purpose="sought")]).view(0)
