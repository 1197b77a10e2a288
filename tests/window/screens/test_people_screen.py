"""People's records, and renaming, merging and removing them."""

from datetime import date

import pytest

from labyrinth import Seat, new_game
from labyrinth.settings import Settings
from labyrinth.window.screens.people import Handicap, add_game, people, person, remember
from labyrinth.window.screens.progress import Progress
from labyrinth.window.screens.settings import SettingsScreen
from labyrinth.window.screens.tally import count_game

ADA = {
    "color": "#3fb354",
    "handicap": {"goal-deck": {"cards": 3}},
    "wins": 5,
    "games": {"Junior": {"played": 4, "won": 3}},
    "stars": {"a": 3, "b": 1},
    "earlier_stars": {"first": 2},
    "streak": 1,
    "best_streak": 6,
    "days": ["2026-03-01"],
}
ADDA = {
    "color": "#e0413a",
    "handicap": {},
    "wins": 1,
    "games": {"Junior": {"played": 1, "won": 0}, "Duel": {"played": 2, "won": 1}},
    "stars": {"b": 2, "c": 1},
    "earlier_stars": {"first": 1},
    "streak": 2,
    "best_streak": 2,
    "days": ["2026-03-01", "2026-03-02"],
}


@pytest.fixture
def screen(player):
    player.restart(
        SettingsScreen,
        people={"Ada": ADA, "Adda": ADDA},
        seats=[{"name": "Adda", "bot": None}, {"name": "Ada", "bot": None, "leans": {"x.y": 1}}],
        seat_rules={"0": {}, "1": ADA["handicap"]},
        playing="Adda",
    ).click("people")
    return player


def rename(player, name):
    player.click("rename")
    player.type(name)
    player.press("enter")


def names():
    """Of the people, of the remembered seats, and of who is playing."""
    settings = Settings()
    seats = [seat["name"] for seat in settings["seats"]]
    return sorted(settings["people"]), seats, Progress(settings).name


def test_a_record_is_by_game_and_wins_from_before_that_still_count(screen):
    screen.click(("person", "Ada"))
    assert "5 Wins 6 Stars 1 Streak 6 Best streak 1 Days solved" in screen.text()
    assert "Junior 4 3 Earlier games – 2" in screen.text()


@pytest.mark.parametrize("name", ["Bo", "ADDA"])
def test_a_new_name_takes_everything_with_it(screen, name):
    before = person(Settings(), "Adda")
    rename(screen, name)
    assert names() == (sorted(["Ada", name]), [name, "Ada"], name)
    assert person(Settings(), name) == before._replace(name=name)


def test_what_another_window_adds_before_or_after_a_rename_is_kept(screen):
    other = Settings()
    screen.click("rename")
    add_game(other, "Adda", "Duel", won=True)
    screen.type("Bo")
    screen.press("enter")
    Progress(other).record_level("d", 3)
    add_game(other, "Adda", "Duel", won=False)
    bo = person(Settings(), "Bo")
    assert (names()[0], bo.games["Duel"], bo.stars["d"]) == (["Ada", "Bo"], (4, 2), 3)


@pytest.mark.parametrize("way", ["picked", "typed"])
def test_a_merge_asks_first_and_loses_no_record(screen, way):
    for answer in ("close", "confirm"):
        assert names()[0] == ["Ada", "Adda"]
        if way == "typed":
            rename(screen, "ada")
        else:
            for key in (("person", "Ada"), "merge", ("person", "Adda")):
                screen.choose(key)
        screen.choose(answer)
    ada = person(Settings(), "Ada")
    assert names() == (["Ada"], ["", "Ada"], "Ada")
    assert (ada.wins, ada.games) == (6, {"Junior": (5, 3), "Duel": (2, 1)})
    assert (ada.stars, ada.earlier_stars) == ({"a": 3, "b": 2, "c": 1}, {"first": 3})
    assert (ada.streak, ada.best_streak, ada.days) == (2, 6, {date(2026, 3, 1), date(2026, 3, 2)})
    assert (ada.color, ada.handicap.rules) == (ADA["color"], ADA["handicap"])


def test_a_pawns_games_can_be_claimed_but_its_name_stays_anybodys(screen):
    add_game(screen.shell.settings, "Red", "Duel", won=True)
    screen.shell.repaint()
    screen.click(("person", "Red"), "merge", ("person", "Ada"), "confirm")
    add_game(screen.shell.settings, "Red", "Duel", won=True)
    assert [person(Settings(), name).wins for name in ("Ada", "Red")] == [6, 1]


def test_removing_asks_first_and_leaves_nothing_on_their_seat(screen):
    screen.click(("person", "Ada"), "remove", "close")
    assert names()[0] == ["Ada", "Adda"]
    screen.click("remove", "confirm")
    assert names() == (["Adda"], ["Adda", ""], "Adda")
    assert (Settings()["seats"][1], Settings()["seat_rules"]) == (
        {"name": "", "bot": None},
        {"0": {}},
    )
    screen.click("remove", "confirm")
    assert (names(), "Nobody" in screen.text()) == (([], ["", ""], ""), True)


def test_nonsense_in_a_record_is_passed_over(player):
    odd = {"color": "red!", "games": {"A": 1, "B": {"won": -1}}, "stars": {"a": 9, "b": "x"}}
    odd |= {"days": ["soon", 3], "streak": "long", "earlier_stars": [], "formerly": 4}
    player.restart(SettingsScreen, people={"O\x07dd": odd}).click("people")
    assert "0 Wins 3 Stars 0 Streak 0 Best streak 0 Days solved" in player.text()
    player.click("remove", "confirm")
    assert people(Settings()) == []


def test_a_game_counts_for_each_person_under_one_name_in_every_language(player):
    game = new_game("treasures", [Seat("Ada"), Seat("Bo"), Seat(bot="easy")], seed=1)
    for language in ("en", "de"):
        count_game(player.start(game, language=language).controller, [1])
    records = {each.name: each.games for each in people(Settings())}
    assert records == {"Ada": {"Treasures": (2, 0)}, "Bo": {"Treasures": (2, 2)}}
    player.click("settings", "people")
    assert "Schätze 2 2" in player.text()


def test_being_young_is_kept_with_the_person():
    remember(Settings(), "Bo", "junior", "#3fb354", "", Handicap({}, {}, young=True))
    assert person(Settings(), "Bo").handicap.young


def test_the_menus_seats_follow_a_rename(player):
    player.restart(people={"Ada": ADA}).click(("pawn", 0), ("person", "Ada"), "settings", "people")
    rename(player, "Bo")
    player.click("close", "close", "play")
    assert (player.controller.view["names"][0], names()[0]) == ("Bo", ["Bo"])
