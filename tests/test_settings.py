import json
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from pathlib import Path

import pytest

from helpers import write
from labyrinth.files import user_folder
from labyrinth.settings import Settings
from labyrinth.theme.seat_rules import seat_rules_of
from labyrinth.window.screens.people import add_game, person
from labyrinth.window.screens.progress import Progress
from window.driver import Driver


def test_settings_persist(player):
    player.click("settings", ("volume", "left"), ("animation", "right"))
    assert (Settings()["volume"], Settings()["animation"]) == (4, "fast")


@pytest.mark.parametrize(
    "content",
    [
        "{not json",
        "[]",
        b"\xff\x00\xfe",
        '{"volume": 99, "animation": 3, "seats": [7], "first": -1, "rules": {"a": 1}}',
        '{"theme": "treasures", "rules": {"gone": {"x": 1}}, "first": 7, '
        '"seats": [{"name": "", "bot": "gone"}]}',
    ],
)
def test_damaged_settings_fall_back_on_defaults(player, content, tmp_path):
    write(tmp_path / "home/settings.json", content)
    assert (Settings()["volume"], Settings()["animation"]) == (5, "normal")
    player.restart().click("play")
    assert (len(player.moment.match.seats), player.moment.actor) == (2, 0)


def released(number):
    """Puts the file that a release wrote in the user's folder, and returns what it holds."""
    text = (Path(__file__).parent / f"settings/{number}/settings.json").read_text("utf-8")
    write(user_folder() / "settings.json", text)
    return json.loads(text)


@pytest.mark.parametrize("release", [1, 2])
def test_every_value_that_a_release_stored_is_read_and_outlives_a_change(release):
    old = released(release)
    days = {date.fromisoformat(old.pop("daily_solved"))} if release == 1 else set()
    progress = old.pop("solved_in_grade", 0), old.pop("streak"), old.pop("best_streak"), days
    old_people = old.pop("people", {})
    del old["puzzle_grade"]  # the grades have gone, and their stars are in the progress
    for _ in range(2):
        settings = Settings()
        assert {name: settings[name] for name in old} == old | {"format": 3}
        assert progress_in(settings) == progress
        for name, facts in old_people.items():
            assert facts.items() <= settings["people"][name].items()
        settings.change(guest_name="Bo")


def progress_in(settings):
    now = Progress(settings)
    return now.earlier_stars, now.streak, now.best_streak, now.days


def test_format_2s_progress_is_carried_over_once_though_two_windows_read_it():
    old = {"stars": {"first": 3, "hard": 7}, "streak": 2, "best_streak": 9}
    old |= {"format": 2, "daily_solved": "2026-03-01"}
    write(user_folder() / "settings.json", json.dumps(old))
    for window in (Settings(), Settings()):
        Progress(window).record_try(True)
    assert progress_in(Settings()) == (10, 4, 9, {date(2026, 3, 1)})
    assert set(json.loads((user_folder() / "settings.json").read_text())) == {"format", "people"}


@pytest.mark.parametrize("people", [7, {"": 7}])
def test_old_progress_outlives_damage_to_the_people(people):
    write(user_folder() / "settings.json", json.dumps({"people": people, "best_streak": 9}))
    add_game(Settings(), "Zoë", "Junior", won=True)
    assert Progress(Settings()).best_streak == 9
    assert (user_folder() / "settings.damaged.json").exists()


def test_the_first_releases_set_up_is_played_as_it_was_left(player):
    released(1)
    player.restart().click("play")
    match = player.moment.match
    assert [seat.bot for seat in match.seats] == [None, "easy", "medium"]
    assert (match.design.name, match.seats[0].name, match.first) == ("Master", "Zoë", 1)
    assert "advice" not in match.design.resolved()["rules"]


def test_the_second_releases_people_keep_their_pawns_handicaps_and_wins(player):
    released(2)
    player.restart().click(("theme", "duel"), ("pawn", 1), ("pick", 0), "play")
    player.restart().click(("theme", "pokemon"), ("length", "right"), "play")
    assert [pawn.color for pawn in player.controller.appearance.pawns] == ["#f7c831", "#3fb354"]
    assert [seat["total"] for seat in player.controller.standings["seats"]] == [6, 3]
    assert "return-home" in seat_rules_of(player.moment.match.design)["1"]
    assert [person(Settings(), name).wins for name in ("Max", "Ada", "Zoë")] == [2, 0, 1]


def test_two_windows_keep_each_others_themes(player):
    other = Driver().restart()
    for window, name in ((player, "cove"), (other, "reef")):
        window.drop(write(f"{name}.yaml", "extends: junior"))
    assert [Path(path).stem for path in Settings()["added_themes"]] == ["cove", "reef"]


def test_wins_that_several_windows_count_at_once_all_count():
    def count(settings):
        for _ in range(10):
            add_game(settings, "Zoë", "Junior", won=True)

    with ThreadPoolExecutor() as windows:
        list(windows.map(count, [Settings() for _ in range(3)]))
    assert person(Settings(), "Zoë").wins == 30


def test_nobody_is_forgotten_to_make_room_or_for_anothers_damaged_entry():
    people = {f"Player {number}": {"wins": 1} for number in range(200)}
    write(user_folder() / "settings.json", json.dumps({"people": people | {"Odd": 7}}))
    add_game(Settings(), "Zoë", "Junior", won=True)
    assert list(Settings()["people"]) == [*people, "Zoë"]
    assert '"Odd": 7' in (user_folder() / "settings.damaged.json").read_text()


def test_each_damaged_file_is_kept_and_an_open_window_writes_back_what_it_knew():
    settings = Settings()
    add_game(settings, "Zoë", "Junior", won=True)
    for damage in ("{first", "{second"):
        write(user_folder() / "settings.json", damage)
        settings.change(volume=2)
    kept = {path.read_text() for path in user_folder().glob("settings.damaged*")}
    assert (kept, person(Settings(), "Zoë").wins) == ({"{first", "{second"}, 1)


def test_a_change_that_cannot_be_written_goes_with_the_next():
    settings, file = Settings(), user_folder() / "settings.json"
    file.mkdir(parents=True)
    add_game(settings, "Zoë", "Junior", won=True)
    file.rmdir()
    settings.change(volume=2)
    assert person(Settings(), "Zoë").wins == 1
