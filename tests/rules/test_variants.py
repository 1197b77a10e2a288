from collections import Counter

import pytest

from helpers import HOOP, WAIT, legal, pile, play, score, sought
from labyrinth import ThemeError, load_theme, new_game
from labyrinth.testing import drawn_game, state_of


def hoop(theme, pawns=("a1", "e5"), **position):
    return drawn_game(theme, HOOP, pawns=pawns, spare="┼", **position)


def marks(game, kind):
    return [mark["at"] for mark in game.view(None)["marks"] if mark["kind"] == kind]


# Junior


def test_junior_is_5_by_5_with_9_fixed_tiles_and_12_items():
    view = new_game("junior").view(None)
    assert (len(view["board"]), len(view["fixed"]), len(view["items"])) == (5, 9, 12)


def test_whoever_ends_on_the_shared_target_takes_it_and_turns_up_the_next():
    piles = {"goal": ["ball"], "deck": ["kite", "drum"]}
    game = hoop("junior", items={"ball": "c1"}, piles=piles)
    assert sought(game, 0) == sought(game, 1) == sought(game, None) == ["ball"]
    play(game, WAIT, "stay", WAIT, "walk c1")
    assert (pile(game, "collected", 1), sought(game, 0)) == (["ball"], ["kite"])


@pytest.mark.parametrize(
    ("theirs", "winners"), [([], [0]), (["kite"], [0, 1]), (["kite", "drum"], [1])]
)
def test_when_the_last_is_taken_most_items_wins(theirs, winners):
    piles = {"goal": ["ball"], "deck": [], "collected": [[], theirs]}
    game = hoop("junior", items={"ball": "c1"}, piles=piles)
    play(game, WAIT, "walk c1")
    assert game.outcome.winners == winners


def test_a_shared_goal_on_the_classic_board_is_won_on_items_too():
    rules = {"shared-goal": True, "goal-deck": False, "return-home": False}
    piles = {"goal": ["owl"], "deck": [], "collected": [[], ["bat", "ring"]]}
    game = hoop("treasures", items={"owl": "c1"}, piles=piles, rules=rules)
    play(game, WAIT, "walk c1")
    assert game.outcome.winners == [1]


# Towers

HEIGHTS = ["12455", "99999", "99399", "99999", "99999"]


def towers(pawn="a1", **position):
    traits = {
        f"{c}{r + 1}": {"height": int(h)}
        for r, row in enumerate(HEIGHTS)
        for c, h in zip("abcde", row, strict=True)
    }
    traits["spare"] = {"height": 9}
    return drawn_game(
        "towers", "┼┼┼┼┼\n" * 5, pawns=[pawn, "e5"], spare="┼", traits=traits, **position
    )


def test_towers_has_no_walls_and_heights_from_1_to_5():
    tiles = state_of(new_game("towers", seed=1)).board.tiles().values()
    assert {tile.sides for tile in tiles} == {"NESW"}
    assert {tile.traits["height"] for tile in tiles} == {1, 2, 3, 4, 5}


def test_a_step_changes_height_by_one_at_most():
    game = towers()
    game.play(WAIT)
    assert legal(game) == ["walk b1", "stay"]
    assert ["b1", "c1"] in game.view(None)["barriers"]


def test_only_a_turn_that_finds_nothing_earns_a_spell():
    game = towers(items={"bell": "b1"}, piles={"goal": [["bell"], ["egg"]]})
    play(game, WAIT, "walk b1", WAIT, "stay")
    assert pile(game, "spells", 0) == []
    assert pile(game, "spells", 1) in (["up"], ["down"], ["either"])


@pytest.mark.parametrize(
    ("spell", "up", "down"), [("up", True, False), ("down", False, True), ("either", True, True)]
)
def test_a_spell_allows_one_steep_step_in_its_direction(spell, up, down):
    game = towers("d1", piles={"spells": [[spell], []]})
    game.play(WAIT)
    assert (game.why_not(f"cast {spell} e5") is None) == up
    assert (game.why_not(f"cast {spell} a1") is None) == down
    assert game.why_not(f"cast {spell} c3") is not None  # that would take two


def test_a_spell_is_spent_and_its_walk_can_find():
    piles = {"spells": [["up", "down"], []], "goal": [["bell"], ["egg"]]}
    game = towers(items={"bell": "e1"}, piles=piles)
    play(game, WAIT, "cast up e1")
    assert (pile(game, "spells", 0), pile(game, "collected", 0)) == (["down"], ["bell"])


def test_the_items_come_first_then_the_rune_then_home():
    piles = {"goal": [["bell"], ["egg"]], "deck": [[], []], "spells": [["either"] * 5, []]}
    game = towers("c2", items={"bell": "c3"}, piles=piles)
    play(game, WAIT, "cast either c3", WAIT, "stay")
    assert game.view(0)["targets"] == [{"cell": "c3", "item": "rune"}]
    play(game, WAIT, "stay", WAIT, "stay")
    assert game.view(0)["targets"] == [{"cell": "a1", "item": None}]
    play(game, WAIT, "cast either a2", WAIT, "stay", WAIT, "cast either a1")
    assert game.outcome.winners == [0]


# Night


def at_nightfall():
    piles = {"goal": [["owl"], ["bat"]], "deck": [[], ["ring"]], "collected": [["map"], ["keys"]]}
    cells = [f"{c}{r}" for r in (1, 2, 3, 5) for c in "abcde"]
    items = list(state_of(new_game("night")).items)
    items.remove("owl")
    board = "┼┼┼┼┼┼┼\n" * 5
    cells += ["f1", "f2", "f3"]
    printed = dict(zip(items, cells, strict=True)) | {"owl": "g1"}
    return drawn_game("night", board, pawns=["a1", "e5"], spare="┼", items=printed, piles=piles)


def test_night_falls_when_someone_finds_their_last_card_and_nobody_goes_home():
    game = at_nightfall()
    assert marks(game, "dim") == []
    play(game, WAIT, "walk g1")
    assert len(marks(game, "dim")) == 36
    assert (len(sought(game, 0)), len(sought(game, 1)), sought(game, None)) == (3, 3, [])
    assert (score(game, 0), score(game, 1)) == ({"Day": 2, "Night": 0}, {"Day": 1, "Night": 0})


def test_night_cards_score_2_in_any_order_and_the_first_to_finish_draws_a_coin():
    game = at_nightfall()
    play(game, WAIT, "walk g1")
    while game.outcome is None:
        play(game, WAIT, "walk a4" if game.view(0)["pawns"][1] != "e4" else "walk b4", WAIT)
        cell = game.view(0)["targets"][-1]["cell"]
        game.play("stay" if cell == game.view(0)["pawns"][0] else f"walk {cell}")
    assert score(game, 0) in [{"Day": 2, "Night": 6, "Coin": coin} for coin in (1, 3, 5)]
    assert game.outcome.winners == [0]


# Bonus


def about_to_earn(bonus, theme="bonus", piles=None, **position):
    """WAIT pushes out a marked tile, and so would a second WAIT."""
    traits = {"e4": {"bonus": bonus}, "d4": {"bonus": "push-again"}}
    piles = {"goal": [["owl"], ["ring"]], "deck": [["bat", "map"], []]} | (piles or {})
    return hoop(theme, traits=traits, items={"owl": "c1", "bat": "e1"}, piles=piles, **position)


def test_twelve_plain_loose_tiles_are_marked_two_for_each_bonus():
    board = state_of(new_game("bonus", seed=1)).board
    marked = {place: tile for place, tile in board.tiles().items() if tile.traits}
    assert sorted(Counter(tile.traits["bonus"] for tile in marked.values()).values()) == [2] * 6
    assert not any(tile.item or place in board.fixed for place, tile in marked.items())


def test_a_push_that_a_bonus_granted_earns_no_bonus():
    game = about_to_earn("push-again")
    play(game, WAIT, WAIT)
    assert (game.actor, game.view(None)["step"]) == (0, "walk")


def test_a_push_in_a_bonus_turn_earns_no_bonus():
    game = about_to_earn("extra-turn")
    play(game, WAIT, "stay")
    assert game.actor == 0
    play(game, WAIT, "stay")
    assert game.actor == 1


def test_swapping_places_comes_before_the_walk_and_only_once():
    game = about_to_earn("swap-places")
    play(game, WAIT, "swap 1")
    assert game.view(None)["pawns"] == ["e5", "a1"]
    assert (game.view(None)["step"], legal(game, "swap")) == ("walk", [])


@pytest.mark.parametrize(
    ("move", "then"), [("walk e1", "owl"), ("walk c1", "bat"), ("stay", "owl")]
)
def test_two_cards_are_sought_for_that_turn_only(move, then):
    game = about_to_earn("two-cards")
    game.play(WAIT)
    assert sought(game, 0) == ["owl", "bat"]
    game.play(move)
    assert sought(game, 0) == [then]
    state = state_of(game)
    assert sorted(state.pile("goal", 0) + state.pile("deck", 0) + state.pile("collected", 0)) == [
        "bat",
        "map",
        "owl",
    ]


def test_a_changed_card_goes_under_the_deck():
    game = about_to_earn("new-card")
    play(game, WAIT, "redraw")
    assert (sought(game, 0), state_of(game).pile("deck", 0)) == (["bat"], ("map", "owl"))


def test_a_walk_may_go_through_one_wall_in_that_turn_only():
    game = about_to_earn("through-wall")
    game.play(WAIT)
    assert {"breach c3", "breach c5"} <= set(legal(game))
    other = game.copy()
    game.play("breach c3")
    assert (game.view(None)["pawns"][0], game.actor) == ("c3", 1)
    play(other, "stay", WAIT, WAIT)
    assert legal(other, "breach") == []


# Powers


def holding(power, deck=("bat",), pawns=("a1", "e5"), **more):
    piles = {"power": [[power], [power]], "goal": [["owl"], ["ring"]], "deck": [deck, []]}
    game = hoop("powers", pawns, items={"owl": "c5"}, piles=piles, **more)
    game.play(WAIT)
    return game


def test_each_player_holds_one_power_and_two_may_hold_the_same():
    powers = [pile(new_game("powers", 4, seed=1), "power", seat) for seat in range(4)]
    assert all(power in (["fly"], ["jump"], ["twice"]) for power in powers)


def test_flying_reaches_any_tile_once():
    game = holding("fly")
    assert len(legal(game, "fly")) == 24
    play(game, "fly c5", WAIT, "stay", WAIT)
    assert (pile(game, "collected", 0), legal(game, "fly")) == (["owl"], [])


def test_jumping_lands_on_another_pawn():
    game = holding("jump")
    game.play("jump 1")
    assert game.view(None)["pawns"] == ["e5", "e5"]


def test_pushing_twice_comes_before_the_walk():
    game = holding("twice")
    play(game, "twice", WAIT, "walk b1")
    assert game.actor == 1


@pytest.mark.parametrize(
    ("power", "pawns", "before", "winning"),
    [
        ("fly", ["a1", "e5"], [], "fly c5"),
        ("jump", ["a1", "c5"], [], "jump 1"),
        ("twice", ["b5", "e5"], ["twice", WAIT], "walk c5"),
    ],
)
def test_a_power_cannot_make_the_winning_move(power, pawns, before, winning):
    game = holding(power, deck=[], pawns=pawns, rules={"return-home": False})
    play(game, *before)
    assert game.why_not(winning) == "A power cannot make the winning move."


def test_a_second_push_may_not_leave_winning_as_the_only_move():
    board = """
        ╵ │ ╵
        ─ ─ ─
        ╵ │ ╵
    """
    piles = {"power": [["twice"], []], "goal": [[], ["ring"]], "deck": [[], []]}
    game = drawn_game("powers", board, pawns=["a1", "c3"], piles=piles)
    game.play("push top b NS")
    assert legal(game) == ["stay"]


def test_after_a_second_push_a_swap_may_not_leave_winning_as_the_only_move():
    board = """
        ╵ │ ╵
        ─ ─ ─
        ╵ │ ╵
    """
    game = drawn_game(
        "powers",
        board,
        pawns=["c3", "a1"],
        traits={"b3": {"bonus": "swap-places"}},
        piles={"power": [["twice"], []], "goal": [[], ["ring"]], "deck": [[], []]},
        rules={"bonus": True},
    )
    play(game, "push top b NS", "twice", "push top b NS")
    assert game.why_not("swap 1") == "A power cannot make the winning move."
    assert legal(game) == ["stay"]


@pytest.mark.parametrize("formula", [["1", "10", "13"], ["2", "8", "17"]])
def test_whether_a_power_may_end_a_game_on_points_never_rests_on_a_secret(formula):
    piles = {"power": [["fly"], []], "collected": [[], ["1", "10"]], "formula": [["7"], formula]}
    game = hoop("master", tokens={"25": "c5"}, piles=piles, rules={"powers": True})
    game.play(WAIT)
    assert game.why_not("fly c5") is not None


def test_powers_mix_with_bonuses():
    game = about_to_earn("swap-places", "powers", {"power": [["fly"], []]}, rules={"bonus": True})
    game.play(WAIT)
    assert legal(game, "swap") and legal(game, "fly")


# Together


def together(events, pawns=("a1", "e5"), **position):
    piles = {"goal": ["owl", "bat"], "deck": [], "events": events}
    return hoop("together", pawns, items={"owl": "c1", "bat": "e1"}, piles=piles, **position)


def test_the_team_wins_by_finding_everything_even_in_the_last_turn():
    game = together(["calm"] * 2)
    play(game, WAIT, "walk e1", WAIT, "walk c1")
    assert game.outcome.winners == [0, 1]


def test_all_lose_when_the_events_run_out():
    game = together(["calm"] * 2)
    play(game, WAIT, "walk e1", WAIT, "stay")
    assert game.outcome.winners == []


@pytest.mark.parametrize("event", ["twist", "rubble"])
def test_an_event_hits_only_a_loose_tile_with_no_pawn(event):
    hit = set()
    for seed in range(40):
        piles = {"events": [event]}
        game = drawn_game("together", "└└└\n" * 3, pawns=["b1", "b2"], piles=piles, seed=seed)
        tiles = state_of(game).board.tiles()
        hit |= {
            str(at)
            for at, tile in tiles.items()
            if at != "spare" and (tile.traits or tile.sides != "NE")
        }
    assert hit == {"a2", "c2", "b3"}


def test_rubble_blocks_a_tile_until_its_line_next_slides():
    game = together(["calm"] * 3, pawns=["a1"], traits={"b1": {"blocked": True}})
    game.play(WAIT)
    assert game.why_not("walk b1") == "No path leads to b1."
    play(game, "stay", "push top b NESW")
    assert marks(game, "picture") == []
    assert not any(tile.traits for tile in state_of(game).board.tiles().values())


def test_no_bonus_power_or_spell_enters_rubble():
    rules = {"events": True, "powers": True, "heights": True, "spells": True}
    cells = ["spare", *(f"{column}{row}" for column in "abc" for row in "123")]
    traits = {cell: {"height": 1} for cell in cells}
    traits |= {"b1": {"height": 5, "blocked": True}, "c2": {"height": 1, "bonus": "through-wall"}}
    piles = {"power": [["fly"], []], "spells": [["up"], []], "events": ["calm"]}
    for corner in ("╶", "╷"):
        board = f"{corner} ─ ╴\n╵ ╵ ╵\n╵ ╵ ╵"
        game = drawn_game(
            "bonus", board, pawns=["a1", "c3"], traits=traits, piles=piles, rules=rules
        )
        game.play("push left 2 EW")
        assert [text for text in legal(game) if text.endswith(("b1", "c1"))] == ["fly c1"]


def test_harder_levels_have_fewer_events():
    levels = [
        new_game("together", 1, rules={"events": {"difficulty": d}})
        for d in ("easy", "normal", "hard")
    ]
    assert [len(state_of(game).pile("events", None)) + 1 for game in levels] == [34, 29, 26]


# Grand, and mixing


def test_grand_is_9_by_11_for_up_to_six():
    view = new_game("grand", 6).view(None)
    assert (len(view["board"]), len(view["board"][0]), len(set(view["pawns"]))) == (9, 11, 6)
    assert load_theme("grand").players == range(2, 7)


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
