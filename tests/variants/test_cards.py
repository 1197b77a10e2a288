from collections import Counter

import pytest

from helpers import legal, pile, play, played_on, problems, score, write
from hosted import Seated
from labyrinth import Cell, Tile, load_game, make_bot, new_game
from labyrinth.host.host import Host
from labyrinth.testing import check_conformance, drawn_game

CROSS = "NESW[owl,bat]"


def table(board, hand=(CROSS,), stock=("EW[map,ring]",), players=2, **items):
    hands = [list(hand), ["ES[crown,keys]"] if stock else []][:players]
    piles = {"hand": hands, "stock": list(stock)}
    return drawn_game(
        "cards", f"_ _ _ _ _\n{board}", pawns=[], players=players, piles=piles, items=items
    )


def laid(game):
    return " ".join(map(str, game.state.board.cells))


def all_cards(game):
    state = game.state
    held = [card for pile in state.piles for card in pile.items]
    return sorted([*held, *(tile.id for tile in state.board.tiles().values())])


def test_four_of_fifty_cards_lie_in_a_square_and_each_player_holds_two_in_secret():
    game = new_game("cards", 6, seed=1)
    assert laid(game) == "l12 m12 l13 m13"
    assert [len(pile(game, "hand", seat, seat)) for seat in range(6)] == [2] * 6
    assert pile(game, "hand", 1, 0) is pile(game, "stock", None, 0) is None
    cards = all_cards(game)
    assert len(set(cards)) == 50 and cards == all_cards(new_game("cards", 1, seed=2))
    assert {len(set(Tile.parse(card).items)) for card in cards} == {2}
    shown = Counter(item for card in cards for item in Tile.parse(card).items)
    assert (len(shown), set(shown.values())) == (24, {4, 5})


def test_a_card_must_continue_a_path_but_may_meet_a_wall_too():
    game = table("_ ┌ ╴ _ _\n_ _ │ _ _", hand=["ES[owl,bat]"])
    ways = ["b3 NE", "b3 NW", "c4 NE", "c4 NW"]
    assert legal(game) == [f"lay ES[owl,bat] {way}" for way in ways]


def test_joined_cards_that_share_a_treasure_are_taken_and_the_new_one_stays():
    game = table("_ ─ ┬ ─ _\n_ _ ─ _ _", owl=["b2", "c3"], bat="d2", ring="b2")
    events = play(game, f"lay {CROSS} b3 NESW")  # it joins c3 alone
    assert laid(game) == "b2 c2 d2 b3"
    assert [event.text for event in events if event.text][1] == "Red takes a card: Owl."
    assert (score(game, 0), pile(game, "hand", 0, 0)) == ({"Cards": 1}, ["EW[map,ring]"])


def test_a_card_stays_if_taking_it_would_split_the_table():
    game = table("_ ─ ─ ─ _", owl="c2")
    play(game, f"lay {CROSS} e2 NESW")
    assert (laid(game), game.actor) == ("b2 c2 d2 e2", 1)


def test_but_it_goes_if_what_hangs_from_it_goes_too():
    game = table("_ ─ ─ ─ _", owl="c2", bat="b2")
    play(game, f"lay {CROSS} e2 NESW")
    assert laid(game) == "d2 e2"


def either_or():
    return table("_ ┼ ┼ ┼ _\n_ ┼ _ _ _", owl=["c2", "d2"], bat="b3")


@pytest.mark.parametrize(("cell", "left"), [("c2", "b2 b3 c3"), ("b3", "b2 c2 c3")])
def test_where_either_of_two_could_be_taken_the_player_chooses(cell, left):
    game = either_or()
    play(game, f"lay {CROSS} c3 NESW")
    assert (laid(game), legal(game)) == ("b2 c2 b3 c3", ["take c2", "take b3"])
    play(game, f"take {cell}")
    assert (laid(game), game.actor, score(game, 0)) == (left, 1, {"Cards": 2})


def test_with_no_open_path_a_card_is_discarded():
    game = table("_ ╶ ╴ _ _")
    assert legal(game) == [f"discard {CROSS}"]
    play(game, f"discard {CROSS}")
    assert (pile(game, "discards", None), pile(game, "hand", 0, 0)) == ([CROSS], ["EW[map,ring]"])


def test_cards_that_reach_the_boards_edge_move_over_so_that_no_place_is_lost():
    game = table("_ ─ ─ _ _")
    play(game, f"lay {CROSS} a2 NESW")
    assert laid(game) == "l13 m13 n13"
    assert "lay ES[crown,keys] k13 NE" in legal(game)


def test_the_last_card_ends_the_game_once_its_player_has_chosen_what_to_take():
    game = table("_ ┼ ┼ _ _\n_ ┼ _ _ _", stock=(), owl="c2", bat="b3")
    play(game, f"lay {CROSS} c3 NESW")
    assert game.outcome is None
    play(game, "take c2")
    assert game.outcome.winners == [0]


@pytest.mark.parametrize(("cards", "turns"), [("all", 46), ("equal-turns", 44), ("half", 20)])
def test_cards_may_be_put_aside_so_that_four_players_have_equal_turns(cards, turns):
    game = new_game("cards", 4, seed=1, rules={"lay-cards": {"cards": cards}})
    assert played_on(game, bot="random").state.turn + 1 == turns


def test_a_tie_is_shared():
    game = table("_ ─ ─ _ _", stock=())
    play(game, f"lay {CROSS} d2 NESW")
    assert game.outcome.winners == [0, 1]


@pytest.mark.parametrize(("items", "winners"), [({}, []), ({"owl": "b2"}, [0])])
def test_the_patience_is_won_with_ten_cards_left_over(items, winners):
    game = table("_ ┼ ┼ ┼ ┼\n_ ┼ ┼ ┼ ┼\n_ ┼ ┼ _ _", stock=(), players=1, **items)
    play(game, f"lay {CROSS} d4 NESW")
    assert game.outcome.winners == winners


def test_in_teams_partners_see_each_others_hands_and_win_together():
    theme = write("pairs.yaml", "extends: cards\nrules: {teams: true}")
    game = new_game(theme, 4, seed=1)
    assert [pile(game, "hand", seat, 0) is not None for seat in range(4)] == [1, 0, 1, 0]
    cards = Seated(Host(game._moment), 0).update["scene"]["cards"]
    assert [(c["title"], len(c["figures"])) for c in cards] == [("", 1), ("", 1), ("Blue", 2)]
    points = list(map(played_on(game).state.points, range(4)))
    totals = [points[seat] + points[seat - 2] for seat in range(4)]
    assert game.outcome.winners == [seat for seat in range(4) if totals[seat] == max(totals)]


@pytest.mark.slow
def test_teams_of_six_conform():
    check_conformance("cards", rules={"teams": True}, players=6, games=1)


def test_a_save_keeps_the_hands_and_both_treasures_of_each_card():
    game = played_on(new_game("cards", 3, seed=1), 9)
    game.save("game.json")
    assert all_cards(load_game("game.json")) == all_cards(game)
    assert load_game("game.json").view(1) == game.view(1)


@pytest.mark.parametrize("bot", ["medium", "hard", "expert"])
def test_a_bot_takes_the_most_that_it_can(bot):
    game = table("_ ─ ┬ ─ _", hand=["EW[map,ring]", CROSS], owl="b2", bat="d2", ring="b2")
    game.play(make_bot(bot, 1).choose(game))
    assert score(game, 0) == {"Cards": 2}


def test_a_board_with_no_stock_and_a_rule_that_walks_or_pushes_are_refused():
    assert "t.yaml:2:9: `lay-cards` needs `board.grows" in problems(
        "extends: cards\nboard: {tiles: {straight: 0, corner: 0, junction: 0}}"
    )
    assert "t.yaml:2:9: `hourglasses` needs pawns" in problems(
        "extends: cards\nrules: {hourglasses: true}"
    )
    assert "t.yaml:2:9: `lay-cards` and `no-push-back` cannot" in problems(
        "extends: cards\nrules: {no-push-back: true}"
    )


# On screen


def test_a_preview_ticks_what_would_be_taken_and_asks_about_what_must_be_chosen():
    red = Seated(Host(either_or()._moment), 0)
    look = red.ask("look", chosen=f"lay {CROSS} ...", tried=f"lay {CROSS} c3 NESW")
    keys = {sprite[0] for sprite in look["choice"]["patch"]["sprites"]}
    assert {key for key in keys if key.endswith((":tick", ":ask"))} == {
        "lifted d2:tick",
        "lifted c2:ask",
        "lifted b3:ask",
    }
    assert {"c3:", "c3:item 0", "c3:item 1"} <= keys


def test_a_card_is_seen_to_land_and_each_that_it_takes_to_go_to_its_player():
    host = Host(table("_ ─ ─ ─ ─", owl=["b2", "c2"], bat="d2")._moment)
    red, watcher = Seated(host, 0), Seated(host)
    red.play(f"lay {CROSS} f2 NESW")
    scene = watcher.update["scene"]
    landing, *going = scene["animation"]
    assert ["f2:"] in [motion["keys"] for motion in landing["motions"]]
    assert [{motion["seat"] for motion in phase["motions"]} for phase in going] == [{0}] * 3
    stage = next(s for m in watcher.messages[::-1] if (s := m.get("scene", {}).get("stage")))
    assert {"b2", "g2"} <= {spot["key"] for spot in stage["spots"]}


def test_a_hand_shows_out_of_turn_to_its_owner_and_at_a_shared_screen_only_to_a_peek():
    game = new_game("cards", 2, seed=1)
    host, hands = Host(game._moment), [game.state.pile("hand", seat) for seat in (0, 1)]
    yellow, shared = Seated(host, 1), Seated(host, 0, 1)
    cards = yellow.update["scene"]["cards"]
    shown = [[s[1] for s in card["figures"][0] if s[1].startswith("item/")] for card in cards]
    assert shown == [[f"item/{id_}" for id_ in Tile.parse(card).items] for card in hands[1]]
    assert [card["figures"] for card in shared.update["scene"]["cards"]] == [[]]
    unseen = [*hands[0], *game.state.pile("stock", None)]
    assert not any(card in str(yellow.messages) for card in unseen)
    assert not any(card in str(shared.messages) for card in (*unseen, *hands[1]))
    options = shared.ask("peek")["scene"]["choice"]["options"]
    assert {option["key"] for option in options} == set(hands[0])
    hint = shared.ask("hint")["hint"]
    assert hint["secret"] and hint["patch"]


def test_nor_does_a_shared_screen_offer_the_last_card_unasked():
    shared = Seated(Host(table("_ ─ ─ _ _", stock=())._moment), 0, 1)
    assert shared.update["actions"] == []


def test_taking_back_a_draw_is_told_to_all():
    game = played_on(new_game("cards", 2, seed=1), 1)
    assert game._moment.revealed()


def test_the_picture_is_a_square_round_the_cards_that_seldom_moves():
    game = new_game("cards", 2, seed=1)
    host, bot = Host(game._moment), make_bot("easy", 1)
    screens, boxes = [Seated(host, 0), Seated(host, 1)], []
    while game.actor is not None:
        screens[game.actor].play(str(action := bot.choose(game)))
        game.play(action)
        if stage := screens[0].update["scene"].get("stage"):
            boxes.append(stage["box"])
            spots = {Cell.parse(spot["key"]) for spot in stage["spots"]}
        board = game.state.board
        free = {gap for cell in board.cells for gap in board.gaps_beside(cell).values()}
        assert not boxes or free <= spots
    assert 0 < len(boxes) <= 15 and all(box[2] == box[3] <= 1500 for box in boxes)


def test_two_at_one_window_peek_and_then_pick_a_card_a_place_and_a_turning(player):
    player.start(table("_ ─ ─ _ _", hand=["ES[owl,bat]"], stock=(), owl="b2"))
    assert not player.has(("choice", "ES[owl,bat]"))
    player.click("card", ("choice", "ES[owl,bat]"), "d2")
    player.hover(("choice", "SW"))
    assert list(player.pictures("badge/tick")) == ["lifted b2:tick"]
    player.click(("choice", "SW"))
    player.settle()
    assert "Red wins!" in player.text()


def test_half_a_deck_leaves_a_name_free_for_the_goal_decks_own_rest():
    rules = {"lay-cards": {"cards": "half"}, "goal-deck": {"cards": 1}}
    state = new_game("cards", 2, seed=1, rules=rules).state
    assert (len(state.pile("undealt", None)), len(state.pile("unplayed", None))) == (22, 24)
