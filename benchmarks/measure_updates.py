"""The server's load of 500 tables by itself, which is quick enough to compare between commits."""

import asyncio
from statistics import median

from measure_server import measure
from report import heading, row


def main() -> None:
    figures = asyncio.run(measure(500, 0))
    heading("At 500 tables", "Measured")
    row("Median from an action to both updates", f"{median(figures.delays) * 1000:.2f} ms")
    row("Median update", f"{median(figures.sizes) / 1000:.1f} kB")
    row("The server's time", f"{figures.cpu:.1f} s")
    row("Memory", f"{figures.memory / 1e6:.0f} MB")
