"""The benchmark of an earlier commit beside this checkout's, in one run.

    uv run benchmarks/compare.py COMMIT [--rounds N] [--until ROW] PART...

Each runs its own benchmark in its own environment, with the same Python, by turns, so that a busy
machine slows both alike. A cell holds the round whose first figure is the median. For `idle` and
`updates`, this checkout's script measures each one's program. `--until` ends a part at the row that
begins with those words.
"""

import argparse
import io
import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from zipfile import ZipFile

from report import heading, row

ROOT = Path(__file__).resolve().parent.parent


def _figures(tree: Path, part: str, until: str) -> dict[str, str]:
    script = (ROOT if part in ("idle", "updates") else tree) / "benchmarks/run.py"
    command = ["uv", "run", "-q", "--locked", "--compile-bytecode", "--project", str(tree)]
    command += ["--python", os.path.realpath(sys.executable), str(script), part]
    environment = {key: value for key, value in os.environ.items() if key != "VIRTUAL_ENV"}
    rows = []
    with subprocess.Popen(
        command, cwd=tree, env=environment, stdout=subprocess.PIPE, text=True
    ) as run:
        for line in (line for line in run.stdout or () if line.startswith("| ")):
            rows.append(line.strip("| \n").split(" | "))
            if until and rows[-1][0].startswith(until):
                run.terminate()
                break
        else:
            if run.wait():
                raise subprocess.CalledProcessError(run.returncode, command)
    return {cells[0]: cells[-1] for cells in rows[1:]}


def _median(cells: list[str]) -> str:
    def first_figure(cell: str) -> float:
        return float(re.findall(r"\d[\d.]*(?:,\d{3})*", cell)[0].replace(",", ""))

    return sorted(cells, key=first_figure)[len(cells) // 2] if cells else ""


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("commit")
    parser.add_argument("parts", nargs="+", choices=("engine", "window", "idle", "updates"))
    parser.add_argument("--until", default="")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    archive = subprocess.check_output(
        ["git", "archive", "--format=zip", arguments.commit], cwd=ROOT
    )
    with tempfile.TemporaryDirectory() as folder:
        ZipFile(io.BytesIO(archive)).extractall(folder)
        trees = [Path(folder), ROOT]
        for part in arguments.parts:
            cells: dict[str, dict[Path, list[str]]] = defaultdict(lambda: defaultdict(list))
            for number in range(arguments.rounds):
                for tree in trees[:: -1 if number % 2 else 1]:
                    for label, cell in _figures(tree, part, arguments.until).items():
                        cells[label][tree].append(cell)
            heading(part.capitalize(), f"`{arguments.commit}`", "This checkout")
            for label, by_tree in cells.items():
                row(label, *(_median(by_tree[tree]) for tree in trees))


if __name__ == "__main__":
    main()
