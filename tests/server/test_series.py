"""Every finished game is kept."""

import json
import os
import shutil
import time
from pathlib import Path

import pytest

from helpers import write
from labyrinth import load_game
from served import Opened

pytestmark = pytest.mark.slow


def finished(table, **more):
    owner = table.join(table.watch, key=table.server.key, **more)
    owner.until(lambda update: update["view"]["outcome"])
    return owner


def quick_table(server):
    return server.open("treasures", ["easy", "easy"], rules={"goal-deck": {"cards": 1}})


def rematch(owner):
    """Returns how the game that it follows ended, once the new one has ended too."""
    ending, deal = owner.update, owner.update["deal"]
    assert owner.ask("rematch")["type"] == "ok"
    owner.until(lambda update: update["deal"] > deal and update["view"]["outcome"])
    return ending


def test_rematches_keep_every_game_whole_through_a_restart_and_in_every_language(server):
    table = quick_table(server)
    owner, german = finished(table), finished(table, language="de").update
    log, frame = owner.ask("log")["lines"], owner.ask("replay", at=3)
    endings = [rematch(owner), rematch(owner)]
    server.restart()
    away = table.join(table.watch)
    results = [e["view"]["outcome"] | {"verdict": e["verdict"]} for e in endings]
    assert away.update["earlier"] == results
    assert away.ask("log", game=0)["lines"] == log
    assert away.ask("replay", game=0, at=3)["view"] == frame["view"]
    assert away.ask("replay", game=1)["view"]["board"] == endings[1]["view"]["board"]
    assert [away.ask("log", game=game)["code"] for game in (-1, 2)] == ["illegal"] * 2
    first = table.join(table.watch, language="de").update["earlier"][0]
    assert first == german["view"]["outcome"] | {"verdict": german["verdict"]} != results[0]
    assert load_game(table.file.with_suffix(".1.json")).outcome.reason == results[0]["reason"]


def test_a_finished_game_keeps_its_players_names_when_a_seat_changes_hands(server):
    table = server.open("treasures", ["guest", "easy"], rules={"goal-deck": {"cards": 1}})
    table.join(name="Ada")
    table.owner().ask("stand-in", seat=0)
    finished(table).ask("free-seat", seat=0)
    token = table.join(name="Ben").token
    server.restart()
    ben = table.join(token)
    assert ben.update["view"]["names"][0] == "Ada"
    ben.ask("rematch")
    assert ben.update["view"]["names"][0] == "Ben"
    assert ben.ask("replay", game=0)["view"]["names"][0] == "Ada"


def test_a_finished_game_cannot_be_undone_once_a_player_who_would_be_asked_has_gone(server):
    table = server.open("junior")
    (_, blue), owner = table.seated(), table.owner()
    for seat in (0, 1):
        owner.ask("stand-in", seat=seat, bot="easy")
    blue.until(lambda update: update["verdict"])
    blue.ask("give-back", seat=1)
    assert blue.update["undo"] == "asking"
    owner.ask("free-seat", seat=0)
    assert (blue.ask("undo")["type"], table.game().actor) == ("refused", None)


def test_the_lobby_notices_files_that_are_put_there_or_taken_away_while_it_runs(server):
    table, gone = quick_table(server), server.open()
    finished(table)
    shutil.rmtree(server.home / "server/finished")
    gone.file.rename(gone.file.with_stem("a" * 16))
    assert {t["table"] for t in server.api("GET", "tables")[1]["tables"]} == {table.id, "a" * 16}


def test_a_lost_earlier_game_harms_no_other_and_closing_a_table_deletes_only_its_own(server):
    table, other = quick_table(server), quick_table(server)
    owner = finished(table)
    for each in (owner, owner, finished(other)):
        rematch(each)
    table.file.with_suffix(".1.json").write_text("{")
    assert "missing or damaged" in owner.ask("replay", game=0)["message"]
    assert owner.ask("replay", game=1)["type"] == "frame"
    assert {t["games"] for t in server.api("GET", "tables")[1]["tables"]} == {2, 3}
    backup = write(table.file.with_suffix(".2026.json"), table.file.read_bytes())
    server.api("DELETE", f"tables/{table.id}")
    assert set(table.file.parent.iterdir()) == {
        backup,
        other.file,
        other.file.with_suffix(".1.json"),
    }


NO_ROOM_FOR_ANOTHER_FILE = """
import os
from labyrinth.host import host
host.MOST_GAMES, replace = 2, os.replace
def replace_only(new, old):
    if os.path.exists("disk-is-full") and not os.path.exists(old):
        raise OSError(28, "No space left on device")
    replace(new, old)
os.replace = replace_only
"""


def test_a_rematch_is_refused_if_the_finished_game_cannot_be_kept_or_the_series_is_full(serve):
    table = quick_table(serve(first=NO_ROOM_FOR_ANOTHER_FILE))
    owner = finished(table)
    Path("disk-is-full").touch()
    assert (owner.ask("rematch")["code"], table.game().actor) == ("unsaved", None)
    Path("disk-is-full").unlink()
    rematch(owner)
    assert "at most 2 games" in owner.ask("rematch")["message"]


SMALL = """
from labyrinth.server import tables
tables.MOST_TABLES, tables.FINISHED_A_PAGE = 2, 3
"""


def test_finished_tables_stay_for_years_are_listed_by_pages_and_leave_room_for_new_ones(serve):
    server = serve(first=SMALL)
    table, waiting = quick_table(server), server.open()
    finished(table)
    server.kill()
    copies = [letter * 16 for letter in "abcd"]
    for years, id_ in enumerate(copies, 1):
        copy = write(table.file.with_stem(id_), table.file.read_bytes())
        os.utime(copy, (time.time() - years * 365 * 86400,) * 2)
    server.start()
    another = server.open()
    assert server.api("POST", "tables", {"theme": "junior", "players": ["easy"] * 2})[0] == 429
    first, second = (server.api("GET", f"tables?page={page}")[1] for page in (0, 1))
    ids = [[listed["table"] for listed in page["tables"]] for page in (first, second)]
    assert (set(ids[0]), ids[1]) == ({waiting.id, another.id, table.id, *copies[:2]}, copies[2:])
    assert (first["more"], "more" in second) == (True, False)
    assert server.api("GET", "tables?page=-1")[0] == 400
    oldest = Opened(server, second["tables"][-1])
    owner = oldest.join(oldest.watch, key=server.key, paced=True)
    assert owner.update["verdict"] and owner.ask("rematch")["type"] == "ok"
    assert oldest.id in json.dumps(server.api("GET", "tables")[1])


def test_a_finished_table_is_not_read_when_the_server_starts(serve):
    server = serve()
    table = quick_table(server)
    finished(table)
    server.first = (
        "import sys; sys.addaudithook(lambda event, args: event == 'open' and "
        "print(args[0], file=sys.stderr, flush=True))"
    )
    waiting = server.open()
    server.restart()
    opened = server.log.read_text()
    assert (waiting.id in opened, table.id in opened) == (True, False)
