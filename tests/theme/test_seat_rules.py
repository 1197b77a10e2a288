import json

import pytest

from helpers import WAIT, hoop, pile, play, sought
from labyrinth import ThemeError, load_game, new_game
from labyrinth.testing import check_conformance

CHILD = {"goal-deck": {"cards": 3, "any-order": True}, "return-home": False}


def hands(game):
    piles = game.view(None)["piles"]
    return [sum(p["count"] for p in piles if p["owner"] == seat) for seat in range(len(game.seats))]


@pytest.mark.parametrize(
    ("table", "own", "sizes"),
    [("all", 3, [3, 8, 8]), (6, 3, [3, 6, 6]), ("half", "all", [8, 4, 4]), ("all", 14, [14, 5, 5])],
)
def test_a_seat_can_be_dealt_its_own_number_of_cards(table, own, sizes):
    cards = lambda count: {"goal-deck": {"cards": count}}  # noqa: E731
    assert hands(new_game("treasures", 3, rules=cards(table), seat_rules={0: cards(own)})) == sizes


def test_a_childs_cards_lie_face_up_and_the_others_stay_secret_in_a_save_too():
    game = new_game("treasures", 3, seed=1, seat_rules={0: CHILD})
    game.play(game.actions()[0])
    game.save("game.json")
    loaded = load_game("game.json")
    assert (len(sought(loaded, None)), pile(loaded, "goal", 1)) == (3, None)
    assert loaded.view(1) == game.view(1) and loaded.undo() == []


@pytest.mark.parametrize(
    ("theme", "own", "wins"), [("treasures", False, True), ("pokemon", True, False)]
)
def test_one_seat_can_be_let_off_going_home_or_be_made_to(theme, own, wins):
    item, other = list(new_game(theme)._moment.state.items)[:2]
    position = {"items": {item: "c1"}, "piles": {"goal": [[item], [other]], "deck": [[], []]}}
    for seat, expected in ((0, wins), (1, not wins)):
        game = hoop(theme, seat_rules={seat: {"return-home": own}}, **position)
        play(game, WAIT, "walk c1")
        assert (game.outcome is not None) == expected


def test_one_seat_may_push_back():
    game = hoop("treasures", seat_rules={1: {"no-push-back": False}})
    play(game, WAIT, "stay", "push right 4 NESW", "stay")
    assert "pushing it back" in game.why_not(WAIT)


def test_one_seat_can_have_more_hourglasses():
    game = new_game("master", seat_rules={1: {"hourglasses": {"count": 5}}})
    assert [len(pile(game, "hourglasses", seat)) for seat in (0, 1)] == [3, 5]


def test_a_rule_switched_on_for_one_seat_is_still_so_in_a_save():
    new_game("pokemon", seed=1, seat_rules={1: {"no-push-back": True}}).save("game.json")
    game = load_game("game.json")
    play(game, game.actions()[0], "stay")
    assert len({action.args[0].entry for action in game.actions()}) == 11
    play(game, game.actions()[0], "stay")
    assert len({action.args[0].entry for action in game.actions()}) == 12


@pytest.mark.parametrize(
    ("seat_rules", "why"),
    [
        ({0: {"goal-deck": {"open": 2}}}, "`goal-deck.open` cannot differ by seat; only these"),
        ({0: {"item-points": False}}, "the rule `item-points` cannot differ by seat"),
        ({0: {"goal-deck": False}}, "^seat_rules 0: the rule `goal-deck` cannot differ"),
        ({0: None}, "^seat_rules 0: it must map rules"),
        ({3: {"goal-deck": {"cards": "all"}}}, "seat 3 has rules of its own"),
        ({0: {"powers": True}}, "the rule `powers` cannot differ"),
        ({0: {"goal-deck": {"cards": 0}}}, "seat_rules 0: `cards` must be at least 1"),
        (
            {0: {"goal-deck": {"cards": 24}}},
            "^the rules for seat 0: the hands need 25 cards, and there are only 24",
        ),
        ({0: {"goal-dek": True}}, "did you mean `goal-deck`"),
        ({2: CHILD}, "seat 2 has rules of its own, but the seats are 0 to 1"),
        ({"red": CHILD}, "`red` is not a seat"),
        ({-1: CHILD}, "`-1` is not a seat"),
        ([CHILD], "must map seats"),
    ],
)
def test_what_cannot_be_is_a_theme_error(seat_rules, why):
    with pytest.raises(ThemeError, match=why):
        new_game("treasures", 2, seat_rules=seat_rules)


def test_in_a_simulation_a_handicap_stays_with_its_player_as_seats_rotate(cli):
    handicap = ["--set-for", 1, "goal-deck.cards=1", "--set-for", 1, "return-home=false"]
    for jobs in (1, 2):
        printed = cli("simulate", "treasures", "--games", 8, "--jobs", jobs, "--json", *handicap)[1]
        assert [json.loads(printed)[key] for key in ("wins", "seat_wins")] == [[0, 8], [4, 4]]


@pytest.mark.slow
def test_handicaps_conform():
    check_conformance("bonus", seat_rules={0: CHILD, 1: {"goal-deck": {"secret": False}}}, games=1)
