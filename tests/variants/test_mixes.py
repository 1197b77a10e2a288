import pytest

from helpers import THEMES, WAIT, hoop, legal, load_rule_with, pile, play, played_on, short
from labyrinth import (
    Item,
    Random,
    ThemeError,
    load_theme,
    new_game,
)
from labyrinth.game.themes import checked_design
from labyrinth.hooks.options import option_values
from labyrinth.hooks.registry import find_rule, known_rules, load_rule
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
    check_conformance(theme, rules=short(theme, rules), players=3, games=1)


def random_mix(number):
    """A theme with a few rules switched, and now and then an option or a seat's rule changed."""
    chance = Random("mix", number)
    theme, rules, seat_rules = chance.choice(THEMES), {}, {}
    in_play = {choice.key for choice in checked_design(theme).rules}
    for entry in chance.shuffled(known_rules())[: 1 + chance.below(3)]:
        rules[entry.key] = entry.key not in in_play
    for key in sorted(in_play ^ set(rules)):
        rule = load_rule(find_rule(key))
        for name, schema in rule.schema.items():
            if (values := option_values(schema)[:6]) and not chance.below(4):
                own = name in rule.seat_options and chance.below(2)
                changes = seat_rules.setdefault(1, {}) if own else rules
                changes[key] = {name: chance.choice(values)}
    players = 4 if rules.get("teams") else chance.choice(load_theme(theme).players[:3])
    return {"theme": theme, "players": players, "rules": rules, "seat_rules": seat_rules}


def plays_to_the_end(number):
    """False if it is refused."""
    mix = random_mix(number)
    try:
        new_game(**mix, seed=number)
    except ThemeError:
        return False
    mix["rules"] = short(mix["theme"], mix["rules"])
    game = new_game(**mix, seed=number)
    assert played_on(game, 6000).outcome is not None, mix
    return True


@pytest.mark.slow
@pytest.mark.parametrize("batch", range(4))
def test_a_random_mix_of_rules_is_refused_at_load_or_ends(batch):
    assert sum(map(plays_to_the_end, range(60 * batch, 60 * batch + 60))) >= 5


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
