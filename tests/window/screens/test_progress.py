"""Whose progress is whose, and the calendar of daily puzzles."""

from datetime import date

import pytest

from labyrinth.settings import Settings
from labyrinth.window.screens import calendar
from labyrinth.window.screens.people import choose_playing, person
from labyrinth.window.screens.progress import Progress

TODAY = date(2026, 3, 18)


class FixedDate(date):
    @classmethod
    def today(cls):
        return TODAY


@pytest.fixture
def open_calendar(player, monkeypatch):
    """Returns the list to which each day that is played is added."""
    monkeypatch.setattr(calendar, "date", FixedDate)

    def start(**options):
        played = []
        player.restart(lambda shell: calendar.CalendarScreen(shell, played.append), **options)
        player.shell.open(calendar.CalendarScreen(player.shell, played.append))
        return played

    return start


def test_two_windows_keep_the_best_stars_every_day_and_one_streak():
    one, other = Progress(Settings()), Progress(Settings())
    one.record_level("a", 3)
    other.record_level("a", 1)
    other.record_level("b", 2)
    for window, day in ((one, 1), (other, 2)):
        window.record_day(date(2026, 3, day))
        window.record_try(True)
    one.record_try(False)
    other.record_try(True)
    kept = Progress(Settings())
    assert (kept.stars, kept.streak, kept.best_streak) == ({"a": 3, "b": 2}, 1, 2)
    assert kept.days == {date(2026, 3, 1), date(2026, 3, 2)}


def test_someone_with_no_name_keeps_their_stars_on_giving_one(player, open_calendar):
    open_calendar()
    progress = Progress(player.shell.settings)
    progress.record_level("a", 2)
    player.click("who", "name")
    player.type("Ada")
    player.press("enter")
    assert (progress.name, progress.stars) == ("Ada", {"a": 2})
    player.click("add", "confirm")  # with nothing typed
    player.type("Bo")
    player.press("enter")
    assert (Progress(Settings()).name, progress.stars) == ("Bo", {})
    player.click("who", ("person", "Ada"))
    assert (progress.stars, list(Settings()["people"])) == ({"a": 2}, ["Bo", "Ada"])


@pytest.mark.parametrize(("answer", "stars"), [("confirm", [0, 2]), ("close", [2, 0])])
def test_picking_a_name_asks_whether_the_nameless_stars_are_theirs(
    player, open_calendar, answer, stars
):
    open_calendar(people={"Ada": {"color": "#3fb354"}, "": {"stars": {"a": 2}}})
    player.click("who", ("person", "Ada"), answer)
    assert [person(Settings(), name).all_stars for name in ("", "Ada")] == stars
    assert Progress(Settings()).name == "Ada"


def test_the_calendar_marks_a_persons_days_and_plays_none_to_come(player, open_calendar):
    played = open_calendar()
    settings, day = player.shell.settings, date(2026, 3, 2)
    Progress(settings).record_day(day)
    player.shell.repaint()
    assert "1 day solved" in player.text()
    assert "solved" in player.spot(day).tip
    assert [player.has(key) for key in (TODAY, date(2026, 3, 19), "later")] == [True, False, False]
    choose_playing(settings, "Ada")
    player.shell.repaint()
    assert "solved" not in player.spot(day).tip
    player.click("earlier", "earlier", "earlier")
    assert "December 2025" in player.text()
    player.click("later", date(2026, 1, 31))
    assert played == [date(2026, 1, 31)]


def test_the_calendar_by_keyboard_in_the_readers_language(player, open_calendar):
    played = open_calendar(language="de")
    assert "März 2026 Mo Di Mi" in player.text()
    assert player.spot(date(2026, 3, 1)).rect.x > player.spot(date(2026, 3, 7)).rect.x  # a Sunday
    for key in ("pagedown", "pageup", "pagedown", "tab", "up", "left", "enter"):
        player.press(key)
    assert played == [date(2026, 3, 10)]
