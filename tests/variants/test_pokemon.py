import pytest

from helpers import HOOP, WAIT, pile, play, sought
from labyrinth import new_game
from labyrinth.testing import drawn_game, state_of

POKEMON = {"items": {"eevee": "c1"}, "piles": {"goal": [["eevee"], ["snivy"]], "deck": [[], []]}}


def pokemon(**rules):
    return drawn_game("pokemon", HOOP, pawns=["a1", "e5"], spare="┼", rules=rules, **POKEMON)


def test_pokemon_has_the_board_tiles_and_deal_of_treasures():
    ours, theirs = (new_game(theme, 3, seed=4).view(None) for theme in ("pokemon", "treasures"))
    assert ours["board"] == theirs["board"]
    assert [item["cell"] for item in ours["items"]] == [item["cell"] for item in theirs["items"]]
    assert [p["count"] for p in ours["piles"]] == [p["count"] for p in theirs["piles"]]


def test_pokemon_has_its_pawns_and_24_distinct_pictures():
    game = new_game("pokemon", 4)
    assert set(game.view(None)["names"]) == {"Pikachu", "Bulbasaur", "Charmander", "Squirtle"}
    items = state_of(game).items
    assert len({item.picture for item in items.values()}) == 24
    assert {"chikorita", "sobble", "eevee", "jigglypuff", "snorlax"} <= set(items)


def test_in_pokemon_the_top_card_is_face_up_unless_made_secret():
    assert pile(pokemon(), "goal", 0, viewer=1) == ["eevee"]
    assert sought(pokemon(), None) == ["eevee", "snivy"]
    assert pile(pokemon(**{"goal-deck": {"secret": True}}), "goal", 0, viewer=1) is None


@pytest.mark.parametrize("banned", [False, True])
def test_in_pokemon_pushing_back_is_allowed_unless_banned(banned):
    game = pokemon(**{"no-push-back": True}) if banned else pokemon()
    play(game, WAIT, "stay")
    assert (game.why_not("push right 4 NESW") is not None) == banned


def test_in_pokemon_the_last_capture_wins_unless_home_is_asked_for():
    quick, long = pokemon(), pokemon(**{"return-home": True})
    for game in (quick, long):
        events = play(game, WAIT, "walk c1")
    assert "Charmander captures Eevee." in [event.text for event in events]
    assert (quick.outcome.winners, long.outcome) == ([0], None)
