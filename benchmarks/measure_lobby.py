"""Starting a server that has many finished tables, and listing its lobby."""

import json
import tempfile
import time
import urllib.request
from pathlib import Path
from statistics import median
from typing import NamedTuple

from labyrinth import make_bot, new_game
from labyrinth.game.game import moment_of
from labyrinth.game.saves import write_save
from labyrinth.host.table import Table
from labyrinth.server.opening import new_table_id
from labyrinth.server.records import record_of
from report import heading, row
from serving import serving

COUNTS, ROUNDS = (100, 10_000), 7


class Figures(NamedTuple):
    start: float
    listing: float
    memory: int


def _fill(home: str, count: int) -> None:
    """With copies of one whole game, as if they had been brought from another machine."""
    game, bot = new_game("treasures", 2, seed=1), make_bot("easy", 1)
    while game.actor is not None:
        game.play(bot.choose(game))
    (folder := Path(home, "server/tables")).mkdir(parents=True)
    table, id_ = Table.starting(moment_of(game)), new_table_id()
    content = write_save(table.moment, folder / f"{id_}.json", table=record_of(id_, table))
    for other in (new_table_id() for _ in range(count - 1)):
        (folder / f"{other}.json").write_bytes(content.replace(id_.encode(), other.encode()))


def _measure(home: str) -> Figures:
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    begun = time.perf_counter()
    with serving(home) as (site, server):
        listening = time.perf_counter()
        key = {"Authorization": f"Bearer {site['key']}"}
        with opener.open(urllib.request.Request(f"{site['url']}api/tables", None, key)) as answer:
            tables = json.load(answer)["tables"]
        listed = time.perf_counter()
        assert [table["state"] for table in tables] == ["finished"] * COUNTS[0]
        return Figures(listening - begun, listed - listening, server.memory_info().rss)


def main() -> None:
    with tempfile.TemporaryDirectory() as few, tempfile.TemporaryDirectory() as many:
        for home, count in zip((few, many), COUNTS, strict=True):
            _fill(home, count)
        first, *rounds = [(_measure(few), _measure(many)) for _ in range(ROUNDS + 1)]
    heading("Finished tables", "Start", "List", "Both", "Memory", "Both, the first time")
    least = 0.0
    for at, count in enumerate(COUNTS):
        runs = [pair[at] for pair in rounds]
        both = median(run.start + run.listing for run in runs)
        least = least or both
        row(
            f"{count:,}",
            f"{median(run.start for run in runs):.2f} s",
            f"{median(run.listing for run in runs) * 1000:.0f} ms",
            f"{both:.2f} s ({both / least:.2f})",
            f"{median(run.memory for run in runs) / 1e6:.0f} MB",
            f"{first[at].start + first[at].listing:.2f} s",
        )
