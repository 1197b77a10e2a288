"""Handicaps and pawns belong to the people who play."""

import pytest

from window.menu.test_menu import name_seat

CARDS = ("goal-deck", "cards")


def give_cards(player, seat, cards):
    player.click(("handicap", seat))
    while f"Cards to find {cards} " not in player.text():
        player.click((CARDS, "right"))
    player.click("close")


def dealt(player):
    player.click("play")
    return [seat["total"] for seat in player.controller.standings["seats"]]


def test_a_head_start_is_set_aside_where_it_would_be_a_burden_and_comes_back(player):
    player.click(("theme", "pokemon"), ("length", "right"))
    name_seat(player, 0, "Zoë")
    give_cards(player, 0, 3)
    assert dealt(player) == [3, 6]
    player.restart().click(("theme", "towers"), *[("players", "right")] * 2, ("length", "right"))
    assert "Cards to find: 3" not in player.text()
    assert len(set(dealt(player))) == 1
    player.restart().click(("theme", "treasures"))
    assert dealt(player) == [3, 6, 6, 6]


def test_a_harder_game_is_kept_but_never_turns_into_a_head_start(player):
    player.click(("length", "right"))
    give_cards(player, 0, 8)
    assert dealt(player) == [8, 6]
    assert dealt(player.restart()) == [8, 6]
    player.restart().click(("length", "right"))
    assert dealt(player) == [12, 12]


def test_more_hourglasses_never_turn_into_fewer(player):
    more = (("hourglasses", "count"), "right")
    player.click(("theme", "master"), ("handicap", 0), more, "close")
    player.click(("tab", "options"), more, more, "play")
    assert [len(player.moment.state.held(seat)) for seat in (0, 1)] == [5, 5]


@pytest.mark.parametrize("restarted", [False, True])
def test_a_handicap_leaves_the_seat_with_its_person_and_follows_them(player, restarted):
    give_cards(player, 0, 3)
    name_seat(player, 0, "Zoë")
    if restarted:
        assert dealt(player) == [3, 12]
        player.restart()
    name_seat(player, 0, "Dad")
    assert "Cards to find" not in player.text()
    player.click(*[(("seat", 1), "left")] * 2)
    name_seat(player, 1, "zoë")
    assert dealt(player) == [12, 3]


def test_a_bot_does_not_inherit_the_handicap_of_the_person_whose_seat_it_takes(player):
    give_cards(player, 0, 3)
    player.click((("seat", 0), "right"))
    assert dealt(player) == [12, 12]


def test_a_seat_that_is_set_back_to_the_tables_value_follows_the_table(player):
    give_cards(player, 0, 3)
    player.click(("handicap", 0), *[(CARDS, "left")] * 4, "close", ("length", "right"))
    assert dealt(player) == [6, 6]


def test_a_pawn_is_remembered_for_each_game(player):
    def sits_down_to(theme, *picking):
        player.restart(seats=[]).click(("theme", theme))
        name_seat(player, 0, "Zoë")
        player.click(*picking, "play")
        return player.controller.appearance.pawns[0].name

    in_pokemon = sits_down_to("pokemon", ("pawn", 0), ("pick", 3))
    in_duel = sits_down_to("duel", ("pawn", 0), ("pick", 1))
    assert (sits_down_to("pokemon"), sits_down_to("duel")) == (in_pokemon, in_duel)
    player.restart().click(("theme", "pokemon"), "play")  # still in her seat from Duel
    assert player.controller.appearance.pawns[0].name == in_pokemon
