"""The benchmark of an earlier commit beside this checkout's, in one run.

    uv run benchmarks/compare.py COMMIT [--rounds N] PART...

Each runs its own benchmark in its own environment, by turns, so that a busy machine
slows both alike. A cell holds the round whose first figure is the median.
"""

import argparse
import io
import os
import re
import subprocess
import tarfile
import tempfile
from collections import defaultdict
from pathlib import Path

from report import heading, row

ROOT = Path(__file__).resolve().parent.parent


def _figures(tree: Path, part: str) -> dict[str, str]:
    command = ["uv", "run", "-q", "--locked", "--compile-bytecode", "benchmarks/run.py", part]
    environment = {key: value for key, value in os.environ.items() if key != "VIRTUAL_ENV"}
    printed = subprocess.check_output(command, cwd=tree, env=environment, text=True)
    rows = [line.strip("| ").split(" | ") for line in printed.splitlines() if line.startswith("| ")]
    return {cells[0]: cells[-1] for cells in rows[1:]}


def _median(cells: list[str]) -> str:
    def first_figure(cell: str) -> float:
        return float(re.findall(r"\d[\d.]*(?:,\d{3})*", cell)[0].replace(",", ""))

    return sorted(cells, key=first_figure)[len(cells) // 2] if cells else ""


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("commit")
    parser.add_argument("parts", nargs="+", choices=("engine", "window"))
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    archive = subprocess.check_output(["git", "archive", arguments.commit], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
        trees = [Path(folder), ROOT]
        for part in arguments.parts:
            cells: dict[str, dict[Path, list[str]]] = defaultdict(lambda: defaultdict(list))
            for number in range(arguments.rounds):
                for tree in trees[:: -1 if number % 2 else 1]:
                    for label, cell in _figures(tree, part).items():
                        cells[label][tree].append(cell)
            heading(part.capitalize(), f"`{arguments.commit}`", "This checkout")
            for label, by_tree in cells.items():
                row(label, *(_median(by_tree[tree]) for tree in trees))


if __name__ == "__main__":
    main()
