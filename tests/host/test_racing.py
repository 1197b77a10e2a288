"""A race's timing and its courses, with a clock that the test moves."""

import json
import random
import time
from types import SimpleNamespace

import pytest

from hosted import Seated
from labyrinth import Action, Rule, Seat, Step, Verb, hook, load_plugin, make_bot, new_game
from labyrinth.client.local import resume_game
from labyrinth.game.game import Game
from labyrinth.host import host as host_module
from labyrinth.host import table, thinking, timing
from labyrinth.host.host import Host
from labyrinth.host.save_folder import SaveFile, latest_save
from labyrinth.host.timing import COUNTDOWN, PACES


@pytest.fixture
def clock(monkeypatch):
    """Calling it lets so many seconds pass at a host."""
    now = [1000.0]
    for module in (host_module, table, thinking):
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: now[0]))
    monkeypatch.setattr(timing, "COUNTDOWN", COUNTDOWN)
    monkeypatch.setattr(timing, "PACES", PACES)

    def wait(host, seconds):
        host.tick()
        now[0] += seconds
        host.tick()
        while host.thinking.is_busy:
            time.sleep(0.001)
            host.tick()

    return wait


def race(*bots, **options):
    game = new_game("dash", [Seat(bot=bot) for bot in bots], seed=4, **options)
    return Host(game._moment, SaveFile())


def test_nobody_may_act_until_the_countdown_is_over(clock):
    host = race(None, None)
    red = Seated(host, 0)
    clock(host, 60)
    assert red.update["prompt"] == "The race is paused until Blue is back."
    blue, action = Seated(host, 1), str(host.table.moment.state.actions()[0])
    for count in (3, 2, 1):
        host.tick()
        assert host.until_the_next_tick == 1
        for screen in (red, blue):
            assert (screen.update["race"]["count"], screen.update["actions"]) == (count, [])
            assert screen.update["race"]["sprites"][-1][1].endswith(f"/{count}")
        assert red.ask("play", action)["message"] == f"The race starts in {count}."
        clock(host, 1)
    assert (red.update["race"]["running"], red.update["race"]["sprites"]) == (True, [])
    red.play(action)
    assert (red.update["undo"], red.ask("undo")["code"]) == (None, "illegal")


def test_a_race_pauses_while_a_racer_is_away_and_goes_on_by_a_countdown(clock):
    host = race(None, None, "expert")
    red, yellow = Seated(host, 0), Seated(host, 1)
    clock(host, 3)
    host.leave(yellow.client)
    clock(host, 60)
    assert (host.table.revision, red.update["actions"]) == (0, [])
    Seated(host, 1)
    clock(host, 2)
    assert red.update["race"]["count"] == 1
    clock(host, 1)
    assert red.update["actions"]


def test_a_covered_screen_pauses_a_race_only_if_all_its_people_are_there(clock):
    host = race(None, None)
    red, _, watcher = Seated(host, 0), Seated(host, 1), Seated(host)
    clock(host, 3)
    red.ask("pause"), watcher.ask("pause")
    assert red.update["race"]["running"]
    both = Seated(host := race(None, None), 0, 1)
    clock(host, 3)
    both.ask("pause")
    assert both.update["race"]["title"] == "Paused"
    both.ask("resume")
    assert both.update["race"]["count"] == 3


def test_each_bot_keeps_the_pace_of_its_level_whatever_its_rivals_do(clock):
    host = race(None, "gentle", "hard")
    red, slid = Seated(host, 0), {1: [], 2: []}
    clock(host, 3)
    for fifth in range(1, 42):
        seen = len(red.messages)
        clock(host, 0.2001)
        for message in red.messages[seen:]:
            slid[message["mover"]].append(fifth / 5)
        moment = host.table.moment
        red.play(next(a for a in red.update["actions"] if not moment.after(a, 0).found))
    assert slid == {1: [8], 2: [3.2, 4.8, 6.4, 8]}


def test_alone_the_clock_stops_in_a_pause_survives_saving_and_ends_with_the_game(clock):
    host = race(None, rules={"enough-cards": {"cards": 1}})
    red = Seated(host, 0)
    clock(host, 3), clock(host, 5)
    red.play(red.update["actions"][0])
    clock(host, 2)
    red.ask("pause")
    clock(host, 100)
    host.leave(red.client)
    host = resume_game(latest_save())._host
    red = Seated(host, 0)
    assert red.update["race"]["stopwatch"]["seconds"] == 7
    clock(host, 3), clock(host, 4)
    while host.table.moment.actor is not None:
        red.play(str(make_bot("hard", 1).choose(Game(host.table.moment))))
    clock(host, 100)
    watch = Seated(host, 0).update["race"]["stopwatch"]
    assert watch["seconds"] == 11
    red.ask("rematch")
    assert red.update["race"]["count"] == 3
    assert red.update["race"]["stopwatch"] == watch | {"seconds": 0}
    assert Seated(race(None), 0).update["race"]["stopwatch"]["record"] != watch["record"]


def test_there_is_no_stopwatch_among_rivals_nor_for_a_race_begun_without_one():
    assert Seated(race(None, "easy"), 0).update["race"]["stopwatch"] is None
    game = new_game("dash", 1, seed=4)
    game.play(game.actions()[0])
    assert Seated(Host(game._moment), 0).update["race"]["stopwatch"] is None


def test_a_course_is_sent_once_and_foretells_every_slide():
    host, chance = race(None, None), random.Random(1)
    red, _ = Seated(host, 0), Seated(host, 1)
    host.tick()
    (course,) = red.messages[1]["race"]["courses"]
    assert [len(fork) for fork in course] == [6] * 16

    def tiles():
        return {s[0]: s[1:4] for s in red.update["scene"]["sprites"] if s[1].startswith("tile/")}

    for _ in range(60):
        stride, before = chance.choice(course[red.update["race"]["lanes"][0]["fork"]]), tiles()
        red.play(stride["gives"])
        assert "courses" not in red.update["race"]
        assert red.update["race"]["lanes"] == [{"seat": 0, "fork": stride["next"]}]
        for start, end, right, down in stride["moves"]:
            picture, x, y = before[f"{start}:"]
            assert tiles()[f"{end}:"] == [picture, x + right, y + down]
        assert all(not phase["patch"]["without"] for phase in red.update["scene"]["animation"])


def test_a_course_is_whole_when_a_slide_could_win_and_tells_nothing_of_the_deck():
    game = new_game("dash", 1, seed=4, rules={"enough-cards": {"cards": 1}})
    while game.after(action := make_bot("hard", 1).choose(game)).actor is not None:
        game.play(action)
    (course,) = Seated(Host(game._moment), 0).update["race"]["courses"]
    assert all(stride["next"] is not None and stride["moves"] for f in course for stride in f)
    assert not any(item in json.dumps(course) for item in game.state.items)


class Grab(Rule):
    name, help = "grab", "Whoever grabs first pushes first."
    verbs = {"grab": Verb("Grab")}

    @hook
    def turn(self, state, steps):
        return [*(Step("grab", seat, together="race") for seat in state.seats), *steps]

    @hook
    def actions(self, state):
        return [Action("grab")] * (state.step.kind == "grab")

    @hook
    def on_event(self, draft, event):
        if event.kind == "grab":
            draft.end_step(everyone=True)


def test_any_race_is_counted_down_each_time_and_one_with_buttons_has_no_lane(clock):
    load_plugin(Grab)
    host = Host(new_game("treasures", 2, seed=1, rules={"grab": True})._moment)
    both = Seated(host, 0, 1)
    clock(host, 3)
    assert both.update["race"]["lanes"] == []
    both.play("grab")
    assert (both.update["race"]["title"], both.update["race"]["sprites"]) == ("", [])
    both.play(both.update["actions"][0])
    assert both.update["race"] is None
    both.play("stay")
    assert both.update["race"]["count"] == 3
