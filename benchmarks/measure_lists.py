"""500 tables with a list open for every player, beside one table. They are measured by turns."""

import asyncio
from statistics import median

from measure_server import measure
from report import heading, row

ROUNDS = 3


def main() -> None:
    heading(
        "Round", "One table", "500, with 1,000 lists", "Ratio", "Lists sent", "The server's time"
    )
    for number in range(1, ROUNDS + 1):
        one, many = (asyncio.run(measure(tables, 0, lists=tables > 1)) for tables in (1, 500))
        alone, busy = median(one.delays), median(many.delays)
        times = (f"{seconds * 1000:.1f} ms" for seconds in (alone, busy))
        row(number, *times, f"{busy / alone:.2f}", f"{many.list_updates:,}", f"{many.cpu:.1f} s")
