import pytest

from helpers import load_rule_with, played_on, write
from labyrinth import Item, ThemeError, load_game, load_theme, new_game
from labyrinth.hooks.mixing import mend_mix
from labyrinth.hooks.registry import find_rule, load_rule
from labyrinth.sentences import reading, spoken
from pictured import design_of

DRAGON = {"dragon": True, "guards": True, "loose-tokens": True, "printed-items": False}


def test_one_message_has_every_rule_to_add_and_to_drop():
    with pytest.raises(ThemeError) as caught:
        load_theme(write("t.yaml", "extends: treasures\nrules: {dragon: true}"))
    assert str(caught.value) == (
        "t.yaml:2:9: `dragon` needs a rule with the role `guards`; to mend the mix, write "
        "`guards: true`, `loose-tokens: true` and `printed-items: false` under `rules`"
    )


def test_what_the_author_has_switched_off_is_not_advised():
    with pytest.raises(ThemeError) as caught:
        new_game("treasures", rules={"dragon": True, "loose-tokens": False})
    assert "loose-tokens: true" not in str(caught.value)


@pytest.mark.parametrize(
    ("theme", "rule", "mend"),
    [
        ("treasures", "bonus", ((), ())),
        ("treasures", "spells", (("heights",), ())),
        ("treasures", "shared-goal", ((), ("goal-deck",))),
        ("master", "bonus", (("goal-deck",), ("lowest-token",))),
    ],
)
def test_the_fewest_changes_are_found(theme, rule, mend):
    rules = {choice.key: choice.rule for choice in design_of(theme).rules}
    assert mend_mix(rules | {rule: load_rule(find_rule(rule))}, keep={rule}) == mend


def test_an_item_makes_way_for_a_piece_with_its_id_and_keeps_its_name():
    rules = "".join(f"  {key}: {value}\n" for key, value in DRAGON.items())
    design = design_of(write("t.yaml", f"extends: treasures\nrules:\n{rules}"))
    assert (design.item("dragon-item").picture, design.item("dragon").picture) == ("🐉", "🐲")
    with reading("de"):
        assert [spoken(design.item(i).name) for i in ("dragon-item", "owl")] == ["Drache", "Eule"]
    game = played_on(new_game("t.yaml", seed=1), 20)
    game.save("game.json")
    again = load_game("game.json")
    assert again.view(0) == game.view(0)
    assert {"dragon", "dragon-item"} <= new_game("t.yaml").state.tokens.keys()


def test_so_it_does_for_a_rule_that_only_one_seat_has():
    theme = "extends: junior\nitems: {fly: 🪰, fly-item: 🐈, b: 🐕, c: 🐁}\nplayers: {max: 2}"
    rules = load_rule_with(pieces={"fly": Item("Fly", "🪶")}, seat_options=("enabled",))
    game = new_game(write("t.yaml", theme), seat_rules={1: rules})
    assert list(game.state.items) == ["fly-item-item", "fly-item", "b", "c"]


def test_a_board_with_no_push_is_not_advised_to_drop_the_rule_that_gives_it_a_turn():
    with pytest.raises(ThemeError) as caught:
        new_game("twist", rules={"bonus": True})
    assert "twist: false" not in str(caught.value)
