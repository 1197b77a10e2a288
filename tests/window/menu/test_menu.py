import pytest

from helpers import THEMES, load_rule_with, write
from labyrinth import Seat, SetupError
from labyrinth.theme.finding import user_theme_folder
from labyrinth.theme.seat_rules import seat_rules_of
from labyrinth.window.screens.people import add_game


def test_the_menu_sets_names_bots_who_starts_and_options_and_remembers_them(player):
    player.click(
        ("theme", "master"),
        ("players", "right"),
        (("seat", 2), "right"),
        ("first", "right"),
        ("name", 0),
    )
    player.shell.typed("Zoëx")
    player.press("backspace")
    player.click(
        ("tab", "options"), ("advice", "enabled"), (("hourglasses", "extra"), "right"), "play"
    )
    for _ in range(2):
        match = player.moment.match
        assert match.seats == (Seat("Zoë"), Seat("Yellow", "easy"), Seat("Blue", "medium"))
        rules = match.design.resolved()["rules"]
        assert (match.first, "advice" in rules, rules["hourglasses"]["extra"]) == (1, False, "turn")
        player.restart().click("play")


def test_a_dropped_theme_is_listed_and_a_broken_one_shows_its_error(player, tmp_path):
    write(tmp_path / "home/themes/bad.yaml", "extends: treasures\nitmes: {}")
    player.restart().click(("theme", "user:bad"))
    assert "did you mean `items`" in player.text()
    assert not player.has("play")
    player.drop(write("cove/theme.yaml", "name: Cove\nextends: junior").parent)
    player.click("play")
    assert player.moment.match.design.name == "Cove"
    assert "Cove" in player.restart().text()


def test_the_menu_offers_only_values_that_an_options_schema_allows(player):
    schema = {
        "size": {"type": "integer", "minimum": 1, "maximum": 12, "multipleOf": 5, "default": 5}
    }
    load_rule_with(schema=schema)
    player.drop(write("t.yaml", "extends: junior\nrules: {odd: true}"))
    player.click(("tab", "options"))
    seen = []
    for _ in range(2):
        player.click((("local:odd", "size"), "right"))
        seen += [o.value for o in player.shell.top.panel.setup.options() if o.name == "size"]
    assert seen == [10, 5]


def test_a_handicap_and_a_short_game_reach_the_game_and_its_rules_page_and_are_remembered(player):
    cards = ("goal-deck", "cards")
    player.click(
        ("length", "right"), ("handicap", 1), (cards, "right"), ("return-home", "enabled"), "close"
    )
    assert "Cards to find: 1 · Return home: no" in player.text()
    player.click("play")
    state = player.moment.state
    assert [len(state.pile("deck", seat)) + 1 for seat in (0, 1)] == [6, 1]
    player.press("f1")
    assert all(w in player.text() for w in ("For Blue: You have 1 card", "does not apply to Blue."))
    assert all(words in player.restart().text() for words in ("Short game", "Cards to find: 1"))
    player.click(("handicap", 1), "reset", "close", ("length", "right"), "play")
    assert [len(player.moment.state.pile("deck", seat)) + 1 for seat in (0, 1)] == [12, 12]


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
def test_every_game_has_a_short_length(player, theme):
    def to_find(*clicks):
        player.restart().click(("theme", theme), *clicks, "play")
        state = player.moment.state
        if stock := state.pile("stock", None):
            return len(stock) + sum(len(state.pile("hand", seat)) for seat in state.seats)
        return len(state.items) - len(state.pile("left-out", None) + state.pile("undealt", None))

    assert to_find() >= 2 * to_find(("length", "right")) - 1


def test_switching_teams_on_seats_four(player):
    player.click(("tab", "options"), ("teams", "enabled"), "play")
    assert player.controller.view["teams"] == [[0, 2], [1, 3]]


def test_a_handicap_for_a_rule_that_is_then_switched_off_is_dropped(player):
    player.click(("theme", "master"), ("handicap", 0), (("hourglasses", "count"), "right"), "close")
    player.click(("tab", "options"), ("hourglasses", "enabled"), "play")
    assert player.moment.state.held(0) == []


def name_seat(player, seat, name):
    player.click(("name", seat))
    for _ in range(10):
        player.press("backspace")
    player.shell.typed(name)
    player.press("enter")


def test_a_player_picks_a_pawn_which_sets_their_colour_and_corner_and_is_kept(player):
    player.click(("theme", "pokemon"), ("pawn", 0), ("pick", 1), "play")
    for _ in range(2):
        assert player.controller.view["names"] == ["Pikachu", "Squirtle"]
        assert player.controller.view["homes"] == player.controller.view["pawns"] == ["g1", "g7"]
        player.play_like_a_bot()
        player.restart().click("continue")
    player.restart().click(("theme", "grand"), "play")
    assert player.controller.view["names"][0] == "Yellow"


def test_picking_anothers_pawn_swaps_the_two(player):
    player.click(("pawn", 0), ("pick", 2), "play")
    assert player.controller.view["names"] == ["Blue", "Red"]


@pytest.mark.parametrize("way", ["picked", "typed"])
def test_someone_who_has_played_before_gets_their_pawn_their_handicap_and_their_wins(player, way):
    name_seat(player, 0, "Zoë")
    player.click(
        ("pawn", 0), ("pick", 3), ("handicap", 0), ("return-home", "enabled"), "close", "play"
    )
    add_game(player.shell.settings, "zoë", "Treasures", won=True)
    player.restart().click(("pawn", 0), ("pick", 0), ("handicap", 0), "reset", "close")
    name_seat(player, 0, "Max")
    player.click("play")
    player.restart().click(("theme", "bonus"), *[(("seat", 1), "left")] * 2)
    player.click(("pawn", 1), ("person", "Zoë")) if way == "picked" else name_seat(player, 1, "ZOË")
    assert "1 Zoë" in player.text()
    player.click("play")
    assert (player.controller.view["names"], player.controller.view["homes"]) == (
        ["Max", "Zoë"],
        ["a1", "a7"],
    )
    assert seat_rules_of(player.moment.match.design) == {"1": {"return-home": {"enabled": False}}}


def test_nonsense_about_people_in_the_settings_is_ignored(player):
    people = {
        "A": {"color": 3, "wins": "many", "handicap": [1]},
        "B": {"color": "#3fb354", "handicap": {"x": {"y": 1}}},
    }
    player.restart(people=people).click(("pawn", 0), ("person", "B"), "play")
    assert player.controller.view["names"][0] == "B"


def test_the_rules_can_be_read_from_the_menu_as_they_are_set(player):
    player.click(("length", "right"), "rules")
    assert "How to play Treasures How to win You have 6 cards" in player.text()


def test_every_game_has_its_own_cover_its_ages_and_its_length_and_keeps_them_on_returning(player):
    player.drop(write("cove.yaml", "extends: junior\nages: 3"))
    player.shell.canvas()
    player.wait(lambda: not player.shell.top.moving)
    covers = [listing.cover for listing in player.shell.top._listings]
    assert len({cover.image.tobytes() for cover in covers}) == len(THEMES) + 1
    assert "3+ 15 min cove" in player.text()
    player.click("play", "menu")
    drawn = {id(stamp.image) for stamp in player.shell.canvas().stamps}
    assert all(id(cover.image) in drawn for cover in covers)


@pytest.mark.slow
def test_a_seat_steps_up_through_the_bots_and_the_strongest_plays(player):
    player.click(("theme", "junior"), (("seat", 1), "left"))
    for level in ("Gentle", "Easy", "Medium", "Hard"):
        assert f"{level} bot" in player.text()
        player.click((("seat", 1), "right"))
    assert "Expert bot" in player.text()
    player.click("play")
    player.settle()
    player.play_like_a_bot()
    player.play_like_a_bot()
    player.settle()
    assert (player.moment.match.seats[1].bot, player.moment.state.turn) == ("expert", 2)


def listed(player):
    player.shell.canvas()
    player.wait(lambda: not player.shell.top.moving)
    keys = (spot.key for spot in player.shell.canvas().hotspots)
    return [key[1] for key in keys if isinstance(key, tuple) and key[0] == "theme"]


def test_all_our_games_are_on_one_page_and_shelves_find_those_on_any(player):
    for number in range(7):
        write(user_theme_folder() / f"own{number}.yaml", f"extends: twist\nages: {12 - number}")
    player.restart(size=(1024, 600))
    assert set(THEMES) < set(listed(player))
    assert "user:own6" not in listed(player)
    player.choose(("shelf", "young"))
    assert {"junior", "user:own6"} <= set(listed(player))
    assert not {"master", "user:own5"} & set(listed(player))
    player.click(("shelf", "own"))
    assert listed(player) == [f"user:own{number}" for number in range(7)]
    player.drop(write("cove.yaml", "extends: junior"))
    assert len(listed(player)) == 8


def test_racers_are_not_asked_who_starts(player):
    player.click(("theme", "dash"))
    assert "2 players" in player.text()
    assert not player.has(("first", "right"))


def test_whoever_plays_alone_is_not_asked_who_starts(player):
    player.click(("shelf", "alone"))
    assert "treasures" not in listed(player)
    player.click(("theme", "together"))
    assert player.has(("first", "right"))
    player.click(("players", "left"))
    assert "1 player" in player.text()
    assert "First" not in player.text()


def test_the_menu_offers_only_as_many_cards_as_can_be_dealt(player):
    cards = ("goal-deck", "cards")
    player.click(("tab", "options"), (cards, "left"), ("tab", "players"))
    setup = player.shell.top.panel.setup
    assert setup.offered()[0].value == 12
    player.click(("players", "right"), ("handicap", 0))
    player.click(*[(cards, "left")] * 5, "close")
    assert [setup.offered(seat)[0].values[-1] for seat in (0, 1)] == [8, 13]
    player.click("play")
    assert [len(player.moment.state.pile("deck", seat)) + 1 for seat in range(3)] == [3, 8, 8]


def test_a_switch_that_cannot_be_played_is_refused_at_once_and_by_name(player):
    def setup(self, draft):
        if self.options["moat"]:
            raise SetupError("there is no room for it", option="moat")

    load_rule_with(schema={"moat": {"type": "boolean", "default": False}}, setup=setup)
    player.drop(write("t.yaml", "extends: junior\nrules: {odd: true}"))
    player.click(("tab", "options"), ("local:odd", "moat"))
    assert "Moat: there is no room for it" in player.text()
