"""The examples in a release's manual still run. `N/manual` has them, page by page."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from examples import BLOCK, run_examples
from helpers import ROOT, example_in, needs_unix, write

pytestmark = pytest.mark.slow

PAGES = sorted(Path(__file__).parent.glob("*/manual/*.md"))
GUESTS = {"guest.py": ("python.md", sys.executable), "client.mjs": ("protocol.md", "node")}


def todays(name):
    return ROOT / name if name == "README.md" else ROOT / "docs" / name


def examples_on(page):
    return BLOCK.findall(page.read_text(encoding="utf-8")) if page.exists() else []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: f"{page.parts[-3]}-{page.stem}")
def test_the_examples_of_a_released_page_run(page, cli, opened):
    kept = iter(examples_on(todays(page.name)))
    if all(example in kept for example in examples_on(page)):
        pytest.skip("today's page has them all, in that order, and is run")
    run_examples(page.read_text(encoding="utf-8"), cli, opened)


@pytest.mark.parametrize("file", ["guest.py", pytest.param("client.mjs", marks=needs_unix)])
def test_a_released_guest_plays_a_whole_game(file, serve):
    page, program = GUESTS[file]
    code = example_in(f"tests/released/2/manual/{page}", file)
    if code == example_in(todays(page), file):
        pytest.skip("today's manual has the same program, and it is run")
    table = serve().open("junior", ["guest", "hard"])
    if program == "node":
        os.symlink(ROOT / "node_modules", "node_modules")
    command = [program, write(file, code), table.link]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout.strip()) == (0, table.game().outcome.reason), done.stderr
