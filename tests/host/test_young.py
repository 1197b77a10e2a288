"""A young child's seat: when its screen is told to lead, and that the mark lasts."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from helpers import played_on
from hosted import Seated
from labyrinth import Game, SaveError, Seat, load_game, new_game
from labyrinth.game.game import moment_of
from labyrinth.game.saves import write_save
from labyrinth.host.host import Host
from labyrinth.host.seating import named
from labyrinth.host.table import Table
from labyrinth.server.records import read_table, record_of

SEATS = [Seat("Ada"), Seat("Bo", young=True)]


def test_the_hand_comes_at_once_for_three_turns_and_only_for_the_child():
    host = Host(moment_of(new_game("junior", SEATS, seed=1)))
    shared, adult, waits = Seated(host, 0, 1), Seated(host, 0), []
    for _ in range(16):
        waits.append(shared.update["young"])
        assert adult.update["young"] is None
        shared.play(shared.update["actions"][0])
    at_once, later = ({"seat": 1, "wait": wait} for wait in (0, 15))
    assert waits == [None, None, at_once, at_once] * 3 + [None, None, later, later]


def test_the_mark_changes_no_game_and_lasts_through_a_save_a_new_name_and_a_rematch():
    marked, plain = (
        played_on(new_game("junior", seats, seed=1, rules={"shared-goal": {"cards": 1}}), 400)
        for seats in (SEATS, [replace(seat, young=False) for seat in SEATS])
    )
    assert marked.view(1) == plain.view(1)
    plain.save("plain.json")
    assert json.loads(Path("plain.json").read_bytes())["seats"][1] == {"name": "Bo", "bot": None}
    table = named(Table.starting(moment_of(marked)), 1, "Cy", freed=True).dealt_again(2, "1.json")
    write_save(table.moment, path := Path("table.json"), table=record_of("a" * 16, table))
    assert Game(read_table(path).table.moment).seats == (SEATS[0], Seat("Cy", young=True))


def test_a_mark_that_makes_no_sense_is_located():
    new_game("junior", SEATS).save(path := Path("game.json"))
    data = json.loads(path.read_bytes())
    data["seats"][1]["young"] = "very"
    path.write_text(json.dumps(data))
    with pytest.raises(SaveError, match="seats/1/young"):
        load_game(path)
