import pytest

from helpers import THEMES, cell_of, fake_package, played_on, run_python, write
from labyrinth import load_theme, new_game
from labyrinth.testing import state_of

SMALL_BOARD = (
    "board:\n  map: |\n    ┌ . ┬ . ┐\n    . . . . .\n    ├ . ┼ . ┤\n    . . . . .\n    └ . ┴ . ┘\n"
)


def design(text):
    return load_theme(write("t.yaml", text))._design


def fruit(count):
    return "items: {" + ", ".join(f"fruit{n}: 🍎" for n in range(count)) + "}\n"


def test_ids_that_all_exist_in_the_parent_change_just_those_items():
    items = design("extends: master\nitems: {7: 🐦, 25: {name: Holly}}").items
    assert len(items) == 21
    assert (items["7"].name, items["7"].picture, items["7"].value) == ("Raven feather", "🐦", 7)
    assert (items["25"].name, items["25"].picture) == ("Holly", "labyrinth:things/mistletoe")
    assert design("extends: treasures\nitems: {CROWN: 🎩}").items["crown"].picture == "🎩"


def test_other_ids_replace_the_list_and_a_short_one_is_spread_over_fixed_and_loose_tiles():
    game = new_game(write("t.yaml", "extends: treasures\n" + fruit(4)), seed=1)
    view = game.view(None)
    assert cell_of(game, "fruit0") == cell_of(new_game("treasures"), "crown")
    assert sorted(item["cell"] in view["fixed"] for item in view["items"]) == [
        False,
        False,
        True,
        True,
    ]


def test_a_reskin_of_master_keeps_its_values_and_drops_formulas_that_name_a_missing_one():
    whole, short = design("extends: master\n" + fruit(21)), design("extends: master\n" + fruit(18))
    assert whole.items["fruit20"].value == 25
    assert len(whole.resolved()["rules"]["formulas"]["cards"]) == 21
    cards = short.resolved()["rules"]["formulas"]["cards"]
    assert (len(cards), max(map(max, cards))) == (12, 18)


def test_null_removes_an_item_and_the_others_keep_their_places():
    game = new_game(write("t.yaml", "extends: treasures\nitems: {crown: null}"))
    assert (cell_of(game, "crown"), cell_of(game, "chest"), len(game.view(None)["items"])) == (
        None,
        "c5",
        23,
    )


def test_pawns_follow_the_same_scheme():
    pawns = design("extends: treasures\npawns: {cat: 🐈, dog: 🐕}").pawns
    assert [(pawn.name, pawn.shape) for pawn in pawns[:3]] == [
        ("Cat", "circle"),
        ("Dog", "triangle"),
        ("Blue", "square"),
    ]


def test_switching_a_rule_keeps_its_options_and_null_forgets_them():
    write("off.yaml", "extends: master-1991\nrules: {hourglasses: false}")
    write("gone.yaml", "extends: master-1991\nrules: {hourglasses: null}")
    for parent, extra in (("off", "turn"), ("gone", "walk")):
        rules = design(f"extends: {parent}.yaml\nrules: {{hourglasses: true}}").resolved()["rules"]
        assert rules["hourglasses"]["extra"] == extra


@pytest.mark.slow
def test_the_order_of_rules_means_nothing():
    rules = {"bonus": True, "powers": True, "hourglasses": True}
    games = [
        new_game("treasures", seed=1, rules=dict(order))
        for order in (rules.items(), reversed(rules.items()))
    ]
    assert played_on(games[0], 30).view(0) == played_on(games[1], 30).view(0)


def test_the_name_description_and_credits_are_not_inherited():
    child = design("extends: pokemon")
    assert (child.name, child.description, child.credits) == ("t", "", "")


@pytest.mark.parametrize(
    ("parent", "change"), [("treasures", "items: {crown: 🐱}"), ("master", ""), ("grand", "")]
)
def test_a_new_map_replaces_the_whole_board_and_what_is_inherited_is_cut_to_fit(parent, change):
    game = new_game(write("t.yaml", f"extends: {parent}\n{SMALL_BOARD}{change}"), 4, seed=1)
    assert game.view(None)["pawns"] == ["a1", "e1", "e5", "a5"]
    assert played_on(game).outcome is not None


def test_any_rectangle_any_sliding_lines_and_all_five_shapes():
    text = f"""extends: treasures
{fruit(4)}board:
  map: |
    ES . . ?
    .  . . .
    ╚  . . NW
  slides: [B, 2]
  homes: [a1, d3]
  tiles:
    straight: 1
    corner: 2
    junction: 2
    cross: 3
    dead-end: [{{traits: {{trap: true, depth: 2}}}}]
"""
    game = new_game(write("t.yaml", text), seed=1)
    assert game.view(None)["entries"] == ["top b", "bottom b", "left 2", "right 2"]
    assert list(game.view(None)["traits"].values()) == [{"trap": True, "depth": 2}]
    assert len({tile.shape for tile in state_of(game).board.tiles().values()}) == 5


def test_anchors_and_merge_keys_work():
    items = design(
        "extends: treasures\nitems: {owl: &bird {emoji: 🐦, value: 2}, bat: {<<: *bird, value: 3}}"
    ).items
    assert (items["bat"].picture, items["bat"].value) == ("🐦", 3)


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
def test_a_resolved_theme_plays_the_same_game_by_itself(theme, cli):
    status, text = cli("check", theme, "--resolved")
    assert (status, "extends" in text) == (0, False)
    assert new_game(write("t.yaml", text), seed=1).view(0) == new_game(theme, seed=1).view(0)


def test_themes_are_found_by_folder_and_in_the_users_folder(
    tmp_path,
):
    write("cove/theme.yaml", "extends: junior")
    write(tmp_path / "home/themes/Mine.yml", "extends: junior")
    write(tmp_path / "home/themes/master/master.yaml", "name: Impostor\nextends: junior")
    names = [load_theme(name).name for name in ("cove", "mine", "labyrinth:master", "user:master")]
    assert names == ["cove", "Mine", "Master", "Impostor"]


def test_a_packages_theme_is_found_without_running_its_code():
    modules = {
        "acme/__init__.py": "raise SystemExit(3)",
        "acme/cove.yaml": "name: Acme Cove\nextends: junior",
    }
    site = fake_package("acme", "[labyrinth.themes]\ncove = acme", modules)
    result = run_python("-m", "labyrinth", "check", "cove", "acme:cove", PYTHONPATH=site)
    assert (result.returncode, result.stdout.count("no problems")) == (0, 2)
