import pytest

from helpers import WAIT, hoop, legal, load_rule_with, pile, play
from labyrinth import (
    Item,
    ThemeError,
    new_game,
)
from labyrinth.testing import check_conformance


@pytest.mark.parametrize(
    ("theme", "rules", "reason"),
    [
        (
            "treasures",
            {"shared-goal": True},
            "`goal-deck` and `shared-goal` cannot be played together",
        ),
        ("treasures", {"first-to-finish": False}, "no rule ends the game"),
        ("treasures", {"spells": True}, "`spells` needs a rule with the role `heights`"),
        ("master", {"bonus": True}, "`bonus` needs a rule with the role `deck`"),
        ("night", {"return-home": True}, "`nightfall` and `return-home` cannot"),
    ],
)
def test_a_mix_that_cannot_work_is_refused_with_the_reason(theme, rules, reason):
    with pytest.raises(ThemeError, match=reason):
        new_game(theme, rules=rules)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("theme", "rules"),
    [
        ("treasures", {"hourglasses": True, "advice": True}),
        ("treasures", {"shared-goal": True, "goal-deck": False, "return-home": False}),
        ("powers", {"bonus": True, "hourglasses": {"extra": "turn"}}),
        ("night", {"bonus": True, "advice": True, "goal-deck": {"any-order": True}}),
        ("master", {"powers": True, "return-home": True}),
        ("pokemon", {"heights": True, "spells": True, "centre-rune": True}),
    ],
)
def test_rules_mix(theme, rules):
    check_conformance(theme, rules=rules, players=3, games=1)


def test_any_rules_piece_can_be_offered_for_advice_if_it_says_where_it_is_kept():
    def setup(self, draft):
        for seat in draft.seats:
            draft.add_pile("purse", seat, ["gem", "gem", "key"], held=True)

    pieces = {"gem": Item("Gem", "💎", traits={"traded-in": "purse"}), "key": Item("Key", "🔑")}
    game = hoop("master", tokens={"1": "c5"}, rules=load_rule_with(pieces=pieces, setup=setup))
    assert legal(game, "offer") == ["offer gem", "offer hourglass"]
    game.play("offer gem")
    assert legal(game, "offer") == ["offer hourglass"]
    play(game, "ask", "advise left 4 NESW b1", WAIT, "walk b1")
    assert [pile(game, "purse", seat).count("gem") for seat in (0, 1)] == [1, 3]
